"""Which documents are alike? Weigh their words, and measure the distances."""

from __future__ import annotations

from collections.abc import Collection

from minitext.core.checked import as_counts, check_no_empty_row
from minitext.core.errors import InputError, check_choice
from minitext.core.sparse import SparseTable
from minitext.text.documents import Texts, as_documents
from minitext.vectors.distance_tables import check_pairwise
from minitext.vectors.term_frequencies import count_terms, drop_terms
from minitext.vectors.tfidf import relative_frequencies, tfidf

WEIGHTINGS = {"tfidf": tfidf, "tf": as_counts, "relative": relative_frequencies}


def document_vectors(
    texts: Texts, weighting: str = "tfidf", stop_words: Collection[str] = ()
) -> SparseTable:
    """The vectors that `minitext cluster` compares: "tfidf", raw "tf" or "relative" frequencies.

    >>> document_vectors(["wet wet snow", "the snow"], "tf", stop_words={"the"})
       snow  wet
    0     1    2
    1     1    0
    """
    check_choice(weighting, "weighting", WEIGHTINGS)
    documents = list(as_documents(texts))
    check_pairwise(len(documents))
    if len(documents) == 1:
        raise InputError(
            f"{documents[0].name} is the only document; add more, or split it", option="split"
        )
    counts = count_terms(documents)
    counts = drop_terms(counts, stop_words) if stop_words else counts
    check_no_empty_row(counts)
    return WEIGHTINGS[weighting](counts)
