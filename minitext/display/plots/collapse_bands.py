"""How the words are shared out among the sampler's topics, as it runs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import as_floats
from minitext.core.errors import InputError
from minitext.display.plots.canvas import FAINT, INK, add_panel, finish, new_figure
from minitext.display.plots.symbols import COLOURS
from minitext.topics.results import topic_letter

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MAX_LETTERS = 26


def sampler_collapse(history: Mapping[int, ArrayLike], *, title: str | None = None) -> Figure:
    """`TopicSampler.history` as a band for each topic, above a count of the topics left.

    A band is as thick as its topic has words. The topics that last longest are at the bottom.
    """
    figure = new_figure(8.5, 6)
    bands, survivors = add_panel(figure, 4, 1, (1, 3)), add_panel(figure, 4, 1, 4)
    steps = sorted(history)
    if len(steps) < 2:
        raise InputError("the sampler has no history yet; run it for some steps first")
    sizes = as_floats([np.asarray(history[step]).tolist() for step in steps], 2)
    order = np.lexsort((-sizes[-1], -np.count_nonzero(sizes, axis=0)))
    lettered = len(order) <= _MAX_LETTERS

    edges = 0.6 if len(order) <= 100 else 0
    bands.stackplot(steps, sizes.T[order], colors=COLOURS[:-1], ec="white", lw=edges, alpha=0.85)
    first = sizes[0, order]
    for topic, words, middle in zip(order, first, np.cumsum(first) - first / 2, strict=True):
        if lettered and words >= first.sum() / 40:  # thick enough to hold a letter
            start, letter = (steps[0], middle), topic_letter(int(topic))
            bands.annotate(letter, start, (6, 0), textcoords="offset points", va="center", c=INK)
    bands.set(ylabel="different words in each topic", ylim=(0, first.sum()))
    bands.yaxis.set_major_formatter("{x:,.0f}")
    bands.locator_params(axis="y", integer=True)
    bands.tick_params(labelbottom=False)

    alive = np.count_nonzero(sizes, axis=1)
    survivors.step(steps, alive, where="post", color=INK)
    survivors.set(ylabel="topics left", ylim=(0, 1.1 * len(order)))
    survivors.locator_params(axis="y", nbins=3, integer=True, steps=[1, 2, 5, 10])
    survivors.grid(color=FAINT)

    # A step moves one word at most, so the first few show nothing, and get little of the axis.
    quiet = 10 ** int(np.log10(max(1, min(first.sum(), steps[-1]) / 10)))
    survivors.set_xlabel(f"steps (logarithmic from {quiet:,} on)")
    for axes in (bands, survivors):
        axes.set_xscale("symlog", linthresh=quiet, linscale=0.3)
        axes.set_xlim(steps[0], steps[-1])
        axes.xaxis.set_major_formatter("{x:,.0f}")
    notes = f"Topics left after {steps[-1]:,} steps: {alive[-1]} of {len(order)}."
    has_collapsed = alive[-1] <= alive[0] / 2
    finding = "Large topics swallow small ones" if has_collapsed else "The topics' sizes so far"
    return finish(figure, title or finding, notes)
