"""The parent's end of a student's process: start it, talk to it, and clear up after it."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from minitext.course.judge.windows import Job
from minitext.course.runner.messages import Message, Problem, from_line, to_line

_MAX_MESSAGE = 2**24
_START = """import sys
sys.path[0] = sys.argv[1]
from runner.main import Server
del sys.path[0]
Server().serve()"""


@dataclass(frozen=True)
class Limits:
    """A right answer needs milliseconds. The first two are processor time, not clock time."""

    call_seconds: float = 3
    step_seconds: float = 60
    idle_seconds: float = 10  # asleep or blocked, using no processor time
    clock_seconds: float = 120  # the last resort for one call, if the child cannot stop itself
    megabytes: int = 600


class Sandbox:
    """One process for one submission. `user` runs it as someone else, which takes root."""

    def __init__(self, limits: Limits, user: str | None = None) -> None:
        self._limits, self._deadline, self._stopped_for = limits, float("inf"), ""
        self._folder = tempfile.TemporaryDirectory(prefix="minitext-", ignore_cleanup_errors=True)
        scratch, code = Path(self._folder.name, "scratch"), Path(__file__).parents[1]
        scratch.mkdir()
        identity: dict[str, Any] = {}
        if user:  # who may not be able to read our own folder
            shutil.copytree(code / "runner", scratch.parent / "runner")
            code = scratch.parent
            for path in [code, *code.rglob("*")]:
                shutil.chown(path, user)
            identity = {"user": user, "group": _group_of(user), "extra_groups": []}
        # -S leaves out every installed package. On Windows, a virtual environment's python.exe
        # only starts the real one, which ending it would leave running.
        python = vars(sys)["_base_executable"] if sys.platform == "win32" else sys.executable
        self._process = subprocess.Popen(
            [python, "-S", "-B", "-c", _START, str(code)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=scratch,
            env=_environment(scratch),
            start_new_session=True,  # so that Ctrl-C reaches only us, and we end it tidily
            **identity,
        )
        self._job = Job(self._process.pid, limits.megabytes) if sys.platform == "win32" else None
        self._closed = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def ask(self, request: Message | None, until: float = float("inf")) -> Message:
        """Send any request, and wait for the next message, at most `until` that `time.monotonic()`.

        If the process ends instead, the message is a `Problem` that says how.
        """
        assert self._process.stdin and self._process.stdout
        self._deadline, line = min(until, time.monotonic() + self._limits.clock_seconds), b""
        try:
            if request is not None:
                self._process.stdin.write(to_line(request))
                self._process.stdin.flush()
            return from_line(line := self._process.stdout.readline(_MAX_MESSAGE))
        except (OSError, ValueError, TypeError, LookupError, RecursionError):
            # These are the last words of the timer that stands in for a limit on Windows.
            return Problem("time") if line.startswith(b"Timeout") else self._cause_of_death()
        finally:
            self._deadline = float("inf")

    def close(self) -> None:
        """End the process and delete its scratch folder."""
        self._closed.set()
        self._process.kill()
        with suppress(OSError), self._process:  # leaving closes the pipes and waits
            pass
        self._process.wait()
        self._watcher.join()
        if self._job:
            self._job.close()
        self._folder.cleanup()

    def _watch(self) -> None:
        while not self._closed.wait(0.1):
            if time.monotonic() > self._deadline:
                self._stopped_for = "time"
            elif self._job and self._job.megabytes() > self._limits.megabytes:
                self._stopped_for = "memory"
            if self._stopped_for:
                self._process.kill()

    def _cause_of_death(self) -> Problem:
        try:
            status = self._process.wait(5)
        except subprocess.TimeoutExpired:  # alive, but what it sent was no message
            return Problem("large")
        if self._stopped_for or -status == getattr(signal, "SIGXCPU", None):
            return Problem(self._stopped_for or "time")
        # A signal gives a negative status; a crash on Windows gives 3 or a very large one.
        has_crashed = not 0 <= status < 256 or (sys.platform == "win32" and status == 3)
        return Problem("crash" if has_crashed else "ended", str(status))


def _group_of(user: str) -> int:
    import pwd  # Unix only, like changing the user itself

    return pwd.getpwnam(user).pw_gid


def _environment(scratch: Path) -> dict[str, str]:
    """None of the instructor's variables, but for those without which NumPy cannot start."""
    needed = ("SYSTEMROOT", "PATH", "LD_LIBRARY_PATH", "PYTHONHOME", "OPENBLAS_CORETYPE")
    return {
        **{name: os.environ[name] for name in needed if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], str(scratch)),
        **dict.fromkeys(["OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "MALLOC_ARENA_MAX"], "1"),
        "PYTHONHASHSEED": "0",  # the same order of every set, and so the same verdict
        "PYTHONUTF8": "1",
    }
