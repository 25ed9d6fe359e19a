"""Whatever a caller gives as rows of numbers becomes a table that the algorithms can trust."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import as_floats
from minitext.core.errors import InputError
from minitext.core.sparse import SparseTable
from minitext.core.tables import Labelled, Table

Vectors = Labelled | ArrayLike


class _Checked(Table):
    """A table that one step has checked, so that the next need not."""


def as_table(vectors: Vectors) -> Table:
    """Any rows of numbers as a dense table. A pandas DataFrame keeps its labels."""
    if isinstance(vectors, _Checked):
        return vectors
    if isinstance(vectors, Labelled):
        names, terms = vectors.names, vectors.terms
    elif hasattr(vectors, "columns") and hasattr(vectors, "index"):
        names, terms = list(map(str, vectors.index)), list(map(str, vectors.columns))  # type: ignore[arg-type]
    else:
        return _Checked(as_floats(vectors, 2))
    if names and not terms:
        raise InputError(f"no document has a term left, from {names[0]} on")
    return _Checked(as_floats(vectors, 2, names), names, terms)


def as_vectors(vectors: Vectors) -> Table | SparseTable:
    """Like `as_table`, but a sparse table stays sparse."""
    if not isinstance(vectors, SparseTable):
        return as_table(vectors)
    if not vectors.names:
        raise InputError("the table has no documents")
    return vectors


def as_sparse(vectors: Vectors) -> SparseTable:
    """Any rows of numbers as a sparse table."""
    table = as_vectors(vectors)
    if isinstance(table, SparseTable):
        return table
    rows, columns = np.nonzero(table.values)
    starts = np.searchsorted(rows, np.arange(len(table) + 1))
    return SparseTable(table.names, table.terms, starts, columns, table.values[rows, columns])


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
    check_no_empty_row(counts)
    return counts


def check_no_empty_row(counts: SparseTable) -> None:
    """Refuse a document in which nothing was counted."""
    totals = counts.row_sums()
    if not totals.all():
        raise InputError(f"document {counts.names[totals.argmin()]} has none of the terms counted")


def in_columns_of(model: Table | SparseTable, table: Table | SparseTable) -> Table | SparseTable:
    """The table with the model's columns: by term if both have terms, and else by position."""
    if table.terms == model.terms:
        return table
    if _has_terms(table) and _has_terms(model):
        if set(table.terms).isdisjoint(model.terms):
            raise InputError("the two tables have different columns, and not one term in common")
        return as_sparse(table).with_terms(model.terms)
    if len(table.terms) != len(model.terms):
        raise InputError(f"rows of length {len(table.terms)} do not fit {len(model.terms)} columns")
    return table


def in_same_columns(table: Table | SparseTable, vectors: Vectors) -> Table | SparseTable:
    """Like `in_columns_of`, for measuring distances, which no term may be left out of."""
    other = as_vectors(vectors)
    if other.terms != table.terms and _has_terms(table) and _has_terms(other):  # noqa: SIM102
        if not set(other.terms) <= set(table.terms):
            raise InputError("the two tables have different columns; count the texts together")
    return in_columns_of(table, other)


def _has_terms(table: Labelled) -> bool:
    """False for a plain array, whose columns are only numbered."""
    return any(term != str(column) for column, term in enumerate(table.terms))
