"""The classroom topic sampler: each word has one topic, and drifts to the topics around it.

Nothing holds a large topic back, so in the long run one takes every word. See `lda` for a cure.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Array, Floats, Ints, as_floats, as_probabilities, generator
from minitext.core.checked import Vectors, as_whole_counts
from minitext.core.columns import Column, labelled_like
from minitext.core.errors import InputError, check_count, check_not_string
from minitext.core.printing import Parts, Shown
from minitext.core.progress import track
from minitext.core.tables import Table
from minitext.text.tokens import tokenize
from minitext.topics.results import Topics, topic_letters

Topic = TypeVar("Topic")
MAX_TOPICS = 1_000


def cleanup(
    text: str,
    stop_words: Collection[str] = (),
    tokenizer: Callable[[str], Iterable[str]] = tokenize,
) -> list[str]:
    """The tokenizer's words of four or more characters that are not stop words.

    >>> cleanup("The frog heard that dragon", {"that"})
    ['frog', 'heard', 'dragon']
    """
    check_not_string(stop_words, "stop words")
    return [word for word in tokenizer(text) if len(word) >= 4 and word not in stop_words]


def random_topics(words: int, topics: int, seed: int | np.random.Generator = 0) -> Ints:
    """A topic number for each of so many words, all equally likely.

    >>> set(random_topics(100, 3).tolist())
    {0, 1, 2}
    """
    check_count(words, "the number of words", least=0)
    check_count(topics, "the number of topics")
    return generator(seed).integers(topics, size=words)


def topic_counts(counts: Vectors, assignment: ArrayLike, topics: int) -> Ints:
    """How many of each document's words are in each topic, given each term's topic.

    >>> topic_counts([[2, 1, 1]], [0, 1, 0], 2).tolist()
    [[3, 1]]
    """
    check_count(topics, "the number of topics")
    table, topic_of = as_whole_counts(counts), as_floats(assignment, 1)
    if topic_of.shape != (len(table.terms),) or not np.isin(topic_of, np.arange(topics)).all():
        raise InputError(f"each of the {len(table.terms)} terms needs a topic below {topics}")
    totals = np.zeros((len(table), topics), int)
    # For each count that is not 0: totals[its document, its term's topic] += the count
    np.add.at(totals, (table.rows, topic_of[table.columns].astype(int)), table.values.astype(int))
    return totals


def topic_shares(counts: Vectors, assignment: ArrayLike, topics: int) -> Table:
    """`topic_counts` as shares of each document's words.

    >>> topic_shares([[2, 1, 1]], [0, 1, 0], 2)
           A      B
    0  0.750  0.250
    """
    table = as_whole_counts(counts)
    letters = topic_letters(topics)
    return Table(_as_shares(topic_counts(table, assignment, topics)), table.names, letters)


def word_percentages(appearances: ArrayLike) -> Floats:
    """The share of a word's uses that falls in each document, from its column `counts[word]`.

    >>> word_percentages([3, 1, 0, 1]).tolist()
    [0.6, 0.2, 0.0, 0.2]
    """
    times = as_floats(appearances, 1)
    if times.min() < 0 or not times.any():
        raise InputError("a word needs counts that are not negative and not all zero")
    return labelled_like(appearances, times / times.sum(), "share")


def topic_probabilities(percentages: ArrayLike, shares: Vectors) -> Array:
    """P(topic k) = the sum over documents d of percentages[d] * shares[d, k].

    Fractions stay exact.

    >>> topic_probabilities([0.5, 0.5], [[1, 0], [0.5, 0.5]]).tolist()
    [0.75, 0.25]
    """
    weights, table = as_probabilities(percentages, 1), as_probabilities(shares, 2)
    if len(weights) != len(table):
        raise InputError("each document needs one percentage and one row of shares")
    return np.asarray(weights @ table)


def biased_select(
    probabilities: ArrayLike, draws: int = 1, seed: int | np.random.Generator = 0
) -> Ints:
    """Lay the probabilities end to end, and see in which of them a random number falls.

    >>> biased_select([0, 1, 0], draws=3).tolist()
    [1, 1, 1]
    """
    check_count(draws, "the number of draws")
    ends = as_probabilities(probabilities, 1).cumsum(dtype=float)
    darts = generator(seed).random(draws) * ends[-1]  # which is 1, but for rounding error
    return np.asarray(ends.searchsorted(darts, side="right"))


def invert_topics(topic_of: Mapping[str, Topic]) -> dict[Topic, list[str]]:
    """From each word's topic to each topic's words, in sorted order.

    >>> invert_topics({"frog": "A", "castle": "B", "dragon": "A"})
    {'B': ['castle'], 'A': ['dragon', 'frog']}
    """
    words_of: dict[Topic, list[str]] = {}
    for word in sorted(topic_of):
        words_of.setdefault(topic_of[word], []).append(word)
    return words_of


class TopicSampler(Shown):
    """The model: `assignment` has each term's topic, and `table` is its `topic_counts`.

    Terms and topics go by their numbers. The table holds whole counts because those, unlike
    shares, can be updated for ever without rounding error.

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
        self.counts, self.topics, self._rng = as_whole_counts(counts), topics, generator(seed)
        if assignment is None:
            seed_for_topics = int(self._rng.integers(2**62))  # any large range would do
            assignment = random_topics(len(self.counts.terms), topics, seed_for_topics)
        self.table = topic_counts(self.counts, assignment, topics)
        self.assignment = np.array(assignment, int)
        self.steps = 0
        self.history = {0: self.sizes()}  # `sizes` after so many steps
        self._by_term = self.counts.T  # a row for each term, and a column for each document
        self._used_terms = np.flatnonzero(self.counts.sum(axis=0))

    def probabilities(self, term: int) -> Floats:
        """The chance of each topic for this term. Only the documents that hold it have a say."""
        documents, times = self._appearances(term)
        return topic_probabilities(word_percentages(times), _as_shares(self.table[documents]))

    def move(self, term: int, topic: int) -> None:
        """Give a term another topic, and update the documents that hold it."""
        documents, times = self._appearances(term)
        check_count(topic, "a topic's number", least=0)
        if topic >= self.topics:
            raise InputError(f"there is no topic number {topic} among {self.topics}")
        self.table[documents, self.assignment[term]] -= times
        self.table[documents, topic] += times
        self.assignment[term] = topic

    def improve(self) -> None:
        """One step: choose a word, all equally likely, draw a new topic for it, and move it."""
        term = self._used_terms[int(self._rng.random() * len(self._used_terms))]
        [topic] = biased_select(self.probabilities(term), seed=self._rng)
        self.move(term, int(topic))
        self.steps += 1

    def run(self, steps: int) -> Topics:
        """Take more steps, and return the topics as they then are."""
        check_count(steps, "the number of steps", least=0)
        next_record = self.steps
        for _ in track(range(steps), "sampling"):
            self.improve()
            if self.steps >= next_record:
                self.history[self.steps] = self.sizes()
                next_record = int(1.03 * self.steps)  # often at first, when things change fastest
        self.history[self.steps] = self.sizes()
        return self.result()

    def result(self) -> Topics:
        """The topics as they now are."""
        shares = topic_shares(self.counts, self.assignment, self.topics)
        # uses[k, t] is how often term t occurs if it is in topic k, and else 0.
        is_in_topic = np.array([self.assignment == topic for topic in range(self.topics)])
        uses = Table(is_in_topic * self.counts.column_sums(), shares.terms, self.counts.terms)
        return Topics(uses, shares, self.counts)

    def rounds(self, how_many: int, *, steps: int = 1) -> Iterator[Topics]:
        """To watch the sampler: the topics after each of some rounds of so many steps."""
        for _ in range(how_many):
            yield self.run(steps)

    def sizes(self) -> Column:
        """How many different words each topic has."""
        sizes = np.bincount(self.assignment, minlength=self.topics)
        return Column(sizes, topic_letters(self.topics), "words")

    def _appearances(self, term: int) -> tuple[Ints, Ints]:
        """The documents that hold a term, and how often each does."""
        if not 0 <= term < len(self.assignment):
            raise InputError(f"there is no term number {term} among {len(self.assignment)}")
        documents, times = self._by_term.stored_in_row(term)
        if len(documents) == 0:
            raise InputError(f"no document holds the term {self.counts.terms[term]!r}")
        return documents, times.astype(int)

    def _parts(self) -> Parts:
        left = f"{np.count_nonzero(self.sizes())} of {self.topics} topics have a word"
        return [f"After {self.steps:,} steps, {left}.", *self.result()._parts()]


def _as_shares(totals: Ints) -> Floats:
    return np.asarray(totals / totals.sum(axis=1, keepdims=True))
