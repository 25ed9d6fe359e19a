"""CSV tables, as spreadsheets save and open them."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence

from minitext.core.errors import InputError

# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def csv_text(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    r"""Rows as CSV in which text stays text.

    >>> csv_text([["=1+1", -2]])
    "'=1+1,-2\r\n"
    """
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(map(_guarded, row) for row in rows)
    return buffer.getvalue()


def plain_number(value: float) -> float:
    """So that a cell says 7, and not 7.0."""
    return int(value) if value == int(value) else round(value, 6)


def delimiter_of(text: str) -> str:
    """A comma, semicolon or tab: whichever gives the header most cells."""
    first_line = text.lstrip().partition("\n")[0]
    return max(",;\t", key=lambda mark: len(next(csv.reader([first_line], delimiter=mark), [])))


def csv_rows(text: str, name: str, *, pad: bool = False) -> list[list[str]]:
    r"""The header and the rows, all of one length, without blank rows or padding.

    With `pad`, a row may stop short of its last empty cells.

    >>> csv_rows("word;count;\n\nsnow; 2;\n", "table.csv")
    [['word', 'count'], ['snow', '2']]
    """
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # a cell may hold a whole book
    try:
        lines = csv.reader(io.StringIO(text), delimiter=delimiter_of(text), skipinitialspace=True)
        rows = [row for line in lines if any(row := [_unguarded(cell.strip()) for cell in line])]
    except csv.Error as error:
        raise InputError(f"{name} is not a CSV table: {error}") from None
    if not rows:
        raise InputError(f"{name} is empty, and needs a header row")
    width = max(column for column, title in enumerate(rows[0], 1) if title)
    for row in rows:
        row += [""] * (width - len(row)) * pad
        if len(row) < width or any(row[width:]):
            raise InputError(
                f"{name}: the row that starts {row[0][:40]!r} has {len(row)} cells, "
                f"but the header has {width}"
            )
    return [row[:width] for row in rows]


def csv_records(text: str, name: str) -> list[dict[str, str]]:
    """Each of the `csv_rows` as a dictionary, whose keys are the header's in lower case."""
    header, *rows = csv_rows(text, name)
    keys = [title.lower() for title in header]
    if not rows:
        raise InputError(f"{name} has a header and nothing under it")
    return [dict(zip(keys, row, strict=True)) for row in rows]


def _guarded(cell: object) -> object:
    is_risky = isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) and cell != "-"
    return f"'{cell}" if is_risky else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and cell[1:2] in _FORMULA_STARTS else cell
