"""Decoding files with a helpful error, and writing them whole or not at all."""

import csv
import io
import os
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from minitext.core.errors import InputError

PathLike = str | os.PathLike[str]


def decode(data: bytes, name: str, encoding: str = "utf-8", other_remedy: str = "") -> str:
    r"""Text with no byte-order mark, "\n" line ends and composed accents."""
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except LookupError:
        raise InputError(f"{encoding!r} is not a text encoding that Python knows") from None
    except UnicodeError:
        text = None
    # UTF-16 and most binary formats can pass for UTF-8, but they are full of NULs.
    if text is None or "\0" in text or text.startswith("%PDF-"):
        sign = " (it holds a NUL character)" if text and "\0" in text else ""
        raise InputError(f"{name} is not {encoding} text{sign}; save it as UTF-8{other_remedy}")
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def read_bytes(path: Path) -> bytes:
    """The contents of one file, or the reason why it cannot be read."""
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def read_text(path: PathLike, encoding: str = "utf-8") -> str:
    """The decoded contents of one file."""
    return decode(read_bytes(Path(path)), os.fspath(path), encoding)


def write_whole(path: PathLike, content: str | bytes) -> None:
    """Write beside the target and then rename, so that an interruption leaves no half file."""
    path = Path(path)
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    r"""Rows as CSV in which text stays text.

    >>> csv_text([["=1+1", -2]])
    "'=1+1,-2\r\n"
    """
    buffer = io.StringIO()
    csv.writer(buffer).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
         for cell in row]
        for row in rows
    )  # fmt: skip
    return buffer.getvalue()


def csv_rows(text: str, name: str) -> list[list[str]]:
    """The inverse of `csv_text`, without blank rows or the spaces around a cell.

    The rows must be of one length.
    """
    try:
        lines = csv.reader(io.StringIO(text), skipinitialspace=True)
        rows = [row for line in lines if any(row := [cell.strip() for cell in line])]
    except csv.Error as error:
        raise InputError(f"{name} is not a CSV table: {error}") from None
    if len(rows) < 2 or len(rows[0]) < 2:
        raise InputError(f"{name} needs a header row and at least one more, with commas between")
    for row in rows:
        if len(row) != len(rows[0]):
            raise InputError(
                f"{name}: the row that starts {row[0]!r} has {len(row)} cells, "
                f"but the header has {len(rows[0])}"
            )
    return [
        [cell[1:] if cell[:1] == "'" and cell[1:2] in _FORMULA_STARTS else cell for cell in row]
        for row in rows
    ]
