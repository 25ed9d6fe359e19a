"""The table of distances between all pairs, which trees and maps start from."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from minitext.core.arrays import Floats, row_blocks
from minitext.core.checked import Vectors, as_table
from minitext.core.errors import InputError, check_size
from minitext.core.tables import Table

MAX_PAIRWISE = 10_000  # the table of all pairs then takes 800 MB


class Distances(Table):
    """A table known to be square, symmetric, not negative, and zero on its diagonal."""

    def __init__(self, values: Floats, names: Sequence[str]) -> None:
        super().__init__(values.view(), names, names)
        self.values.flags.writeable = False  # so that it stays so


def check_pairwise(documents: int) -> None:
    """Refuse more documents than a table of all pairs has room for."""
    check_size(documents, MAX_PAIRWISE, "comparing all pairs")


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
