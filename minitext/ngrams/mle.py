"""The classroom predictor: relative counts, backing off to a shorter context when they run out."""

from collections.abc import Sequence

import numpy as np

from minitext.core.arrays import Floats, Ints
from minitext.core.errors import check_count
from minitext.ngrams.counts import Level, Ngrams


class Backoff:
    """P(word | context) = count(context word) / count(context followed by any word).

    N-grams that occur fewer than `min_count` times are not suggested, except single words.
    """

    def __init__(self, ngrams: Ngrams, min_count: int = 4) -> None:
        check_count(min_count, "the minimum count")
        self._ngrams = ngrams
        self._ranked = [
            _rank(level, min_count if n else 1) for n, level in enumerate(ngrams.levels)
        ]

    def distribution(self, context: Sequence[str]) -> Floats:
        """Each word's probability after the longest end of the context that was ever continued.

        The last entry is for unknown words, and is always 0.
        """
        probabilities = np.zeros(len(self._ngrams.words) + 1)
        length, position = self._ngrams.continued_ends(context)[-1]
        level = self._ngrams.levels[length]
        span = level.followers(position)
        probabilities[level.words[span]] = level.counts[span] / level.counts[span].sum()
        return probabilities

    def probability(self, word: str, context: Sequence[str]) -> float:
        """One entry of `distribution`."""
        return float(self.distribution(context)[self._ngrams.numbers.get(word, -1)])

    def best(self, context: Sequence[str], how_many: int, prefix: str) -> list[tuple[str, float]]:
        """The likeliest words after the longest context, topped up from ever shorter ones.

        Each word comes with its probability in the context that suggested it.
        """
        found: dict[str, float] = {}
        for length, position in reversed(self._ngrams.continued_ends(context)):
            span = self._ngrams.levels[length].followers(position)
            words, chances = self._ranked[length]
            for number, chance in zip(words.data[span], chances.data[span], strict=True):
                if chance == 0:  # the rest are pruned
                    break
                if (word := self._ngrams.words[number]).startswith(prefix):
                    found.setdefault(word, chance)
                    if len(found) == how_many:
                        return list(found.items())
        return list(found.items())


def _rank(level: Level, min_count: int) -> tuple[Ints, Floats]:
    """A level's words and probabilities, with each context's followers from the likeliest down."""
    parents, counts = level.parents().astype(np.int64), level.counts
    order = np.argsort(parents * (int(counts.max(initial=0)) + 1) - counts, kind="stable")
    chances = np.where(counts >= min_count, counts / np.bincount(parents, counts)[parents], 0)
    return level.words[order], chances[order]
