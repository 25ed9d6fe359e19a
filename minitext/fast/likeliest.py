"""The likeliest few words after many contexts, without scoring the whole vocabulary for each.

A word that never followed a context has its probability from the shorter one, times a constant.
So the best five after a context are among its own best five followers, and the best five after
the shorter context. Each different context is worked out once, however many texts end in it.
"""

from __future__ import annotations

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from minitext.core.arrays import Array, Floats, Ints, largest, offsets
from minitext.core.listings import Suggestions
from minitext.fast.ngram_sorting import END
from minitext.ngrams.backoff import Estimate, ends_of
from minitext.ngrams.counts import Ngrams


class _Rows(NamedTuple):
    words: Array  # -1 where they run out
    chances: Array
    shown: Array  # the same but, in place of 0, the chance in the context that suggested the word

    def take(self, rows: Ints) -> _Rows:
        return _Rows(*(each.take(rows, axis=0) for each in self))

    def above(self, other: _Rows) -> _Rows:
        return _Rows(*map(np.concatenate, zip(self, other, strict=True)))


class Likeliest:
    """Longer n-grams that occur fewer than `min_count` times are not suggested.

    Words whose probability is 0 follow in the order of the longest context that suggests them.
    """

    def __init__(
        self, ngrams: Ngrams, estimates: list[Estimate], opening: Floats, min_count: int
    ) -> None:
        self._ngrams, self._estimates = ngrams, estimates
        self._opening, self._min_count = opening, min_count
        # Each level's n-grams, with each context's followers from the likeliest down.
        self._rankings = [
            (level.contexts - estimate.probability / 2).argsort(kind="stable").astype(np.int32)
            for level, estimate in zip(ngrams.levels, estimates, strict=True)
        ]

    def words(self, before: Ints, how_many: int) -> Ints:
        """The numbers of the best words after each row of numbered words, or -1."""
        table, row_of = self._table(before, how_many, "")
        return table.words[row_of]

    def suggestions(self, before: Ints, how_many: int, prefix: str) -> list[Suggestions]:
        """The best words that start with the prefix, spelled out, with their probabilities."""
        table, row_of = self._table(before, how_many, prefix)
        used, row_of = np.unique(row_of, return_inverse=True)
        numbers, _, shown = table.take(used)
        is_found = numbers >= 0
        words = map(self._ngrams.words.__getitem__, numbers[is_found].tolist())
        pairs = list(zip(words, shown[is_found].tolist(), strict=True))
        bounds = offsets(is_found.sum(axis=1))
        starts, stops = bounds[row_of].tolist(), bounds[row_of + 1].tolist()
        return [Suggestions(pairs[start:stop]) for start, stop in zip(starts, stops, strict=True)]

    def _table(self, before: Ints, how_many: int, prefix: str) -> tuple[_Rows, Ints]:
        """A row for each different context, and which row is each text's."""
        words = self._ngrams.words  # sorted, so those with one prefix lie side by side
        among = range(bisect_left(words, prefix), bisect_left(words, prefix + "\U0010ffff"))
        how_many = min(how_many, len(among))
        table = self._best_followers(0, np.array([0]), how_many, among)
        row_of = np.zeros(len(before), int)
        for n, ends in enumerate(ends_of(self._ngrams, before)[1:], 1):
            seen = np.flatnonzero(ends >= 0)  # the others keep their shorter context's row
            if len(seen) == 0 or len(self._ngrams.levels[n]) == 0:
                break
            contexts, which = np.unique(ends[seen], return_inverse=True)
            shorter = np.empty_like(contexts)
            shorter[which] = row_of[seen]
            row_of[seen] = len(table.words) + which
            own = self._best_followers(n, contexts, how_many, among)
            spare = self._estimates[n].spare_of(contexts)
            table = table.above(_best_of_both(own, table.take(shorter), spare))
        if (is_opener := before[:, -1] == END).any():
            best = among.start + largest(self._opening[among.start : among.stop], how_many)[None]
            row_of[is_opener] = len(table.words)
            table = table.above(_Rows(best, self._opening[best], self._opening[best]))
        return table, row_of

    def _best_followers(self, n: int, contexts: Ints, how_many: int, among: range) -> _Rows:
        level, probability = self._ngrams.levels[n], self._estimates[n].probability
        starts, stops = level.followers(contexts, among)
        places = starts[:, None] + np.arange(how_many)
        if len(among) == len(self._ngrams.words):
            ngrams = self._rankings[n].take(places, mode="clip").astype(int)
        else:  # the ranking would mix in other words
            ngrams = np.zeros_like(places)
            for row, start, stop in zip(ngrams, starts, stops, strict=True):
                row[: stop - start] = start + largest(probability[start:stop], how_many)
        is_real = places < stops[:, None]
        if n > 0 and self._min_count > 1:
            is_real &= level.counts[ngrams] >= self._min_count
        chances = probability[ngrams]
        return _Rows(np.where(is_real, level.words(ngrams), -1), chances, chances)


def _best_of_both(own: _Rows, shorter: _Rows, spare: Floats) -> _Rows:
    for column in own.words.T:
        shorter.words[shorter.words == column[:, None]] = -1
    passed_on = shorter.chances * spare[:, None]
    words, chances = np.hstack([own.words, shorter.words]), np.hstack([own.chances, passed_on])
    shown = np.hstack([own.shown, np.where(passed_on > 0, passed_on, shorter.shown)])
    best = np.where(words >= 0, -chances, 1).argsort(axis=1, kind="stable")[:, : own.words.shape[1]]
    best += np.arange(len(best))[:, None] * words.shape[1]
    return _Rows(words.take(best), chances.take(best), shown.take(best))
