"""Finding room for text: try places from the nearest outward, and take the first that is free.

A box is a row of four numbers, in points: its middle's x and y, its width and its height.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

import numpy as np

from minitext.core.arrays import Array, Floats
from minitext.display.plots.canvas import GREY, INK
from minitext.display.plots.lettering import MAX_NAMES, POINTS_PER_INCH, literal, readable, text_box

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Right, left, above and below come first, being the easiest to match with their point.
_ANGLES = np.radians([0, 180, 90, 270, 45, 135, 315, 225, 20, 160, 340, 200, 70, 110, 290, 250])
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_GAPS = np.array([1, 7, 14, 22, 32, 44, 58, 74, 92, 112])  # points
_FEW = 20  # labels that leave room for long names


def is_free(middles: Floats, size: Floats, taken: Floats) -> Array:
    """For each middle, whether a box of this width and height there would miss all those taken.

    >>> is_free(np.array([[1, 0], [2, 0]]), np.array([2, 2]), np.array([[0, 0, 2, 2]])).tolist()
    [False, True]
    """
    apart_x = abs(middles[:, :1] - taken[:, 0]) >= (size[0] + taken[:, 2]) / 2
    apart_y = abs(middles[:, 1:] - taken[:, 1]) >= (size[1] + taken[:, 3]) / 2
    return np.asarray((apart_x | apart_y).all(axis=1))


def label_points(
    axes: Axes, points: Floats, labels: Mapping[int, str], size: float, clearance: float
) -> str:
    """Write labels by the points of those rows, and give a note on any that found no room.

    A label stays inside the axes, off the other labels, and `clearance` points from its own
    point. One that has to stand further off gets a line to it.
    """
    if len(labels) > MAX_NAMES:
        return "Too many points to label."
    figure = cast("Figure", axes.figure)
    figure.draw_without_rendering()  # the layout must be final before anything is measured
    figure.set_layout_engine("none")
    scale = POINTS_PER_INCH / axes.figure.dpi
    spots = (axes.transData.transform(points) - axes.bbox.p0) * scale
    markers = np.column_stack([spots, np.full(spots.shape, min(2 * clearance, 9))])
    taken, frame = np.empty((0, 4)), np.multiply(axes.bbox.size, scale)
    gaps = np.repeat(_GAPS, len(_DIRECTIONS))
    directions = np.tile(_DIRECTIONS, (len(_GAPS), 1))
    missing = 0
    for row, label in labels.items():
        text = readable(label) if len(labels) <= _FEW else readable(label, 40)
        box = text_box(text, size)
        # A label touches its ray with the corner or the side that faces the point.
        reaches, sides = directions * (clearance + gaps[:, None]), np.sign(directions.round(6))
        middles = spots[row] + reaches + sides * box / 2
        inside = (abs(middles - frame / 2) <= (frame - box) / 2).all(axis=1)
        free = inside & is_free(middles, box, taken)
        if not free.any():
            missing += 1
            continue
        # To cover a marker is a last resort.
        best = int((free * (1 + is_free(middles, box, markers))).argmax())
        _write(axes, text, size, points[row], reaches[best], sides[best], gaps[best] > _GAPS[0])
        taken = np.vstack([taken, [*middles[best], *box]])
        if gaps[best] > _GAPS[0]:  # later labels keep off the line too
            dots = np.linspace(spots[row], spots[row] + reaches[best], gaps[best] // 6 + 2)
            markers = np.vstack([markers, np.column_stack([dots, np.zeros(dots.shape)])])
    return f"No room for {missing} of the labels." if missing else ""


def _write(
    axes: Axes, text: str, size: float, point: Floats, offset: Floats, side: Floats, line: bool
) -> None:
    pointer = {
        "arrowstyle": "-", "color": GREY, "linewidth": 0.5, "shrinkA": 0, "shrinkB": 3,
        "relpos": tuple((1 - side) / 2), "patchA": None,
    }  # fmt: skip
    axes.annotate(
        text,
        (point[0], point[1]),
        (offset[0], offset[1]),
        textcoords="offset points",
        horizontalalignment=("right", "center", "left")[int(side[0]) + 1],
        verticalalignment=("top", "center", "bottom")[int(side[1]) + 1],
        arrowprops=pointer if line else None,
        fontsize=size,
        color=INK,
        **literal(text),
    )
