"""A figure's life: an empty canvas, quiet axes, a title, and a file."""

from __future__ import annotations

import io
import textwrap
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from minitext.core.errors import InputError
from minitext.core.files import PathLike, write_whole
from minitext.display.plots.lettering import POINTS_PER_INCH, literal, readable

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

INK, GREY, FAINT = "#222222", "#777777", "#e6e6e6"

_ENDINGS = (".png", ".svg", ".pdf", ".jpg", ".jpeg")
_SAVED_DPI = 150


def new_figure(width: float, height: float) -> Figure:
    """A figure with about so many inches for the data, unknown to pyplot and needing no screen."""
    _require_matplotlib()
    from matplotlib.figure import Figure

    figure = Figure((width + 1, height + 1.4), dpi=100, layout="constrained")
    # Jupyter learns to show figures only from pyplot, but it asks any object for this method.
    vars(figure)["_repr_png_"] = partial(_render, figure, "png", figure.dpi)
    return figure


def add_panel(figure: Figure, *place: Any) -> Axes:
    """Quietly styled axes, placed as by `Figure.add_subplot`."""
    axes: Axes = figure.add_subplot(*place)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(GREY)
    axes.tick_params(which="both", color=GREY, labelsize=10)
    axes.set_axisbelow(True)
    return axes


def widen(figure: Figure, across: float, down: float = 0) -> None:
    """Add so many inches, for names or a legend, so that those do not squeeze the data."""
    figure.set_size_inches(figure.get_figwidth() + across, figure.get_figheight() + down)


def finish(figure: Figure, title: str, notes: str = "") -> Figure:
    """Put the title on top, and the notes below."""
    for write, text, size, colour in (
        (figure.suptitle, title, 14, INK),
        (figure.supxlabel, notes, 10, GREY),
    ):
        if text:
            letters = int(figure.get_figwidth() * POINTS_PER_INCH / (0.62 * size))
            lines = textwrap.fill(readable(text, 300), letters)
            write(lines, size=size, color=colour, **literal(lines))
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
