"""Give each distinct chunk of text a number. This is the inner loop of all counting.

A dictionary would do, at one Python call for every word of every book. But a chunk can be turned
into a 64-bit key that no other chunk has, and NumPy looks up a million of those at once.

    up to 8 bytes    the bytes themselves
    up to 16         the numbers of its two halves, side by side
    more             its number in a dictionary, since there are few of them

The lowest byte tells the three kinds apart: a character, 1 or 2.
"""

from collections import defaultdict
from itertools import count

import numpy as np

from minitext.core.arrays import Ints, ranges
from minitext.fast.integer_table import IntegerTable

_CONTROLS_TO_SPACES = b" " * 32 + bytes(range(32, 256))
# _KEEP[n] keeps the first n bytes of an integer.
_KEEP = np.array([256**length - 1 for length in range(9)], np.uint64)


class Numbering:
    """Numbers from 0 for chunks of bytes, in the order in which they first appear.

    >>> numbers, starts, new = Numbering().number(b"to be or not to be")
    >>> numbers.tolist(), starts.tolist(), new
    ([0, 1, 2, 3, 0, 1], [0, 3, 6, 9, 13, 16], b'to be or not ')
    """

    def __init__(self) -> None:
        self._chunks, self._halves = IntegerTable(), IntegerTable()
        self._long_chunks: dict[bytes, int] = defaultdict(count().__next__)

    def number(self, text: bytes) -> tuple[Ints, Ints, bytes]:
        """The number and the position of each chunk, and the new ones with a space after each.

        Spaces separate the chunks, and the text holds no control characters.
        """
        text = b" " + text + b" " * 8
        characters = np.frombuffer(text, np.uint8)
        inked = characters > ord(" ")
        edges = np.flatnonzero(inked[1:] != inked[:-1])
        starts, lengths = edges[0::2] + 1, edges[1::2] - edges[0::2]

        def spelled(chunks: Ints) -> bytes:
            return characters[ranges(starts[chunks], lengths[chunks] + 1)].tobytes()

        eight_from = np.ndarray(len(text) - 7, "<u8", text, strides=1)
        keys = eight_from[starts] & _KEEP.take(lengths, mode="clip")
        longer = np.flatnonzero(lengths > 8)
        middling, long = longer[lengths[longer] <= 16], longer[lengths[longer] > 16]

        ends = eight_from[starts[middling] + 8] & _KEEP[lengths[middling] - 8]
        halves, _ = self._halves.number(np.append(keys[middling], ends))
        first, second = halves.astype(np.uint64).reshape(2, -1)
        keys[middling] = first << 36 | second << 8 | 1

        looked_up = map(self._long_chunks.__getitem__, spelled(long).split())
        keys[long] = np.fromiter(looked_up, np.uint64) << 8 | 2

        numbers, new = self._chunks.number(keys)
        return numbers.astype(np.intp), starts - 1, spelled(new)


def different_chunks(text: str) -> str:
    r"""The text without repeats of what lies between its spaces and line ends.

    >>> different_chunks("to be, or\nnot to be")
    'to be, or not be '
    """
    data = text.encode(errors="replace").translate(_CONTROLS_TO_SPACES)
    return Numbering().number(data)[2].decode()
