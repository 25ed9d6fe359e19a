"""Raw counts become weights that can be compared between documents."""

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import ROUNDING, Array, Floats, as_floats
from minitext.core.errors import InputError
from minitext.core.sparse import SparseTable, Vectors, as_counts, as_sparse
from minitext.fast.dot_products import row_lengths
from minitext.vectors.term_frequencies import document_frequencies


def idf(counts: Vectors) -> Floats:
    """idf(t) = ln(N / df(t)) for each of the table's terms: 0 if all N documents hold it.

    A term that no document holds has nothing to weigh, and gets 0 too.

    >>> idf([[2, 1], [1, 0]]).round(3).tolist()
    [0.0, 0.693]
    """
    table = as_counts(counts)
    holders = document_frequencies(table)
    return np.log(len(table) / np.where(holders > 0, holders, len(table)))


def tfidf(counts: Vectors) -> SparseTable:
    """tfidf(t, d) = tf(t, d) * idf(t): high for a term that is frequent here and rare elsewhere.

    >>> np.asarray(tfidf([[2, 3], [1, 0]])).round(3).tolist()
    [[0.0, 2.079], [0.0, 0.0]]
    """
    table = as_counts(counts)
    return table.with_values(table.values * idf(table)[table.columns])


def relative_frequencies(counts: Vectors) -> SparseTable:
    """f(t, d) = tf(t, d) / (the total of row d), so that long and short documents compare.

    >>> np.asarray(relative_frequencies([[1, 3], [5, 5]])).tolist()
    [[0.25, 0.75], [0.5, 0.5]]
    """
    table = as_counts(counts)
    totals = table.row_sums()
    if not totals.all():
        name = table.names[totals.argmin()]
        raise InputError(f"document {name} has none of the terms counted, so it has no frequencies")
    return table.with_values(table.values / totals[table.rows])


def unit_rows(vectors: Vectors) -> SparseTable:
    """Each row divided by its length, so that Euclidean distances rank as cosine distances do.

    >>> np.asarray(unit_rows([[3, 4]])).tolist()
    [[0.6, 0.8]]
    """
    table = as_sparse(vectors)
    return table.with_values(table.values / row_lengths(table)[table.rows])


def z_scores(values: ArrayLike) -> Floats:
    """z = (x - mean) / standard deviation, where the deviation divides by n, not n - 1.

    >>> z_scores([2, 4, 4, 4, 5, 5, 7, 9]).tolist()
    [-1.5, -0.5, -0.5, -0.5, 0.0, 0.0, 1.0, 2.0]
    """
    numbers = as_floats(values, 1)
    if not varies(numbers):
        raise InputError("z-scores need at least two different values, but these are all equal")
    scores: Floats = (numbers - numbers.mean()) / numbers.std()
    return scores


def varies(values: Floats) -> Array:
    """For each column, whether its values differ by more than rounding error."""
    return np.asarray(values.std(axis=0) > ROUNDING * abs(values).max(axis=0))
