"""A table that stores only the cells that are not zero, as most cells of word counts are."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Array, Floats, Ints, as_floats, offsets, ranges
from minitext.core.errors import InputError
from minitext.core.tables import Labelled, Table

MAX_DENSE_CELLS = 250_000_000


@dataclass(frozen=True, eq=False, repr=False)
class SparseTable(Labelled):
    """Row r has the `values[starts[r]:starts[r + 1]]`, in the `columns` of that same slice.

    >>> table = as_sparse([[0, 5, 0], [7, 0, 1]])
    >>> table.starts.tolist(), table.columns.tolist(), table.values.tolist()
    ([0, 1, 3], [1, 0, 2], [5.0, 7.0, 1.0])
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

    def with_values(self, values: Array) -> "SparseTable":
        """The same cells, holding other values."""
        return replace(self, values=values)

    def row_sums(self, values: Array | None = None) -> Floats:
        """Each row's total, of its own values or of others given for the same cells."""
        return np.bincount(self.rows, self.values if values is None else values, len(self)) * 1.0

    def column_sums(self, values: Array | None = None) -> Floats:
        """Each column's total, likewise."""
        values = self.values if values is None else values
        return np.bincount(self.columns, values, len(self.terms)) * 1.0

    def take_rows(self, rows: ArrayLike) -> "SparseTable":
        """A table of the rows at these positions."""
        rows = np.arange(len(self))[np.asarray(rows) if np.size(rows) else slice(0)]
        sizes = self.starts[rows + 1] - self.starts[rows]
        kept = ranges(self.starts[rows], sizes)
        names = [self.names[row] for row in rows.tolist()]
        return SparseTable(names, self.terms, offsets(sizes), self.columns[kept], self.values[kept])

    def take_columns(self, columns: Ints) -> "SparseTable":
        """A table of the columns at these distinct positions, in this order."""
        new_position = np.full(len(self.terms), -1)
        new_position[columns] = np.arange(len(columns))
        moved = new_position[self.columns]
        kept = np.flatnonzero(moved >= 0)
        terms = [self.terms[column] for column in columns.tolist()]
        starts = np.searchsorted(kept, self.starts)
        return SparseTable(self.names, terms, starts, moved[kept], self.values[kept])

    def with_terms(self, terms: list[str]) -> "SparseTable":
        """The table with exactly these columns. A term that it lacks gets zeros."""
        known = np.flatnonzero([term in self for term in terms])
        part = self.take_columns(np.array([self.column_of(terms[k]) for k in known], int))
        return replace(part, terms=terms, columns=known[part.columns])

    def transposed(self) -> "SparseTable":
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


Vectors = Labelled | ArrayLike


def as_table(vectors: Vectors) -> Table:
    """Any rows of numbers as a checked, dense, labelled table."""
    if not isinstance(vectors, Labelled):
        return Table(as_floats(vectors, 2))
    if vectors.names and not vectors.terms:
        raise InputError(f"no document has a term left, from {vectors.names[0]} on")
    return Table(as_floats(vectors, 2, vectors.names), vectors.names, vectors.terms)


def as_sparse(vectors: Vectors) -> SparseTable:
    """Any rows of numbers as a checked sparse table."""
    table = as_vectors(vectors)
    if isinstance(table, SparseTable):
        return table
    rows, columns = np.nonzero(table.values)
    starts = np.searchsorted(rows, np.arange(len(table) + 1))
    return SparseTable(table.names, table.terms, starts, columns, table.values[rows, columns])


def as_vectors(vectors: Vectors) -> Table | SparseTable:
    """A checked table that stays sparse if it is sparse."""
    if not isinstance(vectors, SparseTable):
        return as_table(vectors)
    if not vectors.names:
        raise InputError("the table has no documents")
    return vectors


def as_counts(vectors: Vectors) -> SparseTable:
    """A sparse table with nothing negative in it."""
    counts = as_sparse(vectors)
    if (counts.values < 0).any():
        name = counts.names[counts.rows[counts.values.argmin()]]
        raise InputError(f"counts cannot be negative, but document {name} has one that is")
    return counts


def as_whole_counts(vectors: Vectors) -> SparseTable:
    """Counts for a model of word uses, to which a fraction of a use means nothing."""
    counts = as_counts(vectors)
    if counts.values.dtype.kind == "f" and (counts.values % 1).any():
        raise InputError("a topic model needs whole counts, not weights")
    return counts
