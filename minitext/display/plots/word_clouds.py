"""A word cloud: the commonest words first, each at the first free place along a spiral."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from minitext.core.arrays import Floats, as_floats, generator, largest
from minitext.core.errors import InputError
from minitext.display.plots.canvas import add_panel, finish, new_figure
from minitext.display.plots.lettering import POINTS_PER_INCH, literal, readable, text_box
from minitext.display.plots.placement import is_free
from minitext.display.plots.symbols import COLOURS
from minitext.topics.results import Topics

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MAX_WORDS, _MAX_CLOUDS = 150, 24
_LARGEST, _SMALLEST = 72, 10  # font sizes
_AREA = 200_000  # square points for all the words; a few words take less
_GOLDEN_ANGLE = np.pi * (3 - 5**0.5)
_STEP = 2.5  # points; the finer the spiral, the tighter the cloud
_BATCH = 1_000  # places tried at once


def word_cloud(
    frequencies: Iterable[tuple[str, float]], seed: int = 0, *, title: str | None = None
) -> Figure:
    """The 150 commonest words or phrases, none touching another. Colour means nothing.

    A font's size goes with the root of the frequency, so a letter's area goes with the frequency,
    down to the smallest size that can be read.
    """
    figure = new_figure(1, 1)
    words, sizes, boxes = _arranged(list(frequencies), seed, _AREA)
    # The figure is cut to fit the cloud, so every word finds room, and a unit is a point.
    low = (boxes[:, :2] - boxes[:, 2:] / 2).min(axis=0)
    high = (boxes[:, :2] + boxes[:, 2:] / 2).max(axis=0)
    heading = 0.6 if title else 0  # inches
    width, height = (high - low) / POINTS_PER_INCH
    page = np.array([max(width, 5 * bool(title)) + 0.4, height + heading + 0.4])
    figure.set_size_inches(*page)
    figure.set_layout_engine("none")
    axes = figure.add_axes(
        ((1 - width / page[0]) / 2, 0.2 / page[1], width / page[0], height / page[1])
    )
    _draw(axes, words, sizes, boxes, low, high)
    return finish(figure, title or "")


def topic_clouds(topics: Topics, *, seed: int = 0, title: str | None = None) -> Figure:
    """A small cloud for each topic, headed by its letter and its share of all the words."""
    uses, shares = topics.words, topics.words.sum(axis=1) / topics.words.sum()
    shown = np.flatnonzero(shares)[:_MAX_CLOUDS]
    across = min(4, len(shown))
    down = -(-len(shown) // across)
    figure = new_figure(3.4 * across - 1, 2.5 * down - 0.7)
    panels = [add_panel(figure, down, across, place + 1) for place in range(len(shown))]
    for axes, topic in zip(panels, shown.tolist(), strict=True):
        kind = ", background" * (uses.names[topic] in topics.background)
        axes.set_title(f"{uses.names[topic]} ({shares[topic]:.0%}{kind})", fontsize=12)
        axes.set_axis_off()
    notes = f"The first {len(shown)} of {len(uses)} topics." * (
        len(shown) == _MAX_CLOUDS < len(uses)
    )
    finish(figure, title or "The words of each topic", notes).draw_without_rendering()
    figure.set_layout_engine("none")
    for axes, topic in zip(panels, shown.tolist(), strict=True):
        top = [(uses.terms[term], uses[topic][term]) for term in largest(uses[topic], 20)]
        words, sizes, boxes = _arranged(top, seed, _AREA / 6)
        reach = (abs(boxes[:, :2]) + boxes[:, 2:] / 2).max(axis=0)
        room = np.multiply(axes.bbox.size, POINTS_PER_INCH / figure.dpi / 2)
        scale = (room / reach).min()
        _draw(axes, words, sizes * scale, boxes * scale, -room, room)
    return figure


def _arranged(
    frequencies: list[tuple[str, float]], seed: int, room: float
) -> tuple[list[str], Floats, Floats]:
    """The words, their font sizes, and their boxes."""
    words, weights = _commonest(frequencies)
    shares = weights / weights[0]
    area = shares @ [text_box(word, _LARGEST).prod() for word in words]
    sizes = np.maximum(_LARGEST * np.sqrt(shares * min(1, room / area)), _SMALLEST)

    rng, boxes = generator(seed), np.empty((0, 4))
    for word, size in zip(words, sizes, strict=True):
        box = text_box(word, size) + [0.4 * size, 0]  # so that two phrases do not read as one
        boxes = np.vstack([boxes, [*_find_room(box, boxes, rng.uniform(0, 2 * np.pi)), *box]])
    return words, sizes, boxes


def _draw(
    axes: Axes, words: list[str], sizes: Floats, boxes: Floats, low: Floats, high: Floats
) -> None:
    axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))
    axes.set_axis_off()
    for rank, (word, size, (x, y)) in enumerate(zip(words, sizes, boxes[:, :2], strict=True)):
        colour = COLOURS[rank % 4]  # the first four are dark enough for small print
        axes.text(x, y, word, size=size, color=colour, ha="center", va="center", **literal(word))


def _commonest(pairs: list[tuple[str, float]]) -> tuple[list[str], Floats]:
    weights = as_floats([weight for _, weight in pairs] or [0], 1)
    if weights.min() < 0 or not weights.any():
        raise InputError("a word cloud needs frequencies that are not negative and not all zero")
    chosen = largest(weights, min(_MAX_WORDS, int(np.count_nonzero(weights))))
    return [readable(str(pairs[row][0])) for row in chosen], weights[chosen]


def _find_room(box: Floats, taken: Floats, turn: float) -> Floats:
    """The first free place among a sunflower's seeds, which cover the plane evenly, outward."""
    seeds = np.arange(_BATCH)
    while True:
        radius, angle = _STEP * np.sqrt(seeds), turn + _GOLDEN_ANGLE * seeds
        places = np.column_stack([1.6 * radius * np.cos(angle), radius * np.sin(angle)])
        if len(free := places[is_free(places, box, taken)]):
            return np.asarray(free[0])
        seeds += _BATCH
