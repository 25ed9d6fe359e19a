"""A figure's life: it starts as a bare plotting area, grows to fit its text, and is saved.

The area keeps the size that it was given, so no name, however long, can squeeze the data.
"""

from __future__ import annotations

import io
import textwrap
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from minitext.core.errors import InputError
from minitext.core.files import PathLike, write_whole
from minitext.display.plots.lettering import POINTS_PER_INCH, literal, readable

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

INK, GREY, FAINT = "#222222", "#777777", "#e6e6e6"

_ENDINGS = (".png", ".svg", ".pdf", ".jpg", ".jpeg")
_MARGIN = 0.25  # inches
_SAVED_DPI = 150


def new_figure(width: float, height: float) -> Figure:
    """An empty figure of so many inches, unknown to pyplot and in no need of a screen."""
    _require_matplotlib()
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    figure = Figure((width, height), dpi=100)
    figure.set_layout_engine("none")
    FigureCanvasAgg(figure)
    # Jupyter learns to show figures only from pyplot, but it asks any object for this method.
    vars(figure)["_repr_png_"] = partial(_render, figure, "png", figure.dpi)
    return figure


def add_panel(figure: Figure, box: tuple[float, float, float, float] = (0, 0, 1, 1)) -> Axes:
    """Quietly styled axes. `box` is left, bottom, width and height, as shares of the figure."""
    axes = figure.add_axes(box)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(GREY)
    axes.tick_params(which="both", color=GREY, labelsize=10)
    axes.xaxis.label.set_fontsize(11)
    axes.yaxis.label.set_fontsize(11)
    axes.set_axisbelow(True)
    return axes


def finish(figure: Figure, title: str, notes: str = "") -> Figure:
    """Grow the figure around all that sticks out of it, and put the title and notes on top."""
    from matplotlib.transforms import Bbox

    content = figure.get_tightbbox()
    width = max(content.width, 5)
    left, top = (content.x0 + content.x1 - width) / 2, content.y1 + 0.12
    for text, size, colour in ((notes, 10, GREY), (title, 14, INK)):
        if not text:
            continue
        letters = int(width * POINTS_PER_INCH / (0.6 * size))
        lines = textwrap.fill(readable(text, 300), letters)
        heading = figure.text(left, top, lines, size=size, c=colour, va="bottom", **literal(lines))
        heading.set_transform(figure.dpi_scale_trans)
        top += (lines.count("\n") + 1) * 1.4 * size / POINTS_PER_INCH

    # All in inches from the old corner, which is about to move.
    page = figure.get_tightbbox().padded(_MARGIN)
    inches = figure.get_size_inches().copy()
    for axes in figure.axes:
        corners = axes.get_position().get_points() * inches
        axes.set_position(Bbox((corners - page.p0) / page.size))
    for heading in figure.texts:
        x, y = (heading.get_position() - page.p0) / page.size
        heading.set(position=(x, y), transform=figure.transFigure)
    figure.set_size_inches(page.width, page.height)
    return figure


def check_destination(path: PathLike) -> None:
    """Refuse now, before any long work, what `save` would refuse after it."""
    _require_matplotlib()
    path = Path(path)
    if path.suffix.lower() not in _ENDINGS:
        raise InputError(f"cannot write {path}: a picture's name ends in {', '.join(_ENDINGS)}")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")


def save(figure: Figure, path: PathLike) -> None:
    """Write the figure, whole or not at all, in the format that the name's ending gives."""
    check_destination(path)
    write_whole(path, _render(figure, Path(path).suffix[1:].lower(), _SAVED_DPI))


def _render(figure: Figure, kind: str, dpi: float) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format=kind, dpi=dpi)
    return buffer.getvalue()


def _require_matplotlib() -> None:
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise InputError(
            "pictures need matplotlib; install it with: pip install matplotlib"
        ) from None
