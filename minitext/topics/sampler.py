"""The classroom topic sampler: each word has one topic, and drifts to the topics around it.

Nothing holds a large topic back, so in the long run one takes every word. See `lda` for a cure.
"""

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Floats, Ints, generator
from minitext.core.errors import InputError, check_count
from minitext.core.progress import track
from minitext.core.sparse import Vectors, as_whole_counts
from minitext.core.tables import Table
from minitext.topics.classroom import random_topics, select, topic_counts, topic_shares
from minitext.topics.results import Topics
from minitext.vectors.tfidf import relative_frequencies

MAX_TOPICS = 1_000


class TopicSampler:
    """The model: `assignment` has each term's topic, and `table` its `topic_counts`.

    Whole counts, unlike shares, can be updated for ever without rounding error.

    >>> sampler = TopicSampler([[2, 1, 0], [0, 1, 3]], topics=2, assignment=[0, 0, 1])
    >>> sampler.probabilities(1).tolist()
    [0.625, 0.375]
    >>> sampler.move(1, 1)
    >>> sampler.table.tolist()
    [[2, 1], [0, 4]]
    """

    def __init__(
        self, counts: Vectors, topics: int, seed: int = 0, assignment: ArrayLike | None = None
    ) -> None:
        check_count(topics, "the number of topics")
        if topics > MAX_TOPICS:
            raise InputError(f"the sampler is limited to {MAX_TOPICS:,} topics, not {topics:,}")
        self.counts = as_whole_counts(counts)
        self._rng = generator(seed)
        if assignment is None:
            assignment = random_topics(
                len(self.counts.terms), topics, self._rng.integers(2**62).item()
            )
        self.table = topic_counts(self.counts, assignment, topics)
        self.assignment = np.array(assignment, int)
        self.steps = 0
        self.history = {0: self.sizes()}  # `sizes` after so many steps
        # For each term: the documents that hold it, its counts, and its shares of those documents.
        self._holders = self.counts.transposed()
        self._times = self._holders.values.astype(int)
        self._weights = relative_frequencies(self.counts).transposed().values
        self._used = np.flatnonzero(np.diff(self._holders.starts))

    def sizes(self) -> Ints:
        """How many different words each topic has."""
        return np.bincount(self.assignment, minlength=self.table.shape[1])

    def probabilities(self, term: int) -> Floats:
        """`topic_probabilities` for one term, from only the documents that hold it."""
        cells = self._cells(term)
        if cells.start == cells.stop:
            raise InputError(f"no document holds the term {self.counts.terms[term]!r}")
        weights = self._weights[cells] @ self.table[self._holders.columns[cells]]
        return np.asarray(weights / self._times[cells].sum())

    def move(self, term: int, topic: int) -> None:
        """Give a term another topic, and update only the documents that hold it."""
        cells = self._cells(term)
        if topic not in range(self.table.shape[1]):
            raise InputError(f"there is no topic number {topic} among {self.table.shape[1]}")
        if topic != self.assignment[term]:
            documents, times = self._holders.columns[cells], self._times[cells]
            self.table[documents, self.assignment[term]] -= times
            self.table[documents, topic] += times
            self.assignment[term] = topic

    def improve(self) -> None:
        """One step: choose a word, all equally likely, and draw a new topic for it."""
        term = self._used.item(int(self._rng.random() * len(self._used)))
        self.move(term, int(select(self.probabilities(term), self._rng.random())))
        self.steps += 1

    def run(self, steps: int) -> Topics:
        """Take more steps, and return the topics as they then are."""
        check_count(steps, "the number of steps", least=0)
        for step in track(range(steps), "sampling"):
            self.improve()
            # Often at first, when the topics change fastest.
            if step == steps - 1 or self.steps >= 1.03 * next(reversed(self.history)):
                self.history[self.steps] = self.sizes()
        topics = self.table.shape[1]
        shares = topic_shares(self.counts, self.assignment, topics)
        uses = (self.assignment == np.arange(topics)[:, None]) * self.counts.column_sums()
        return Topics(Table(uses, shares.terms, self.counts.terms), shares, self.counts)

    def _cells(self, term: int) -> slice:
        if not 0 <= term < len(self.assignment):
            raise InputError(f"there is no term number {term} among {len(self.assignment)}")
        return slice(self._holders.starts[term], self._holders.starts[term + 1])
