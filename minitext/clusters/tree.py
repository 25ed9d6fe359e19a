"""A tree of merges: cut it into groups, or print it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import DTypeLike

from minitext.core.arrays import Floats, Ints, number_by_appearance
from minitext.core.errors import InputError, check_count
from minitext.core.printing import one_line

_WIDTH = 40
_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
_GLYPHS = " ───│┘└┴│┐┌┬│┤├┼"  # indexed by the sum of the directions that leave a cell


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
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

    def children(self) -> list[list[int]]:
        """The two clusters that each merge joined."""
        return list(self.linkage[:, :2].astype(int).tolist())

    def cut(self, groups: int) -> Ints:
        """Each document's group once the last merges are undone, numbered as they first appear."""
        check_count(groups, "the number of groups")
        leaves = len(self.names)
        distinct = 1 + np.count_nonzero(self.linkage[:, 2])
        if groups > distinct:
            raise InputError(f"cannot make {groups} groups from {distinct} distinct documents")
        group = list(range(2 * leaves - groups))
        for merge, (a, b) in reversed(list(enumerate(self.children()[: leaves - groups]))):
            group[a] = group[b] = group[leaves + merge]
        return number_by_appearance(np.array(group[:leaves]))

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
            "".join(_GLYPHS[cell] for cell in row) + " " + one_line((labels or self.names)[leaf])
            for row, leaf in zip(grid.tolist(), order, strict=True)
        ]
        return "\n".join([f"{top:.3f}".ljust(_WIDTH - 1) + "0", *lines])

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Floats:
        return np.array(self.linkage, dtype)

    def __repr__(self) -> str:
        return self.text()
