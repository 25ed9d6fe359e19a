"""Maximum likelihood: a word is as likely after a context as it was common there.

    P(word | context) = count(context word) / count(context followed by any word)

This is the assignment's `next_word_probs`, worked out for every context at once.
"""

from __future__ import annotations

from minitext.ngrams.backoff import Estimate
from minitext.ngrams.counts import Ngrams


def maximum_likelihood(ngrams: Ngrams) -> list[Estimate]:
    """An estimate for the single words, one for the pairs, and so on.

    >>> from minitext import count_ngrams
    >>> singles, pairs = maximum_likelihood(count_ngrams(["of the"] * 3 + ["of us"], 2))
    >>> pairs.probability.tolist()  # of "of the" and of "of us"
    [0.75, 0.25]
    """
    estimates = []
    for level in ngrams.levels:
        probability = level.counts / level.total_in_context(level.counts)
        # The words that were seen after a context take all of its probability. Only a context that
        # nothing ever followed has any to spare, and hands all of it to the next shorter one.
        was_never_continued = level.sum_by_context(level.counts) == 0
        estimates.append(Estimate(probability, spare=1.0 * was_never_continued))
    return estimates
