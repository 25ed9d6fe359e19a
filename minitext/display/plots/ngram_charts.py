"""How often n-grams occur: the commonest as bars, and all of them as a curve."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

import numpy as np

from minitext.core.arrays import Ints
from minitext.core.errors import InputError, check_count
from minitext.display.plots.canvas import FAINT, GREY, add_panel, finish, new_figure, widen
from minitext.display.plots.lettering import MAX_NAMES, name_ticks, row_spacing, widest
from minitext.display.plots.symbols import COLOURS, add_legend, symbol
from minitext.ngrams.counts import Ngrams

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_PANELS_ACROSS = 4
_BAR_INCHES = 2.0


def ngram_bars(ngrams: Ngrams, how_many: int = 20, *, title: str | None = None) -> Figure:
    """The commonest n-grams, in a panel for each n. Each panel has its own scale."""
    check_count(how_many, "the number of n-grams")
    if how_many > MAX_NAMES:
        raise InputError(f"a panel has room for {MAX_NAMES} n-grams, not {how_many:,}")
    lists = [ngrams.most_common(n, how_many) for n in range(1, len(ngrams.levels) + 1)]
    rows = max(1, *map(len, lists))
    height, size = row_spacing(rows)
    down = ceil(len(lists) / _PANELS_ACROSS)
    across = ceil(len(lists) / down)
    figure = new_figure(across * _BAR_INCHES, down * (height + 0.5))
    for n, commonest in enumerate(lists, 1):
        phrases = [phrase for phrase, _ in commonest]
        widen(figure, widest(phrases, size) if n > len(lists) - across else 0)
        axes = add_panel(figure, down, across, n)
        axes.set_title(f"{n}-grams", loc="left", fontsize=12)
        _draw_bars(axes, commonest, COLOURS[(n - 1) % len(COLOURS)])
        name_ticks(axes.yaxis, phrases, size)
        axes.set_ylim(rows - 0.4, -0.6)
    return finish(figure, title or "The commonest n-grams")


def _draw_bars(axes: Axes, commonest: list[tuple[str, int]], colour: str) -> None:
    counts = [count for _, count in commonest]
    axes.barh(range(len(counts)), counts, height=0.72, color=colour)
    axes.set(xlabel="occurrences" if counts else "none found", xlim=(0, max(counts, default=1)))
    axes.locator_params(axis="x", nbins=3, integer=True, steps=[1, 2, 5, 10])
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.grid(axis="x", color=FAINT)


def rank_frequency(ngrams: Ngrams, *, title: str | None = None) -> Figure:
    """Each n-gram's count against its rank. On these scales Zipf's law is a straight line."""
    figure = new_figure(7.5, 5)
    axes = add_panel(figure)
    if not len(ngrams.level(1).counts):
        raise InputError("there are no n-grams to draw")
    entries = []
    for n, level in enumerate(ngrams.levels, 1):
        if len(level.counts):
            (curve,) = axes.loglog(*_corners(level.counts), markevery=0.12, **symbol(n - 1))
            entries.append((f"{n}-grams ({len(level.counts):,})", curve))
    most = ngrams.level(1).counts.max()
    (law,) = axes.loglog([1, most], [most, 1], color=GREY, linestyle="--", linewidth=1)
    add_legend(figure, [*entries, ("Zipf's law: 1 / rank", law)])
    axes.set(xlabel="rank, from the commonest", ylabel="occurrences")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:,.0f}")
        axis.set_minor_formatter("")
    axes.grid(color=FAINT)
    return finish(figure, title or "A few n-grams are common, and most are rare")


def _corners(counts: Ints) -> tuple[Ints, Ints]:
    """The first and last rank with each count. They trace the same curve as all the ranks do.

    >>> [each.tolist() for each in _corners(np.array([1, 1, 5, 1, 1]))]
    [[1, 1, 2, 5], [5, 5, 1, 1]]
    """
    values, ties = (each[::-1] for each in np.unique(counts, return_counts=True))
    last = np.cumsum(ties)
    return np.column_stack([last - ties + 1, last]).ravel(), np.repeat(values, 2)
