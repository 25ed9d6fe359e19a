"""Latent Dirichlet allocation: each document is a mixture of topics, each topic one of words.

Unlike the classroom sampler, LDA lets every use of a word belong to several topics in shares,
and weighs a topic by how typical the word is of it. A topic that grows large makes each of its
words less typical, so no topic can swallow the rest.
"""

from __future__ import annotations

import numpy as np

from minitext.clusters.kmeans import kmeans
from minitext.core.arrays import Floats, generator
from minitext.core.checked import Vectors, as_whole_counts
from minitext.core.errors import InputError, check_count
from minitext.core.progress import track
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.fast.dot_products import weighted_sums
from minitext.fast.lda_updates import Shares
from minitext.topics.results import Topics, topic_letters
from minitext.vectors.tfidf import tfidf, unit_rows

MAX_SHARES = 500_000_000  # topics times stored counts: 2 GB

# Priors, as imaginary words added to the counts. Every document is expected to use the
# background topics, which soak up general vocabulary, but only a few of the others.
_BACKGROUND_PRIOR, _TOPIC_PRIOR, _WORD_PRIOR = 10, 0.02, 0.01
_SETTLED = 0.01  # stop when a pass moves less than this share of the words
_MAX_PASSES = 200
_START_DOCUMENTS = 1_500


def lda(counts: Vectors, topics: int, seed: int = 0, background: int | None = None) -> Topics:
    """Fit by collapsed variational updates (CVB0). Topics are lettered from the largest down.

    The share of topic k in a use of word w in document d is proportional to

        (uses of k in d + prior) * (uses of k for w + prior) / (all uses of k + priors)

    where the counts leave that one use out. `background` topics (by default one in ten, if the
    documents have much vocabulary in common) get a large prior in every document.

    >>> counts = Table([[4, 3, 0, 0], [3, 5, 0, 0], [0, 0, 3, 2], [0, 0, 4, 2]], terms="abcd")
    >>> lda(counts, 2).top_words(2)
    [['b', 'a'], ['c', 'd']]
    """
    check_count(topics, "the number of topics")
    table = as_whole_counts(counts)
    if topics * len(table.values) > MAX_SHARES:
        raise InputError(
            f"{topics} topics for {len(table.values):,} counts are over the limit of "
            f"{MAX_SHARES:,} for the two multiplied; use fewer topics or less text"
        )
    if topics > len(table.terms):
        raise InputError(f"cannot find {topics} topics among {len(table.terms)} different words")
    fit = Shares(table, *_first_guess(table, topics, background, seed), _WORD_PRIOR)
    for passes in track(iter(range(_MAX_PASSES)), "finding topics"):
        if fit.update() < _SETTLED and passes >= 10:
            break
    by_word, by_document = fit.recount()
    order = np.argsort(-by_word.sum(axis=0), kind="stable")
    letters = topic_letters(topics)
    mixtures = by_document[:, order] / by_document.sum(axis=1, keepdims=True)
    words = Table(by_word.T[order], letters, table.terms)
    background_topics = [letters[at] for at in np.flatnonzero(fit.priors[order] > 1)]
    return Topics(words, Table(mixtures, table.names, letters), table, background_topics)


def _first_guess(
    table: SparseTable, topics: int, background: int | None, seed: int
) -> tuple[Floats, Floats]:
    """Each word's first shares, and each topic's prior.

    The updates stay near their start, so it should be a good one: k-means groups of documents.
    """
    rng = generator(seed)
    sample = table.take_rows(np.sort(rng.permutation(len(table))[:_START_DOCUMENTS]))
    try:
        labels = kmeans(unit_rows(tfidf(sample)), topics, restarts=1, seed=seed).labels
        uses = weighted_sums(labels == np.arange(topics)[:, None], sample)
    except InputError:  # there are fewer distinct documents than topics
        uses = rng.exponential(size=(topics, len(table.terms))) * table.column_sums() / topics
    if background is None:
        background = topics // 10 if uses.max(axis=0).sum() < uses.sum() / 2 else 0
    check_count(background, "the number of background topics", least=0)
    if background >= topics:
        raise InputError(f"{background} background topics leave none of the {topics}")
    uses = uses[np.argsort(-uses.sum(axis=1), kind="stable")] + _WORD_PRIOR
    shares = uses / uses.sum(axis=1, keepdims=True)
    if background:  # the largest groups are the vaguest; mix in the whole corpus
        shares[:background] += table.column_sums() / table.values.sum()
        shares[:background] *= topics / background / 2
    return shares.T, np.where(np.arange(topics) < background, _BACKGROUND_PRIOR, _TOPIC_PRIOR)
