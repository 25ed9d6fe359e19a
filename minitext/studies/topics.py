"""What are these texts about? Prepare raw text for either topic model."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from minitext.core.errors import InputError
from minitext.core.listings import WordList
from minitext.core.progress import listener
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.text.documents import Corpus, Texts, as_documents
from minitext.text.splitting import count_words, split_documents
from minitext.text.stopwords import STOP_WORDS
from minitext.topics.results import Topics
from minitext.topics.sampler import cleanup
from minitext.vectors.term_frequencies import count_terms, document_frequencies, drop_terms

_PASSAGE_WORDS = 500
_ENOUGH_DOCUMENTS = 100
LDA_STOP_WORDS = WordList(STOP_WORDS | set("mr mrs miss ms dr sir said says chapter".split()))


def topic_passages(texts: Texts) -> Corpus:
    """Cut long texts into passages, since a whole novel is about everything.

    A passage has about 500 words. A small corpus gets shorter ones, down to 100 words, so as to
    give the model 100 documents to learn from.
    """
    documents = list(as_documents(texts))
    lengths = [count_words(document.text) for document in documents]
    size = np.clip(sum(lengths) / _ENOUGH_DOCUMENTS, 100, _PASSAGE_WORDS)
    pieces = Corpus()
    for document, length in zip(documents, lengths, strict=True):
        parts = round(length / size)
        pieces += split_documents([document], f"parts:{parts}") if parts > 1 else [document]
    return pieces


def lda_counts(texts: Texts, stop_words: Collection[str] = LDA_STOP_WORDS) -> SparseTable:
    """Counts without stop words, single letters, and words too rare or common to mark a topic.

    Too rare is in fewer than 5 documents (2 below 500 documents); too common is in over half.
    Below 20 documents those cannot be told, and stay.
    """
    counts = drop_terms(count_terms(texts), stop_words)
    holders, documents = document_frequencies(counts), len(counts)
    kept = np.array([len(term) > 1 or not term.isascii() for term in counts.terms], bool)
    if documents >= 20:
        telling = kept & (holders >= (5 if documents >= 500 else 2)) & (holders <= documents / 2)
        # In a tiny vocabulary every word is common, and the rule would leave too little.
        kept = telling if telling.sum() >= min(100, kept.sum()) else kept
    return _without_empty(counts.take_columns(np.flatnonzero(kept)))


def classroom_counts(texts: Texts, stop_words: Collection[str] = ()) -> SparseTable:
    """Counts of the words that `cleanup` keeps.

    >>> classroom_counts(["The frog saw a frog king"])
       frog  king
    0     2     1
    """
    counts = drop_terms(count_terms(texts), stop_words)
    return _without_empty(counts.with_terms(cleanup(" ".join(counts.terms))))


def mixtures_by_work(topics: Topics, documents: Texts) -> Table:
    """Each whole work's share of each topic, from the mixtures of its passages."""
    work_of = {document.name: document.work_name for document in as_documents(documents)}
    if missing := [name for name in topics.counts.names if name not in work_of]:
        raise InputError(f"{missing[0]} was modelled, but is not among these documents")
    works: dict[str, int] = {}
    rows = [works.setdefault(work_of[name], len(works)) for name in topics.counts.names]
    uses = np.zeros((len(works), len(topics.words)))
    np.add.at(uses, rows, topics.mixtures.values * topics.counts.row_sums()[:, None])
    return Table(uses / uses.sum(axis=1, keepdims=True), list(works), topics.words.names)


def _without_empty(counts: SparseTable) -> SparseTable:
    has_words = np.diff(counts.starts) > 0
    first_empty = counts.names[has_words.argmin()]
    if not has_words.any():
        raise InputError(f"no document has a word left to model, from {first_empty} on")
    if has_words.all():
        return counts
    empty = np.count_nonzero(~has_words)
    listener.get().noted(f"left out, with no word to model: {first_empty} ({empty} in all)")
    return counts.take_rows(np.flatnonzero(has_words))
