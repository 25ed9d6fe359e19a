"""k-means: assign each point to the nearest centre, move each centre to their mean, repeat."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from minitext.classifiers.knn import nearest_neighbours
from minitext.clusters.groups import Groups, number_groups
from minitext.core.arrays import Ints, generator, number_by_appearance
from minitext.core.checked import Vectors, as_table, as_vectors
from minitext.core.columns import Column
from minitext.core.errors import InputError, check_count
from minitext.core.progress import track
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.fast.dot_products import weighted_sums
from minitext.fast.running_sums import RunningSums

_MAX_ROUNDS = 300


def assign_to_centres(vectors: Vectors, centres: Vectors) -> Column:
    """The number of each row's nearest centre. Of equally near ones, the lowest.

    >>> assign_to_centres([[0], [4], [9]], [[1], [8]]).tolist()
    [0, 0, 1]
    """
    nearest = nearest_neighbours(vectors, 1, among=centres)
    return Column(nearest.positions[:, 0], nearest.names, "group")


def group_means(vectors: Vectors, labels: ArrayLike) -> Table:
    """The mean row of each group. Groups are numbered 0, 1, 2, ..., or named, as by author.

    >>> group_means([[0], [4], [9]], [0, 0, 1]).tolist()
    [[2.0], [9.0]]
    """
    table = as_vectors(vectors)
    groups, numbers = number_groups(labels, len(table))
    is_member = np.array([numbers == group for group in range(len(groups))])  # a row for each group
    sums = weighted_sums(is_member, table)  # is_member @ table, which adds up each group's rows
    sizes = is_member.sum(axis=1, keepdims=True)
    return Table(sums / sizes, groups, table.terms)


def kmeans_steps(vectors: Vectors, centres: Vectors) -> Iterator[Groups]:
    """The groups after each round, from centres of your choice, until no point changes group.

    It stops after 300 rounds in any case.

    >>> [state.centres.tolist() for state in kmeans_steps([[0], [2], [10], [12]], [[0], [3]])]
    [[[0.0], [8.0]], [[1.0], [11.0]]]
    """
    points, groups = as_vectors(vectors), len(as_table(centres))
    labels = assign_to_centres(points, centres)
    for _ in range(_MAX_ROUNDS):
        _fill_empty_groups(points, labels, groups)
        centres = group_means(points, labels)
        yield Groups(labels, centres, points)
        new_labels = assign_to_centres(points, centres)
        if np.array_equal(new_labels, labels):
            return
        labels = new_labels


def kmeans_from(vectors: Vectors, centres: Vectors) -> Groups:
    """The last of the `kmeans_steps`. The order of the centres numbers the groups.

    >>> kmeans_from([[0], [10], [2], [12]], [[3], [0]]).labels.tolist()
    [1, 0, 1, 0]
    """
    [last] = deque(kmeans_steps(vectors, centres), maxlen=1)  # run them all, and keep one
    return last


def kmeans(vectors: Vectors, groups: int, restarts: int = 10, seed: int = 0) -> Groups:
    """The run with the least inertia, of several from random starts. No group is empty.

    Inertia is the sum of each point's squared distance to its centre: the assignment's `spread`.
    Groups are numbered in the order of their first rows.

    >>> result = kmeans([[0], [10], [2], [12]], 2)
    >>> result.labels.tolist(), result.centres.tolist(), result.inertia
    ([0, 1, 0, 1], [[1.0], [11.0]], 4.0)
    """
    check_count(groups, "the number of groups")
    check_count(restarts, "the number of restarts")
    points, rng = as_vectors(vectors), generator(seed)
    shortcut = RunningSums(points, groups, restarts)
    starts = [_spread_out(shortcut, groups, rng) for _ in range(restarts)]
    # This is `kmeans_from` on every start, done quickly. It gives the labels of the tightest run,
    # or of several if rounding error hides which that is. The plain rounds then finish them.
    finalists = shortcut.tightest(track(starts, "k-means"))
    runs = [kmeans_from(points, group_means(points, labels)) for labels in finalists]
    best = min(runs, key=lambda run: run.inertia) if runs[1:] else runs[0]
    labels = Column(number_by_appearance(best.labels), points.names, "group")
    if np.array_equal(labels, best.labels):
        return best
    return Groups(labels, group_means(points, labels), points)


def _spread_out(shortcut: RunningSums, groups: int, rng: np.random.Generator) -> Ints:
    """k-means++: choose points that lie far apart as centres. Gives each point's nearest.

    A point's chance to be the next centre is its squared distance from the nearest so far. Of a
    few such draws, we keep the one that brings the points nearest.
    """
    draws = 2 + int(np.log(groups))
    labels = np.zeros(len(shortcut), int)
    [gaps] = shortcut.squared_distances_from(rng.integers(len(shortcut), size=1))
    for group in range(1, groups):
        if not gaps.any():
            raise InputError(f"cannot make {groups} groups from {group} distinct points")
        candidates = rng.choice(len(shortcut), draws, p=gaps / gaps.sum())
        gaps_with_each = np.minimum(gaps, shortcut.squared_distances_from(candidates))
        new_gaps = gaps_with_each[gaps_with_each.sum(axis=1).argmin()]
        labels[new_gaps < gaps] = group
        gaps = new_gaps
    return labels


def _fill_empty_groups(points: Table | SparseTable, labels: Column, groups: int) -> None:
    """A centre that attracted nothing takes over the point that lies farthest from its mean.

    The assignment leaves such a centre where it was, and so may end with fewer groups.
    """
    for empty in set(range(groups)) - set(labels.tolist()):
        renumbered = Column(number_by_appearance(labels), points.names)  # 0, 2, 2 becomes 0, 1, 1
        farthest = Groups(renumbered, group_means(points, renumbered), points).distances().argmax()
        to_farthest = nearest_neighbours(points, 1, among=points.take_rows([farthest])).distances
        is_copy = to_farthest[:, 0] == 0  # equal points stay together
        if is_copy[labels == labels[farthest]].all():  # its group has no other point
            raise InputError(f"cannot make {groups} groups: there are fewer distinct points")
        labels[is_copy] = empty
