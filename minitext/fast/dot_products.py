"""The dot products of many rows with many rows, from which every distance follows."""

from collections.abc import Iterator

import numpy as np

from minitext.core.arrays import Array, Floats, Ints, ranges, row_blocks
from minitext.core.errors import InputError
from minitext.core.sparse import SparseTable, as_sparse
from minitext.core.tables import Table

_BLOCK_CELLS = 2**20
_COMMON = 1 / 25  # from this share of the documents on, a term is cheaper to treat as dense
_MAX_STORED = 8_000  # rows for which all dot products may be kept: 512 MB

# Distances come from dot products, which cannot tell differences below this from zero.
PRECISION = 2e-14


def squared_lengths(table: Table | SparseTable) -> Floats:
    """a . a for every row a."""
    if isinstance(table, SparseTable):
        return table.row_sums(np.square(table.values, dtype=float))
    return np.asarray(np.einsum("ij,ij->i", table.values, table.values))


def row_lengths(table: Table | SparseTable) -> Floats:
    """|a| for every row a. It is only ever needed to divide by, so a row of zeros is refused."""
    squares = squared_lengths(table)
    if not squares.all():
        raise InputError(
            f"document {table.names[squares.argmin()]} has a vector of zeros, which makes no "
            "angle with any other: it has no words or, under tf-idf, only words that every "
            "document has"
        )
    return np.sqrt(squares)


def to_squared_distances(products: Floats, left_squares: Floats, right_squares: Floats) -> Floats:
    """|a - b|^2 = a . a + b . b - 2 a . b, written over the dot products."""
    squares = left_squares[:, None] + right_squares
    products *= -2
    products += squares
    products[products < PRECISION * squares] = 0
    return products


def weighted_sums(weights: Array, table: Table | SparseTable) -> Floats:
    """weights @ table: for each row of weights, one weighted sum of the table's rows."""
    if isinstance(table, Table):
        return np.asarray(weights.astype(float) @ table.values)
    return np.array([table.column_sums(row[table.rows] * table.values) for row in weights])


def dot_product_blocks(
    left: Table | SparseTable, right: Table | SparseTable, upper: bool = False
) -> Iterator[tuple[slice, Floats]]:
    """left @ right.T, a few rows at a time, so that the whole need never be in memory.

    With `upper`, each block starts at the diagonal, for a caller who will mirror it.
    """
    blocks = row_blocks(len(left), len(right), _BLOCK_CELLS)
    if isinstance(left, Table) and isinstance(right, Table):
        return ((rows, left.values[rows] @ right.values[rows.start * upper :].T) for rows in blocks)
    return _sparse_blocks(as_sparse(left), as_sparse(right), blocks, upper)


def _sparse_blocks(
    left: SparseTable, right: SparseTable, blocks: Iterator[slice], upper: bool
) -> Iterator[tuple[slice, Floats]]:
    """A dot product is a sum over terms, so common and rare terms can be summed apart.

    The few common terms form a narrow dense table. Each rare term adds something only to the
    few pairs of documents that share it.
    """
    is_common = np.bincount(right.columns, minlength=len(right.terms)) > _COMMON * len(right)
    common, rare = np.flatnonzero(is_common), np.flatnonzero(~is_common)
    left_common, left_rare = left.take_columns(common), left.take_columns(rare)
    right_dense = np.asarray(left_common if left is right else right.take_columns(common), float)
    holders = (left_rare if left is right else right.take_columns(rare)).transposed()
    first_holders = holders.starts[:-1].copy()
    for rows in blocks:
        positions, skipped = np.arange(rows.start, rows.stop), rows.start * upper
        dense = right_dense[rows] if left is right else left_common.cells(positions)
        products = dense @ right_dense[skipped:].T
        block = left_rare.take_rows(positions)
        partners = (holders.starts[1:] - first_holders)[block.columns]
        shared = ranges(first_holders[block.columns], partners)
        cells = (
            np.repeat(block.rows * products.shape[1] - skipped, partners) + holders.columns[shared]
        )
        amounts = np.repeat(block.values * 1.0, partners) * holders.values[shared]
        np.add.at(products.reshape(-1), cells, amounts)
        if upper:  # later blocks need no pair with these rows
            first_holders += np.bincount(block.columns, minlength=len(rare))
        yield rows, products


def mirrored(blocks: Iterator[tuple[slice, Floats]], side: int) -> Floats:
    """The whole symmetric table, from the `upper` blocks of a table with itself."""
    square = np.empty((side, side))
    for rows, block in blocks:
        corner = block[:, : len(block)]
        corner[:] = np.maximum(corner, corner.T)  # rounding may differ in the last digit
        square[rows, rows.start :] = block
        square[rows.start :, rows] = block.T
    return square


class DotProducts:
    """The dot products of a table's rows with each other, for a job that asks again and again.

    When the rows are few and long, it pays to work them all out once and look them up.
    `expected_uses` is about how many rows' products the job will ask for.
    """

    def __init__(self, table: Table | SparseTable, expected_uses: int) -> None:
        if isinstance(table, Table):  # an origin among the points saves precision
            table = Table(table.values - table.values[0])
        self._table = table
        self.squares = squared_lengths(table)
        self._stored: Floats | None = None
        if len(table) > min(expected_uses, 10 * len(table.terms), _MAX_STORED):
            return
        if isinstance(table, Table):
            self._stored = table.values @ table.values.T
        else:
            self._stored = mirrored(dot_product_blocks(table, table, upper=True), len(table))

    def squared_distances_from(self, rows: Ints) -> Floats:
        """From each of these rows to all rows."""
        products = self.with_sums(np.eye(len(rows)), rows)
        return to_squared_distances(products, self.squares[rows], self.squares)

    def with_sums(self, weights: Floats, rows: Ints) -> Floats:
        """The dot products of all rows with each of some weighted sums of these `rows`."""
        table = self._table
        chosen = slice(None) if np.array_equal(rows, np.arange(len(table))) else rows  # no copy
        if self._stored is not None:
            return weights @ self._stored[chosen]
        if isinstance(table, Table):
            return np.asarray(weights @ table.values[chosen] @ table.values.T)
        sums = weighted_sums(weights, table.take_rows(rows))
        return np.array([table.row_sums(row[table.columns] * table.values) for row in sums])
