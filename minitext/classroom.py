"""The classroom topic sampler: each word has one topic, and drifts to the topics around it.

Nothing holds a large topic back, so in the long run one takes every word. See `lda` for a cure.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, Floats, Ints, as_floats, generator
from .errors import InputError, check_count, check_not_string
from .progress import track
from .sparse import Vectors, as_counts, as_whole_counts
from .tables import Table
from .themes import Topics, topic_letter
from .tokens import tokenize
from .weights import relative_frequencies

Topic = TypeVar("Topic")

MAX_TOPICS = 1_000


def cleanup(
    text: str,
    stop_words: Collection[str] = (),
    tokenizer: Callable[[str], Iterable[str]] = tokenize,
) -> list[str]:
    """The lower-cased words of four or more characters that are not stop words.

    >>> cleanup("The frog heard that dragon", {"that"})
    ['frog', 'heard', 'dragon']
    """
    check_not_string(stop_words, "stop words")
    return [word for word in tokenizer(text) if len(word) >= 4 and word not in stop_words]


def random_topics(words: int, topics: int, seed: int = 0) -> Ints:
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
    table, topic_of = as_counts(counts), as_floats(assignment, 1)
    if topic_of.shape != (len(table.terms),) or not np.isin(topic_of, np.arange(topics)).all():
        raise InputError(f"each of the {len(table.terms)} terms needs a topic below {topics}")
    cells = table.rows * topics + topic_of.astype(int)[table.columns]
    return np.bincount(cells, table.values, len(table) * topics).reshape(-1, topics).astype(int)


def topic_shares(counts: Vectors, assignment: ArrayLike, topics: int) -> Table:
    """`topic_counts` as shares of each document's words.

    >>> topic_shares([[2, 1, 1]], [0, 1, 0], 2)
           A      B
    0  0.750  0.250
    """
    table = Table(topic_counts(counts, assignment, topics), as_counts(counts).names)
    letters = [topic_letter(number) for number in range(topics)]
    return Table(relative_frequencies(table), table.names, letters)


def word_percentages(appearances: ArrayLike) -> Floats:
    """The share of a word's uses that falls in each document, from its column `counts[word]`.

    >>> word_percentages([3, 1, 0, 1]).tolist()
    [0.6, 0.2, 0.0, 0.2]
    """
    times = as_floats(appearances, 1)
    if times.min() < 0 or not times.any():
        raise InputError("a word needs counts that are not negative and not all zero")
    return np.asarray(times / times.sum())


def topic_probabilities(percentages: ArrayLike, shares: Vectors) -> Array:
    """P(topic k) = the sum over documents d of percentages[d] * shares[d, k].

    Fractions stay exact.

    >>> topic_probabilities([0.5, 0.5], [[1, 0], [0.5, 0.5]]).tolist()
    [0.75, 0.25]
    """
    if len(_probabilities(percentages, 1)) != len(_probabilities(shares, 2)):
        raise InputError("each document needs one percentage and one row of shares")
    return np.asarray(np.asarray(percentages) @ np.asarray(shares))


def biased_select(probabilities: ArrayLike, draws: int = 1, seed: int = 0) -> Ints:
    """Random positions, each drawn with its probability.

    >>> biased_select([0, 1, 0], draws=3).tolist()
    [1, 1, 1]
    """
    check_count(draws, "the number of draws")
    return _select(_probabilities(probabilities, 1), generator(seed).random(draws))


def _select(weights: Floats, uniform: Floats | float) -> Ints:
    """Lay the weights end to end, and see in which of them each uniform number falls."""
    ends = weights.cumsum()
    return np.asarray(ends.searchsorted(uniform * ends[-1], side="right"))


def _probabilities(values: ArrayLike, dimensions: int) -> Floats:
    array = as_floats(values, dimensions)
    if array.min() < 0 or abs(array.sum(axis=-1) - 1).max() > 1e-6:
        raise InputError("probabilities must not be negative, and must sum to 1")
    return array


def invert_topics(topic_of: Mapping[str, Topic]) -> dict[Topic, list[str]]:
    """From each word's topic to each topic's words, in sorted order.

    >>> invert_topics({"frog": "A", "castle": "B", "dragon": "A"})
    {'B': ['castle'], 'A': ['dragon', 'frog']}
    """
    words_of: dict[Topic, list[str]] = {}
    for word in sorted(topic_of):
        words_of.setdefault(topic_of[word], []).append(word)
    return words_of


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
        self.move(term, int(_select(self.probabilities(term), self._rng.random())))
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
