"""UPGMA: join the two nearest clusters, again and again, until one tree is left."""

import numpy as np

from minitext.clusters.tree import Tree
from minitext.core.arrays import Floats, as_floats
from minitext.core.errors import InputError
from minitext.core.progress import track
from minitext.core.sparse import Vectors
from minitext.vectors.distances import as_distances


def nearest_pair(distances: Vectors) -> tuple[int, int, float]:
    """(i, j, d[i][j]) for the smallest distance with i < j. Of equals, the first by row wins.

    >>> nearest_pair([[0, 5, 2], [5, 0, 4], [2, 4, 0]])
    (0, 2, 2.0)
    """
    table = _at_least_two(distances).copy()
    np.fill_diagonal(table, np.inf)
    first, second = divmod(int(table.argmin()), len(table))
    return first, second, float(table[first, second])


def merged_distance(a_size: float, b_size: float, a_to_x: float, b_to_x: float) -> float:
    """d(A + B, X) = (|A| d(A, X) + |B| d(B, X)) / (|A| + |B|)

    That is the mean distance from a document of A or B to a document of X.

    >>> merged_distance(3, 1, 0.5, 1.0)
    0.625
    """
    as_floats([a_size, b_size, a_to_x, b_to_x], 1)  # refuses NaN and infinity
    if not (a_size > 0 and b_size > 0):
        raise InputError(f"cluster sizes must be positive, not {a_size} and {b_size}")
    return (a_size * a_to_x + b_size * b_to_x) / (a_size + b_size)


def upgma(distances: Vectors) -> Tree:
    """The tree of merges, each at the mean distance between the two clusters' documents.

    Searching the whole matrix before each merge would take n^3 steps. Instead we walk from a
    cluster to its nearest, and on to that one's nearest, until two point at each other. A merged
    cluster is never nearer to anyone than the nearer of its halves, so no other merge can come
    between those two: they may be joined at once, and the merges sorted afterwards.

    Where distances tie, the walk turns back if it can, and else goes to the lowest number.

    >>> np.asarray(upgma([[0, 5, 2], [5, 0, 4], [2, 4, 0]])).tolist()
    [[0.0, 2.0, 2.0, 2.0], [1.0, 3.0, 4.5, 3.0]]
    """
    checked = as_distances(distances)
    clusters = _Clusters(_at_least_two(checked))
    merges: list[tuple[float, int, int]] = []
    walk: list[int] = []
    for _ in track(range(len(checked) - 1), "joining clusters"):
        walk = walk or [clusters.first()]
        while True:
            row = clusters.row(walk[-1])
            nearest = int(row.argmin())
            if len(walk) > 1 and row.item(walk[-2]) <= row.item(nearest):
                break
            walk.append(nearest)
        a, b = sorted((walk.pop(), walk.pop()))
        merges.append((clusters.join(a, b), a, b))
        if a in walk or b in walk:  # only rounding among tied distances can bend a walk in a loop
            walk = []
    return Tree(_linkage(merges), checked.names)


class _Clusters:
    """The distances between the live clusters. A merged cluster takes over one half's number.

    Copying a big matrix is slow, and so is writing its columns. So it is only ever read, and
    the merged clusters keep their rows in a smaller table of their own.
    """

    def __init__(self, distances: Floats) -> None:
        count = len(distances)
        self._documents = distances
        self._sizes, self._heights = [1] * count, [0.0] * count
        self._barred = np.zeros(count)  # infinite for a number that is no longer in use
        self._table = np.empty((count // 2, count))
        self._owners = np.empty(count // 2, np.intp)  # the cluster in each row of the table
        self._places: dict[int, int] = {}  # and the other way round
        self._recent: dict[int, Floats] = {}  # the rows that were asked for since the last merge

    def first(self) -> int:
        return int(self._barred.argmin())

    def row(self, cluster: int) -> Floats:
        """The distances from this cluster, which are infinite to itself."""
        if cluster in self._recent:
            return self._recent[cluster]
        if cluster in self._places:
            row: Floats = self._table[self._places[cluster]] + self._barred
        else:
            row, used = self._documents[cluster] + self._barred, len(self._places)
            row[self._owners[:used]] = self._table[:used, cluster]
        row[cluster], self._recent[cluster] = np.inf, row
        return row

    def join(self, a: int, b: int) -> float:
        """Merge a into b, and return the distance that was between them."""
        row_a, row_b = self.row(a), self.row(b)
        self._recent.clear()
        # Rounding must not put a merge below one of its own children.
        self._heights[b] = max(row_a.item(b), self._heights[a], self._heights[b])
        size_a, size_b = self._sizes[a], self._sizes[b]
        self._sizes[b], self._barred[a] = size_a + size_b, np.inf
        if a in self._places:  # the last row fills the gap
            gap, last = self._places.pop(a), len(self._places)
            if gap < last:
                self._table[gap], self._owners[gap] = self._table[last], self._owners[last]
                self._places[self._owners.item(gap)] = gap
        place = self._places.setdefault(b, len(self._places))
        self._owners[place], used = b, len(self._places)
        # This is `merged_distance`, for a whole row and in place.
        if size_a > 1:
            row_a *= size_a
        if size_b > 1:
            row_b *= size_b
        row_a += row_b
        merged = np.divide(row_a, size_a + size_b, out=self._table[place])
        self._table[:used, b] = merged[self._owners[:used]]
        return self._heights[b]


def _linkage(merges: list[tuple[float, int, int]]) -> Floats:
    """Sort the merges by height, and number the k-th new cluster n + k."""
    leaves = len(merges) + 1
    number, size, rows = list(range(leaves)), [1] * leaves, []
    for k, (height, a, b) in enumerate(sorted(merges, key=lambda merge: merge[0])):
        size[b] += size[a]
        rows.append((*sorted((number[a], number[b])), height, size[b]))
        number[b] = leaves + k
    return np.array(rows, float)


def _at_least_two(distances: Vectors) -> Floats:
    table = as_distances(distances)
    if len(table) < 2:
        raise InputError(f"clustering needs two documents or more, and {table.names[0]} is alone")
    return table.values
