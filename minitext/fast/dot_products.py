"""The dot products of many rows with many rows, from which every distance follows."""

from collections.abc import Iterator

import numpy as np

from minitext.core.arrays import Array, Floats, ranges, row_blocks
from minitext.core.checked import as_sparse
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table

_BLOCK_CELLS = 2**20
_COMMON = 1 / 25  # from this share of the documents on, a term is cheaper to treat as dense


def squared_lengths(table: Table | SparseTable) -> Floats:
    """a . a for every row a."""
    if isinstance(table, SparseTable):
        return table.row_sums(np.square(table.values, dtype=float))
    return np.asarray(np.einsum("ij,ij->i", table.values, table.values))


def weighted_sums(weights: Array, table: Table | SparseTable) -> Floats:
    """weights @ table: for each row of weights, one weighted sum of the table's rows."""
    if isinstance(table, Table):
        return np.asarray(weights.astype(float) @ table.values)
    parts = ((row[row != 0], table.take_rows(np.flatnonzero(row))) for row in weights)
    return np.array([part.column_sums(row[part.rows] * part.values) for row, part in parts])


def dot_product_blocks(
    left: Table | SparseTable, right: Table | SparseTable, upper: bool = False
) -> Iterator[tuple[slice, Floats]]:
    """left @ right.T, a few rows at a time, so that the whole need never be in memory.

    With `upper`, each block starts at the diagonal, for a caller who will mirror it.
    """
    blocks = row_blocks(len(left), len(right), _BLOCK_CELLS)
    if isinstance(left, Table) and isinstance(right, Table):
        return ((rows, left.values[rows] @ right.values[rows.start * upper :].T) for rows in blocks)
    if isinstance(left, SparseTable) and isinstance(right, Table):  # such as a few centres
        return ((rows, _with_dense(left, rows, right.values)) for rows in blocks)
    return _sparse_blocks(as_sparse(left), as_sparse(right), blocks, upper)


def _with_dense(left: SparseTable, rows: slice, right: Floats) -> Floats:
    part = left.take_rows(np.arange(rows.start, rows.stop))
    return np.column_stack([part.row_sums(row[part.columns] * part.values) for row in right])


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
    holders = (left_rare if left is right else right.take_columns(rare)).T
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
