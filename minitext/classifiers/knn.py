"""k nearest neighbours: a document probably has the label that those nearest to it have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from minitext.classifiers.folds import folds
from minitext.core.arrays import Floats, Ints, smallest
from minitext.core.checked import Vectors, as_vectors, in_same_columns
from minitext.core.errors import InputError, check_count, check_not_string, check_size
from minitext.core.names import caption
from minitext.core.printing import Grid, Parts, Shown
from minitext.vectors.distances import distance_blocks, pairwise_distances

MAX_SEARCHED = 200_000  # memory stays small, but the time grows with the square


@dataclass(frozen=True, eq=False, repr=False)
class Neighbours(Shown):
    """A row for each document: where its neighbours stand in `among`, and how far they are."""

    positions: Ints
    distances: Floats
    names: list[str]
    among: list[str]

    def _parts(self) -> Parts:
        rows = (
            (caption(name), caption(self.among[position]), distance)
            for row, name in enumerate(self.names)
            for position, distance in zip(self.positions[row], self.distances[row], strict=True)
        )
        return [Grid.excerpt(["document", "neighbour", "distance"], rows, self.positions.size)]


def nearest_neighbours(
    vectors: Vectors, k: int = 3, metric: str = "euclidean", among: Vectors | None = None
) -> Neighbours:
    """Each row's k nearest other rows, or its k nearest rows of `among`, nearest first.

    Of equally near rows the earlier comes first.

    >>> nearest_neighbours([[0], [1], [5]], 2).positions.tolist()
    [[1, 2], [0, 2], [1, 0]]
    """
    table = as_vectors(vectors)
    others = table if among is None else in_same_columns(table, among)
    _check_search(k, len(table), len(others) - 1 if among is None else len(others))
    positions, distances = np.empty((len(table), k), int), np.empty((len(table), k))
    for rows, block in distance_blocks(table, others, metric):  # a few rows at a time
        if among is None:
            np.fill_diagonal(block[:, rows], np.inf)  # nobody is their own neighbour
        positions[rows] = smallest(block, k)
        distances[rows] = np.take_along_axis(block, positions[rows], axis=1)  # look those up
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
    [(winner, _)] = votes.most_common(1)  # of equal counts, this keeps the one met first
    return winner


def leave_one_out(
    vectors: Vectors, labels: Sequence[str], k: int = 3, metric: str = "euclidean"
) -> list[str]:
    """The label that each row would get from its neighbours, were its own hidden.

    >>> leave_one_out([[0], [1], [5], [6]], ["a", "a", "b", "c"], k=1)
    ['a', 'a', 'c', 'b']
    """
    check_not_string(labels, "labels")
    distances, known = pairwise_distances(vectors, metric).values, np.array(labels, object)
    if len(known) != len(distances):
        raise InputError(f"got {len(distances)} rows but {len(known)} labels")
    _check_search(k, len(known), len(known) - 1)
    guesses = []
    for kept, left_out in folds(range(len(known))):  # one row in turn, and all the others
        to_the_others = distances[left_out][:, kept]
        [nearest] = smallest(to_the_others, k)
        guesses.append(vote(known[kept][nearest]))
    return guesses


def _check_search(k: int, rows: int, candidates: int) -> None:
    check_count(k, "the number of neighbours")
    if k > candidates:
        raise InputError(f"cannot find {k} neighbours among {candidates} other documents")
    # A few rows may search among any number. The + 1 is the row itself, which is no candidate.
    check_size(min(rows, candidates + 1), MAX_SEARCHED, "the search for neighbours")
