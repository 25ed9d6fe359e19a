"""What every n-gram model shares: where the long context knows nothing, ask a shorter one.

    P(word | context) = probability(context word)                       if that n-gram was seen,
                        spare(context) * P(word | the shorter context)  if it was not.

A model has only to say what `probability` and `spare` are.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from minitext.core.arrays import Floats, Ints
from minitext.ngrams.counts import Ngrams


class Estimate(NamedTuple):
    """For one level: each n-gram's P(its word | its context), and each context's spare."""

    probability: Floats
    spare: Floats

    def spare_of(self, contexts: Ints) -> Floats:
        """A context that was never seen has everything to spare."""
        spare = np.ones(len(contexts))
        spare[contexts >= 0] = self.spare[contexts[contexts >= 0]]
        return spare


def even_share(ngrams: Ngrams) -> float:
    """With nothing to go on, each word is as likely as any other, or as an unknown one."""
    return 1 / (len(ngrams.words) + 1)


def ends_of(ngrams: Ngrams, before: Ints) -> list[Ints]:
    """The contexts that each row of words ends in: that of no words, of one, of two, ...

    `before` has a row for each text, with the numbers of its last words.
    """
    width = before.shape[1]
    return [ngrams.find(before[:, width - length :]) for length in range(len(ngrams.levels))]


def probabilities(
    ngrams: Ngrams, estimates: list[Estimate], before: Ints, words: Ints | None = None
) -> Floats:
    """P(word | the words before it), for each word and its row of `before`.

    Without `words`, it is for every word after one row, and last for an unknown word.
    """
    size = len(ngrams.words) + 1 if words is None else len(words)
    chances: Floats = np.full(size, even_share(ngrams))
    # The shortest context speaks first, and each longer one overrules it where it can.
    contexts = ends_of(ngrams, before)
    for level, estimate, context in zip(ngrams.levels, estimates, contexts, strict=True):
        seen, ngram = level.seen_after(context, words)
        chances *= estimate.spare_of(context)
        chances[seen] = estimate.probability[ngram]
    return chances
