"""How far apart documents are: by the angle between their vectors, or in a straight line."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Floats, as_floats
from minitext.core.checked import Vectors, as_vectors
from minitext.core.errors import InputError, check_choice
from minitext.core.progress import track
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.fast.distance_blocks import cosine_blocks, euclidean_blocks, mirrored
from minitext.fast.dot_products import squared_lengths
from minitext.vectors.distance_tables import Distances, check_pairwise

METRICS = ("cosine", "euclidean")


def dot_product(a: ArrayLike, b: ArrayLike) -> float:
    """a . b = a[0] * b[0] + a[1] * b[1] + ...

    >>> dot_product([1, 2, 3], [4, 5, 6])
    32.0
    """
    a, b = _two_vectors(a, b)
    return float(np.sum(a * b))


def length(a: ArrayLike) -> float:
    """|a| = sqrt(a . a)"""
    return math.sqrt(dot_product(a, a))


def cosine_similarity(a: ArrayLike, b: ArrayLike) -> float:
    """cos(a, b) = a . b / (|a| |b|)

    >>> round(cosine_similarity([1, 2, 3], [3, 2, 1]), 3)
    0.714
    """
    if length(a) == 0 or length(b) == 0:
        raise InputError("a vector of zeros makes no angle with any other")
    cosine = dot_product(a, b) / (length(a) * length(b))
    return round(cosine, 15)  # rounding error could give parallel vectors 1.0000000000000002


def cosine_distance(a: ArrayLike, b: ArrayLike) -> float:
    """1 - cos(a, b): 0 for the same proportions, and 1 for nothing in common.

    >>> cosine_distance([3, 0, 3], [0, 3, 0])
    1.0
    """
    return 1 - cosine_similarity(a, b)


def euclidean_distance(a: ArrayLike, b: ArrayLike) -> float:
    """|a - b| = sqrt((a[0] - b[0])^2 + (a[1] - b[1])^2 + ...)

    >>> euclidean_distance([2, 6], [5, 10])
    5.0
    """
    a, b = _two_vectors(a, b)
    return length(a - b)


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
    # From a to b is as far as from b to a, so we measure one half of the table and mirror it.
    upper_half = distance_blocks(table, table, metric, upper_half=True)
    return Distances(mirrored(upper_half, len(table)), table.names)


def distance_blocks(
    left: Table | SparseTable, right: Table | SparseTable, metric: str, *, upper_half: bool = False
) -> Iterator[tuple[slice, Floats]]:
    """The formulas above for many pairs: from a few rows of `left` at a time, to all of `right`.

    Each block comes as (which rows of `left`, their distances), which saves memory. With
    `upper_half`, it has only the part from the diagonal on.
    """
    check_choice(metric, "metric", METRICS)
    if metric == "cosine":
        blocks = cosine_blocks(left, right, row_lengths(left), row_lengths(right), upper_half)
    else:
        blocks = euclidean_blocks(left, right, upper_half)
    return track(blocks, "measuring distances")


def row_lengths(table: Table | SparseTable) -> Floats:
    """The `length` of every row. It is only ever needed to divide by, so 0 is refused."""
    squares = squared_lengths(table)
    if not squares.all():
        raise InputError(
            f"document {table.names[squares.argmin()]} has a vector of zeros, which makes no "
            "angle with any other: it has no words or, under tf-idf, only words that every "
            "document has"
        )
    return np.sqrt(squares)


def _two_vectors(a: ArrayLike, b: ArrayLike) -> tuple[Floats, Floats]:
    first, second = as_floats(a, 1), as_floats(b, 1)
    if len(first) != len(second):
        raise InputError(f"the vectors differ in length: {len(first)} and {len(second)}")
    return first, second
