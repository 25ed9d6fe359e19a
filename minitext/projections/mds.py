"""Multidimensional scaling: draw a map on which the distances are as true as they can be."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import ROUNDING, Floats
from minitext.core.checked import Vectors
from minitext.core.errors import InputError, check_count, check_size
from minitext.core.printing import Parts, Shown
from minitext.core.tables import Table
from minitext.projections.pca import MAX_EIGEN, eigenvectors, fix_signs
from minitext.projections.smacof import smacof
from minitext.vectors.distance_tables import as_distances
from minitext.vectors.distances import euclidean_distances


def double_centre(distances: Vectors) -> Table:
    """B[i, j] = -(d[i, j]^2 - mean of row i - mean of column j + mean of all) / 2.

    The means are of squared distances. B holds the dot products of the points, centred.

    >>> double_centre([[0, 2], [2, 0]]).tolist()
    [[1.0, -1.0], [-1.0, 1.0]]
    """
    table = as_distances(distances)
    squares = table.values**2
    row_means, column_means = squares.mean(axis=1, keepdims=True), squares.mean(axis=0)
    return table.with_values(-(squares - row_means - column_means + squares.mean()) / 2)


def classical_mds(distances: Vectors, dimensions: int = 2) -> Table:
    """Axis k is the k-th eigenvector of `double_centre`, times the root of its eigenvalue.

    An axis that the distances do not need is all zeros.

    >>> classical_mds([[0, 1, 3], [1, 0, 2], [3, 2, 0]])
            x      y
    0  -1.333  0.000
    1  -0.333  0.000
    2   1.667  0.000
    """
    check_count(dimensions, "the number of dimensions")
    table = as_distances(distances)
    check_map_size(len(table))
    values, vectors = eigenvectors(double_centre(table), min(dimensions, len(table)))
    points: Floats = np.zeros((len(table), dimensions))
    for axis, (value, vector) in enumerate(zip(values, vectors, strict=True)):
        if value > ROUNDING * values[0]:  # anything less is rounding error, or has no root
            points[:, axis] = vector * np.sqrt(value)
    return Table(points, table.names, list("xyz")[:dimensions] if dimensions <= 3 else None)


def stress(distances: Vectors, points: Vectors) -> float:
    """sqrt(sum (true - drawn)^2 / sum true^2) over all pairs: 0 for a perfect map.

    >>> stress([[0, 4], [4, 0]], [[0], [3]])
    0.25
    """
    true, drawn = as_distances(distances).values, euclidean_distances(points).values
    if len(true) != len(drawn):
        raise InputError(f"got distances among {len(true)} documents but {len(drawn)} points")
    total = np.sum(true**2) or 1  # documents that are all the same are 0 apart
    return float(np.sqrt(np.sum((true - drawn) ** 2) / total))


@dataclass(frozen=True, eq=False, repr=False)
class Map(Shown):
    """A row of coordinates for each document, and their `stress`."""

    points: Table
    stress: float

    def _parts(self) -> Parts:
        return [*self.points._parts(), f"Stress {self.stress:.3f}, where 0 is a perfect map."]


def mds(distances: Vectors, dimensions: int = 2, refine: bool = True) -> Map:
    """`classical_mds`, and then, unless `refine` is false, small moves that lower its stress.

    >>> round(mds([[0, 3, 4], [3, 0, 5], [4, 5, 0]]).stress, 6)
    0.0
    """
    table = as_distances(distances)
    points = classical_mds(table, dimensions)
    if refine and stress(table, points) > 1e-6:
        moved = smacof(table.values, points.values)  # the small moves
        points = points.with_values(fix_signs(moved.T).T)  # it wants an axis in each row
    return Map(points, stress(table, points))


def check_map_size(documents: int) -> None:
    """Refuse too large a map. A caller may ask before it measures all the distances."""
    check_size(documents, MAX_EIGEN, "a map")
