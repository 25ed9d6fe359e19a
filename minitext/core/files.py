"""Decoding files with a helpful error, and writing them whole or not at all."""

from __future__ import annotations

import io
import os
import unicodedata
from itertools import count
from pathlib import Path

from minitext.core.errors import InputError

PathLike = str | os.PathLike[str]


def decode(data: bytes, name: str, encoding: str = "utf-8") -> str:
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
        raise InputError(f"{name} is not {encoding} text{sign}; save it as UTF-8")
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def read_text(path: PathLike, encoding: str = "utf-8") -> str:
    """The decoded contents of one file."""
    try:
        return decode(Path(path).read_bytes(), os.fspath(path), encoding)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def write_whole(path: PathLike, content: str | bytes) -> None:
    """Write beside the target and then rename, so that an interruption leaves no half file."""
    path = Path(path)
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    except OSError as error:  # the draft's name would mean nothing to the user
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)


def write_keeping_copy(path: Path, content: bytes) -> Path | None:
    """Replace a file, but first copy it to NAME.1.bak if it differs. Returns that copy."""
    kept, old = None, path.read_bytes() if path.exists() else content
    if old.replace(b"\r\n", b"\n") != content.replace(b"\r\n", b"\n"):
        copies = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        kept = next(copy for copy in copies if not copy.exists())
        write_whole(kept, old)
    write_whole(path, content)
    return kept
