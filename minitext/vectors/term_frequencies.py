"""The bag of words: how often each document uses each term, and which terms to keep."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import length_hint

import numpy as np

from minitext.core.arrays import largest
from minitext.core.checked import Vectors, as_counts
from minitext.core.columns import Column
from minitext.core.errors import InputError, check_count, check_not_string
from minitext.core.listings import Strings
from minitext.core.sparse import SparseTable
from minitext.fast.word_counting import alphabetical_order, count_words
from minitext.text.documents import Texts, as_documents
from minitext.text.tokens import fold


def count_terms(
    texts: Texts,
    names: Iterable[str] | None = None,
    tokenizer: Callable[[str], Iterable[str]] | None = None,
) -> SparseTable:
    """The document-term matrix: tf(t, d) is how often term t occurs in document d.

    Terms are in sorted order. A `tokenizer` of your own replaces `tokenize`.

    >>> counts = count_terms(["wet snow, wet feet", "cold feet"], names=["A", "B"])
    >>> counts
       cold  feet  snow  wet
    A     0     1     1    2
    B     1     1     0    0
    >>> counts["feet"].tolist()
    [1, 1]
    """
    documents = as_documents(texts, names)
    # For each document, this is Counter(tokenize(document.text)), worked out on whole arrays.
    counts = count_words(documents, tokenizer, total=length_hint(texts))
    return counts.take_columns(alphabetical_order(counts.terms))


def vocabulary(texts: Texts) -> Strings:
    """Every term of the texts once, in sorted order.

    >>> vocabulary(["wet snow", "wet feet"])
    ['feet', 'snow', 'wet']
    """
    return Strings(count_terms(texts).terms)


def most_common(counts: Vectors, how_many: int = 20) -> list[tuple[str, int]]:
    """The terms with the highest totals. Ties keep the order of the table's terms.

    >>> most_common(count_terms(["wet snow, wet feet"]), 2)
    [('wet', 2), ('feet', 1)]
    """
    check_count(how_many, "the number of terms")
    table = as_counts(counts)
    totals = table.sum(axis=0)  # one for each term
    commonest = largest(totals, how_many)
    return [(table.terms[term], totals.item(term)) for term in commonest if totals[term] > 0]


def document_frequencies(counts: Vectors) -> Column:
    """df(t) is the number of documents that hold term t.

    >>> document_frequencies([[0, 1, 5], [0, 0, 2]]).tolist()
    [0, 1, 2]
    """
    table = as_counts(counts)
    holds = table.with_values(np.sign(table.values).astype(int))  # 1 for any count above 0
    return Column(holds.sum(axis=0), table.terms, "documents")


def keep_commonest(counts: Vectors, how_many: int) -> SparseTable:
    """Only the columns with the highest totals, in the order that they had.

    >>> keep_commonest(count_terms(["c c c b a a"]), 2).terms
    ['a', 'c']
    """
    check_count(how_many, "the number of terms")
    table = as_counts(counts)
    commonest = largest(table.sum(axis=0), how_many)
    return table.take_columns(np.sort(commonest))


def keep_widespread(counts: Vectors, min_share: float, max_share: float = 1) -> SparseTable:
    """Only the terms with min_share <= df(t) / N <= max_share, among N documents.

    >>> keep_widespread(count_terms(["a b", "a b", "a c"]), 0.6).terms
    ['a', 'b']
    """
    if not 0 <= min_share <= max_share <= 1:
        raise InputError(f"shares must rise within 0 to 1, unlike {min_share} and {max_share}")
    table = as_counts(counts)
    holders = document_frequencies(table)
    share = holders / len(table)
    kept = (holders > 0) & (min_share <= share) & (share <= max_share)
    return table.take_columns(np.flatnonzero(kept))


def drop_terms(counts: Vectors, words: Iterable[str]) -> SparseTable:
    """Without the columns of these words, such as stop words.

    >>> drop_terms(count_terms(["the cat isn't in"]), ["The", "isn’t"]).terms
    ['cat', 'in']
    """
    check_not_string(words, "words")
    table, unwanted = as_counts(counts), set(words)
    unwanted |= {fold(word) for word in unwanted}  # as they would be written in a table
    kept = [term not in unwanted for term in table.terms]
    return table.take_columns(np.flatnonzero(kept))
