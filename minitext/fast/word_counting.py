"""`Counter(tokenize(text))` for many texts at once, as a sparse table."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from minitext.core.arrays import Array, Ints, offsets
from minitext.core.errors import InputError
from minitext.core.progress import track
from minitext.core.sparse import SparseTable
from minitext.fast.lexicon import Lexicon
from minitext.fast.ready_words import ReadyWords
from minitext.text.broken_words import join_broken_words
from minitext.text.documents import Document


def count_words(
    documents: Iterable[Document],
    tokenizer: Callable[[str], Iterable[str]] | None = None,
    *,
    total: int | None = None,
    lexicon: Lexicon | None = None,
) -> SparseTable:
    """Counts whose columns are the words in the order in which they were met.

    Reusing a `lexicon` saves time. Use the table before that lexicon reads anything more.
    """
    names = []

    def texts() -> Iterator[str]:
        for document in track(documents, "counting", total):
            names.append(document.row_name)
            yield document.text

    reader: Lexicon | ReadyWords
    if tokenizer:
        batches = (reader := ReadyWords()).read(map(tokenizer, texts()))
    else:
        batches = (reader := lexicon or Lexicon()).read(map(join_broken_words, texts()))
    tallies = [_tally(words, sizes) for words, sizes in batches]
    if not names:
        raise InputError("there are no texts to count")
    row_sizes, numbers, values = map(np.concatenate, zip(*tallies, strict=True))
    return SparseTable(names, reader.words, offsets(row_sizes), numbers, values.astype(np.int64))


def alphabetical_order(words: list[str]) -> Ints:
    """The positions of the words, from the first in the alphabet to the last."""
    # NumPy puts them roughly in order, by eight letters as one number, and leaves little to do.
    letters = np.array(words, "U8").view(np.uint32).clip(max=255).astype(np.uint8)
    roughly = letters.view(">u8").astype(np.uint64).argsort().tolist()
    return np.array(sorted(roughly, key=words.__getitem__), int)


def _tally(words: Ints, sizes: Ints) -> tuple[Ints, Ints, Ints]:
    """Count a batch of texts at once, by making each (text, word) pair a single number."""
    width = int(words.max(initial=0)) + 1
    pair_type = np.int32 if len(sizes) * width < 2**31 else np.int64  # narrow ones sort faster
    pairs: Array = np.repeat(np.arange(len(sizes), dtype=pair_type) * width, sizes)
    pairs += words
    distinct, times = np.unique(pairs, return_counts=True)
    text, word = np.divmod(distinct, width)
    return np.bincount(text, minlength=len(sizes)), word.astype(np.int32), times.astype(np.int32)
