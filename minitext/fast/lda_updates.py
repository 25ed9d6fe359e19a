"""LDA's update, on a block of documents at a time, with its three totals kept up to date."""

from itertools import pairwise

import numpy as np

from minitext.core.arrays import Floats
from minitext.core.sparse import SparseTable

_BLOCK_SHARES = 2**16  # few enough to stay in the processor's cache


class Shares:
    """A row of topic shares for each stored count, and the three totals of the formula."""

    def __init__(
        self, table: SparseTable, first_shares: Floats, priors: Floats, word_prior: float
    ) -> None:
        self.word_prior = word_prior
        self.table, self.priors = table, priors.astype(np.float32)
        self.times = table.values.astype(np.float32)
        normalised = first_shares / first_shares.sum(axis=1, keepdims=True)
        self.shares = normalised.astype(np.float32, order="C")[table.columns]
        self.by_word, self.by_document = (total.astype(np.float32) for total in self.recount())
        self.by_topic = self.by_word.sum(axis=0)
        marks = np.arange(0, len(self.times), max(1, _BLOCK_SHARES // len(priors)))
        self.cuts = sorted({*np.searchsorted(table.starts, marks).tolist(), len(table)})

    def recount(self) -> tuple[Floats, Floats]:
        """Each topic's uses for each word, and in each document."""
        uses = (topic * self.times for topic in self.shares.T)
        sums = [(self.table.column_sums(each), self.table.row_sums(each)) for each in uses]
        by_word, by_document = map(np.column_stack, zip(*sums, strict=True))
        return by_word, by_document

    def update(self) -> float:
        """One pass over the documents, a block at a time. Returns the share of words moved."""
        moved = sum(self._update_block(first, last) for first, last in pairwise(self.cuts))
        return moved / 2 / float(self.times.sum())

    def _update_block(self, first: int, last: int) -> float:
        starts, topics = self.table.starts[first : last + 1], len(self.priors)
        cells = slice(starts[0], starts[-1])
        words, old = self.table.columns[cells], self.shares[cells]

        new = self.by_word.take(words, axis=0)
        new -= old
        new += self.word_prior
        in_document = np.repeat(self.by_document[first:last] + self.priors, np.diff(starts), axis=0)
        in_document -= old
        new *= in_document
        np.maximum(new, 1e-12, out=new)  # the running totals carry a little rounding error
        new /= self.by_topic + len(self.by_word) * self.word_prior
        new /= (new @ np.ones(topics, np.float32))[:, None]

        change = new - old
        change *= self.times[cells, None]
        self.shares[cells] = new
        document_change = np.add.reduceat(change, starts[:-1] - starts[0])
        self.by_document[first:last] += document_change
        self.by_topic += document_change.sum(axis=0)
        targets = words[:, None] * topics + np.arange(topics)
        np.add.at(self.by_word.reshape(-1), targets.ravel(), change.ravel())
        return float(abs(change).sum())
