"""Tables as grids of colour: the distances between documents, and their shares of the topics."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

import numpy as np

from minitext.core.arrays import Floats, Ints
from minitext.core.checked import Vectors, as_table
from minitext.core.errors import InputError, check_not_string
from minitext.core.names import captions
from minitext.core.tables import Table
from minitext.display.plots.canvas import FAINT, INK, add_panel, finish, new_figure, widen
from minitext.display.plots.lettering import MAX_NAMES, name_ticks, one_each, row_spacing, widest
from minitext.vectors.distance_tables import as_distances

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.image import AxesImage

_MAX_ROWS = 1_000  # about one for each pixel
_MAX_NUMBERED = 15  # the rows of a heat map that has room for its numbers


def heat_map(
    distances: Vectors,
    labels: Sequence[str] | None = None,
    order: Sequence[int] | None = None,
    *,
    title: str | None = None,
) -> Figure:
    """Every distance as a colour. In the `order` of `tree.leaf_order()`, clusters are squares."""
    table = as_distances(distances)
    count = len(table)
    side, size = row_spacing(count)
    side = max(4, 0.5 * count) if count <= _MAX_NUMBERED else max(side, 7)
    figure = new_figure(side, side)
    axes = add_panel(figure)
    names = one_each(table.names if labels is None else labels, count, "labels")
    if order is not None and sorted(order) != list(range(count)):
        raise InputError(f"the order must have each number from 0 to {count - 1} exactly once")
    rows, notes = _thin(np.arange(count) if order is None else np.array(order, int))

    # The zeros on the diagonal, or a few close pairs, would use up most of the colours.
    cells = table.values[np.ix_(rows, rows)].astype(float)
    pairs = cells[np.triu_indices(len(rows), 1)] if count > 1 else np.zeros(1)
    low = float(np.quantile(pairs, 0.02, method="lower"))
    np.fill_diagonal(cells, np.nan)
    image = _draw_grid(axes, cells, "viridis", low, pairs.max(), "distance")
    if count <= _MAX_NUMBERED:
        _write_numbers(axes, image, cells, "{:#.3g}" if pairs.max() < 100 else "{:.0f}")
    shown = [names[row] for row in rows]
    room = widest(shown, size) if len(shown) <= MAX_NAMES else 0
    widen(figure, room + 1, room)
    slant = 45 if count <= _MAX_NUMBERED else 90
    axes.tick_params(axis="x", pad=6)
    name_ticks(axes.yaxis, shown, size)
    name_ticks(
        axes.xaxis, shown, size, rotation=slant, ha="right", va="center", rotation_mode="anchor"
    )
    return finish(figure, title or "Distances between documents: darker is more alike", notes)


def topics_by_document(
    mixtures: Table,
    top_words: Sequence[Sequence[str]] | None = None,
    *,
    background: Collection[str] = (),
    title: str | None = None,
) -> Figure:
    """A row for each document and a column for each topic, headed by its `top_words`.

    A grid, unlike stacked bars, does not ask the reader to tell twenty colours apart. The
    `background` topics, which every document is full of, are grey and off the scale.
    """
    table = as_table(mixtures)
    height, size = row_spacing(len(table))
    topics = len(table.terms)
    width = min(max(0.42 * topics, 4), 30)
    figure = new_figure(width, height)
    axes = add_panel(figure)
    headings = table.terms if top_words is None else _headings(table.terms, top_words)
    rows, notes = _thin(np.arange(len(table)))

    cells = 100 * table.values[rows]
    is_background = np.isin(table.terms, list(background))
    headings = [
        f"{h} (background)" if grey else h for h, grey in zip(headings, is_background, strict=True)
    ]
    specific = np.where(is_background, np.nan, cells)
    image = _draw_grid(axes, specific, "Blues", 0, np.nanmax(specific), "% of the document's words")
    if len(table) <= 40 and topics <= 40:
        _write_numbers(axes, image, np.where(specific >= 5, cells, np.nan), "{:.0f}")
    names = captions(table.names[row] for row in rows)
    name_ticks(axes.yaxis, names, size)
    slanted = 0.7 * widest(headings, 10)
    widen(
        figure, (widest(names, size) if len(names) <= MAX_NAMES else 0) + max(1, slanted), slanted
    )
    axes.vlines(np.arange(1, topics) - 0.5, -0.5, len(rows) - 0.5, color="white")
    if len(rows) <= MAX_NAMES:
        axes.hlines(np.arange(1, len(rows)) - 0.5, -0.5, topics - 0.5, color="white")
    axes.xaxis.tick_top()
    slant = {} if top_words is None else {"rotation": 45, "ha": "left", "rotation_mode": "anchor"}
    name_ticks(axes.xaxis, headings, min(10, 45 * width / topics), **slant)
    return finish(figure, title or "Topics in each document", notes)


def _headings(letters: list[str], top_words: Sequence[Sequence[str]]) -> list[str]:
    """Each topic's letter and first few words.

    >>> _headings(["A", "B"], [["sea", "ship"], []])
    ['A: sea ship', 'B: (none)']
    """
    if len(top_words) != len(letters):
        raise InputError(f"got {len(top_words)} lists of words for {len(letters)} topics")
    for words in top_words:
        check_not_string(words, "words")
    return [
        f"{letter}: {' '.join(words[:4]) or '(none)'}"
        for letter, words in zip(letters, top_words, strict=True)
    ]


def _thin(rows: Ints) -> tuple[Ints, str]:
    """No more rows than can be seen, and a note on what is left out."""
    if len(rows) > _MAX_ROWS:
        kept = rows[np.linspace(0, len(rows) - 1, _MAX_ROWS).astype(int)]
        return kept, f"{_MAX_ROWS:,} evenly spaced documents of {len(rows):,}."
    return rows, f"{len(rows):,} documents are too many to name." if len(rows) > MAX_NAMES else ""


def _draw_grid(
    axes: Axes, cells: Floats, colours: str, low: float, high: float, meaning: str
) -> AxesImage:
    """The cells, with NaN left grey, and a colour bar that ends in a point if some are below it."""
    image = axes.imshow(cells, colours, vmin=low, vmax=high, aspect="auto", interpolation="nearest")
    axes.set_facecolor(FAINT)
    axes.spines[:].set_visible(False)
    extend = "min" if (cells < low).any() else "neither"
    length = min(1, 4 / axes.figure.bbox.height * axes.figure.dpi)  # at most four inches
    axes.figure.colorbar(image, label=meaning, extend=extend, shrink=length, anchor=(0, 1))
    return image


def _write_numbers(axes: Axes, image: AxesImage, cells: Floats, form: str) -> None:
    brightness = image.to_rgba(cells)[..., :3] @ [0.3, 0.6, 0.1]
    for row, column in np.argwhere(~np.isnan(cells)):
        colour = INK if brightness[row, column] > 0.5 else "white"
        text = form.format(cells[row, column])
        axes.text(column, row, text, color=colour, size=8, ha="center", va="center_baseline")
