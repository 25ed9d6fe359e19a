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


def ends_of(ngrams: Ngrams, contexts: Ints) -> list[Ints]:
    """For each level, the n-gram that the end of each context is: of 0 words, of 1, of 2, ..."""
    width = contexts.shape[1]
    return [ngrams.find(contexts[:, width - length :]) for length in range(len(ngrams.levels))]


def probabilities(ngrams: Ngrams, estimates: list[Estimate], contexts: Ints, words: Ints) -> Floats:
    """P(word | context) for each row of `numbered` contexts, or for one context and many words."""
    chances: Floats = np.full(len(words), even_share(ngrams))
    for level, estimate, end in zip(
        ngrams.levels, estimates, ends_of(ngrams, contexts), strict=True
    ):
        ngram = level.find(end, words)
        chances = estimate.spare_of(end) * chances
        chances[ngram >= 0] = estimate.probability[ngram[ngram >= 0]]
    return chances
