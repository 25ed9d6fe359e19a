"""Principal component analysis: new axes along which the documents differ most."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import ROUNDING, Floats
from minitext.core.checked import Vectors, as_table, as_vectors, in_columns_of
from minitext.core.columns import Column
from minitext.core.errors import InputError, check_count
from minitext.core.printing import Grid, Parts, Shown
from minitext.core.tables import Table

MAX_EIGEN = 5_000  # an eigendecomposition of side n takes n^3 steps


def centre(vectors: Vectors) -> Table:
    """Subtract from each column its mean, which moves the origin to the middle of the points.

    >>> centre([[1, 10], [3, 30]]).tolist()
    [[-1.0, -10.0], [1.0, 10.0]]
    """
    table = as_table(vectors)
    # Moving every row alike changes nothing, and this way a constant column gives exact zeros.
    shifted = table.values - table.values[0]
    return table.with_values(shifted - shifted.mean(axis=0))


def covariance(vectors: Vectors) -> Table:
    """S = X^T X / (N - 1), where X holds the N centred rows.

    >>> covariance([[1, 10], [3, 30]]).tolist()
    [[2.0, 20.0], [20.0, 200.0]]
    """
    _check_side(len(as_vectors(vectors).terms))
    table = centre(vectors)
    _check_several(table)
    x = table.values
    return Table(x.T @ x / (len(x) - 1), table.terms, table.terms)


def eigenvectors(symmetric: Vectors, how_many: int) -> tuple[Floats, Floats]:
    """The largest eigenvalues, largest first, and their unit eigenvectors, one a row.

    >>> values, vectors = eigenvectors([[2, 0], [0, 5]], 1)
    >>> values.tolist(), vectors.tolist()
    ([5.0], [[0.0, 1.0]])
    """
    check_count(how_many, "the number of eigenvectors")
    matrix = as_table(symmetric).values
    _check_side(min(matrix.shape))
    if matrix.shape != matrix.T.shape or abs(matrix - matrix.T).max() > 1e-9 * abs(matrix).max():
        raise InputError("eigenvectors are found only for a square, symmetric matrix")
    if how_many > len(matrix):
        raise InputError(f"a matrix of side {len(matrix)} has no {how_many} eigenvectors")
    values, vectors = np.linalg.eigh(matrix)  # smallest first, one a column
    return values[::-1][:how_many], fix_signs(vectors.T[::-1][:how_many])


def project(vectors: Vectors, axes: Vectors) -> Table:
    """Each row's coordinates: its dot product with each axis. Terms are matched by name.

    >>> project([[3, 4]], [[0, 1]]).tolist()
    [[4.0]]
    """
    directions = as_table(axes)
    table = as_table(in_columns_of(directions, as_vectors(vectors)))
    return Table(table.values @ directions.values.T, table.names, directions.names)


def pca(vectors: Vectors, components: int | None = None) -> Components:
    """Centre the rows, and project them on the leading eigenvectors of their covariance.

    By default all axes with any variance are kept.

    >>> result = pca([[0, 0], [3, 4], [6, 8]], 1)
    >>> result.points.round(6).tolist(), result.explained.round(6).tolist()
    ([[-5.0], [0.0], [5.0]], [1.0])
    """
    _check_side(min(as_vectors(vectors).shape))  # before a sparse table is made dense
    table = as_table(vectors)
    centred = centre(table)
    variances, directions = _principal_axes(centred)
    kept = _how_many_to_keep(components, len(variances))
    names = [f"PC{number}" for number in range(1, kept + 1)]
    axes = Table(directions[:kept], names, table.terms)
    return Components(
        points=project(centred, axes),
        axes=axes,
        mean=table.mean(axis=0),
        variances=Column(variances[:kept], names, "variance"),
        explained=Column(variances[:kept] / variances.sum(), names, "explained"),
    )


def _principal_axes(centred: Table) -> tuple[Floats, Floats]:
    """Those eigenvalues of the covariance that are above 0, and their eigenvectors."""
    _check_several(centred)
    x, (documents, terms) = centred.values, centred.shape
    if terms <= documents:
        variances, axes = eigenvectors(covariance(centred), terms)
    else:
        # With 62 books and 20,000 words, X^T X is huge and X X^T is only 62 by 62.
        # If X X^T u = c u, then multiplying by X^T gives X^T X (X^T u) = c (X^T u). So the small
        # one has the same eigenvalues, and X^T turns its eigenvectors into those that we want.
        variances, small_axes = eigenvectors(x @ x.T / (documents - 1), documents)
        axes = small_axes @ x
    is_real = variances > ROUNDING * variances[0]
    unit_axes = axes[is_real] / np.linalg.norm(axes[is_real], axis=1, keepdims=True)
    return variances[is_real], fix_signs(unit_axes)


@dataclass(frozen=True, eq=False, repr=False)
class Components(Shown):
    """The result of `pca`. `explained` is each axis's share of all the variance."""

    points: Table
    axes: Table
    mean: Column
    variances: Column
    explained: Column

    def project(self, vectors: Vectors) -> Table:
        """Place new rows on the same axes, about the same mean."""
        points = project(vectors, self.axes)
        # (x - mean) . axis = x . axis - mean . axis
        return points.with_values(points.values - self.axes.values @ self.mean)

    def _parts(self) -> Parts:
        rows = zip(self.axes.names, self.explained, np.cumsum(self.explained), strict=True)
        first_axes = self.points.take_columns(np.arange(min(len(self.axes), 6)))
        return [
            *first_axes._parts(),
            Grid.excerpt(["", "explained", "in all"], rows, len(self.axes)),
        ]


def fix_signs(axes: Floats) -> Floats:
    """An axis may point either way. We turn each so that its largest entry is positive."""
    turned = axes.copy()
    for axis in turned:
        is_largest = abs(axis) >= abs(axis).max() * (1 - 1e-9)  # but for rounding error
        if axis[is_largest][0] < 0:
            axis *= -1
    return turned + 0.0  # which turns -0.0 into 0.0


def _how_many_to_keep(wanted: int | None, found: int) -> int:
    if found == 0:
        raise InputError("the documents are all alike, so there is no direction of most variance")
    if wanted is None:
        return found
    check_count(wanted, "the number of components")
    if wanted > found:
        raise InputError(f"cannot find {wanted} components: the documents span only {found}")
    return wanted


def _check_several(table: Table) -> None:
    if len(table) < 2:
        raise InputError(f"variance needs two documents or more, and {table.names[0]} is alone")


def _check_side(side: int) -> None:
    if side > MAX_EIGEN:
        raise InputError(
            f"eigenvectors are limited to a matrix of side {MAX_EIGEN:,}, not {side:,}; "
            "use fewer documents or fewer terms"
        )
