"""Give each distinct chunk of text a number. This is the inner loop of all counting.

A dictionary would do, at one Python call for every word of every book. But eight bytes are also
one 64-bit integer, and NumPy compares a million of those at once. So a table in front of the
dictionary remembers chunks as two such integers, and only new or very long ones are looked up.
"""

from collections import defaultdict
from itertools import count, islice
from typing import AnyStr

import numpy as np

from minitext.core.arrays import Array, Ints, ranges

_SLOT_BITS = 18
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # multiplying by this spreads similar keys far apart
# _KEEP[n] keeps the first n bytes of an integer. A chunk over 16 bytes long gets the key 0.
_KEEP = np.array([256 ** min(length, 8) - 1 for length in range(17)] + [0], np.uint64)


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
        self._slot_tails = np.zeros(2**_SLOT_BITS, np.uint64)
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
        lengths = ends - starts
        keys = eight_bytes_from[starts] & _KEEP.take(lengths, mode="clip")
        long, tails = np.flatnonzero(lengths > 8), np.zeros_like(keys)  # the next eight bytes
        tails[long] = eight_bytes_from[starts[long] + 8] & _KEEP.take(
            lengths[long] - 8, mode="clip"
        )
        slots = ((keys + tails) * _SCRAMBLE >> np.uint64(64 - _SLOT_BITS)).view(np.int64)
        numbers = self._slot_numbers.take(slots).astype(np.intp)

        missed = np.flatnonzero(~self._holds(slots, keys, tails) | (keys == 0))
        chunks = characters[ranges(starts[missed], ends[missed] + 1 - starts[missed])].tobytes()
        numbers[missed] = np.fromiter(map(self._numbers.__getitem__, chunks.split()), np.intp)
        self._remember(slots[missed], keys[missed], tails[missed], numbers[missed])
        return numbers, starts - 1

    def chunks_since(self, number: int) -> list[bytes]:
        """The chunks that got `number` and the numbers after it."""
        return newest(self._numbers, len(self._numbers) - number)

    def _holds(self, slots: Ints, keys: Ints, tails: Ints) -> Array:
        return np.asarray(
            (self._slot_keys.take(slots) == keys) & (self._slot_tails.take(slots) == tails)
        )

    def _remember(self, slots: Ints, keys: Ints, tails: Ints, numbers: Ints) -> None:
        # A taken slot stays taken: the commonest words tend to come first.
        free = self._slot_keys[slots] == 0
        _, firsts = np.unique(slots[free], return_index=True)  # two may want one slot
        won = np.flatnonzero(free)[firsts]
        self._slot_keys[slots[won]], self._slot_tails[slots[won]] = keys[won], tails[won]
        self._slot_numbers[slots[won]] = numbers[won]
