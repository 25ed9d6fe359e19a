"""SMACOF: let every pair of points push or pull, until their distances are as true as can be."""

from __future__ import annotations

import numpy as np

from minitext.core.arrays import Floats
from minitext.core.progress import track
from minitext.fast.smacof_step import improve

_MAX_STEPS = 1_000
_TOLERANCE = 1e-6  # stop when a step removes less than this share of the misfit


def smacof(true: Floats, points: Floats) -> Floats:
    """Move x[i] to the mean over j of (x[i] - x[j]) * true[i, j] / drawn[i, j], and repeat.

    That step never makes a map worse. Successive steps point much the same way, so we overshoot
    each by most of the last one, and take the overshoot back whenever it did harm.
    """
    scale = true.max()
    true, points = true / scale, points / scale
    trial, best_misfit, streak = points, np.inf, 0
    total = float(np.vdot(true, true))
    for _ in track(iter(range(_MAX_STEPS)), "refining the map"):
        improved, misfit = improve(true, trial, total)
        if misfit > best_misfit and streak > 1:
            trial, streak = points, 0
            continue
        trial = improved + (improved - points) * streak / (streak + 3)
        points, gain, best_misfit, streak = improved, best_misfit - misfit, misfit, streak + 1
        if gain <= _TOLERANCE * misfit:
            break
    return np.asarray(points * scale)
