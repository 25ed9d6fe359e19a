"""A dictionary that numbers 64-bit integers, a whole array of them at a time.

It is an ordinary hash table: a key's slot is worked out from the key, and if another key has that
slot it tries the next. All the keys take each such step together.
"""

import numpy as np

from minitext.core.arrays import Ints

_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # multiplying by this spreads similar keys far apart


class IntegerTable:
    """Numbers from 0 for keys above 0, in the order in which they first appear.

    >>> [each.tolist() for each in IntegerTable().number(np.array([7, 5, 7, 9], np.uint64))]
    [[0, 1, 0, 2], [0, 1, 3]]
    """

    def __init__(self) -> None:
        self._size = 0
        self._keys, self._numbers = np.zeros(2, np.uint64), np.full(2, -1, np.intc)

    def number(self, keys: Ints) -> tuple[Ints, Ints]:
        """Each key's number, and the positions at which new keys first appear."""
        slots = self._first_choices(keys)
        numbers = self._numbers.take(slots)
        missed = np.flatnonzero(self._keys.take(slots) != keys)
        self._make_room(len(missed))
        slots = self._settle(keys[missed])
        unnumbered = np.flatnonzero(self._numbers[slots] < 0)
        new = np.sort(unnumbered[np.unique(slots[unnumbered], return_index=True)[1]])
        self._numbers[slots[new]] = self._size + np.arange(len(new))
        self._size += len(new)
        numbers[missed] = self._numbers[slots]
        return numbers, missed[new]

    def _first_choices(self, keys: Ints) -> Ints:
        bits = len(self._keys).bit_length() - 1
        return (keys * _SCRAMBLE >> np.uint64(64 - bits)).view(np.int64)

    def _settle(self, keys: Ints) -> Ints:
        """The slot that each key has, or else now takes."""
        slots = tried = self._first_choices(keys)
        waiting = np.arange(len(keys))
        while len(waiting):
            is_free = self._keys.take(tried) == 0
            self._keys[tried[is_free]] = keys[is_free]  # of several that want a slot, one gets it
            lost = np.flatnonzero(self._keys.take(tried) != keys)
            waiting, keys, tried = waiting[lost], keys[lost], (tried[lost] + 1) % len(self._keys)
            slots[waiting] = tried
        return slots

    def _make_room(self, more: int) -> None:
        """Keep at least half of the slots free, so that no key has far to go."""
        if 2 * (self._size + more) > len(self._keys):
            taken = np.flatnonzero(self._keys)
            # The earliest keys are mostly the commonest. Written last, they get their first choice.
            taken = taken[np.argsort(-self._numbers[taken])]
            keys, numbers = self._keys[taken], self._numbers[taken]
            room = 2 ** (3 * (self._size + more)).bit_length()
            self._keys, self._numbers = np.zeros(room, np.uint64), np.full(room, -1, np.intc)
            self._numbers[self._settle(keys)] = numbers
