"""Multidimensional scaling: draw a map on which the distances are as true as they can be."""

from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import ROUNDING, Floats, row_blocks
from minitext.core.errors import InputError, check_count
from minitext.core.progress import track
from minitext.core.sparse import Vectors
from minitext.core.tables import Table
from minitext.projections.pca import MAX_EIGEN, eigenvectors, fix_signs
from minitext.vectors.distances import as_distances, check_pairwise, euclidean_distances

_MAX_STEPS = 1_000
_TOLERANCE = 1e-6  # stop when a step removes less than this share of the misfit


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    """`stress` = sqrt(sum (true - drawn)^2 / sum true^2) over all pairs: 0 for a perfect map."""

    points: Table
    stress: float

    def __repr__(self) -> str:
        return f"{self.points}\nstress {self.stress:.3f}"


def double_centre(distances: Vectors) -> Table:
    """B[i, j] = -(d[i, j]^2 - mean of row i - mean of column j + mean of all) / 2.

    The means are of squared distances. B holds the dot products of the points, centred.

    >>> double_centre([[0, 2], [2, 0]]).tolist()
    [[1.0, -1.0], [-1.0, 1.0]]
    """
    table = as_distances(distances)
    squares = table.values**2
    means = squares.mean(axis=0)
    return Table((means[:, None] + means - means.mean() - squares) / 2, table.names, table.names)


def check_map_size(documents: int) -> None:
    """Refuse too large a map. A caller may ask before it measures all the distances."""
    check_pairwise(documents, MAX_EIGEN, "a map")


def mds(distances: Vectors, dimensions: int = 2, refine: bool = True) -> Map:
    """Classical scaling, refined by SMACOF unless `refine` is false.

    Classically, axis k is the k-th eigenvector of `double_centre` times the root of its
    eigenvalue. An axis that the distances do not need is all zeros.

    >>> mds([[0, 1, 3], [1, 0, 2], [3, 2, 0]])
            x      y
    0  -1.333  0.000
    1  -0.333  0.000
    2   1.667  0.000
    stress 0.000
    """
    check_count(dimensions, "the number of dimensions")
    table = as_distances(distances)
    check_map_size(len(table))
    scale = table.values.max() or 1.0
    values, vectors = eigenvectors(double_centre(table) / scale**2, min(dimensions, len(table)))
    points: Floats = np.zeros((len(table), dimensions))
    points[:, : len(values)] = vectors.T * np.sqrt(np.where(values > ROUNDING, values, 0))
    if refine and stress(table, points * scale) > 1e-6:
        points = _smacof(table.values / scale, points)
    axes = list("xyz")[:dimensions] if dimensions <= 3 else None
    placed = Table(fix_signs(points.T).T * scale, table.names, axes)
    return Map(placed, stress(table, placed))


def stress(distances: Vectors, points: Vectors) -> float:
    """How badly the points show the distances; see `Map`.

    >>> stress([[0, 4], [4, 0]], [[0], [3]])
    0.25
    """
    true, drawn = as_distances(distances).values, euclidean_distances(points).values
    if len(true) != len(drawn):
        raise InputError(f"got distances among {len(true)} documents but {len(drawn)} points")
    misfit = np.linalg.norm(true - drawn)
    return float(misfit / (np.linalg.norm(true) or 1))


def _smacof(true: Floats, points: Floats) -> Floats:
    """Repeat `_improve`, which never makes a map worse.

    Successive steps point much the same way, so we overshoot each by most of the last one, and
    take the overshoot back whenever it did harm.
    """
    trial, best_misfit, streak = points, np.inf, 0
    total = float(np.vdot(true, true))
    for _ in track(iter(range(_MAX_STEPS)), "refining the map"):
        improved, misfit = _improve(true, trial, total)
        if misfit > best_misfit and streak > 1:
            trial, streak = points, 0
            continue
        trial = improved + (improved - points) * streak / (streak + 3)
        points, gain, best_misfit, streak = improved, best_misfit - misfit, misfit, streak + 1
        if gain <= _TOLERANCE * misfit:
            break
    return points


def _improve(true: Floats, points: Floats, total: float) -> tuple[Floats, float]:
    """Move x[i] to the mean over j of (x[i] - x[j]) * true[i, j] / drawn[i, j].

    Also gives the sum of (true - drawn)^2 before the move, which follows from the same sums.
    """
    count = len(points)
    squares, ones = (points**2).sum(axis=1), np.ones(count)
    # One product of these gives |a - b|^2 = -2 a . b + a . a + b . b, plus a speck against 0 / 0.
    left = np.column_stack([-2 * points, squares + 1e-14, ones])
    right = np.column_stack([points, ones, squares])
    sums = np.empty_like(right)
    for rows in row_blocks(count, count, 2**15):
        ratios = left[rows] @ right.T
        np.divide(true[rows], np.sqrt(ratios, out=ratios), out=ratios)
        sums[rows] = ratios @ right
    pulls = sums[:, -2, None] * points - sums[:, :-2]
    misfit = total - 4 * np.vdot(points, pulls) + 2 * count * squares.sum()
    return pulls / count, float(misfit)
