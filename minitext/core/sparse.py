"""A table that stores only the cells that are not zero, as most cells of word counts are."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Array, Floats, Ints, offsets, ranges
from minitext.core.errors import InputError
from minitext.core.tables import Labelled

MAX_DENSE_CELLS = 250_000_000


@dataclass(frozen=True, eq=False, repr=False)
class SparseTable(Labelled):
    """Row r has the `values[starts[r]:starts[r + 1]]`, in the `columns` of that same slice.

    >>> starts, columns, values = np.array([0, 1, 3]), np.array([1, 0, 2]), np.array([5, 7, 1])
    >>> SparseTable(["A", "B"], ["cold", "snow", "wet"], starts, columns, values).tolist()
    [[0, 5, 0], [7, 0, 1]]
    """

    names: list[str]
    terms: list[str]
    starts: Ints
    columns: Ints
    values: Array

    @cached_property
    def rows(self) -> Ints:
        """The row of each stored value."""
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    def stored_in_row(self, row: int) -> tuple[Ints, Array]:
        """The columns and values of one row."""
        cells = slice(self.starts[row], self.starts[row + 1])
        return self.columns[cells], self.values[cells]

    def with_values(self, values: Array) -> SparseTable:
        """The same cells, holding other values."""
        return replace(self, values=values)

    def row_sums(self, values: Array | None = None) -> Floats:
        """Each row's total, of its own values or of others given for the same cells."""
        return np.bincount(self.rows, self.values if values is None else values, len(self)) * 1.0

    def column_sums(self, values: Array | None = None) -> Floats:
        """Each column's total, likewise."""
        values = self.values if values is None else values
        return np.bincount(self.columns, values, len(self.terms)) * 1.0

    def _sums(self, axis: int) -> Array:
        sums = self.column_sums() if axis == 0 else self.row_sums()
        return sums.astype(self.values.dtype)

    def take_rows(self, rows: ArrayLike) -> SparseTable:
        """A table of the rows at these positions."""
        rows = np.arange(len(self))[np.asarray(rows) if np.size(rows) else slice(0)]
        sizes = self.starts[rows + 1] - self.starts[rows]
        kept = ranges(self.starts[rows], sizes)
        names = [self.names[row] for row in rows.tolist()]
        return SparseTable(names, self.terms, offsets(sizes), self.columns[kept], self.values[kept])

    def take_columns(self, columns: Ints) -> SparseTable:
        """A table of the columns at these distinct positions, in this order."""
        new_position = np.full(len(self.terms), -1)
        new_position[columns] = np.arange(len(columns))
        moved = new_position[self.columns]
        kept = np.flatnonzero(moved >= 0)
        terms = list(map(self.terms.__getitem__, columns.tolist()))
        starts = np.searchsorted(kept, self.starts)
        return SparseTable(self.names, terms, starts, moved[kept], self.values[kept])

    def with_terms(self, terms: list[str]) -> SparseTable:
        """The table with exactly these columns. A term that it lacks gets zeros."""
        known = np.flatnonzero([term in self for term in terms])
        part = self.take_columns(np.array([self.column_of(terms[k]) for k in known], int))
        return replace(part, terms=terms, columns=known[part.columns])

    @property
    def T(self) -> SparseTable:
        """A row for each term, which lists the documents that hold it."""
        order = np.argsort(self.columns * np.int64(len(self)) + self.rows)
        starts = offsets(np.bincount(self.columns, minlength=len(self.terms)))
        return SparseTable(self.terms, self.names, starts, self.rows[order], self.values[order])

    def cells(self, rows: Ints | None = None, columns: Ints | None = None) -> Array:
        part = self if rows is None else self.take_rows(rows)
        part = part if columns is None else part.take_columns(columns)
        if len(part) * len(part.terms) > MAX_DENSE_CELLS:
            raise InputError(
                f"a dense table of {len(part):,} rows and {len(part.terms):,} columns is over the "
                f"limit of {MAX_DENSE_CELLS:,} cells; keep fewer terms with keep_commonest"
            )
        dense = np.zeros(part.shape, part.values.dtype)
        dense[part.rows, part.columns] = part.values
        return dense
