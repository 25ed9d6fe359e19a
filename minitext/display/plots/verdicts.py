"""Attributions, drawn from the very distances that decided them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from minitext.core.errors import InputError
from minitext.core.names import caption
from minitext.display.plots.canvas import FAINT, GREY, INK, add_panel, finish, new_figure
from minitext.display.plots.lettering import literal, readable
from minitext.display.plots.placement import label_points
from minitext.display.plots.symbols import add_legend, draw_points, group_symbols
from minitext.studies.attribution import NOBODY, Attribution, Evaluation

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MAX_PANELS, _MAX_LINES = 6, 6
_STAR = {"marker": "*", "markeredgecolor": INK}


def verdict_scatter(
    results: Sequence[Attribution], known: Evaluation | None = None, *, title: str | None = None
) -> Figure:
    """Likeness to the nearest author against likeness to the runner-up, a panel for each such pair.

    A star is on the nearest author's side of the diagonal. The `known` texts, each left out in
    turn, show where an author's own work falls, and where strangers do.
    """
    figure = new_figure(1, 1)
    ranked = [each for each in results if len(each.candidates) > 1]
    if not ranked:
        raise InputError("no text could be compared with two authors, so there is nothing to draw")
    pairs = Counter(_pair(each) for each in ranked).most_common()
    across = min(3, len(pairs))
    down = -(-len(pairs[:_MAX_PANELS]) // across)
    figure.set_size_inches(1.5 + 5 * across, 1.3 + 5 * down)
    signed = list(zip(known.attributions, known.authors, strict=True)) if known else []
    symbols = group_symbols([author for _, author in signed])
    entries, stars = {}, []
    for place, (pair, _) in enumerate(pairs[:_MAX_PANELS], 1):
        axes = add_panel(figure, down, across, place)
        for author, style in symbols.items():
            own = [each for each, true in signed if true == author]
            if len(points := _likeness(own, pair)):
                entries[author] = draw_points(axes, points, 7 if len(signed) <= 300 else 3, **style)
        asked = [each for each in ranked if _pair(each) == pair]
        for is_named, name, colour in [(True, "questioned", "#F0E442"), (False, NOBODY, "white")]:
            if len(points := _likeness([e for e in asked if bool(e.author) == is_named], pair)):
                entries[name] = draw_points(axes, points, 17, markerfacecolor=colour, **_STAR)
        limits = (min(*axes.get_xlim(), *axes.get_ylim()), max(*axes.get_xlim(), *axes.get_ylim()))
        axes.set(xlim=limits, ylim=limits)
        axes.axline((0, 0), slope=1, color=GREY, linewidth=0.8, linestyle="--")
        for axis, author in zip((axes.xaxis, axes.yaxis), pair, strict=True):
            label = f"cosine with {readable(author, 30)}"
            axis.set_label_text(label, **literal(label))
        stars.append(
            (axes, _likeness(asked, pair), {n: caption(e.name) for n, e in enumerate(asked)})
        )
    add_legend(figure, list(entries.items()))
    notes = "The dashed line is equally near both. Each known text was left out in its turn."
    more = f" {len(pairs) - _MAX_PANELS} more pairs are not shown." * (len(pairs) > _MAX_PANELS)
    finish(figure, title or "The nearest author, and the runner-up", notes + more)
    for axes, points, names in stars:
        label_points(axes, points, names, size=9, clearance=9)
    return figure


def timeline(results: Sequence[Attribution], *, title: str | None = None) -> Figure:
    """Who wrote which part: a band of verdicts, over each part's distance to the likely authors."""
    figure = new_figure(10, 4.5)
    band, lines = add_panel(figure, 6, 1, 1), add_panel(figure, 6, 1, (2, 6))
    votes = Counter(each.author or each.nearest for each in results if each.candidates)
    votes.update({c.author: 0 for each in results for c in each.candidates[:2]})
    if not votes:
        raise InputError("no part could be judged, so there is nothing to draw")
    named = [each.author for each in results if each.author]
    authors = list(dict.fromkeys([*named, *(str(a) for a, _ in votes.most_common(_MAX_LINES))]))
    symbols, parts, entries = group_symbols(authors), np.arange(1, len(results) + 1), []
    for author, style in symbols.items():
        distances = [dict(each.candidates).get(author, np.nan) for each in results]
        [line] = lines.plot(parts, distances, markersize=5 if len(parts) <= 80 else 2, **style)
        entries.append((author, line))
        theirs = parts[[each.author == author for each in results]]
        band.bar(theirs, 1, 1, color=style["color"], linewidth=0)
        if len(parts) <= 80:
            draw_points(
                band, np.column_stack([theirs, theirs * 0 + 0.5]), 5, **style | {"color": "white"}
            )
    for axes in (band, lines):
        axes.set_xlim(0.5, len(parts) + 0.5)
    band.set(yticks=[], xticks=[], ylim=(0, 1), ylabel="verdict", facecolor=FAINT)
    lines.set(xlabel="part", ylabel="distance (nearer is higher)")
    lines.locator_params(axis="x", integer=True)
    lines.invert_yaxis()
    add_legend(figure, entries)
    notes = f"Grey is {NOBODY}." * (len(named) < len(results))
    return finish(figure, title or "Who wrote which part?", notes)


def _pair(result: Attribution) -> tuple[str, str]:
    return result.candidates[0].author, result.candidates[1].author


def _likeness(results: Sequence[Attribution], pair: tuple[str, str]) -> np.ndarray:
    distances = (dict(each.candidates) for each in results)
    return np.array([[1 - d[a] for a in pair] for d in distances if d.keys() >= set(pair)])
