"""Which words open a sentence, and which contexts close one?

Both are counts, with one imaginary sighting added that follows the simpler guess below them:

    P = (times it was so + the simpler guess) / (times it could have been + 1)
"""

from __future__ import annotations

import numpy as np

from minitext.core.arrays import Floats, Ints
from minitext.ngrams.backoff import ends_of
from minitext.ngrams.counts import Ngrams


def opening_probabilities(ngrams: Ngrams, anywhere: Floats) -> Floats:
    """P(word | a sentence starts), from P(word) for each word and for an unknown one."""
    openings = np.append(ngrams.openings, 0)
    return np.asarray((openings + anywhere) / (openings.sum() + 1))


def closing_probability(ngrams: Ngrams, before: Ints) -> float:
    """P(the sentence ends | these numbered words), from the shortest context to the longest."""
    singles = ngrams.levels[0]
    chance = ngrams.openings.sum() / singles.counts.sum()  # sentences per word: each one closes
    # The last word is an n-gram of the first level, the last two of the second, and so on.
    for level, [ngram] in zip(ngrams.levels, ends_of(ngrams, before)[1:], strict=False):
        if ngram >= 0:
            chance = (level.closings[ngram] + chance) / (level.counts[ngram] + 1)
    return float(chance)
