"""Documents as points: on principal components, on a map, and by Piper's two measures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import TYPE_CHECKING

import numpy as np

from minitext.core.arrays import Floats
from minitext.core.errors import InputError, check_count
from minitext.core.names import caption, captions
from minitext.core.tables import Table
from minitext.display.plots.canvas import FAINT, INK, add_panel, finish, new_figure
from minitext.display.plots.lettering import MAX_NAMES, one_each
from minitext.display.plots.placement import label_points
from minitext.display.plots.symbols import BLUE, VERMILION, add_legend, draw_groups, draw_points
from minitext.projections.mds import Map
from minitext.projections.pca import Components
from minitext.studies.conversion import Ranking

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def pca_scatter(
    components: Components,
    authors: Sequence[str],
    marked: Sequence[int] = (),
    *,
    links: Mapping[int, Sequence[int]] | None = None,
    title: str | None = None,
) -> Figure:
    """The first two components, with a symbol for each author ("" if unknown).

    The rows in `marked` are the questioned texts, and are drawn as named stars. `links` joins
    a row to its nearest neighbours, which two of many components may not show side by side.
    """
    points, names = _plane(components.points), captions(components.points.names)
    figure, axes = _scatter_figure(7.5, 5.5) if len(points) <= 100 else _scatter_figure(9.5, 7)
    authors = one_each(authors, len(points), "authors")
    for row in marked:
        if not isinstance(row, Integral) or not 0 <= int(row) < len(points):
            raise InputError(f"cannot mark row {row!r}: the rows are 0 to {len(points) - 1}")
    stars = {row: names[row] for row in marked}
    known = [row for row in range(len(points)) if row not in stars]

    entries = draw_groups(axes, points[known], [authors[r] for r in known], _marker_size(points))
    if stars:
        style = {"marker": "*", "markerfacecolor": "#F0E442", "markeredgecolor": INK}
        entries.append(("questioned", draw_points(axes, points[list(stars)], 17, **style)))
    for row, neighbours in (links or {}).items():
        for other in neighbours:
            axes.plot(*points[[row, other]].T, color=INK, linewidth=0.7, zorder=1)
    add_legend(figure, entries)
    _draw_cross(axes, 0, 0)
    for axis, name, share in zip(
        (axes.xaxis, axes.yaxis), components.points.terms, components.explained, strict=False
    ):
        axis.set_label_text(f"{name} ({share:.1%} of the variance)")
    if len(components.explained) == 1:
        axes.set(yticks=[], ylabel="(there is only one component)")
    title = title or "Documents on their principal components"
    notes = "Lines lead to the nearest texts, measured on all the components." if links else ""
    return finish_with_labels(figure, title, notes, points, stars, size=10, clearance=9)


def mds_map(
    placed: Map,
    labels: Sequence[str] | None = None,
    groups: Sequence[str] | None = None,
    *,
    title: str | None = None,
) -> Figure:
    """The map's first two dimensions, to one scale, so that a ruler measures true."""
    points, count = _plane(placed.points), len(placed.points)
    width = max(7.0, 1.35 * count**0.5) if count <= MAX_NAMES else 10
    figure, axes = _scatter_figure(width, 0.78 * width)
    names = one_each(placed.points.names if labels is None else labels, count, "labels")
    members = [""] * count if groups is None else one_each(groups, count, "groups")

    if any(members):
        add_legend(figure, draw_groups(axes, points, members, _marker_size(points)))
    else:
        draw_points(axes, points, _marker_size(points), marker="o", color=BLUE)
    axes.set_aspect("equal", adjustable="datalim")
    axes.set_xlabel("only the distances between points have a meaning, not the directions")
    size = 10 if count <= 30 else 8
    notes = f"Stress {placed.stress:.3f}, where 0 is a perfect map."
    title = title or "A map of the distances"
    return finish_with_labels(
        figure, title, notes, points, dict(enumerate(names)), size=size, clearance=5
    )


def conversion_scatter(
    ranking: Ranking, label_top: int = 10, *, title: str | None = None
) -> Figure:
    """In-half against cross-half distance. The first works of the ranking are named."""
    figure, axes = _scatter_figure(9, 6)
    check_count(label_top, "the number of works to label", least=0)
    points = np.array([(work.cross_half, work.in_half) for work in ranking.works])
    top = {
        row: f"{row + 1}. {caption(work.name)}"
        for row, work in enumerate(ranking.works[:label_top])
    }

    size = _marker_size(points)
    draw_points(axes, points[label_top:], size, marker="o", color=BLUE, alpha=0.55)
    draw_points(axes, points[:label_top], max(size, 7), marker="D", color=VERMILION)
    _draw_cross(axes, *points.mean(axis=0))
    axes.set_xlabel("cross-half distance: how far the second half is from the first")
    axes.set_ylabel("in-half distance: how much more one half varies")
    notes = "Ranked by the sum of the two z-scores. The lines cross at the means."
    title = title or "Which works turn at their middle?"
    return finish_with_labels(figure, title, notes, points, top, size=9, clearance=6)


def finish_with_labels(
    figure: Figure, title: str, notes: str, points: Floats, labels: dict[int, str], **sizes: float
) -> Figure:
    """The title and notes take their room first, and the labels find theirs in what is left."""
    finish(figure, title, notes or " ")
    crowded = label_points(figure.axes[0], points, labels, **sizes)
    return finish(figure, "", f"{notes} {crowded}".strip())


def _scatter_figure(width: float, height: float) -> tuple[Figure, Axes]:
    figure = new_figure(width, height)
    axes = add_panel(figure)
    axes.margins(0.08)
    return figure, axes


def _plane(points: Table) -> Floats:
    """The first two columns. If there is only one, the points lie on a line.

    >>> _plane(Table([[1.0], [2.0]])).tolist()
    [[1.0, 0.0], [2.0, 0.0]]
    """
    return np.column_stack([points.values[:, :2], np.zeros(len(points))])[:, :2]


def _marker_size(points: Floats) -> float:
    return 9 if len(points) <= 30 else 7 if len(points) <= MAX_NAMES else 3


def _draw_cross(axes: Axes, x: float, y: float) -> None:
    axes.set(xlim=axes.get_xlim(), ylim=axes.get_ylim())  # only the points decide the limits
    axes.axvline(x, color=FAINT, zorder=0)
    axes.axhline(y, color=FAINT, zorder=0)
