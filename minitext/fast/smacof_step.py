"""One step of SMACOF, by matrix products on a few rows at a time."""

import numpy as np

from minitext.core.arrays import Floats, row_blocks


def improve(true: Floats, points: Floats, total: float) -> tuple[Floats, float]:
    """Move x[i] to the mean over j of (x[i] - x[j]) * true[i, j] / drawn[i, j].

    Also gives the sum of (true - drawn)^2 before the move, which follows from the same sums
    and from `total`, the sum of true^2.
    """
    count = len(points)
    squares, ones = (points**2).sum(axis=1), np.ones(count)
    # One product of these gives |a - b|^2 = -2 a . b + a . a + b . b, plus a speck against 0 / 0.
    left = np.column_stack([-2 * points, squares + 1e-14, ones])
    right = np.column_stack([points, ones, squares])
    sums = np.empty_like(right)
    for rows in row_blocks(count, count, 2**15):
        ratios = left[rows] @ right.T
        np.divide(true[rows], np.sqrt(ratios, out=ratios), out=ratios)
        sums[rows] = ratios @ right
    pulls = sums[:, -2, None] * points - sums[:, :-2]
    misfit = total - 4 * np.vdot(points, pulls) + 2 * count * squares.sum()
    return pulls / count, float(misfit)
