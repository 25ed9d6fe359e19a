"""How unusual is a value? Count its distance from the mean in standard deviations."""

from __future__ import annotations

from typing import overload

import numpy as np

from minitext.core.arrays import ROUNDING, Array, Floats, as_floats
from minitext.core.checked import Vectors, as_table
from minitext.core.columns import labelled_like
from minitext.core.errors import InputError
from minitext.core.tables import Labelled, Table


@overload
def z_scores(values: Labelled) -> Table: ...  # type: ignore[overload-overlap]
@overload
def z_scores(values: Vectors) -> Floats: ...
def z_scores(values: Vectors) -> Table | Floats:
    """z = (x - mean) / standard deviation, where the deviation divides by n, not n - 1.

    In a table, each column is scored by itself, and one that does not vary is all zeros.

    >>> z_scores([2, 4, 4, 4, 5, 5, 7, 9]).tolist()
    [-1.5, -0.5, -0.5, -0.5, 0.0, 0.0, 1.0, 2.0]
    """
    if _has_rows(values):
        table = as_table(values)
        return table.with_values(_scored(table.values))
    return labelled_like(values, _scored(as_floats(values, 1)), "z")


def varies(values: Floats) -> Array:
    """For each column, whether its values differ by more than rounding error."""
    return np.asarray(values.std(axis=0) > ROUNDING * abs(values).max(axis=0))


def _scored(values: Floats) -> Floats:
    if not varies(values).any():
        raise InputError("z-scores need at least two different values, but these are all equal")
    deviations = np.where(varies(values), values.std(axis=0), np.inf)
    return np.asarray((values - values.mean(axis=0)) / deviations)


def _has_rows(values: object) -> bool:
    if isinstance(values, (list, tuple)):
        return bool(values) and hasattr(values[0], "__len__")
    return len(getattr(values, "shape", ())) == 2
