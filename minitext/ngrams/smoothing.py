"""Two simple ways to leave probability for the unseen, and the measure that judges them.

`kneser_ney.py` has the way that works best.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Floats, as_floats
from minitext.core.errors import InputError


def perplexity(probabilities: ArrayLike) -> float:
    """exp(-mean of ln p): as unsure as a fair choice among that many. One 0 makes it infinite.

    >>> round(perplexity([0.5, 0.125]), 6)
    4.0
    """
    chances = _not_negative(probabilities)
    return float(np.exp(-np.log(chances).mean())) if chances.all() else np.inf


def add_k(counts: ArrayLike, k: float = 1) -> Floats:
    """(count + k) / (total + k V), from the counts of all V words after one context.

    >>> add_k([3, 1, 0, 0]).tolist()
    [0.5, 0.25, 0.125, 0.125]
    """
    if not k > 0:
        raise InputError(f"k must be above 0, not {k}")
    pretended = _not_negative(counts) + k
    return np.asarray(pretended / pretended.sum())


def interpolate(counts: ArrayLike, shorter: ArrayLike, weight: float) -> Floats:
    """weight * count / total + (1 - weight) * the shorter context's probability.

    A context that was never seen has no say.

    >>> interpolate([3, 1, 0, 0], [0.25] * 4, 0.5).tolist()
    [0.5, 0.25, 0.125, 0.125]
    """
    seen, below = _not_negative(counts), _not_negative(shorter)
    if len(seen) != len(below) or not 0 <= weight <= 1:
        raise InputError("each count needs one probability, and the weight must be from 0 to 1")
    return weight * seen / seen.sum() + (1 - weight) * below if seen.any() else below


def _not_negative(numbers: ArrayLike) -> Floats:
    values = as_floats(numbers, 1)
    if len(values) == 0 or values.min() < 0:
        raise InputError("there must be at least one number, and none below 0")
    return values
