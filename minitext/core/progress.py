"""How slow loops report their progress without printing anything themselves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sized
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")


class Listener:
    """Hears about the work under way. This one ignores it; the command line's shows it."""

    def advanced(self, task: str, done: int, total: int | None) -> None:
        """`done` of the task's `total` items are finished."""

    def finished(self, task: str) -> None:
        """The task has ended, whether or not it used all its items."""

    def noted(self, message: str) -> None:
        """Something happened that a user would want to know, such as a skipped file."""


SILENT = Listener()
listener: ContextVar[Listener] = ContextVar("listener", default=SILENT)


def track(items: Iterable[Item], task: str, total: int | None = None) -> Iterator[Item]:
    """Yield the items, telling the listener how far the loop has come."""
    hearer = listener.get()
    total = len(items) if isinstance(items, Sized) else total
    try:
        for done, item in enumerate(items):
            hearer.advanced(task, done, total)
            yield item
    finally:
        hearer.finished(task)
