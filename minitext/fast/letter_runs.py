"""Count runs of letters by reading each run as one number, whose digits are its letters."""

import numpy as np

from minitext.core.arrays import Array, Ints

_BLOCK = 2**16  # characters at a time, so that the arrays stay in the processor's cache
_MAX_BINS = 2**15


def count_runs(digits: Ints, base: int, length: int) -> tuple[Ints, Ints]:
    """The different runs of `length` digits, as numbers, and how often each occurs.

    >>> [each.tolist() for each in count_runs(np.array([4, 2, 4, 2]), 10, 2)]
    [[24, 42], [1, 2]]
    """
    count = max(0, len(digits) - length + 1)
    runs: Array = digits[:count].astype(np.int16 if base**length <= _MAX_BINS else np.int64)
    for place in range(1, length):
        runs *= base
        runs += digits[place : place + count]
    if base**length > _MAX_BINS:
        return np.unique(runs, return_counts=True)
    times = np.zeros(base**length, int)
    for start in range(0, count, _BLOCK):
        times += np.bincount(runs[start : start + _BLOCK], minlength=len(times))
    return np.flatnonzero(times), times[times > 0]


def digits_of(runs: Ints, base: int, length: int) -> Ints:
    """A row of digits for each number.

    >>> digits_of(np.array([24, 7]), 10, 2).tolist()
    [[2, 4], [0, 7]]
    """
    return runs[:, None] // base ** np.arange(length - 1, -1, -1) % base
