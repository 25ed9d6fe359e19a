"""Give each distinct chunk of text a number. This is the inner loop of all counting.

A dictionary would do, at one Python call for every word of every book. But eight bytes are also
one 64-bit integer, and NumPy compares a million of those at once. So a table in front of the
dictionary remembers the short chunks that it has met, and only new or long ones are looked up.
"""

from collections import defaultdict
from itertools import count, islice
from typing import AnyStr

import numpy as np

from minitext.core.arrays import Ints, ranges

_SLOT_BITS = 17
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # multiplying by this spreads similar keys far apart
# _KEEP[n] keeps the first n bytes of an integer. A chunk too long to fit gets the key 0.
_KEEP = np.array([256**length - 1 for length in range(9)] + [0], np.uint64)


def newest(numbers: dict[AnyStr, int], how_many: int) -> list[AnyStr]:
    """The keys that were added last, in order, without a walk through all the older ones."""
    return list(islice(reversed(numbers), how_many))[::-1]


class Numbering:
    """Numbers from 0 for chunks of bytes, in the order in which they first appear.

    >>> numbering = Numbering()
    >>> numbers, starts = numbering.number(b"to be or not to be")
    >>> numbers.tolist(), starts.tolist(), numbering.chunks_since(2)
    ([0, 1, 2, 3, 0, 1], [0, 3, 6, 9, 13, 16], [b'or', b'not'])
    """

    def __init__(self) -> None:
        self._numbers: dict[bytes, int] = defaultdict(count().__next__)
        self._slot_keys = np.zeros(2**_SLOT_BITS, np.uint64)
        self._slot_numbers = np.zeros(2**_SLOT_BITS, np.intc)

    def number(self, text: bytes) -> tuple[Ints, Ints]:
        """The number and the position of each space-separated chunk.

        The text holds no control characters.
        """
        text = b" " + text + b" " * 8
        characters = np.frombuffer(text, np.uint8)
        inked = characters > ord(" ")
        edges = np.flatnonzero(inked[1:] != inked[:-1]) + 1
        starts, ends = edges[0::2], edges[1::2]

        eight_bytes_from = np.ndarray(len(text) - 7, "<u8", text, strides=1)
        keys = eight_bytes_from[starts] & _KEEP.take(ends - starts, mode="clip")
        slots = (keys * _SCRAMBLE >> np.uint64(64 - _SLOT_BITS)).view(np.int64)
        numbers = self._slot_numbers.take(slots).astype(np.intp)

        missed = np.flatnonzero((self._slot_keys.take(slots) != keys) | (keys == 0))
        chunks = characters[ranges(starts[missed], ends[missed] + 1 - starts[missed])].tobytes()
        numbers[missed] = np.fromiter(map(self._numbers.__getitem__, chunks.split()), np.intp)
        self._remember(slots[missed], keys[missed], numbers[missed])
        return numbers, starts - 1

    def chunks_since(self, number: int) -> list[bytes]:
        """The chunks that got `number` and the numbers after it."""
        return newest(self._numbers, len(self._numbers) - number)

    def _remember(self, slots: Ints, keys: Ints, numbers: Ints) -> None:
        # A taken slot stays taken: the commonest words tend to come first.
        free = self._slot_keys[slots] == 0
        self._slot_keys[slots[free]] = keys[free]
        won = self._slot_keys[slots] == keys  # two new keys may have wanted one slot
        self._slot_numbers[slots[won]] = numbers[won]
