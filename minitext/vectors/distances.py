"""How far apart documents are: by the angle between their vectors, or in a straight line."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Floats, as_floats, row_blocks
from minitext.core.errors import InputError, check_choice
from minitext.core.progress import track
from minitext.core.sparse import SparseTable, Vectors, as_table, as_vectors
from minitext.core.tables import Table
from minitext.fast.dot_products import (
    PRECISION,
    dot_product_blocks,
    mirrored,
    row_lengths,
    squared_lengths,
    to_squared_distances,
)

METRICS = ("cosine", "euclidean")
MAX_PAIRWISE = 10_000  # the table of all pairs then takes 800 MB


class Distances(Table):
    """A table known to be square, symmetric, not negative, and zero on its diagonal."""

    def __init__(self, values: Floats, names: Sequence[str]) -> None:
        super().__init__(values.view(), names, names)
        self.values.flags.writeable = False  # so that it stays so


def dot_product(a: ArrayLike, b: ArrayLike) -> float:
    """a . b = a[0] * b[0] + a[1] * b[1] + ...

    >>> dot_product([1, 2, 3], [4, 5, 6])
    32.0
    """
    first, second = as_floats(a, 1), as_floats(b, 1)
    if len(first) != len(second):
        raise InputError(f"the vectors differ in length: {len(first)} and {len(second)}")
    return float(first @ second)


def cosine_similarity(a: ArrayLike, b: ArrayLike) -> float:
    """cos(a, b) = a . b / (|a| |b|), where |a| = sqrt(a . a).

    >>> round(cosine_similarity([1, 2, 3], [3, 2, 1]), 3)
    0.714
    """
    return 1 - cosine_distance(a, b)


def cosine_distance(a: ArrayLike, b: ArrayLike) -> float:
    """1 - cos(a, b): 0 for the same proportions, and 1 for nothing in common.

    >>> cosine_distance([3, 0, 3], [0, 3, 0])
    1.0
    """
    return float(cosine_distances([as_floats(a, 1), as_floats(b, 1)])[0, 1])


def euclidean_distance(a: ArrayLike, b: ArrayLike) -> float:
    """|a - b| = sqrt((a[0] - b[0])^2 + (a[1] - b[1])^2 + ...)

    >>> euclidean_distance([2, 6], [5, 10])
    5.0
    """
    return float(euclidean_distances([as_floats(a, 1), as_floats(b, 1)])[0, 1])


def cosine_distances(vectors: Vectors) -> Distances:
    """`cosine_distance` between every two rows.

    >>> cosine_distances([[1, 0], [1, 1], [0, 2]])
           0      1      2
    0  0.000  0.293  1.000
    1  0.293  0.000  0.293
    2  1.000  0.293  0.000
    """
    return pairwise_distances(vectors, "cosine")


def euclidean_distances(vectors: Vectors) -> Distances:
    """`euclidean_distance` between every two rows.

    >>> euclidean_distances([[0, 0], [3, 4]]).tolist()
    [[0.0, 5.0], [5.0, 0.0]]
    """
    return pairwise_distances(vectors, "euclidean")


def pairwise_distances(vectors: Vectors, metric: str) -> Distances:
    """The distance, "cosine" or "euclidean", between every two rows.

    >>> pairwise_distances([[1], [4]], "euclidean").tolist()
    [[0.0, 3.0], [3.0, 0.0]]
    """
    table = as_vectors(vectors)
    check_pairwise(len(table))
    square = mirrored(distance_blocks(table, table, metric, upper=True), len(table))
    np.fill_diagonal(square, 0)
    return Distances(square, table.names)


def check_pairwise(
    documents: int, limit: int = MAX_PAIRWISE, job: str = "comparing all pairs"
) -> None:
    """Refuse work that grows with the square of the documents, before any of it is done."""
    if documents > limit:
        raise InputError(
            f"{job} is limited to {limit:,} documents, and there are {documents:,}; "
            "use fewer or longer ones"
        )


def distance_blocks(
    left: Table | SparseTable, right: Table | SparseTable, metric: str, upper: bool = False
) -> Iterator[tuple[slice, Floats]]:
    """The distances from a few rows of `left` at a time to the rows of `right`.

    `upper` is as for `dot_product_blocks`.
    """
    check_choice(metric, "metric", METRICS)
    if metric == "euclidean" and isinstance(left, Table) and isinstance(right, Table):
        # Moving the origin among the points changes no distance, and saves precision.
        origin = right.values[0]
        left, right = Table(left.values - origin), Table(right.values - origin)
    measure = row_lengths if metric == "cosine" else squared_lengths
    left_sizes, right_sizes = measure(left), measure(right)
    for rows, block in track(dot_product_blocks(left, right, upper), "measuring distances"):
        across = right_sizes[rows.start * upper :]
        if metric == "cosine":
            block *= 1 / left_sizes[rows, None]
            block *= 1 / across
            np.subtract(1, block, out=block)
            block[block < PRECISION] = 0
        else:
            np.sqrt(to_squared_distances(block, left_sizes[rows], across), out=block)
        yield rows, block


def as_distances(matrix: Vectors) -> Distances:
    """Check that a matrix holds distances, and remove its rounding error."""
    if isinstance(matrix, Distances):
        return matrix
    table = as_table(matrix)
    values, names = table.values, table.names
    if len(names) != len(table.terms):
        raise InputError(f"a distance matrix must be square, not of shape {table.shape}")
    check_pairwise(len(names))
    slack = 1e-7 * max(values.max(), 1e-5)
    if values.min() < -slack:
        row, column = divmod(int(values.argmin()), len(names))
        raise InputError(f"the distance from {names[row]} to {names[column]} is negative")
    if values.diagonal().max() > slack:
        name = names[values.diagonal().argmax()]
        raise InputError(f"the distance from {name} to itself is not 0; are these similarities?")
    exact = np.empty(values.shape)
    for rows in row_blocks(len(names), len(names), 2**18):
        there, back = values[rows], np.ascontiguousarray(values[:, rows].T)
        if (gaps := abs(there - back)).max() > slack:
            row, column = divmod(int(gaps.argmax()), len(names))
            raise InputError(
                f"a distance matrix must be symmetric, but from {names[rows][row]} to "
                f"{names[column]} is {there[row, column]} and back is {back[row, column]}"
            )
        np.maximum(np.maximum(there, back), 0, out=exact[rows])
    np.fill_diagonal(exact, 0)
    return Distances(exact, names)
