"""Texts become streams of word numbers.

A book has a hundred thousand words but only a few thousand different ones. So it is first cut
roughly into chunks, at bytes that can never be part of a word, and the tokenizer then sees each
different chunk once. The words are the same as if it had read the whole book.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, islice

import numpy as np

from minitext.core.arrays import Ints, offsets, ranges
from minitext.core.errors import InputError, check_not_string
from minitext.fast.word_hashing import Numbering, newest
from minitext.text.tokens import space_words

_BLOCK_BYTES = 2**18  # small enough for a block's arrays to stay in the processor's cache
_END_OF_CHUNK = "\0"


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
        self._chunks = Numbering()
        self._word_numbers = defaultdict(count().__next__, {_END_OF_CHUNK: -1})
        self._words: list[str] = []
        # Chunk c stands for the words _spelling[_spelling_starts[c]:_spelling_starts[c + 1]].
        self._spelling = array("i")
        self._spelling_starts = array("i", [0])

    @property
    def words(self) -> list[str]:
        """Every word met so far, in the order of their numbers. The one list keeps growing."""
        self._words += newest(self._word_numbers, len(self._word_numbers) - 1 - len(self._words))
        return self._words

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

    def read_words(self, texts: Iterable[Iterable[str]]) -> Iterator[tuple[Ints, Ints]]:
        """Like `read`, for texts that are already cut into words."""
        remaining = iter(texts)
        while batch := list(islice(remaining, 1024)):
            check_not_string(batch[0], "words for each text")
            lists = [text if isinstance(text, list) else list(text) for text in batch]
            numbers = self._number(chain.from_iterable(lists))
            if numbers.min(initial=0) < 0:
                raise InputError("a NUL character cannot be a word")
            yield numbers, np.fromiter(map(len, lists), int)
        for word in self._word_numbers:
            if not isinstance(word, str):
                raise InputError(f"a word must be a string, unlike {word!r}")

    def _read_batch(self, texts: list[bytes]) -> tuple[Ints, Ints]:
        joined = b" ".join(texts).translate(self._cutter)
        text_starts = offsets([len(text) + 1 for text in texts])
        blocks, words_before_text, start = [], np.zeros(len(text_starts), int), 0
        while start <= len(joined):
            end = joined.find(b" ", start + _BLOCK_BYTES) + 1 or len(joined) + 1
            chunks, positions = self._chunks.number(joined[start:end])
            words, sizes = self._spell(chunks)
            blocks.append(words)
            words_before_text += offsets(sizes)[np.searchsorted(positions, text_starts - start)]
            start = end
        return np.concatenate(blocks), np.diff(words_before_text)

    def _spell(self, chunks: Ints) -> tuple[Ints, Ints]:
        """The words that the chunks stand for, and how many each chunk gave."""
        self._learn(self._chunks.chunks_since(len(self._spelling_starts) - 1))
        starts = np.frombuffer(self._spelling_starts, np.intc)
        first = starts.take(chunks)
        sizes = starts[1:].take(chunks) - first
        return np.frombuffer(self._spelling, np.intc).take(ranges(first, sizes)), sizes

    def _learn(self, chunks: list[bytes]) -> None:
        lines = self._refine(b"\n".join([*chunks, b""]).decode(errors="surrogatepass"))
        numbers = self._number(lines.replace("\n", f" {_END_OF_CHUNK} ").split())
        ends = np.flatnonzero(numbers < 0) - np.arange(len(chunks)) + len(self._spelling)
        self._spelling_starts.extend(ends.tolist())
        self._spelling.extend(numbers[numbers >= 0].tolist())

    def _number(self, words: Iterable[str]) -> Ints:
        return np.fromiter(map(self._word_numbers.__getitem__, words), np.intc)
