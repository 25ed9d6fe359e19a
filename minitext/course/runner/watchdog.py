"""Limits on time and memory. Time is processor time, so a busy machine costs a student nothing."""

import faulthandler
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

_TICK = 0.05


def restrict(resource_name: str, amount: int, for_good: bool = True) -> None:
    """Set one of the system's own limits, on systems that have it."""
    if sys.platform != "win32":
        import resource

        which = getattr(resource, resource_name)
        with suppress(ValueError, OSError):
            resource.setrlimit(
                which, (amount, amount if for_good else resource.getrlimit(which)[1])
            )


class Watchdog:
    """A thread that ends the process when the code runs, or waits, for too long."""

    def __init__(
        self, idle_seconds: float, last_words: Callable[[str], None], replies: int
    ) -> None:
        self._replies = replies
        self._idle_ticks, self._last_words = idle_seconds / _TICK, last_words
        self._deadline: float | None = None
        self._patience = 60.0
        threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, seconds: float) -> None:
        """Start the clock."""
        self._deadline = time.process_time() + seconds
        # A loop inside one C function never lets our thread run. The system stops that.
        restrict("RLIMIT_CPU", int(self._deadline) + 2, for_good=False)
        self._patience = 2 * seconds + 2

    def rest(self) -> None:
        """Stop the clock."""
        self._deadline = None

    def _watch(self) -> None:
        parent, idle, used = os.getppid(), 0, 0.0
        # The student's code may replace any of these in their modules.
        sleep, end, parent_now = time.sleep, os._exit, os.getppid
        clock, own_clock = time.process_time, time.thread_time
        while parent_now() == parent:
            with suppress(MemoryError):
                if sys.platform == "win32":  # which has no such limit: a timer in C stands in
                    faulthandler.dump_traceback_later(self._patience, file=self._replies, exit=True)
                sleep(_TICK)
                deadline, now = self._deadline, clock()
                by_others = now - own_clock()
                if deadline is None or by_others > used + 0.002:
                    idle, used = 0, by_others
                idle += 1
                if deadline is not None and (now > deadline or idle > self._idle_ticks):
                    try:
                        self._last_words("time" if now > deadline else "waiting")
                    finally:
                        end(1)
        end(1)
