"""How results show themselves: as aligned text in a terminal, and as HTML in a notebook."""

from __future__ import annotations

import html
import re
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice
from numbers import Integral, Real

WIDTH = 100  # a result that is wider would wrap into a jumble
MAX_ROWS = 25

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


def shorten(text: str, limit: int) -> str:
    """Cut from the middle, since names that begin alike often differ at their ends.

    >>> shorten("Confessions, part 12", 13)
    'Confessi…t 12'
    """
    tail = limit // 3
    return text if len(text) <= limit else f"{text[: limit - tail - 1]}…{text[-tail:]}"


def opening(text: str, limit: int = 50) -> str:
    """The first words of a text, on one line."""
    start = " ".join(text[: 20 * limit].split())
    return start if len(start) <= limit else start[: limit - 1].rstrip() + "…"


class Grid:
    """Rows under a header, with text to the left and numbers to the right.

    >>> print(Grid(["word", "share"], [["the", 0.25], ["a", 0.125]]))
    word  share
    the   0.250
    a     0.125
    """

    def __init__(
        self, header: Sequence[str], rows: Iterable[Sequence[object]], footer: str = ""
    ) -> None:
        columns = list(zip(header, *rows, strict=True))
        self._cells = [_written(column) for column in columns]
        self._is_numeric = [any(isinstance(cell, Real) for cell in each[1:]) for each in columns]
        self.widths = [max(map(_width, column)) for column in self._cells]
        self._footer = footer

    @classmethod
    def excerpt(cls, header: Sequence[str], rows: Iterable[Sequence[object]], total: int) -> Grid:
        """All the rows if they are few, and else the first ten."""
        if total <= MAX_ROWS:
            return cls(header, rows)
        return cls(header, islice(rows, 10), f"... the first 10 of {total:,} rows")

    def text(self, width: int | None = None) -> str:
        """Aligned lines. To fit a `width`, the widest columns of text are shortened."""
        widths = list(self.widths)
        texts = [at for at, numeric in enumerate(self._is_numeric) if not numeric]
        while width and sum(widths) + 2 * (len(widths) - 1) > width and texts:
            if widths[widest := max(texts, key=widths.__getitem__)] <= 12:
                break
            widths[widest] -= 1
        columns = [
            [_padded(shorten(cell, room), room, numeric) for cell in cells]
            for cells, room, numeric in zip(self._cells, widths, self._is_numeric, strict=True)
        ]
        lines = ["  ".join(line).rstrip() for line in zip(*columns, strict=True)]
        return "\n".join(lines + [self._footer] * bool(self._footer))

    def html(self) -> str:
        """A table in which every cell stays text."""
        sides = ["right" if numeric else "left" for numeric in self._is_numeric]
        header, *rows = (
            "".join(
                f'<{tag} style="text-align: {side}">{_escaped(cell)}</{tag}>'
                for cell, side in zip(row, sides, strict=True)
            )
            for number, row in enumerate(zip(*self._cells, strict=True))
            for tag in ["td" if number else "th"]
        )
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        footer = f"<p>{self._footer}</p>" if self._footer else ""
        return f"<table><thead><tr>{header}</tr></thead><tbody>{body}</tbody></table>{footer}"

    def __str__(self) -> str:
        return self.text()


Parts = list[str | Grid]


class Shown:
    """A result that describes itself once, in `_parts`, for both a terminal and a notebook."""

    __slots__ = ()

    def _parts(self) -> Parts:
        """Sentences, drawings of several lines, and grids."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n\n".join(map(_as_text, self._parts()))

    def _repr_html_(self) -> str:
        # Jupyter and MathJax would take the text between two dollar signs for a formula.
        parts = "".join(map(_as_html, self._parts()))
        return f'<div class="tex2jax_ignore mathjax_ignore">{parts}</div>'


def _as_text(part: str | Grid) -> str:
    if isinstance(part, Grid):
        return part.text(WIDTH)
    return printable(part) if "\n" in part else textwrap.fill(printable(part), WIDTH)


def _as_html(part: str | Grid) -> str:
    if isinstance(part, Grid):
        return part.html()
    text = _escaped(printable(part))
    return f'<pre style="line-height: 1.15">{text}</pre>' if "\n" in text else f"<p>{text}</p>"


def _escaped(text: str) -> str:
    return html.escape(text).replace("$", "<span>$</span>")


def number(value: float, scale: float | None = None) -> str:
    """Small numbers get more decimals, so that `scale` would show three significant digits.

    >>> number(1200), number(0.5), number(0.00123456)
    ('1,200', '0.500', '0.00123')
    """
    if isinstance(value, Integral):
        return f"{value:,}"
    size = abs(value if scale is None else scale) or 1
    decimals = next((places for places in range(3, 10) if size >= 10.0 ** (2 - places)), 10)
    return f"{round(float(value), decimals) + 0.0:.{decimals}f}"  # adding 0.0 turns -0.0 to 0.0


def _written(column: Sequence[object]) -> list[str]:
    scale = max((abs(float(cell)) for cell in column if isinstance(cell, Real)), default=0)
    return [
        number(cell, scale) if isinstance(cell, Real) else one_line(str(cell))  # type: ignore[arg-type]
        for cell in column
    ]


def _padded(cell: str, width: int, to_the_right: bool) -> str:
    gap = " " * (width - _width(cell))
    return gap + cell if to_the_right else cell + gap


def _width(text: str) -> int:
    """Columns on a terminal, where Chinese and Japanese characters take two."""
    if text.isascii():
        return len(text)
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
