"""What went wrong, and on which of the student's own lines."""

from types import FrameType

from .guard import Forbidden
from .messages import Problem

CELL = "<cell "  # how the student's code is labelled when it is compiled

_KINDS = [
    (NotImplementedError, "todo"),
    (Forbidden, "forbidden"),
    (ModuleNotFoundError, "import"),
    (MemoryError, "memory"),
    (RecursionError, "recursion"),
    (SystemExit, "exit"),
]


def describe(error: BaseException) -> Problem:
    """An exception as a message."""
    at: list[int] = []
    link = error.__traceback__
    while link:
        if (cell := _cell_of(link.tb_frame)) is not None:
            at = [cell, link.tb_lineno]
        link = link.tb_next
    kind = next((name for each, name in _KINDS if isinstance(error, each)), "exception")
    try:
        text = str(getattr(error, "name", "") if kind == "import" else error)[:300]
    except BaseException:  # its own __str__ is broken
        text = ""
    if kind == "exception":
        text = f"{type(error).__name__}: {text}" if text else type(error).__name__
    return Problem(kind, text, at)


def running_line(frame: FrameType | None) -> list[int]:
    """The cell and line that the student's outermost running function has reached."""
    place = []
    while frame:
        if (cell := _cell_of(frame)) is not None:
            place = [cell, frame.f_lineno or frame.f_code.co_firstlineno]
        frame = frame.f_back
    return place


def _cell_of(frame: FrameType) -> int | None:
    name = frame.f_code.co_filename
    return int(name[len(CELL) : -1]) if name.startswith(CELL) else None
