"""A few named figures, side by side."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

from minitext.display.plots.canvas import add_panel, finish, new_figure, widen
from minitext.display.plots.lettering import readable

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def scoreboard(scores: Mapping[str, float], title: str) -> Figure:
    """A bar for each score, in order. An infinite one gets words in place of a bar."""
    figure = new_figure(5, 0.35 * len(scores))
    widen(figure, 2)
    axes, rows = add_panel(figure), range(len(scores))
    bars = axes.barh(rows, [s if math.isfinite(s) else 0 for s in scores.values()], color="#0072b2")
    axes.bar_label(bars, list(map(written_score, scores.values())), padding=4)
    axes.set_yticks(rows, [readable(name, 40) for name in scores], parse_math=False)
    axes.invert_yaxis()
    axes.margins(x=0.15)
    return finish(figure, title)


def written_score(score: float) -> str:
    return "infinite" if math.isinf(score) else f"{score:,.0f}" if score >= 10 else f"{score:.3g}"
