"""Cosine Delta: an author is known by over-using and under-using the commonest words.

A z-score gives "upon" as much say as "the". Comparing by cosine then asks which way a text
departs from the norm and not how far, which mostly reflects how short the text is.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from minitext.clusters.kmeans import group_means
from minitext.core.arrays import largest
from minitext.core.checked import Vectors, as_counts
from minitext.core.errors import InputError, check_count
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.vectors.tfidf import relative_frequencies
from minitext.vectors.z_scores import varies


class Delta:
    """Profiles of all the rows of some counts, by the norms of whichever rows are known.

    >>> delta = Delta(Table([[3, 1], [1, 3], [0, 5]], terms=["on", "upon"]))
    >>> delta.profiles(known=[0, 1])
           on    upon
    0   1.000  -1.000
    1  -1.000   1.000
    2  -2.000   2.000
    """

    def __init__(self, counts: Vectors, words: int = 1000) -> None:
        check_count(words, "the number of words")
        self._counts, self._words = as_counts(counts), words
        self._totals = self._counts.column_sums()
        self._by_term: SparseTable = relative_frequencies(self._counts).T

    def profiles(self, known: ArrayLike, *, authors: Sequence[str] | None = None) -> Table:
        """z = (relative frequency - mean) / deviation, for the known rows' commonest words.

        A word that all known rows use equally often tells nothing, and is dropped. Given the known
        rows' `authors`, the mean is that of their means, so that no author sets the norm.
        """
        rows, names = np.asarray(known), self._counts.names
        others = np.setdiff1d(np.arange(len(names)), rows)
        totals = self._totals - self._counts.take_rows(others).column_sums()
        commonest = largest(totals, min(self._words, int(np.count_nonzero(totals))))
        shares = self._by_term.cells(rows=commonest).T
        useful = varies(shares[rows])
        if not useful.any():
            raise InputError("the known texts all use the same words equally often")
        shares = shares[:, useful]
        terms = [self._counts.terms[column] for column in commonest[useful].tolist()]
        voices = shares[rows] if authors is None else group_means(shares[rows], authors).values
        return Table((shares - voices.mean(axis=0)) / shares[rows].std(axis=0), names, terms)
