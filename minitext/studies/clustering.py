"""Which documents are alike? Weigh their words, and measure the distances."""

from __future__ import annotations

from collections.abc import Collection, Sequence

import numpy as np

from minitext.classifiers.delta import Delta
from minitext.clusters.tree import Tree
from minitext.core.arrays import largest
from minitext.core.checked import Vectors, as_counts, check_no_empty_row
from minitext.core.errors import InputError, check_choice, check_count
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.studies.styles import Styles
from minitext.text.documents import Document, Texts, as_documents
from minitext.text.splitting import typical_length
from minitext.vectors.distance_tables import check_pairwise
from minitext.vectors.term_frequencies import count_terms, drop_terms
from minitext.vectors.tfidf import relative_frequencies, tfidf, unit_rows

WEIGHTINGS = {
    "style": "style: the whitened frequencies of common words",
    "delta": "Delta: the z-scores of common words",
    "tfidf": "subject: tf-idf",
    "tf": "raw counts of words",
    "relative": "relative frequencies of words",
}
BOOK_WORDS = 10_000
_STYLE_WORDS = 1_500


def default_weighting(documents: Sequence[Document]) -> str:
    """Books go by style, since under tf-idf two novels are alike if both have a Helen."""
    return "style" if typical_length(documents) >= BOOK_WORDS else "tfidf"


def document_vectors(
    texts: Texts, weighting: str | None = None, stop_words: Collection[str] = ()
) -> Table | SparseTable:
    """The vectors that `minitext cluster` compares, by one of the `WEIGHTINGS`.

    That is "style" for books and "tfidf" for shorter texts, unless you choose.

    >>> document_vectors(["wet wet snow", "the snow"], "tf", stop_words={"the"})
       snow  wet
    0     1    2
    1     1    0
    """
    documents = list(as_documents(texts))
    check_pairwise(len(documents))
    weighting = weighting or default_weighting(documents)
    check_choice(weighting, "weighting", WEIGHTINGS)
    if len(documents) == 1:
        message = f"{documents[0].name} is the only document; add more, or split it"
        raise InputError(message, option="split")
    if weighting == "style" and documents:  # with no authors, each text is its own group
        texts = [document.text for document in documents]
        styles = Styles(texts, np.arange(len(texts)), _STYLE_WORDS, stop_words)
        for document, stream in zip(documents, styles.streams, strict=True):
            if len(stream) == 0:
                raise InputError(f"document {document.name} has no words")
        return styles.table([document.row_name for document in documents])
    counts = count_terms(documents)
    counts = drop_terms(counts, stop_words) if stop_words else counts
    check_no_empty_row(counts)
    if weighting == "delta":
        return Delta(counts).profiles(np.arange(len(counts)))
    return {"tfidf": tfidf, "tf": as_counts, "relative": relative_frequencies}[weighting](counts)


def merge_words(tree: Tree, vectors: Vectors, *, how_many: int = 6) -> list[list[str]]:
    """For each merge, the words that add most to the mean cosine between its two halves.

    "-upon" is a word that both halves avoid.

    >>> from minitext import cosine_distances, upgma
    >>> counts = count_terms(["wet snow", "wet wet rain", "dry sand"])
    >>> merge_words(upgma(cosine_distances(counts)), counts)
    [['wet'], []]
    """
    check_count(how_many, "the number of words")
    units, leaves = unit_rows(vectors), len(tree.names)
    if len(units) != leaves:
        raise InputError(f"the tree has {leaves} documents, but there are {len(units)} vectors")
    sums = {leaf: units.stored_in_row(leaf) for leaf in range(leaves)}  # of each cluster's rows
    found = []
    for number, children in enumerate(tree.children(), leaves):
        (a_terms, a), (b_terms, b) = map(sums.pop, children)
        shared, in_a, in_b = np.intersect1d(a_terms, b_terms, True, return_indices=True)
        parts = a[in_a] * b[in_b]
        best = [at for at in largest(parts, how_many) if parts[at] > 0]
        found.append(["-" * int(a[in_a[at]] < 0) + units.terms[shared[at]] for at in best])
        terms, place = np.unique(np.concatenate([a_terms, b_terms]), return_inverse=True)
        sums[number] = terms, np.bincount(place, np.concatenate([a, b]))
    return found
