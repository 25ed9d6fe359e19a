"""Leave-one-out: test a method on the known texts, by hiding each from it in turn."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator

import numpy as np

from minitext.core.arrays import Ints
from minitext.core.progress import track


def folds(groups: Iterable[Hashable]) -> Iterator[tuple[Ints, Ints]]:
    """(the rows to keep, the rows to leave out), for each group, such as the pieces of one work.

    >>> [(kept.tolist(), out.tolist()) for kept, out in folds(["Emma", "Kim", "Emma"])]
    [([1], [0, 2]), ([0, 2], [1])]
    """
    numbers: dict[Hashable, int] = {}
    group_of_row = np.array([numbers.setdefault(group, len(numbers)) for group in groups])
    for group in track(range(len(numbers)), "leaving each out"):
        yield np.flatnonzero(group_of_row != group), np.flatnonzero(group_of_row == group)
