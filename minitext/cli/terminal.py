"""Progress and notes, on standard error."""

import sys
import time

from minitext.core.printing import one_line
from minitext.core.progress import Listener

_QUIET_SECONDS = 0.7  # quick work shows nothing


class Terminal(Listener):
    """One line that rewrites itself. Of tasks within tasks, it shows the outermost."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._next_update = time.monotonic() + _QUIET_SECONDS
        self._task: str | None = None
        self._width = 0

    def advanced(self, task: str, done: int, total: int | None) -> None:
        self._task = self._task or task
        if task == self._task and time.monotonic() >= self._next_update:
            line = f"{task}: {done:,}" + (f" of {total:,}" if total else "")
            if self._is_terminal:
                self._show(line)
                self._next_update = time.monotonic() + 0.1
            elif task == "grading":  # the one job that people leave running with a log
                print(line, file=sys.stderr, flush=True)
                self._next_update = time.monotonic() + 5

    def finished(self, task: str) -> None:
        if task == self._task:
            self._task = None
            self._show("")

    def noted(self, message: str) -> None:
        self._show("")
        print(f"minitext: {one_line(message)}", file=sys.stderr, flush=True)

    def _show(self, line: str) -> None:
        if line or self._width:
            print(f"\r{line:{self._width}}\r{line}", end="", file=sys.stderr, flush=True)
            self._width = len(line)
