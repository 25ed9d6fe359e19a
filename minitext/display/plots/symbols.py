"""Telling groups apart by shape as well as by colour, and the legend that explains them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, Any

import numpy as np

from minitext.core.arrays import Floats
from minitext.display.plots.canvas import GREY, widen
from minitext.display.plots.lettering import literal, readable, widest

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

# Okabe and Ito's colours for colour-blind readers, without the yellow, which is lost on white.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
BLUE, VERMILION = COLOURS[:2]

_MARKERS = "os^DvPX<>p"
_FILLS = ("full", "none", "left", "top", "right", "bottom")
_MAX_GROUPS = len(_MARKERS) * len(_FILLS)

Symbol = dict[str, Any]


def symbol(number: int) -> Symbol:
    """No two of the first 60 have the same shape and filling, so colour is never the only sign.

    >>> symbol(11)
    {'color': '#E69F00', 'marker': 's', 'fillstyle': 'none'}
    """
    fill, marker = divmod(number, len(_MARKERS))
    colour = COLOURS[number % len(COLOURS)]
    return {"color": colour, "marker": _MARKERS[marker], "fillstyle": _FILLS[fill]}


def group_symbols(groups: Sequence[str]) -> dict[str, Symbol]:
    """A symbol for each group, alphabetically. If they run out, the smallest go without."""
    commonest = Counter(filter(None, groups)).most_common(_MAX_GROUPS)
    names = sorted(dict(commonest), key=_natural)
    return {name: symbol(number) for number, name in enumerate(names)}


def _natural(name: str) -> list[str]:
    """So that "group 2" sorts before "group 10"."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", name)]


def draw_groups(
    axes: Axes, points: Floats, groups: Sequence[str], size: float
) -> list[tuple[str, Line2D]]:
    """Draw each point with its group's symbol, and give the legend's entries. "" is unknown."""
    symbols, membership = group_symbols(groups), np.array(groups, object)
    layers = [(name, membership == name, style) for name, style in symbols.items()]
    others = np.array([bool(group) and group not in symbols for group in groups], bool)
    layers.append(("(others)", others, {"color": GREY, "marker": "."}))
    layers.append(("(unknown)", membership == "", {"color": GREY, "marker": "x"}))
    return [
        (name, draw_points(axes, points[members], size, **style))
        for name, members, style in layers
        if members.any()
    ]


def draw_points(axes: Axes, points: Floats, size: float, **style: Any) -> Line2D:
    """Markers with no line between them."""
    (markers,) = axes.plot(*points.T, linestyle="", markersize=size, **style)
    markers.set(clip_on=False, in_layout=False)  # those on the edge of the axes stay whole
    return markers


def add_legend(figure: Figure, entries: Sequence[tuple[str, Line2D]]) -> None:
    """A legend on the right, in as many columns as the figure's height calls for."""
    names, handles = [readable(name, 32) for name, _ in entries], [line for _, line in entries]
    columns = ceil(len(names) / max(10, int(3.5 * figure.get_figheight())))
    blanks = ["name"] * len(names)  # filled in below: matplotlib would drop one that begins with _
    legend = figure.legend(
        handles, blanks, loc="outside right center", frameon=False, ncols=columns
    )
    widen(figure, columns * (widest(names, 10) + 0.7))
    for sample in legend.get_lines():
        sample.set_markersize(min(max(sample.get_markersize(), 7), 13))
    for text, name in zip(legend.get_texts(), names, strict=True):
        text.set(text=name, **literal(name))
