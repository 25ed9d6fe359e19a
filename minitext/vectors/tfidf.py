"""Raw counts become weights that can be compared between documents.

Most cells of a table of counts are 0, so it stores only the others: `table.values` lists them,
and `table.rows` and `table.columns` say where each one stands. A weight of a 0 is 0 again, so a
formula need only be applied to that list.
"""

from __future__ import annotations

import numpy as np

from minitext.core.checked import Vectors, as_counts, as_sparse, check_no_empty_row
from minitext.core.columns import Column
from minitext.core.sparse import SparseTable
from minitext.vectors.distances import row_lengths
from minitext.vectors.term_frequencies import document_frequencies


def idf(counts: Vectors) -> Column:
    """idf(t) = ln(N / df(t)) for each of the table's terms: 0 if all N documents hold it.

    >>> idf([[2, 1], [1, 0]]).round(3).tolist()
    [0.0, 0.693]
    """
    table = as_counts(counts)
    documents = len(table)
    holders = document_frequencies(table)
    holders[holders == 0] = documents  # a term in no document has nothing to weigh, so it gets 0
    return Column(np.log(documents / holders), table.terms, "idf")


def tfidf(counts: Vectors) -> SparseTable:
    """tfidf(t, d) = tf(t, d) * idf(t): high for a term that is frequent here and rare elsewhere.

    >>> tfidf([[2, 3], [1, 0]]).round(3).tolist()
    [[0.0, 2.079], [0.0, 0.0]]
    """
    table = as_counts(counts)
    idf_of_each_value = idf(table)[table.columns]
    return table.with_values(table.values * idf_of_each_value)


def relative_frequencies(counts: Vectors) -> SparseTable:
    """f(t, d) = tf(t, d) / (the total of row d), so that long and short documents compare.

    >>> relative_frequencies([[1, 3], [5, 5]]).tolist()
    [[0.25, 0.75], [0.5, 0.5]]
    """
    table = as_counts(counts)
    check_no_empty_row(table)
    totals = table.sum(axis=1)
    return table.with_values(table.values / totals[table.rows])


def unit_rows(vectors: Vectors) -> SparseTable:
    """Each row divided by its length, so that Euclidean distances rank as cosine distances do.

    >>> unit_rows([[3, 4]]).tolist()
    [[0.6, 0.8]]
    """
    table = as_sparse(vectors)
    return table.with_values(table.values / row_lengths(table)[table.rows])
