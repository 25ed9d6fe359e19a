"""The first eigenvector, found with nothing but multiplication."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Floats, as_floats
from minitext.core.checked import Vectors, as_table
from minitext.core.errors import InputError, check_count


def power_iteration(matrix: Vectors, start: ArrayLike, rounds: int = 100) -> Floats:
    """Multiply a direction by the matrix, shrink it to length 1, and repeat.

    Each round stretches the part along every eigenvector by its eigenvalue, so the part with the
    largest soon outgrows the rest. `eigenvectors` is quicker, and finds them all.

    >>> power_iteration([[2, 0], [0, 5]], [1, 1]).round(6).tolist()
    [0.0, 1.0]
    """
    check_count(rounds, "the number of rounds")
    values, direction = as_table(matrix).values, as_floats(start, 1)
    if values.shape != (len(direction), len(direction)):
        raise InputError("the matrix must be square, with a row for each number of the start")
    for _ in range(rounds):
        pulled = values @ direction
        length = np.linalg.norm(pulled)
        if length <= 1e-9 * abs(values).max() * np.linalg.norm(direction):
            raise InputError("the matrix takes that start to nothing; choose another")
        direction = pulled / length
    return direction
