"""Distances between many pairs of rows, from their dot products."""

from collections.abc import Iterator

import numpy as np

from minitext.core.arrays import Floats, Ints
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.fast.dot_products import dot_product_blocks, squared_lengths

Rows = Table | SparseTable
Blocks = Iterator[tuple[slice, Floats]]

_NO_ANGLE = 2e-14  # a dot product cannot tell a smaller cosine distance from 0
_CLOSE = 1e-5


def cosine_blocks(
    left: Rows, right: Rows, left_lengths: Floats, right_lengths: Floats, upper: bool
) -> Blocks:
    """1 - a . b / (|a| |b|). `upper` is as for `dot_product_blocks`."""
    for rows, block in dot_product_blocks(left, right, upper):
        block *= 1 / left_lengths[rows, None]
        block *= 1 / right_lengths[rows.start * upper :]
        np.subtract(1, block, out=block)
        block[block < _NO_ANGLE] = 0
        yield rows, block


def euclidean_blocks(left: Rows, right: Rows, upper: bool) -> Blocks:
    """|a - b|, from |a - b|^2 = a . a + b . b - 2 a . b."""
    left_squares, right_squares = squared_lengths(left), squared_lengths(right)
    for rows, block in dot_product_blocks(left, right, upper):
        skipped = rows.start * upper
        squares = left_squares[rows, None] + right_squares[skipped:]
        numbers = np.arange(rows.start, rows.stop)
        to_squared_distances(block, squares, left, numbers, right, skipped)
        yield rows, np.sqrt(block, out=block)


def to_squared_distances(
    products: Floats, squares: Floats, left: Rows, rows: Ints, right: Rows, skipped: int = 0
) -> Floats:
    """Write `squares` - 2 `products` over the products of left's `rows` with right's rows.

    For two rows that are close together and far from 0, that is a small difference of two large
    numbers, and loses its digits. Those few pairs are subtracted, as the textbook does it.
    """
    products *= -2
    products += squares
    is_close = products < _CLOSE * squares
    if left is right:
        itself = np.arange(len(rows)), rows - skipped
        products[itself], is_close[itself] = 0, False
    for at in np.flatnonzero(is_close.any(axis=1)):
        others = np.flatnonzero(is_close[at])
        products[at, others] = _subtracted(left[int(rows[at])], right, others + skipped)
    return products


def _subtracted(row: Floats, table: Rows, others: Ints) -> Floats:
    if isinstance(table, Table):
        gaps = table.values[others] - row
    else:  # only the columns that any of them uses
        part = table.take_rows(others)
        used = np.union1d(part.columns, np.flatnonzero(row))
        gaps = part.cells(columns=used) - row[used].astype(float)
    return np.asarray(np.einsum("ij,ij->i", gaps, gaps))


def mirrored(blocks: Blocks, side: int) -> Floats:
    """The whole symmetric table, from the `upper` blocks of a table with itself."""
    square = np.empty((side, side))
    for rows, block in blocks:
        corner = block[:, : len(block)]
        corner[:] = np.maximum(corner, corner.T)  # rounding may differ in the last digit
        square[rows, rows.start :] = block
        square[rows.start :, rows] = block.T
    return square
