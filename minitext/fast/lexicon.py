"""Texts become streams of word numbers.

A book has a hundred thousand words but only a few thousand different ones. So it is first cut
roughly into chunks, at bytes that can never be part of a word, and the tokenizer then sees each
different chunk once. The words are the same as if it had read the whole book.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

import numpy as np

from minitext.core.arrays import Ints, offsets, ranges
from minitext.fast.word_hashing import Numbering
from minitext.text.tokens import space_words

_BLOCK_BYTES = 2**20  # this bounds the memory that a block's arrays take


def rough_cutter(keep: str, lower: bool = True) -> bytes:
    """A table for `bytes.translate`: lower case, and spaces for punctuation not in `keep`."""
    table = bytes(
        code if code > 127 or chr(code).isalnum() or chr(code) in keep else ord(" ")
        for code in range(256)
    )
    return table.lower() if lower else table


_AT_PUNCTUATION = rough_cutter(keep="'")


class Lexicon:
    """Numbers words as it meets them. `refine` spaces out the words of each line of chunks.

    >>> lexicon = Lexicon()
    >>> [(words.tolist(), sizes.tolist()) for words, sizes in lexicon.read(["To be—to be", "Be"])]
    [([0, 1, 0, 1, 1], [4, 1])]
    >>> lexicon.words
    ['to', 'be']
    """

    def __init__(
        self, refine: Callable[[str], str] = space_words, cutter: bytes = _AT_PUNCTUATION
    ) -> None:
        self._refine, self._cutter = refine, cutter
        self._chunks, self._words = Numbering(), Numbering()
        self.words: list[str] = []  # all that were met so far, in the order of their numbers
        # Chunk c stands for the words _spelling[_spelling_starts[c]:_spelling_starts[c + 1]].
        self._spelling = array("i")
        self._spelling_starts = array("i", [0])

    def read(self, texts: Iterable[str]) -> Iterator[tuple[Ints, Ints]]:
        """For a few texts at a time: all their words' numbers, and how many each text has."""
        batch, size = [], 0
        for text in texts:
            batch.append(text.encode(errors="surrogatepass"))
            size += len(batch[-1]) + 1
            if size >= _BLOCK_BYTES:
                yield self._read_batch(batch)
                batch, size = [], 0
        if batch:
            yield self._read_batch(batch)

    def streams(self, texts: Iterable[str]) -> list[Ints]:
        """The numbers of each text's words."""
        batches = (np.split(words, np.cumsum(sizes)[:-1]) for words, sizes in self.read(texts))
        return list(chain.from_iterable(batches))

    def _read_batch(self, texts: list[bytes]) -> tuple[Ints, Ints]:
        joined = b" ".join(texts).translate(self._cutter)
        text_starts = offsets([len(text) + 1 for text in texts])
        blocks, words_before_text, start = [], np.zeros(len(text_starts), int), 0
        while start <= len(joined):
            end = joined.find(b" ", start + _BLOCK_BYTES) + 1 or len(joined) + 1
            chunks, positions, new = self._chunks.number(joined[start:end])
            self._learn(new)
            words, sizes = self._spell(chunks)
            blocks.append(words)
            words_before_text += offsets(sizes)[np.searchsorted(positions, text_starts - start)]
            start = end
        return np.concatenate(blocks), np.diff(words_before_text)

    def _spell(self, chunks: Ints) -> tuple[Ints, Ints]:
        """The words that the chunks stand for, and how many each chunk gave."""
        starts = np.frombuffer(self._spelling_starts, np.intc)
        first = starts.take(chunks)
        sizes = starts[1:].take(chunks) - first
        return np.frombuffer(self._spelling, np.intc).take(ranges(first, sizes)), sizes

    def _learn(self, chunks: bytes) -> None:
        lines = self._refine(chunks.replace(b" ", b"\n").decode(errors="surrogatepass")).encode()
        numbers, positions, new = self._words.number(lines.replace(b"\n", b" "))
        self.words += new.decode().split()
        line_ends = np.flatnonzero(np.frombuffer(lines, np.uint8) == ord("\n"))
        ends = len(self._spelling) + positions.searchsorted(line_ends)
        self._spelling_starts.frombytes(ends.astype(np.intc).tobytes())
        self._spelling.frombytes(numbers.astype(np.intc).tobytes())
