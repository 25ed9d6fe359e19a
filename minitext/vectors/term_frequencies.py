"""The bag of words: how often each document uses each term, and which terms to keep."""

from collections.abc import Callable, Iterable, Iterator, Sized

import numpy as np

from minitext.core.arrays import Array, Ints, largest, offsets
from minitext.core.errors import InputError, check_count, check_not_string
from minitext.core.progress import track
from minitext.core.sparse import SparseTable, Vectors, as_counts
from minitext.fast.lexicon import Lexicon
from minitext.text.documents import Texts, as_documents
from minitext.text.tokens import tokenize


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
    lexicon = Lexicon()
    counts = count_with(lexicon, texts, names, tokenizer)
    terms, place = lexicon.alphabetical()
    values = counts.values.astype(np.int64)
    return SparseTable(counts.names, terms, counts.starts, place[counts.columns], values)


def count_with(
    lexicon: Lexicon,
    texts: Texts,
    names: Iterable[str] | None = None,
    tokenizer: Callable[[str], Iterable[str]] | None = None,
) -> SparseTable:
    """Counts whose columns are the lexicon's words, unsorted. Reusing a lexicon saves time.

    Use the table before the lexicon reads anything more.
    """
    seen: list[str] = []

    def each_text() -> Iterator[str]:
        total = len(texts) if isinstance(texts, Sized) else None
        for document in track(as_documents(texts, names), "counting", total):
            seen.append(document.name)
            yield document.text

    batches = (
        lexicon.read(each_text())
        if tokenizer is None
        else lexicon.read_words(map(tokenizer, each_text()))
    )
    tallies = [_tally(words, sizes) for words, sizes in batches]
    if not seen:
        raise InputError("there are no texts to count")
    row_sizes, numbers, values = map(np.concatenate, zip(*tallies, strict=True))
    return SparseTable(seen, lexicon.words, offsets(row_sizes), numbers, values)


def _tally(words: Ints, sizes: Ints) -> tuple[Ints, Ints, Ints]:
    """Count a batch of texts at once, by making each (text, word) pair a single number."""
    width = int(words.max(initial=0)) + 1
    pair_type = np.int32 if len(sizes) * width < 2**31 else np.int64  # narrow ones sort faster
    pairs: Array = np.repeat(np.arange(len(sizes), dtype=pair_type) * width, sizes)
    pairs += words
    distinct, times = np.unique(pairs, return_counts=True)
    text, word = np.divmod(distinct, width)
    return np.bincount(text, minlength=len(sizes)), word.astype(np.int32), times.astype(np.int32)


def vocabulary(texts: Texts) -> list[str]:
    """Every term of the texts once, in sorted order.

    >>> vocabulary(["wet snow", "wet feet"])
    ['feet', 'snow', 'wet']
    """
    return count_terms(texts).terms


def most_common(counts: Vectors, how_many: int = 20) -> list[tuple[str, int]]:
    """The terms with the highest totals. Ties keep the order of the table's terms.

    >>> most_common(count_terms(["wet snow, wet feet"]), 2)
    [('wet', 2), ('feet', 1)]
    """
    check_count(how_many, "the number of terms")
    table = as_counts(counts)
    totals = table.column_sums().astype(table.values.dtype)
    return [(table.terms[t], totals[t].item()) for t in largest(totals, how_many) if totals[t]]


def document_frequencies(counts: Vectors) -> Ints:
    """df(t) is the number of documents that hold term t.

    >>> document_frequencies([[0, 1, 5], [0, 0, 2]]).tolist()
    [0, 1, 2]
    """
    table = as_counts(counts)
    return np.bincount(table.columns[table.values > 0], minlength=len(table.terms))


def keep_commonest(counts: Vectors, how_many: int) -> SparseTable:
    """Only the columns of the `most_common` terms, in the order that they had.

    >>> keep_commonest(count_terms(["c c c b a a"]), 2).terms
    ['a', 'c']
    """
    check_count(how_many, "the number of terms")
    table = as_counts(counts)
    return table.take_columns(np.sort(largest(table.column_sums(), how_many)))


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
    unwanted.update(tokenize(" ".join(unwanted)))
    return table.take_columns(np.flatnonzero([term not in unwanted for term in table.terms]))
