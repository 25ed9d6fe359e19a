"""How the variance is shared out among principal components."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from minitext.display.plots.canvas import FAINT, add_panel, finish, new_figure
from minitext.display.plots.symbols import BLUE, VERMILION
from minitext.projections.pca import Components

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MAX_BARS = 200


def explained_variance(components: Components, *, title: str | None = None) -> Figure:
    """Each component's share of the variance as a bar, under a line for the running total."""
    shares = 100 * components.explained[:_MAX_BARS]
    numbers, totals = np.arange(1, len(shares) + 1), np.cumsum(shares)
    figure = new_figure(7.5 if len(shares) <= 70 else 10, 4.2)
    axes = add_panel(figure)
    axes.bar(numbers, shares, color=BLUE, label="each component")
    size = 5 if len(shares) <= 70 else 2.5
    axes.plot(numbers, totals, "o-", color=VERMILION, markersize=size, label="running total")
    axes.set(xlabel="principal component", xlim=(0.3, len(shares) + 0.7))
    axes.set(ylabel="share of the variance", ylim=(0, 103))
    axes.locator_params(axis="x", nbins=15, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10])
    axes.yaxis.set_major_formatter("{x:.0f}%")
    axes.grid(axis="y", color=FAINT)
    axes.legend(loc="center right", frameon=False)
    notes = f"The first {len(shares)} of {len(components.explained):,} components."
    shortened = len(shares) < len(components.explained)
    return finish(figure, title or "What each component explains", notes if shortened else "")
