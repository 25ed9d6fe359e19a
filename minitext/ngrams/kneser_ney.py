"""Interpolated Kneser-Ney smoothing, which leaves some probability for what was never seen.

    P(w | context) = (count(context w) - D) / total + spare * P(w | context without its first word)

`total` counts all that follows the context, and `spare` is the share that the discounts D took
away. A shorter context matters only where a longer one knew too little, so it does not count
occurrences but different preceding words: "Francisco" is common, yet only after "San".
"""

from __future__ import annotations

import numpy as np

from minitext.core.arrays import Floats, Ints
from minitext.ngrams.backoff import Estimate, even_share
from minitext.ngrams.counts import Ngrams


def discounts(counts: Ints) -> Floats:
    """D for counts of 0, 1, 2, and 3 or more, by Chen and Goodman's estimate.

    With n[k] n-grams of count k, and Y = n[1] / (n[1] + 2 n[2]), D[k] = k - (k + 1) Y n[k + 1] /
    n[k]. A corpus too small for that gets 0.75.

    >>> discounts(np.array([1] * 8 + [2] * 4 + [3] * 2 + [4])).tolist()
    [0.0, 0.5, 1.25, 2.0]
    """
    # Counts of 5 and up are gathered in n[5], and not used. The formula takes k = 1, 2, 3 at once.
    n, k = np.bincount(np.minimum(counts, 5), minlength=5), np.arange(1, 4)
    if n[1:5].all():
        estimate = k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k]
        # A commoner n-gram must keep more than a rarer one does.
        if (estimate > 0).all() and (np.diff(k - estimate) > 0).all():
            return np.append(0.0, estimate)
    return np.array([0, 0.75, 0.75, 0.75])


def kneser_ney(ngrams: Ngrams) -> list[Estimate]:
    """An estimate for the single words, one for the pairs, and so on, each built on the last."""
    estimates = []
    shorter: Floats = np.array([even_share(ngrams)])  # what lies under the single words
    for level in ngrams.levels:
        counts = level.counts if level is ngrams.levels[-1] else level.predecessors
        discount = discounts(counts)[np.minimum(counts, 3)]  # each n-gram looks up its own D
        own = (counts - discount) / level.total_in_context(counts)
        spare = 1 - level.sum_by_context(own)
        probability = own + spare[level.contexts] * shorter[level.rests]
        estimates.append(Estimate(probability, spare))
        shorter = probability
    return estimates
