"""The n-grams of one length. This file explains how they are stored.

Words go by their numbers, and an n-gram by its place in its level. "one of the" has

    a context, "one of", in the level below;
    a word, "the"; and
    a rest, "of the", in the level below.

The n-grams are sorted by context and then by word, so a binary search finds any of them, and those
that continue one context lie side by side. -1 stands for whatever was never seen. Every single
word has the same context and rest: the empty one, number 0.

"of the", "of the" and "of us" have the words of = 0, the = 1 and us = 2. Their level of pairs has
the contexts [0, 0], the words [1, 2] and the counts [2, 1].
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import Array, Floats, Ints


def key_of(contexts: Ints, words: Ints | int) -> Ints:
    """A context and a word as one number, which sorts as the pair does.

    It is context * 2**32 + word, much as 3 and 7 make 307. `>> 32` gives the context back, and
    `& 0xFFFFFFFF` the word.
    """
    return np.asarray(contexts.astype(np.int64) << 32 | words)


@dataclass(frozen=True, eq=False)
class Level:
    """Each array has one entry for each n-gram, but the longest have no `closings`."""

    keys: Ints
    rests: Ints
    counts: Ints
    # How many different words come before it. The start of a sentence is one more.
    predecessors: Ints
    closings: Ints  # how often it ends a sentence
    size_below: int  # how many n-grams the level below has, and so how many contexts there are

    def __len__(self) -> int:
        return len(self.keys)

    @property
    def contexts(self) -> Ints:
        return self.keys >> 32

    def words(self, ngrams: Ints) -> Ints:
        """The last word of each of these."""
        return self.keys[ngrams] & 0xFFFFFFFF

    def sum_by_context(self, values: Array) -> Floats:
        """From a value for each n-gram, a total for each context: totals[context] += value."""
        return np.bincount(self.contexts, weights=values, minlength=self.size_below).astype(float)

    def total_in_context(self, values: Array) -> Floats:
        """For each n-gram, the total of the values of all those that have its context."""
        return self.sum_by_context(values)[self.contexts]

    def find(self, contexts: Ints, words: Ints) -> Ints:
        """The n-gram that each context and word make, or -1."""
        wanted = key_of(contexts, words)  # negative if either is -1
        if len(self) == 0:
            return np.full(wanted.shape, -1)
        if self.keys[-1] == len(self) - 1:  # as for single words: each key is its own place
            return np.where((wanted >= 0) & (wanted < len(self)), wanted, -1)
        order = wanted.argsort()  # in order, each search starts where the last one ended
        found = np.empty_like(order)
        found[order] = self.keys[:-1].searchsorted(wanted[order])  # its place, or else the last
        return np.where(self.keys[found] == wanted, found, -1)

    def followers(self, contexts: Ints, words: range) -> tuple[Ints, Ints]:
        """Where the n-grams that continue each context with one of these words start, and stop."""
        first = key_of(contexts, 0)
        starts, stops = self.keys.searchsorted([first + words.start, first + words.stop])
        return starts, stops

    def seen_after(self, contexts: Ints, words: Ints | None) -> tuple[Ints, Ints]:
        """The positions of the words that ever followed their contexts, and those n-grams.

        None stands for all the words in order, after one context.
        """
        if words is None:
            [start], [stop] = self.followers(contexts, range(2**32))
            ngrams = np.arange(start, stop)
            return self.words(ngrams), ngrams
        found = self.find(contexts, words)
        return np.flatnonzero(found >= 0), found[found >= 0]
