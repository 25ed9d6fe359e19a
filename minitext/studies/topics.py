"""What are these texts about? Prepare raw text for either topic model."""

from __future__ import annotations

from collections.abc import Collection, Sequence

import numpy as np

from minitext.core.arrays import Array, largest
from minitext.core.errors import InputError
from minitext.core.listings import WordList
from minitext.core.progress import listener
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.text.documents import Corpus, Document, Texts, as_documents, whole_works
from minitext.text.names import find_names
from minitext.text.posts import is_one_post_a_line
from minitext.text.splitting import pieces_of_about, rough_length, split_documents, typical_length
from minitext.text.stopwords import STOP_WORDS
from minitext.topics.results import Topics
from minitext.topics.sampler import cleanup
from minitext.vectors.term_frequencies import count_terms, document_frequencies, drop_terms

_PASSAGE_WORDS = 500
_ENOUGH_DOCUMENTS = 100
_LONG_WORK_WORDS = 5_000
_STOP_WORD_RANKS = 500
LDA_STOP_WORDS = WordList(STOP_WORDS | set("mr mrs miss ms dr sir said says chapter".split()))


def topic_passages(texts: Texts) -> Corpus:
    """Cut long texts into passages, since a whole novel is about everything.

    A passage has about 500 words. A small corpus gets shorter ones, down to 100 words, so as to
    give the model 100 documents to learn from. A file of one post a line is cut into its posts.
    """
    documents = list(as_documents(texts))
    words = sum(rough_length(document.text) for document in documents)
    size = float(np.clip(words / _ENOUGH_DOCUMENTS, 100, _PASSAGE_WORDS))
    pieces = Corpus()
    for each in documents:
        if is_one_post_a_line(each.text):
            pieces += split_documents([each], "lines")
        else:
            pieces += pieces_of_about([each], size)
    return pieces


def lda_counts(
    texts: Texts, stop_words: Collection[str] = LDA_STOP_WORDS, *, drop_names: bool | None = None
) -> SparseTable:
    """Counts without stop words, single letters, and words too rare or common to mark a topic.

    Too rare is in fewer than 5 documents (2 below 500 documents); too common is in over half.
    Below 20 documents those cannot be told, and stay. Unless you say, names are dropped from long
    works, whose topics would be casts of characters, and kept in short ones.
    """
    documents = list(as_documents(texts))
    everything = count_terms(documents)
    counts = drop_terms(everything, stop_words)
    if drop_names is None and are_long_works(documents) or drop_names:
        counts = drop_terms(counts, find_names(documents))
    holders = document_frequencies(counts)
    kept = np.array([len(term) > 1 or not term.isascii() for term in counts.terms], bool)
    if len(counts) >= 20:
        telling = (
            kept & (holders >= (5 if len(counts) >= 500 else 2)) & (holders <= len(counts) / 2)
        )
        if stop_words and drop_terms(everything, stop_words).sum() > 0.8 * everything.sum():
            telling &= ~_is_like_a_stop_word(counts)  # the list is for another language
        # In a tiny vocabulary every word is common, and the rule would leave too little.
        kept = telling if telling.sum() >= min(100, kept.sum()) else kept
    return _without_empty(counts.take_columns(np.flatnonzero(kept)))


def are_long_works(documents: Sequence[Document]) -> bool:
    """True for novels and their pieces, and false for posts and news, however they are filed."""
    works = whole_works(documents)
    if typical_length(works) < _LONG_WORK_WORDS:
        return False
    return not is_one_post_a_line(max(works, key=lambda work: len(work.text)).text)


def _is_like_a_stop_word(counts: SparseTable) -> Array:
    """Very common; or common and evenly spread, where a subject's words come in bursts."""
    totals, lengths = counts.column_sums(), counts.row_sums()
    common = largest(totals, min(_STOP_WORD_RANKS, len(totals) // 10 + 1))
    rates = totals[common] / totals.sum()
    expected = np.array([np.sum(1 - np.exp(-lengths * rate)) for rate in rates])
    is_even = document_frequencies(counts)[common] >= 0.8 * expected
    is_even[: len(common) // 2] = True
    return np.isin(np.arange(len(totals)), common[is_even])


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
