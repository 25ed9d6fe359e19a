"""A tree of merges: cut it into groups, or print it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from minitext.core.arrays import Floats, number_by_appearance
from minitext.core.columns import Column
from minitext.core.errors import InputError, check_count
from minitext.core.names import captions
from minitext.core.printing import WIDTH, Parts, Shown, one_line, opening, shorten
from minitext.vectors.distance_tables import Distances

_WIDTH = 40
_MAX_LINES = 100
_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
_GLYPHS = " ───│┘└┴│┐┌┬│┤├┼"  # indexed by the sum of the directions that leave a cell


class Merge(NamedTuple):
    """Two clusters are joined. Each goes by the number of one of its documents; both then by b."""

    a: int
    b: int
    distance: float


@dataclass(frozen=True, eq=False, repr=False)
class Tree(Shown):
    """`linkage` is in SciPy's form: row k is [child, child, distance, size] of cluster n + k.

    >>> tree = Tree(np.array([[0, 2, 0.5, 2], [1, 3, 1.0, 3]]), ["A", "B", "C"])
    >>> tree
    1.000                                  0
    ┌─────────────────────────────────────── B
    └───────────────────┬─────────────────── A
                        └─────────────────── C
    >>> tree.cut(2).tolist()
    [0, 1, 0]
    """

    linkage: Floats
    names: list[str]

    @classmethod
    def of(cls, merges: Sequence[Merge], names: list[str]) -> Tree:
        """Sort the merges by distance, and number the k-th new cluster n + k."""
        heights, raised = [0.0] * len(names), []
        for a, b, distance in merges:  # rounding must not put a merge below one of its children
            heights[b] = max(distance, heights[a], heights[b])
            raised.append(Merge(a, b, heights[b]))
        number, size, rows = list(range(len(names))), [1] * len(names), []
        for k, (a, b, height) in enumerate(sorted(raised, key=lambda merge: merge.distance)):
            size[b] += size[a]
            rows.append((*sorted((number[a], number[b])), height, size[b]))
            number[b] = len(names) + k
        return cls(np.array(rows, float), names)

    def children(self) -> list[list[int]]:
        """The two clusters that each merge joined."""
        return list(self.linkage[:, :2].astype(int).tolist())

    def cut(self, groups: int) -> Column:
        """Each document's group once the last merges are undone, numbered as they first appear."""
        check_count(groups, "the number of groups")
        leaves = len(self.names)
        distinct = 1 + np.count_nonzero(self.linkage[:, 2])
        if groups > distinct:
            raise InputError(f"cannot make {groups} groups from {distinct} distinct documents")
        group = list(range(2 * leaves - groups))
        for merge, (a, b) in reversed(list(enumerate(self.children()[: leaves - groups]))):
            group[a] = group[b] = group[leaves + merge]
        return Column(number_by_appearance(np.array(group[:leaves])), self.names, "group")

    def leaf_order(self) -> list[int]:
        """The documents in the order in which no branches cross."""
        leaves, children = len(self.names), self.children()
        order, waiting = [], [2 * leaves - 2]
        while waiting:
            cluster = waiting.pop()
            if cluster < leaves:
                order.append(cluster)
            else:
                waiting += reversed(children[cluster - leaves])
        return order

    def text(self, labels: Sequence[str] | None = None) -> str:
        """A dendrogram with a line for each document. Branches join at their distance."""
        if labels and len(labels) != len(self.names):
            raise InputError(f"got {len(self.names)} documents but {len(labels)} labels")
        labels = labels or captions(self.names)
        order, top = self.leaf_order(), self.linkage[-1, 2]
        line = np.argsort(order).tolist()  # where each cluster's branch runs ...
        column = [_WIDTH - 1] * len(order)  # ... and where it forks
        grid = np.zeros((len(order), _WIDTH), int)
        grid[:, -1] = _RIGHT
        for (a, b), height in zip(self.children(), self.linkage[:, 2], strict=True):
            fork = min(_WIDTH - 2, round((_WIDTH - 1) * (1 - height / top))) if top else _WIDTH - 2
            for child in (a, b):
                grid[line[child], fork : column[child]] |= _RIGHT
                grid[line[child], fork + 1 : column[child] + 1] |= _LEFT
            grid[line[a] : line[b], fork] |= _DOWN
            grid[line[a] + 1 : line[b] + 1, fork] |= _UP
            line.append((line[a] + line[b]) // 2)
            column.append(fork)
        lines = [
            "".join(_GLYPHS[cell] for cell in row) + " " + one_line(labels[leaf])
            for row, leaf in zip(grid.tolist(), order, strict=True)
        ]
        return "\n".join([f"{top:.3f}".ljust(_WIDTH - 1) + "0", *lines])

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Floats:
        return np.array(self.linkage, dtype)

    def _parts(self) -> Parts:
        labels = [shorten(label, WIDTH - _WIDTH - 1) for label in captions(self.names)]
        lines = self.text(labels).split("\n")
        if len(labels) <= _MAX_LINES:
            return ["\n".join(lines)]
        return ["\n".join(lines[:21]), f"... 20 of {len(labels):,} documents; .text() has them all"]


@dataclass(frozen=True, eq=False, repr=False)
class Forest(Shown):
    """A tree that is still growing: the clusters so far, and the distances between them."""

    merges: list[Merge]
    clusters: list[list[str]]
    distances: Distances
    newest: int  # which of the clusters the last merge made

    @classmethod
    def of(cls, names: list[str], merges: list[Merge], live: list[int], table: Floats) -> Forest:
        """From UPGMA's working table, of which only the `live` rows and columns count."""
        members = [[name] for name in names]
        for a, b, _ in merges:
            members[b] = members[a] + members[b]
        clusters = [members[row] for row in live]
        between = table[np.ix_(live, live)]
        np.fill_diagonal(between, 0)
        labels = ["+".join(captions(cluster)) for cluster in clusters]
        return cls(list(merges), clusters, Distances(between, labels), live.index(merges[-1].b))

    def _parts(self) -> Parts:
        made, distance = opening(self.distances.names[self.newest], 65), self.merges[-1].distance
        return [
            f"Merge {len(self.merges)} makes {made}, at {distance:.3f}",
            *self.distances._parts(),
        ]
