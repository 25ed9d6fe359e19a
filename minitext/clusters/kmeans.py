"""k-means: give each point to the nearest centre, move each centre to its points' mean, repeat."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from minitext.classifiers.knn import nearest_neighbours
from minitext.core.arrays import ROUNDING, Ints, as_floats, generator, number_by_appearance
from minitext.core.errors import InputError, check_count
from minitext.core.printing import format_rows
from minitext.core.progress import track
from minitext.core.sparse import SparseTable, Vectors, as_table, as_vectors
from minitext.core.tables import Table
from minitext.fast.dot_products import DotProducts, weighted_sums

_MAX_ROUNDS = 300


@dataclass(frozen=True, eq=False, repr=False)
class Groups:
    """The result of `kmeans`. `inertia` sums each point's squared distance to its centre."""

    labels: Ints
    centres: Table
    inertia: float
    names: list[str]

    def __repr__(self) -> str:
        return format_rows(["", "group"], zip(self.names, self.labels, strict=True))


def assign_to_centres(vectors: Vectors, centres: Vectors) -> Ints:
    """The number of each row's nearest centre. Of equally near ones, the lowest.

    >>> assign_to_centres([[0], [4], [9]], [[1], [8]]).tolist()
    [0, 0, 1]
    """
    return nearest_neighbours(vectors, 1, among=centres).positions[:, 0]


def group_means(vectors: Vectors, labels: ArrayLike) -> Table:
    """The mean row of each group 0, 1, 2, ...

    >>> group_means([[0], [4], [9]], [0, 0, 1]).tolist()
    [[2.0], [9.0]]
    """
    table, groups = as_vectors(vectors), as_floats(labels, 1)
    if groups.shape != (len(table),) or set(groups.tolist()) != set(range(len(np.unique(groups)))):
        raise InputError("each row needs one label, and labels count from 0 without a gap")
    members = groups == np.arange(groups.max() + 1)[:, None]
    return Table(weighted_sums(members, table) / members.sum(axis=1)[:, None], terms=table.terms)


def kmeans(vectors: Vectors, groups: int, restarts: int = 10, seed: int = 0) -> Groups:
    """The best of `restarts` runs from k-means++ starts. No group is empty.

    Groups are numbered in the order of their first rows.

    >>> result = kmeans([[0], [10], [2], [12]], 2)
    >>> result.labels.tolist(), result.centres.tolist(), result.inertia
    ([0, 1, 0, 1], [[1.0], [11.0]], 4.0)
    """
    check_count(groups, "the number of groups")
    check_count(restarts, "the number of restarts")
    table, rng = as_vectors(vectors), generator(seed)
    products = DotProducts(table, expected_uses=200 * groups * restarts)
    runs = (
        _lloyd(products, _spread_out(products, groups, rng), groups)
        for _ in track(range(restarts), "k-means")
    )
    labels, inertia = min(runs, key=lambda run: run[1])
    return _result(table, number_by_appearance(labels), inertia)


def kmeans_from(vectors: Vectors, centres: Vectors) -> Groups:
    """One run from centres of your choice, whose order numbers the groups.

    >>> kmeans_from([[0], [10], [2], [12]], [[3], [0]]).labels.tolist()
    [1, 0, 1, 0]
    """
    table, groups = as_vectors(vectors), len(as_table(centres))
    products = DotProducts(table, expected_uses=200 * groups)
    return _result(table, *_lloyd(products, assign_to_centres(table, centres), groups))


def _spread_out(products: DotProducts, groups: int, rng: "np.random.Generator") -> Ints:
    """k-means++: a point's chance to be the next centre is its squared distance to the nearest.

    Of a few such draws we keep the one that helps most. Returns each point's nearest centre.
    """
    count, draws = len(products.squares), 2 + int(np.log(groups))
    gaps = products.squared_distances_from(rng.integers(count, size=1))[0]
    labels = np.zeros(count, int)
    for group in range(1, groups):
        if not gaps.any():
            raise InputError(f"cannot make {groups} groups from {group} distinct points")
        drawn = rng.choice(count, draws, p=gaps / gaps.sum())
        options = np.minimum(gaps, products.squared_distances_from(drawn))
        best = options[options.sum(axis=1).argmin()]
        labels[best < gaps] = group
        gaps = best
    return labels


def _lloyd(products: DotProducts, labels: Ints, groups: int) -> tuple[Ints, float]:
    """Alternate the two steps until no point moves. Returns the labels and their inertia.

    With s the sum of a group's n points, |x - s/n|^2 = x . x - 2 x . s/n + s . s/n^2. So it is
    enough to keep each x . s, and those change only by the points that changed group.
    """
    points, numbers = np.arange(len(labels)), np.arange(groups)[:, None]
    with_sums = np.zeros((groups, len(labels)))
    before, rounds_left = np.full(len(labels), -1), _MAX_ROUNDS
    while True:
        moved = np.flatnonzero(labels != before)
        changes = (labels[moved] == numbers) * 1.0 - (before[moved] == numbers)
        touched = np.flatnonzero(changes.any(axis=1))
        with_sums[touched] += products.with_sums(changes[touched], moved)

        sizes = np.bincount(labels, minlength=groups)
        divisors = np.maximum(sizes, 1)
        centre_squares = np.bincount(labels, with_sums[labels, points], groups) / divisors**2
        gaps = with_sums * (-2 / divisors[:, None])  # squared distances, but for x . x
        gaps += np.where(sizes > 0, centre_squares, np.inf)[:, None]
        own = gaps[labels, points]
        before, labels = labels, labels.copy()
        if not sizes.all():
            farthest = np.where(sizes[labels] > 1, own + products.squares, 0)
            if farthest.max() <= ROUNDING * products.squares.max():
                raise InputError(f"cannot make {groups} groups: there are fewer distinct points")
            copies = products.squared_distances_from(np.array([farthest.argmax()]))[0] == 0
            labels[copies] = sizes.argmin()  # equal points stay together
            continue
        restless = np.flatnonzero(own - gaps.min(axis=0) > ROUNDING * abs(own))
        if len(restless) == 0 or (rounds_left := rounds_left - 1) <= 0:
            return labels, max(0.0, float(own.sum() + products.squares.sum()))
        labels[restless] = gaps[:, restless].argmin(axis=0)


def _result(table: Table | SparseTable, labels: Ints, inertia: float) -> Groups:
    return Groups(labels, group_means(table, labels), inertia, table.names)
