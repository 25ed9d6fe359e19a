"""k nearest neighbours: a document probably has the label that those nearest to it have."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import Floats, Ints, largest
from minitext.core.errors import InputError, check_count, check_not_string
from minitext.core.printing import format_rows
from minitext.core.sparse import SparseTable, Vectors, as_vectors
from minitext.vectors.distances import check_pairwise, distance_blocks

MAX_SEARCHED = 200_000  # memory stays small, but the time grows with the square


@dataclass(frozen=True, eq=False, repr=False)
class Neighbours:
    """A row for each document: where its neighbours stand in `among`, and how far they are."""

    positions: Ints
    distances: Floats
    names: list[str]
    among: list[str]

    def __repr__(self) -> str:
        rows = [
            (name, self.among[position], distance)
            for row, name in enumerate(self.names[:20])
            for position, distance in zip(self.positions[row], self.distances[row], strict=True)
        ]
        more = f"\n... the first 20 of {len(self.names):,} documents" if self.names[20:] else ""
        return format_rows(["document", "neighbour", "distance"], rows) + more


def nearest_neighbours(
    vectors: Vectors, k: int = 3, metric: str = "euclidean", among: Vectors | None = None
) -> Neighbours:
    """Each row's k nearest other rows, or its k nearest rows of `among`, nearest first.

    Of equally near rows the earlier comes first.

    >>> nearest_neighbours([[0], [1], [5]], 2).positions.tolist()
    [[1, 2], [0, 2], [1, 0]]
    """
    check_count(k, "the number of neighbours")
    table = as_vectors(vectors)
    others = table if among is None else as_vectors(among)
    if k > (available := len(others) - (among is None)):
        raise InputError(f"cannot find {k} neighbours among {available} other documents")
    sparse = isinstance(table, SparseTable) and isinstance(others, SparseTable)
    if table.terms != others.terms if sparse else len(table.terms) != len(others.terms):
        raise InputError("the two tables have different columns; count the texts together")
    check_pairwise(min(len(table), len(others)), MAX_SEARCHED, "the search for neighbours")
    positions, distances = np.empty((len(table), k), int), np.empty((len(table), k))
    for rows, block in distance_blocks(table, others, metric):
        if among is None:
            np.fill_diagonal(block[:, rows], np.inf)  # nobody is their own neighbour
        positions[rows] = block.argmin(1)[:, None] if k == 1 else [largest(-d, k) for d in block]
        distances[rows] = np.take_along_axis(block, positions[rows], axis=1)
    return Neighbours(positions, distances, table.names, others.names)


def vote(labels: Iterable[str]) -> str:
    """The commonest label, given nearest first. A tie goes to the tied label that is nearest.

    >>> vote(["Doyle", "Dickens", "Dickens"]), vote(["Doyle", "Dickens"])
    ('Dickens', 'Doyle')
    """
    check_not_string(labels, "labels")
    votes = Counter(labels)
    if not votes:
        raise InputError("a vote needs at least one neighbour")
    return max(votes, key=votes.__getitem__)


def leave_one_out(
    vectors: Vectors, labels: Sequence[str], k: int = 3, metric: str = "euclidean"
) -> list[str]:
    """The label that each row would get from its neighbours, were its own hidden.

    >>> leave_one_out([[0], [1], [5], [6]], ["a", "a", "b", "c"], k=1)
    ['a', 'a', 'c', 'b']
    """
    check_not_string(labels, "labels")
    found = nearest_neighbours(vectors, k, metric)
    if len(labels) != len(found.names):
        raise InputError(f"got {len(found.names)} rows but {len(labels)} labels")
    return [vote(labels[position] for position in row) for row in found.positions]
