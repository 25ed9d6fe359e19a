"""What `Lexicon` does, for texts that someone else has already cut into words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

import numpy as np

from minitext.core.arrays import Ints
from minitext.core.errors import InputError, check_not_string


class ReadyWords:
    """Numbers words as it meets them. Any string at all may be a word."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = defaultdict(count().__next__)

    @property
    def words(self) -> list[str]:
        """Every word met so far, in the order of their numbers."""
        for word in self._numbers:
            if not isinstance(word, str):
                raise InputError(f"a word must be a string, unlike {word!r}")
        if "\0" in self._numbers:
            raise InputError("a NUL character cannot be a word")
        return list(self._numbers)

    def read(self, texts: Iterable[Iterable[str]]) -> Iterator[tuple[Ints, Ints]]:
        """For a few texts at a time: all their words' numbers, and how many each text has."""
        remaining = iter(texts)
        while batch := list(islice(remaining, 1024)):
            check_not_string(batch[0], "words for each text")
            lists = [text if isinstance(text, list) else list(text) for text in batch]
            numbers = map(self._numbers.__getitem__, chain.from_iterable(lists))
            yield np.fromiter(numbers, np.intc), np.fromiter(map(len, lists), int)
