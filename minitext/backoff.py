"""The classroom predictor: relative counts, backing off to a shorter context when they run out."""

from collections.abc import Sequence

import numpy as np

from .arrays import Floats
from .errors import check_count
from .ngrams import Ngrams


class Backoff:
    """P(word | context) = count(context word) / count(context followed by any word).

    N-grams that occur fewer than `min_count` times are not suggested, except single words.
    """

    def __init__(self, ngrams: Ngrams, min_count: int = 4) -> None:
        check_count(min_count, "the minimum count")
        self._ngrams, self._min_count = ngrams, min_count
        self._ranked: dict[tuple[int, int], list[tuple[str, float]]] = {}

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
        for end in reversed(self._ngrams.continued_ends(context)):
            for word, probability in self._ranked.get(end) or self._rank(*end):
                if word not in found and word.startswith(prefix):
                    found[word] = probability
                    if len(found) == how_many:
                        return list(found.items())
        return list(found.items())

    def _rank(self, length: int, position: int) -> list[tuple[str, float]]:
        level = self._ngrams.levels[length]
        span = level.followers(position)
        counts, least = level.counts[span].tolist(), self._min_count if length else 1
        total, words = sum(counts), self._ngrams.words
        ranked = [
            (words[word], count / total)
            for word, count in zip(level.words[span].tolist(), counts, strict=True)
            if count >= least
        ]
        ranked.sort(key=lambda pair: -pair[1])
        if ranked:  # the same few contexts come up again and again
            self._ranked[length, position] = ranked
        return ranked
