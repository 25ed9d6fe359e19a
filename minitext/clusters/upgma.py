"""UPGMA: join the two nearest clusters, again and again, until one tree is left."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

import numpy as np

from minitext.clusters.tree import Forest, Merge, Tree
from minitext.core.arrays import Floats
from minitext.core.checked import Vectors
from minitext.core.errors import InputError
from minitext.core.progress import track
from minitext.vectors.distance_tables import Distances, as_distances

NumberOrRow = TypeVar("NumberOrRow", float, Floats)


def nearest_pair(distances: Vectors) -> tuple[int, int, float]:
    """(i, j, d[i][j]) for the smallest distance with i < j. Of equals, the first by row wins.

    >>> nearest_pair([[0, 5, 2], [5, 0, 4], [2, 4, 0]])
    (0, 2, 2.0)
    """
    table = _working_copy(as_distances(distances))
    i, j = divmod(int(table.argmin()), len(table))  # argmin counts the cells row by row
    return i, j, float(table[i, j])


def merged_distance(
    a_size: float, b_size: float, a_to_x: NumberOrRow, b_to_x: NumberOrRow
) -> NumberOrRow:
    """d(A + B, X) = (|A| d(A, X) + |B| d(B, X)) / (|A| + |B|)

    That is the mean distance from a document of A or B to a document of X. Given whole rows of
    distances, it works this out for every X at once.

    >>> merged_distance(3, 1, 0.5, 1.0)
    0.625
    """
    if not (a_size > 0 and b_size > 0):
        raise InputError(f"cluster sizes must be positive, not {a_size} and {b_size}")
    distance = (a_size * a_to_x + b_size * b_to_x) / (a_size + b_size)
    if np.isnan(distance).any():
        raise InputError("a distance is nan, not a usable number")
    return distance


def _join(table: Floats, sizes: list[int], a: int, b: int) -> Merge:
    """Merge cluster a into b: the merged cluster takes over b's row and column of the table."""
    merge = Merge(a, b, float(table[a, b]))
    # The diagonal stays infinite, since a mean with infinity is infinite.
    table[b, :] = table[:, b] = merged_distance(sizes[a], sizes[b], table[a], table[b])
    sizes[b] += sizes[a]
    return merge


def upgma_steps(distances: Vectors) -> Iterator[Forest]:
    """The assignment's loop, to watch: the clusters and their distances after each merge.

    It gives the tree of `upgma`, but that either may choose differently where distances tie.

    >>> [state.distances.tolist() for state in upgma_steps([[0, 5, 2], [5, 0, 4], [2, 4, 0]])]
    [[[0.0, 4.5], [4.5, 0.0]], [[0.0]]]
    """
    leaves = as_distances(distances)
    table, sizes, live = _working_copy(leaves), [1] * len(leaves), list(range(len(leaves)))
    merges: list[Merge] = []
    remaining = leaves
    while len(live) > 1:
        i, j, _ = nearest_pair(remaining)
        merges.append(_join(table, sizes, live[i], live[j]))
        del live[i]
        state = Forest.of(leaves.names, merges, live, table)
        remaining = state.distances
        yield state


def upgma(distances: Vectors) -> Tree:
    """The tree of merges, each at the mean distance between the two clusters' documents.

    Searching the whole table before each merge would take n^3 steps. Instead we walk from a
    cluster to its nearest, and on to that one's nearest, until two point at each other. A merged
    cluster is never nearer to anyone than the nearer of its halves, so no other merge can come
    between those two: they may be joined at once, and the merges sorted afterwards.

    >>> np.asarray(upgma([[0, 5, 2], [5, 0, 4], [2, 4, 0]])).tolist()
    [[0.0, 2.0, 2.0, 2.0], [1.0, 3.0, 4.5, 3.0]]
    """
    leaves = as_distances(distances)
    table, sizes = _working_copy(leaves), [1] * len(leaves)
    gone = np.zeros(len(leaves))  # 0 for a live cluster, and infinite once it is merged away
    merges: list[Merge] = []
    chain: list[int] = []  # each cluster in it is the nearest to the one before
    for _ in track(range(len(leaves) - 1), "joining clusters"):
        chain = chain or [int(gone.argmin())]  # any live cluster will do as a start
        while True:
            row = table[chain[-1]] + gone  # so that none that is gone can be the nearest
            nearest = int(row.argmin())
            if len(chain) > 1 and row[chain[-2]] <= row[nearest]:
                break  # the last two point at each other
            chain.append(nearest)
        a, b = sorted([chain.pop(), chain.pop()])
        merges.append(_join(table, sizes, a, b))
        gone[a] = np.inf
        if a in chain or b in chain:  # only rounding among tied distances can bend it into a loop
            chain = []
    return Tree.of(merges, leaves.names)  # which sorts the merges, and numbers the k-th n + k


def _working_copy(distances: Distances) -> Floats:
    """A table to write in. Its diagonal is infinite, so that no cluster is its own nearest."""
    if len(distances) < 2:
        raise InputError(
            f"clustering needs two documents or more, and {distances.names[0]} is alone"
        )
    table = np.array(distances, float)
    np.fill_diagonal(table, np.inf)
    return table
