"""Principal component analysis: new axes along which the documents differ most."""

from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import ROUNDING, Floats
from minitext.core.errors import InputError, check_count
from minitext.core.printing import format_rows
from minitext.core.sparse import Vectors, as_sparse, as_table, as_vectors
from minitext.core.tables import Labelled, Table

MAX_EIGEN = 5_000  # an eigendecomposition of side n takes n^3 steps


def centre(vectors: Vectors) -> Table:
    """Subtract from each column its mean, which moves the origin to the middle of the points.

    >>> centre([[1, 10], [3, 30]]).tolist()
    [[-1.0, -10.0], [1.0, 10.0]]
    """
    table = as_table(vectors)
    shifted = table.values - table.values[0]  # so that a constant column gives exact zeros
    return Table(shifted - shifted.mean(axis=0), table.names, table.terms)


def covariance(vectors: Vectors) -> Table:
    """S = X^T X / (N - 1), where X holds the N centred rows.

    >>> covariance([[1, 10], [3, 30]]).tolist()
    [[2.0, 20.0], [20.0, 200.0]]
    """
    _check_side(len(as_vectors(vectors).terms))
    table = centre(vectors)
    _check_several(table)
    return Table(table.values.T @ table.values / (len(table) - 1), table.terms, table.terms)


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


def fix_signs(axes: Floats) -> Floats:
    """An axis may point either way. We make the first of its largest entries positive."""
    size = abs(axes)
    leading = (size >= size.max(axis=1, keepdims=True) * (1 - 1e-9)).argmax(axis=1)
    return np.where(axes[np.arange(len(axes)), leading, None] < 0, -axes, axes) + 0.0


def project(vectors: Vectors, axes: Vectors) -> Table:
    """Each row's coordinates: its dot product with each axis.

    >>> project([[3, 4]], [[0, 1]]).tolist()
    [[4.0]]
    """
    table, directions = as_table(vectors), as_table(axes)
    if len(table.terms) != len(directions.terms):
        raise InputError(f"rows of length {len(table.terms)} do not fit these axes")
    return Table(table.values @ directions.values.T, table.names, directions.names)


@dataclass(frozen=True, eq=False, repr=False)
class Components:
    """The result of `pca`. `explained` is each axis's share of all the variance."""

    points: Table
    axes: Table
    mean: Floats
    variances: Floats
    explained: Floats

    def project(self, vectors: Vectors) -> Table:
        """Place new rows on the same axes. The columns of a labelled table are matched by term."""
        if isinstance(vectors, Labelled) and not set(vectors.terms).isdisjoint(self.axes.terms):
            vectors = as_sparse(vectors).with_terms(self.axes.terms)
        points = project(vectors, self.axes)
        return Table(points.values - self.axes.values @ self.mean, points.names, points.terms)

    def __repr__(self) -> str:
        rows = zip(self.axes.names, self.explained, np.cumsum(self.explained), strict=True)
        return f"{self.points}\n\n{format_rows(['', 'explained', 'in all'], rows)}"


def pca(vectors: Vectors, components: int | None = None) -> Components:
    """Project the centred rows on the leading eigenvectors of their covariance.

    By default all axes with any variance are kept.

    >>> result = pca([[0, 0], [3, 4], [6, 8]], 1)
    >>> result.points.round(6).tolist(), result.explained.round(6).tolist()
    ([[-5.0], [0.0], [5.0]], [1.0])
    """
    _check_side(min(as_vectors(vectors).shape))  # before a sparse table is made dense
    table = as_table(vectors)
    centred = centre(table)
    _check_several(table)
    count, width = table.shape
    if width <= count:
        variances, axes = eigenvectors(covariance(table), width)
    else:
        # X X^T is smaller than X^T X and has the same eigenvalues. X^T carries its vectors over.
        variances, mixes = eigenvectors(centred.values @ centred.values.T / (count - 1), count)
        axes = mixes @ centred.values
    rank = int(np.count_nonzero(variances > ROUNDING * variances[0]))
    if rank == 0:
        raise InputError("the documents are all alike, so there is no direction of most variance")
    components = rank if components is None else components
    check_count(components, "the number of components")
    if components > rank:
        raise InputError(f"cannot find {components} components: the documents span only {rank}")
    axes = axes[:components] / np.linalg.norm(axes[:components], axis=1, keepdims=True)
    named = Table(fix_signs(axes), [f"PC{k + 1}" for k in range(components)], table.terms)
    kept = variances[:components]
    mean = table.values.mean(axis=0)
    return Components(project(centred, named), named, mean, kept, kept / variances[:rank].sum())


def _check_several(table: Table) -> None:
    if len(table) < 2:
        raise InputError(f"variance needs two documents or more, and {table.names[0]} is alone")


def _check_side(side: int) -> None:
    if side > MAX_EIGEN:
        raise InputError(
            f"eigenvectors are limited to a matrix of side {MAX_EIGEN:,}, not {side:,}; "
            "use fewer documents or fewer terms"
        )
