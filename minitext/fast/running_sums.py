"""The rounds of k-means, skipping the work that does not change from one round to the next.

With s the sum of a group's n points, its centre is s/n, and

    |x - s/n|^2 = x . x - 2 x . s/n + s . s/n^2

So it is enough to keep each x . s, and those change only by the few points that changed group.
"""

from collections.abc import Iterable

import numpy as np

from minitext.core.arrays import ROUNDING, Floats, Ints, number_by_appearance
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.fast.distance_blocks import mirrored, to_squared_distances
from minitext.fast.dot_products import dot_product_blocks, squared_lengths, weighted_sums

_MAX_STORED = 8_000  # rows for which all dot products may be kept: 512 MB
_MAX_ROUNDS = 300


class RunningSums:
    """A table's rows, ready for so many runs of k-means into so many groups."""

    def __init__(self, table: Table | SparseTable, groups: int, runs: int) -> None:
        self._table, self._groups = table, groups
        self._squares = squared_lengths(table)
        self._stored: Floats | None = None
        # When the rows are few and long, it pays to work out all their dot products once.
        expected_uses = (60 if isinstance(table, Table) else 400) * groups * runs
        if len(table) > min(expected_uses, 10 * len(table.terms), _MAX_STORED):
            return
        if isinstance(table, Table):
            self._stored = table.values @ table.values.T
        else:
            self._stored = mirrored(dot_product_blocks(table, table, upper=True), len(table))

    def __len__(self) -> int:
        return len(self._table)

    def squared_distances_from(self, rows: Ints) -> Floats:
        """From each of these rows to all rows."""
        products = self._products_with_sums(np.eye(len(rows)), rows)
        squares = self._squares[rows, None] + self._squares
        return to_squared_distances(products, squares, self._table, rows, self._table)

    def tightest(self, starts: Iterable[Ints]) -> list[Ints]:
        """Run k-means from each labelling, and give the one that ends with the least inertia.

        If rounding error could hide which that is, give all that it might be.
        """
        runs = [self._run(labels) for labels in starts]
        limit = min(inertia for _, inertia in runs) + ROUNDING * self._squares.sum()
        finalists = [number_by_appearance(labels) for labels, inertia in runs if inertia <= limit]
        return list({labels.tobytes(): labels for labels in finalists}.values())

    def _run(self, labels: Ints) -> tuple[Ints, float]:
        """Stops early, and leaves the rest to the plain rounds, rather than empty a group."""
        points, groups = np.arange(len(labels)), np.arange(self._groups)[:, None]
        with_sums, before = np.zeros((self._groups, len(labels))), np.full(len(labels), -1)
        for _ in range(_MAX_ROUNDS):
            moved = np.flatnonzero(labels != before)
            changes = (labels[moved] == groups) * 1.0 - (before[moved] == groups)
            touched = np.flatnonzero(changes.any(axis=1))
            with_sums[touched] += self._products_with_sums(changes[touched], moved)

            sizes = np.bincount(labels)
            centre_squares = np.bincount(labels, with_sums[labels, points]) / sizes**2
            gaps = with_sums * (-2 / sizes[:, None]) + centre_squares[:, None]  # but for x . x
            own = gaps[labels, points]
            restless = np.flatnonzero(own - gaps.min(axis=0) > ROUNDING * self._squares)
            before, labels = labels, labels.copy()
            labels[restless] = gaps[:, restless].argmin(axis=0)
            if len(restless) == 0 or not np.bincount(labels, minlength=self._groups).all():
                break
        return before, float(own.sum() + self._squares.sum())

    def _products_with_sums(self, weights: Floats, rows: Ints) -> Floats:
        """The dot products of all rows with each of some weighted sums of these `rows`."""
        table = self._table
        chosen = slice(None) if np.array_equal(rows, np.arange(len(table))) else rows  # no copy
        if self._stored is not None:
            return weights @ self._stored[chosen]
        if isinstance(table, Table):
            return np.asarray((table.values @ (weights @ table.values[chosen]).T).T)
        sums = weighted_sums(weights, table.take_rows(rows))
        return np.array([table.row_sums(row[table.columns] * table.values) for row in sums])
