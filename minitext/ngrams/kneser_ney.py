"""Interpolated Kneser-Ney smoothing, which leaves some probability for what was never seen.

    P(w | context) = (count(context w) - D) / total + spare * P(w | context without its first word)

`total` counts all that follows the context, and `spare` is the share that the discounts D took
away. A shorter context matters only where a longer one knew too little, so it does not count
occurrences but different preceding words: "Francisco" is common, yet only after "San".
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import Floats, Ints, largest, offsets
from minitext.ngrams.counts import Level, Ngrams


def discounts(counts: Ints) -> Floats:
    """D for counts of 0, 1, 2, and 3 or more, by Chen and Goodman's estimate.

    With n[k] n-grams of count k, and Y = n[1] / (n[1] + 2 n[2]), D[k] = k - (k + 1) Y n[k + 1] /
    n[k]. A corpus too small for that gets 0.75.

    >>> discounts(np.array([1] * 8 + [2] * 4 + [3] * 2 + [4])).tolist()
    [0.0, 0.5, 1.25, 2.0]
    """
    n, k = np.bincount(np.minimum(counts, 5), minlength=5), np.arange(1, 4)
    if n[1:5].all():
        estimate = k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k]
        # A commoner n-gram must keep more than a rarer one does.
        if (estimate > 0).all() and (np.diff(k - estimate) > 0).all():
            return np.append(0.0, estimate)
    return np.array([0, 0.75, 0.75, 0.75])


@dataclass(frozen=True, eq=False)
class _Shares:
    """The two parts of the formula for one level: each n-gram's own, and each context's spare."""

    own: Floats
    spare: Floats

    @classmethod
    def of(cls, level: Level, counts: Ints) -> "_Shares":
        totals = np.maximum(np.diff(offsets(counts)[level.starts]), 1)
        own = counts - discounts(counts)[np.minimum(counts, 3)]
        own /= np.repeat(totals, np.diff(level.starts))
        return cls(own, np.subtract(1.0, np.bincount(level.parents(), own, len(totals))))


class KneserNey:
    """The model over some n-grams. Under the single words lies an equal share for each, and for
    one more that stands for every unknown word."""

    def __init__(self, ngrams: Ngrams) -> None:
        self._ngrams = ngrams
        self._shares = [
            _Shares.of(level, level.counts if level is ngrams.levels[-1] else level.predecessors)
            for level in ngrams.levels
        ]
        single = self._shares[0]
        self._alone = np.append(single.own, 0) + single.spare[0] / (len(ngrams.words) + 1)
        self._likeliest_alone = np.argsort(-self._alone[:-1], kind="stable")

    def distribution(self, context: Sequence[str]) -> Floats:
        """The probability of each word and, last, of an unknown one. They sum to 1."""
        parts, spare = self._parts(context)
        probabilities: Floats = self._alone * spare
        for words, shares in parts:
            probabilities[words] += shares
        return probabilities

    def probability(self, word: str, context: Sequence[str]) -> float:
        """One entry of `distribution`: the formula, from the shortest context to the longest."""
        number = self._ngrams.numbers.get(word, -1)
        probability: float = self._alone.item(number)
        for length, position in self._ngrams.continued_ends(context)[1:]:
            shares, seen = self._shares[length], self._ngrams.levels[length].find(position, number)
            probability *= shares.spare.item(position)
            probability += shares.own.item(seen) if seen >= 0 else 0
        return probability

    def best(self, context: Sequence[str], how_many: int, prefix: str) -> list[tuple[str, float]]:
        """The likeliest words that start with the prefix. Ties are alphabetical."""
        words = self._ngrams.words
        if prefix:
            first, last = bisect_left(words, prefix), bisect_left(words, prefix + "\U0010ffff")
            scores = self.distribution(context)[first:last]
            return [(words[first + at], scores.item(at)) for at in largest(scores, how_many)]
        # A winner has either followed the last word before, or is among the likeliest alone.
        parts, spare = self._parts(context)
        leaders = self._likeliest_alone[:how_many]
        found = dict(zip(leaders.tolist(), (self._alone[leaders] * spare).tolist(), strict=True))
        if parts:
            followers, scores = parts[-1]
            scores += self._alone[followers] * spare
            for some, shares in parts[:-1]:
                scores[followers.searchsorted(some)] += shares
            top = largest(scores, how_many)
            found.update(zip(followers[top].tolist(), scores[top].tolist(), strict=True))
        ranked = sorted(found.items(), key=lambda pair: (-pair[1], pair[0]))
        return [(words[word], probability) for word, probability in ranked[:how_many]]

    def _parts(self, context: Sequence[str]) -> tuple[list[tuple[Ints, Floats]], float]:
        """What each end of the context gives to its followers, longest first, and what is left."""
        parts, spare = [], 1.0
        for length, position in self._ngrams.continued_ends(context)[:0:-1]:
            level, shares = self._ngrams.levels[length], self._shares[length]
            span = level.followers(position)
            parts.append((level.words[span], shares.own[span] * spare))
            spare *= shares.spare.item(position)
        return parts, spare
