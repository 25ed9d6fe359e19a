"""How often each run of 1, 2, ... n words occurs, in sorted arrays of integers.

The n-grams of one length form a `Level`, in alphabetical order. An n-gram is stored as just its
last word: those that continue the same shorter n-gram lie side by side, and `starts` says where.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from minitext.core.arrays import Ints, largest, offsets
from minitext.core.errors import InputError, check_count
from minitext.core.printing import format_rows


@dataclass(frozen=True, eq=False)
class Level:
    """Those that continue n-gram p of the level below are at starts[p]:starts[p + 1]."""

    starts: Ints
    words: Ints
    counts: Ints
    # How many different words come before each n-gram. The start of a sentence is one more.
    predecessors: Ints

    def parents(self) -> Ints:
        """For each n-gram, where its first n - 1 words stand in the level below."""
        return np.repeat(np.arange(len(self.starts) - 1, dtype=np.int32), np.diff(self.starts))

    def find(self, parent: int, word: int) -> int:
        """Where the n-gram `parent` + `word` stands, or -1."""
        starts, words = self._views
        end = starts[parent + 1]
        position = bisect_left(words, word, starts[parent], end)
        return position if position < end and words[position] == word else -1

    def followers(self, parent: int) -> slice:
        """The n-grams that continue `parent`."""
        starts, _ = self._views
        return slice(starts[parent], starts[parent + 1])

    @cached_property
    def _views(self) -> tuple[memoryview, memoryview]:
        return self.starts.data, self.words.data  # quicker than NumPy for one number at a time

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_views"}


@dataclass(frozen=True, eq=False, repr=False)
class Ngrams:
    """The dictionaries of 1-grams, 2-grams and so on. `levels[0]` holds the single words."""

    words: list[str]
    levels: list[Level]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each word's place in `words`."""
        return {word: number for number, word in enumerate(self.words)}

    def find(self, words: Sequence[str]) -> int:
        """Where these words stand in their level, or -1. No words at all stand at 0."""
        position = 0
        for level, word in zip(self.levels, words, strict=False):
            if (position := level.find(position, self.numbers.get(word, -1))) < 0:
                break
        return position

    def continued_ends(self, context: Sequence[str]) -> list[tuple[int, int]]:
        """(length, position) of each end of the context that some word has followed.

        The shortest comes first, which is the empty one.
        """
        ends = [(0, 0)]
        for length in range(1, min(len(context) + 1, len(self.levels))):
            if (position := self.find(context[-length:])) < 0:
                break
            span = self.levels[length].followers(position)
            if span.start == span.stop:
                break
            ends.append((length, position))
        return ends

    def count(self, phrase: str | Sequence[str]) -> int:
        """How often these clean words occur together."""
        words = phrase.split() if isinstance(phrase, str) else phrase
        level, position = self.level(len(words)), self.find(words)
        return int(level.counts[position]) if position >= 0 else 0

    def level(self, n: int) -> Level:
        """The n-grams of n words."""
        check_count(n, "the length of an n-gram")
        if n > len(self.levels):
            raise InputError(f"{n}-grams were not counted: the order is {len(self.levels)}")
        return self.levels[n - 1]

    def most_common(self, n: int, how_many: int | None = 20) -> list[tuple[str, int]]:
        """The commonest n-grams (all for None) with their counts. Ties are alphabetical."""
        counts = self.level(n).counts
        check_count(1 if how_many is None else how_many, "the number of n-grams")
        positions = largest(counts, how_many or len(counts))
        times, columns = counts[positions].tolist(), []
        for level in reversed(self.levels[:n]):
            columns.append([self.words[word] for word in level.words[positions].tolist()])
            positions = np.searchsorted(level.starts, positions, side="right") - 1
        return list(zip(map(" ".join, zip(*columns[::-1], strict=True)), times, strict=True))

    def coverage(self, n: int, share: float) -> int:
        """How few different n-grams make up at least this share of all occurrences."""
        if not 0 < share <= 1:
            raise InputError(f"a share must be above 0 and at most 1, unlike {share}")
        covered = offsets(np.sort(self.level(n).counts)[::-1])
        return int(np.searchsorted(covered / max(covered[-1], 1), share)) if covered[-1] else 0

    def prune(self, min_count: int) -> "Ngrams":
        """Without the n-grams that occur fewer than `min_count` times.

        An n-gram occurs no more often than its beginning, so none is left without its parent.
        """
        check_count(min_count, "the minimum count")
        levels, kept_parents = [], np.array([0])
        for level in self.levels:
            kept = np.flatnonzero(level.counts >= min_count)
            starts = np.searchsorted(kept, np.append(level.starts[kept_parents], len(level.words)))
            predecessors = level.predecessors[kept]
            levels.append(Level(starts, level.words[kept], level.counts[kept], predecessors))
            kept_parents = kept
        return replace(self, levels=levels)

    def summary(self) -> list[tuple[int, int, int, float]]:
        """For each n: n, different n-grams, their occurrences, and occurrences per word."""
        totals = [int(level.counts.sum()) for level in self.levels]
        return [
            (n, len(level.counts), total, total / max(totals[0], 1))
            for n, (level, total) in enumerate(zip(self.levels, totals, strict=True), 1)
        ]

    def __repr__(self) -> str:
        header = ["n", "different", "occurrences", "per word", "cover 50%", "cover 90%"]
        rows = [(*row, *(self.coverage(row[0], s) for s in (0.5, 0.9))) for row in self.summary()]
        return format_rows(header, rows)
