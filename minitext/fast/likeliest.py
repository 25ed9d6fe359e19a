"""The likeliest few words after many contexts, without scoring the whole vocabulary for each.

A word that never followed a context has its probability from the shorter one, times a constant.
So the best five after a context are among its own best five followers, and the best five after
the shorter context.
"""

import numpy as np

from minitext.core.arrays import Floats, Ints, largest
from minitext.ngrams.backoff import Estimate, ends_of
from minitext.ngrams.counts import Ngrams


class Likeliest:
    """Longer n-grams that occur fewer than `min_count` times are not suggested."""

    def __init__(self, ngrams: Ngrams, estimates: list[Estimate], min_count: int) -> None:
        self._ngrams, self._estimates, self._min_count = ngrams, estimates, min_count
        self._rankings: dict[int, Ints] = {}

    def after(self, contexts: Ints, how_many: int, among: range) -> tuple[Ints, Floats]:
        """A row of words (-1 where they run out) for each context, and their probabilities.

        Words whose probability is 0 follow in the order of the longest context that suggests them,
        and come with their probability there.
        """
        how_many = min(how_many, len(among))
        words = np.empty((len(contexts), 0), int)
        chances = shown = np.empty(words.shape)
        for n, end in enumerate(ends_of(self._ngrams, contexts)):
            own_words, own_chances = self._best_followers(n, end, how_many, among)
            chances = chances * self._estimates[n].spare_of(end)[:, None]
            is_repeat = (words[:, :, None] == own_words[:, None, :]).any(axis=2)
            words = np.hstack([own_words, np.where(is_repeat, -1, words)])
            shown = np.hstack([own_chances, np.where(chances > 0, chances, shown)])
            chances = np.hstack([own_chances, chances])
            best = np.where(words >= 0, -chances, 1).argsort(axis=1, kind="stable")[:, :how_many]
            best += np.arange(len(best))[:, None] * words.shape[1]
            words, chances, shown = words.take(best), chances.take(best), shown.take(best)
        return words, shown

    def _best_followers(
        self, n: int, ends: Ints, how_many: int, among: range
    ) -> tuple[Ints, Floats]:
        level, probability = self._ngrams.levels[n], self._estimates[n].probability
        if len(level) == 0:
            return np.full((len(ends), 0), -1), np.empty((len(ends), 0))
        starts, stops = level.followers(ends, among)
        places = starts[:, None] + np.arange(how_many)
        if len(among) == len(self._ngrams.words):
            ngrams = self._ranking(n).take(places, mode="clip")
        else:  # the ranking would mix in other words
            ngrams = np.zeros_like(places)
            for row, start, stop in zip(ngrams, starts, stops, strict=True):
                row[: stop - start] = start + largest(probability[start:stop], how_many)
        is_real = (places < stops[:, None]) & (
            level.counts[ngrams] >= (self._min_count if n else 1)
        )
        return np.where(is_real, level.words(ngrams), -1), probability[ngrams]

    def _ranking(self, n: int) -> Ints:
        """A level's n-grams, with each context's followers from the likeliest down."""
        if n not in self._rankings:
            keys = self._ngrams.levels[n].contexts - self._estimates[n].probability / 2
            self._rankings[n] = keys.argsort(kind="stable").astype(np.int32)
        return self._rankings[n]
