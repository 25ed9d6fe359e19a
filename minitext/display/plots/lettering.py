"""Names from users' files, drawn as the text that they are."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from minitext.core.arrays import Floats
from minitext.core.errors import InputError, check_not_string
from minitext.core.names import captions
from minitext.core.printing import one_line, shorten

if TYPE_CHECKING:
    from matplotlib.axis import Axis

POINTS_PER_INCH = 72
MAX_NAMES = 300  # more than these cannot be read, and are slow to draw

_FONT = "DejaVu Sans"  # comes with matplotlib, and has Greek and Cyrillic


def one_each(values: Iterable[str], documents: int, what: str) -> list[str]:
    """Refuse labels or groups that are not one for each document.

    >>> one_each(("Austen", "Hardy"), 2, "authors")
    ['Austen', 'Hardy']
    """
    check_not_string(values, what)
    texts = [str(value) for value in captions(values)]
    if len(texts) != documents:
        raise InputError(f"got {len(texts):,} {what} for {documents:,} documents")
    return texts


def readable(text: str, limit: int = 64) -> str:
    """One short line. A character that no installed font has is spelled out by its code.

    Otherwise matplotlib would warn, and draw the same empty box for every such character.
    """
    letters = shorten(one_line(text), limit)
    return shorten("".join(c if _font_with(c) else ascii(c)[1:-1] for c in letters), limit)


def literal(*texts: str) -> dict[str, Any]:
    """The settings with which to draw `readable` texts: their fonts, and no $mathematics$."""
    fallbacks = {_font_with(letter) for letter in set("".join(texts))} - {_FONT, ""}
    return {"fontfamily": [_FONT, *sorted(fallbacks)], "parse_math": False, "usetex": False}


def text_box(text: str, size: float) -> Floats:
    """Width and height in points, with room to spare, as letters snap to pixels when drawn."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    font = FontProperties(family=literal(text)["fontfamily"], size=size)
    width, height, below = text_to_path.get_text_width_height_descent(text, font, ismath=False)
    line = max(height - below, 0.8 * size) + max(below, 0.25 * size)  # accents make it taller
    return np.array([1.05 * width + 1.5, 1.05 * line + 1.5])


def widest(names: Iterable[str], size: float) -> float:
    """The inches that a column of these names takes."""
    return max((text_box(readable(name), size)[0] for name in names), default=0.0) / POINTS_PER_INCH


def name_ticks(axis: Axis, names: list[str], size: float, **style: Any) -> None:
    """Write the names at 0, 1, 2, ... along an axis, unless there are too many."""
    shown = [readable(name) for name in names] if len(names) <= MAX_NAMES else []
    axis.set_tick_params(length=0)
    axis.set_ticks(range(len(shown)), shown, fontsize=size, **literal(*shown), **style)


def row_spacing(rows: int) -> tuple[float, float]:
    """The inches that so many named rows take, and the size of their names in points.

    >>> row_spacing(10), row_spacing(100), row_spacing(5000)
    ((3.0, 11), (15.0, 8), (10, 8))
    """
    if rows > MAX_NAMES:
        return 10, 8
    if rows > 40:
        return 0.15 * rows, 8
    return min(max(0.3 * rows, 2.0), 8.0), 11 if rows <= 25 else 10


@cache
def _font_with(letter: str) -> str:
    """The name of an installed font that has this character, or ""."""
    from matplotlib.font_manager import get_font

    if letter.isascii():
        return _FONT
    found = (name for name, path in _fonts() if get_font(path).get_char_index(ord(letter)))
    return next(found, "")


@cache
def _fonts() -> list[tuple[str, str]]:
    """The name and file of each upright family, with ours first."""
    from matplotlib.font_manager import FontProperties, findfont, fontManager

    # The STIX and cm fonts are for formulas, and "Last Resort" has a mere box for everything.
    names = {
        font.name
        for font in fontManager.ttflist
        if font.style == "normal"
        and font.weight in (400, "normal")
        and not font.name.startswith(("STIX", "cm", "Last", "."))
    }
    ordered = [_FONT, *sorted(names - {_FONT})]
    return [(name, findfont(FontProperties(family=[name]))) for name in ordered]
