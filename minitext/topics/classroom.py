"""The steps of the classroom topic model, one at a time. `TopicSampler` puts them together."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Array, Floats, Ints, as_floats, generator
from minitext.core.errors import InputError, check_count, check_not_string
from minitext.core.sparse import Vectors, as_counts
from minitext.core.tables import Table
from minitext.text.tokens import tokenize
from minitext.topics.results import topic_letter
from minitext.vectors.tfidf import relative_frequencies

Topic = TypeVar("Topic")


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
    return select(_probabilities(probabilities, 1), generator(seed).random(draws))


def select(weights: Floats, uniform: Floats | float) -> Ints:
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
