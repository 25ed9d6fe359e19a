"""Documents in groups, each with its centre."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Ints, as_floats
from minitext.core.columns import Column
from minitext.core.errors import InputError
from minitext.core.names import captions
from minitext.core.printing import Grid, Parts, Shown, opening
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.vectors.distances import distance_blocks


@dataclass(frozen=True, eq=False, repr=False)
class Groups(Shown):
    """`labels` has the group of each row of `points`, and `centres` has a row for each group."""

    labels: Column
    centres: Table
    points: Table | SparseTable

    @property
    def names(self) -> list[str]:
        return self.points.names

    def distances(self) -> Column:
        """How far each point is from the centre of its own group."""
        own = np.empty(len(self.points))
        for rows, block in distance_blocks(self.points, self.centres, "euclidean"):
            own[rows] = block[np.arange(len(block)), self.labels[rows]]
        return Column(own, self.names, "distance")

    @cached_property
    def inertia(self) -> float:
        """The sum of the squares of those distances. No round of k-means makes it larger."""
        return float(np.sum(self.distances() ** 2))

    def _parts(self) -> Parts:
        names = np.array(captions(self.names), object)
        members = (names[self.labels == group] for group in range(len(self.centres)))
        rows = ((at, len(each), opening(", ".join(each), 80)) for at, each in enumerate(members))
        parts: Parts = [Grid.excerpt(["group", "size", "members"], rows, len(self.centres))]
        return [*parts, "Centres:", *self.centres._parts(), f"Inertia {self.inertia:.4g}"]


def number_groups(labels: ArrayLike, rows: int) -> tuple[list[str], Ints]:
    """The names of the groups in sorted order, and each row's place among them.

    >>> names, numbers = number_groups(["Hardy", "Austen", "Hardy"], 3)
    >>> names, numbers.tolist()
    (['Austen', 'Hardy'], [1, 0, 1])
    """
    given = list(labels) if hasattr(labels, "__iter__") else []  # type: ignore[arg-type]
    is_named = any(isinstance(label, str) for label in given) and not isinstance(labels, str)
    if is_named and not all(isinstance(label, str) for label in given):
        raise InputError("the labels must be all names or all numbers; is one of them missing?")
    array = np.array(given) if is_named else as_floats(labels, 1)
    groups, numbers = np.unique(array, return_inverse=True)
    if len(numbers) != rows or not (is_named or np.array_equal(groups, range(len(groups)))):
        raise InputError("each row needs one label, and labels count from 0 without a gap")
    return [str(group if is_named else int(group)) for group in groups], numbers
