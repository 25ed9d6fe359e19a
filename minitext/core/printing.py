"""Rows of values as aligned text, which is how every result prints itself."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from numbers import Integral, Real

# Control and direction characters could move a terminal's cursor; surrogates cannot be encoded.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""Spell out the characters that a terminal would obey rather than show.

    >>> print(printable("red\x1b[31m"))
    red\x1b[31m
    """
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """`printable`, for a name that must also stay on its line."""
    return printable(text).replace("\n", "\\n").replace("\t", " ")


def format_rows(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Align text to the left and numbers to the right.

    >>> print(format_rows(["word", "share"], [["the", 0.25], ["a", 0.125]]))
    word  share
    the   0.250
    a     0.125
    """
    columns = [_column(title, values) for title, *values in zip(header, *rows, strict=True)]
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def _column(title: object, values: Sequence[object]) -> list[str]:
    sizes = [abs(float(value)) for value in values if isinstance(value, Real)]
    # Small numbers get more decimals, so that the largest shows three significant digits.
    largest = max(sizes, default=0) or 1
    decimals = next((places for places in range(3, 8) if largest >= 10.0 ** (2 - places)), 8)
    cells = [one_line(str(title)), *(_cell(value, decimals) for value in values)]
    width = max(map(_width, cells))
    gaps = (" " * (width - _width(cell)) for cell in cells)
    return [gap + cell if sizes else cell + gap for cell, gap in zip(cells, gaps, strict=True)]


def _cell(value: object, decimals: int) -> str:
    if isinstance(value, Integral):
        return f"{int(value):,}"
    if isinstance(value, Real):
        return f"{round(float(value), decimals) + 0.0:.{decimals}f}"  # adding 0.0 turns -0.0 to 0.0
    return one_line(str(value))


def _width(text: str) -> int:
    """Columns on a terminal, where Chinese and Japanese characters take two."""
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
