"""What marks this author, this work or this kind of book?"""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from minitext.core.arrays import largest
from minitext.core.errors import InputError, check_choice, check_count
from minitext.core.printing import opening
from minitext.text.documents import Document, Texts, as_documents
from minitext.text.splitting import pieces_of_about
from minitext.vectors.keywords import Keyword, Keywords, log_likelihood, zeta
from minitext.vectors.term_frequencies import count_terms, drop_terms

METHODS = {"log-likelihood": log_likelihood, "zeta": zeta}
_ZETA_WORDS = 2_000


def keywords(
    texts: Texts,
    of: str,
    *,
    method: str = "log-likelihood",
    how_many: int = 20,
    stop_words: Collection[str] = (),
) -> Keywords:
    """The words that mark the texts `of` an author, a work, or a metadata value or "column=value".

    For "zeta", long texts are cut into passages of about 2,000 words.

    >>> books = [Document("a", "upon the sea upon", "Ann"), Document("b", "on the sea on", "Bo")]
    >>> keywords(books, "Ann")[0].word
    'upon'
    """
    check_choice(method, "method", METHODS)
    check_count(how_many, "the number of words")
    documents = list(as_documents(texts))
    members = {document.work for document in _group(documents, of)}
    documents = pieces_of_about(documents, _ZETA_WORDS) if method == "zeta" else documents
    is_member = np.array([document.work in members for document in documents])
    counts = count_terms(documents)
    scores = METHODS[method](counts, is_member)
    here, elsewhere = (counts.take_rows(np.flatnonzero(side)) for side in (is_member, ~is_member))
    rates = [10_000 * side.column_sums() / side.sum() for side in (here, elsewhere)]
    scores[~np.isin(counts.terms, drop_terms(counts, stop_words).terms) if stop_words else []] = 0
    return Keywords(
        Keyword(counts.terms[term], scores.item(term), rates[0].item(term), rates[1].item(term))
        for term in largest(scores, how_many)
        if scores[term] > 0
    )


def _group(documents: list[Document], wanted: str) -> list[Document]:
    """The documents that go by this name, if it means just one thing."""
    meanings: dict[str, list[Document]] = {}
    for each in documents:
        labels = {**each.metadata, "author": each.author, "work": each.work, "title": each.title}
        for column, value in labels.items():
            if wanted.casefold() in (value.casefold(), f"{column}={value}".casefold()):
                meanings.setdefault(f"{column}={value}", []).append(each)
    if not meanings:
        authors = opening(", ".join(sorted({each.author for each in documents} - {""})), 120)
        raise InputError(
            f"no author, work or metadata value is {wanted!r}; the authors are {authors}"
        )
    if len({tuple(each.name for each in found) for found in meanings.values()}) > 1:
        raise InputError(f"{wanted!r} could mean {' or '.join(meanings)}; give one of those")
    return next(iter(meanings.values()))
