"""How often each run of 1, 2, ... n words occurs."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from minitext.core.arrays import Ints, largest, offsets
from minitext.core.errors import InputError, check_count
from minitext.core.printing import Grid, Parts, Shown
from minitext.fast.ngram_sorting import END, Lines, count_levels, count_openings, word_stream
from minitext.ngrams.levels import Level, key_of
from minitext.text.cleaning import PROFANITY, STOP

MAX_ORDER = 10


def count_ngrams(
    lines: Lines, order: int = 4, profanity: Collection[str] = PROFANITY, expand: bool = True
) -> Ngrams:
    """Count the 1- to `order`-grams of raw text, once cleaned, or of ready lists of words.

    No n-gram spans two lines, the end of a sentence or a removed word.

    >>> ngrams = count_ngrams(["One of the few. One of us", "the end"], order=2)
    >>> ngrams.most_common(2, 2), ngrams.count("few one")
    ([('one of', 2), ('of the', 1)], 0)
    """
    check_count(order, "the order")
    if order > MAX_ORDER:
        raise InputError(f"the order is limited to {MAX_ORDER}, not {order}")
    words, stream = word_stream(lines, profanity, expand)
    numbers = dict(zip(words, range(len(words)), strict=True), **{STOP: END})
    return Ngrams(words, numbers, count_levels(stream, order), count_openings(stream, len(words)))


@dataclass(frozen=True, eq=False, repr=False)
class Ngrams(Shown):
    """The dictionaries of 1-grams, 2-grams and so on. `levels[0]` holds the single words."""

    words: list[str]
    numbers: dict[str, int]  # each word's place in `words`, and `END` for the end of a sentence
    levels: list[Level]
    openings: Ints  # how often each word opens a sentence

    def level(self, n: int) -> Level:
        """The n-grams of n words."""
        check_count(n, "the length of an n-gram")
        if n > len(self.levels):
            raise InputError(f"{n}-grams were not counted: the order is {len(self.levels)}")
        return self.levels[n - 1]

    def count(self, phrase: str | Sequence[str]) -> int:
        """How often these clean words occur together."""
        words = phrase.split() if isinstance(phrase, str) else phrase
        level, [ngram] = self.level(len(words)), self.find(self.numbered([words], len(words)))
        return int(level.counts[ngram]) if ngram >= 0 else 0

    def most_common(self, n: int, how_many: int | None = 20) -> list[tuple[str, int]]:
        """The commonest n-grams (all for None) with their counts. Ties are alphabetical."""
        counts = self.level(n).counts
        check_count(1 if how_many is None else how_many, "the number of n-grams")
        ngrams = largest(counts, how_many or len(counts))
        return list(zip(self._spelled(n, ngrams), counts[ngrams].tolist(), strict=True))

    def coverage(self, n: int, share: float) -> int:
        """How few different n-grams make up at least this share of all occurrences."""
        if not 0 < share <= 1:
            raise InputError(f"a share must be above 0 and at most 1, unlike {share}")
        covered = offsets(np.sort(self.level(n).counts)[::-1])  # by the commonest 0, 1, 2, ...
        return int(np.searchsorted(covered / covered[-1], share)) if covered[-1] else 0

    def prune(self, min_count: int) -> Ngrams:
        """Without the n-grams that occur fewer than `min_count` times.

        An n-gram occurs no more often than its context or its rest, so none is left without them.
        """
        check_count(min_count, "the minimum count")
        levels, below = [], np.array([0])  # which of the level below were kept
        for level in self.levels:
            kept = np.flatnonzero(level.counts >= min_count)
            keys = key_of(below.searchsorted(level.contexts[kept]), level.words(kept))
            rests = below.searchsorted(level.rests[kept])
            levels.append(
                Level(
                    keys,
                    rests,
                    level.counts[kept],
                    level.predecessors[kept],
                    level.closings[kept[: len(level.closings)]],
                    len(below),
                )
            )
            below = kept
        return Ngrams(self.words, self.numbers, levels, self.openings)

    def summary(self) -> list[tuple[int, int, int, float]]:
        """For each n: n, different n-grams, their occurrences, and occurrences per word."""
        totals = [int(level.counts.sum()) for level in self.levels]
        return [
            (n, len(level), total, total / max(totals[0], 1))
            for n, (level, total) in enumerate(zip(self.levels, totals, strict=True), 1)
        ]

    def numbered(self, phrases: Iterable[Sequence[str]], length: int) -> Ints:
        """A row for each phrase, with the numbers of its last words. -1 is unknown, or padding."""
        padding = [""] * length
        ends = [p if len(p) == length else [*padding, *p][len(p) :] for p in phrases]
        numbers = map(self.numbers.get, chain.from_iterable(ends), repeat(-1))
        return np.fromiter(numbers, int).reshape(len(ends), length)

    def find(self, phrases: Ints) -> Ints:
        """The n-gram that each `numbered` phrase is, or -1. No words at all are n-gram 0."""
        ngrams: Ints = np.zeros(len(phrases), int)
        for level, words in zip(self.levels, phrases.T, strict=False):
            ngrams = level.find(ngrams, words)
        return ngrams

    def _spelled(self, n: int, ngrams: Ints) -> list[str]:
        columns = []
        for level in reversed(self.levels[:n]):
            columns.append([self.words[word] for word in level.words(ngrams).tolist()])
            ngrams = level.contexts[ngrams]
        return [" ".join(words) for words in zip(*reversed(columns), strict=True)]

    def _parts(self) -> Parts:
        header = ["n", "different", "occurrences", "per word", "cover 50%", "cover 90%"]
        rows = [(*row, *(self.coverage(row[0], s) for s in (0.5, 0.9))) for row in self.summary()]
        return [Grid(header, rows)]
