"""A tree of merges as a dendrogram."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from minitext.clusters.tree import Tree
from minitext.core.arrays import Floats
from minitext.display.plots.canvas import FAINT, GREY, add_panel, finish, new_figure, widen
from minitext.display.plots.lettering import MAX_NAMES, name_ticks, one_each, row_spacing, widest
from minitext.display.plots.symbols import add_legend, draw_groups, group_symbols

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_WIDTH = 6.5  # inches


def dendrogram(
    tree: Tree,
    labels: Sequence[str] | None = None,
    groups: Sequence[str] | None = None,
    *,
    title: str | None = None,
) -> Figure:
    """The root is on the left, and branches join at their distance.

    `groups`, such as authors, give each leaf a symbol, and colour the branches within one group.
    """
    count, order = len(tree.names), tree.leaf_order()
    height, size = row_spacing(count)
    named = count <= MAX_NAMES
    figure = new_figure(_WIDTH, height)
    axes = add_panel(figure)
    names = one_each(tree.names if labels is None else labels, count, "labels")
    members = [""] * count if groups is None else one_each(groups, count, "groups")
    lines = np.argsort(order).astype(float)  # where each document's branch runs

    _draw_branches(axes, tree, lines, members)
    notes = _scale_distances(axes, tree.linkage[:, 2])
    axes.set(xlabel="distance at which the branches join", ylim=(count - 0.3, -0.7))
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x", color=FAINT)
    axes.tick_params(axis="x", labeltop=height > 8)  # a tall picture is read from both ends
    axes.yaxis.tick_right()
    axes.tick_params(axis="y", pad=9)
    name_ticks(axes.yaxis, [names[leaf] for leaf in order], size)
    widen(figure, widest(names if named else [], size))
    if any(members):
        leaves = np.column_stack([np.zeros(count), lines])
        entries = draw_groups(axes, leaves, members, 0.7 * size if named else 3)
        add_legend(figure, entries)
    if not named:
        notes += f" {count:,} documents are too many to name."
    return finish(figure, title or "Documents, joined from the most alike", notes.strip())


def _draw_branches(axes: Axes, tree: Tree, lines: Floats, groups: list[str]) -> None:
    """Children come before their parent in a linkage, so one pass places every fork."""
    from matplotlib.collections import LineCollection

    colour_of = {name: style["color"] for name, style in group_symbols(groups).items()}
    forks, owners = [(0.0, line) for line in lines], list(groups)
    elbows, colours = [], []
    for (a, b), distance in zip(tree.children(), tree.linkage[:, 2], strict=True):
        middle = (forks[a][1] + forks[b][1]) / 2
        for child in (a, b):
            elbows.append([forks[child], (distance, forks[child][1]), (distance, middle)])
            colours.append(colour_of.get(owners[child], GREY))
        forks.append((distance, middle))
        owners.append(owners[a] if owners[a] == owners[b] else "")
    width = 1.8 if len(lines) <= 40 else 1.2 if len(lines) <= MAX_NAMES else 0.4
    axes.add_collection(LineCollection(elbows, colors=colours, linewidths=width))


def _scale_distances(axes: Axes, distances: Floats) -> str:
    """If most merges are far from 0, squeeze the stretch below them, and say so.

    Squeezing, unlike cutting off, still shows the odd close pair, such as two editions of a book.
    """
    from matplotlib.ticker import MaxNLocator

    top = float(distances.max()) or 1.0
    low = float(np.quantile(distances, 0.3 if len(distances) > 20 else 0, method="lower"))
    spread = max(top - low, 0.01 * top)
    ticks = np.asarray(MaxNLocator(7, steps=[1, 2, 5, 10]).tick_values(low - 0.05 * spread, top))
    knee = float(ticks[0])
    if knee < top / 3:
        axes.set_xlim(1.02 * top, 0)
        return ""
    room = 0.12 + np.mean(distances < knee)  # relative to the rest; more if it holds merges
    slope = room * (top - knee) / knee

    def squeeze(x: Floats) -> Floats:
        return np.where(x < knee, (x - knee) * slope, x - knee)

    def stretch(x: Floats) -> Floats:
        return np.where(x < 0, knee + x / slope, knee + x)

    axes.set_xscale("function", functions=(squeeze, stretch))
    axes.set_xticks([0, *ticks], [f"{tick:g}" for tick in (0, *ticks)])
    axes.set_xlim(top + 0.02 * spread, 0)
    axes.axvspan(0, knee, color=FAINT, alpha=0.6, linewidth=0, zorder=0)
    axes.axvline(knee, color=GREY, linewidth=0.8, linestyle=":")
    return f"The shaded part of the axis, from 0 to {knee:g}, is compressed."
