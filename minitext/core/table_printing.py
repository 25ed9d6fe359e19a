"""Which part of a table is worth showing."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from minitext.core.arrays import largest
from minitext.core.names import caption, captions
from minitext.core.printing import MAX_ROWS, WIDTH, Grid, Parts, number, shorten

if TYPE_CHECKING:
    from minitext.core.tables import Labelled

_MAX_COLUMNS = 30
_NAME_WIDTH = 36


def table_parts(table: Labelled) -> Parts:
    """A toy table whole; of a table of many words, each row's heaviest; else its corner."""
    height, width = table.shape
    rows = np.arange(height if height <= MAX_ROWS else 10)
    names = [shorten(name, _NAME_WIDTH) for name in captions(table.names[: len(rows)])]
    size = f"{height:,} rows and {width:,} columns"
    is_square = table.names == table.terms
    if width > _MAX_COLUMNS and not is_square:
        heaviest = zip(names, (_heaviest(table, row) for row in rows.tolist()), strict=True)
        return [Grid(["", "largest values"], heaviest, f"... of {size}")]

    is_whole = len(rows) == height and width <= _MAX_COLUMNS
    terms = captions(table.terms if is_whole else table.terms[:10])
    if is_square and max(map(len, terms), default=0) > 8:  # titles are too long to head columns
        terms = [str(at) for at in range(len(terms))]
        names = [f"{at:<2} {name}" for at, name in enumerate(names)]
    cells = table.cells(rows, np.arange(len(terms))).tolist()

    def grid(columns: list[int], footer: str = "") -> Grid:
        lines = (
            [name, *(row[at] for at in columns)] for name, row in zip(names, cells, strict=True)
        )
        return Grid(["", *(terms[at] for at in columns)], lines, footer)

    blocks = _side_by_side(grid(list(range(len(terms)))).widths)
    if is_whole:
        return [grid(block) for block in blocks]
    return [grid(blocks[0], f"... the corner of {size}")]


def _heaviest(table: Labelled, row: int) -> str:
    values, shown = table[row], ""
    for column in largest(values, 10):
        entry = f"{caption(table.terms[column])} {number(values[column])}"
        if values[column] == 0 or len(shown + entry) > WIDTH - _NAME_WIDTH - 4:
            break
        shown += f"{entry}   "
    return shown.rstrip()


def _side_by_side(widths: list[int]) -> list[list[int]]:
    """The columns in as few blocks as fit the screen, each beside the names."""
    blocks: list[list[int]] = [[]]
    used = widths[0]
    for column, width in enumerate(widths[1:]):
        if blocks[-1] and used + 2 + width > WIDTH:
            blocks.append([])
            used = widths[0]
        blocks[-1].append(column)
        used += 2 + width
    return blocks
