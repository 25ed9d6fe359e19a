"""The parent's end of a student's process: start it, talk to it, and clear up after it."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from minitext.course.runner.wire import decode

Message = dict[str, Any]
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
        self._limits, self._deadline, self._overdue = limits, float("inf"), False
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
        # -S leaves out every installed package.
        self._process = subprocess.Popen(
            [sys.executable, "-S", "-B", "-c", _START, str(code)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=scratch,
            env=_environment(scratch),
            start_new_session=True,  # so that Ctrl-C reaches only us, and we end it tidily
            **identity,
        )
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def read(self, cells: list[str], steps: list[str]) -> Message:
        """Hand over the code. This must be the first request."""
        numpy_folder = os.path.dirname(np.__file__)
        setup = {"cells": cells, "steps": steps, "numpy": numpy_folder}
        return self.ask({**setup, "limits": asdict(self._limits)})

    def ask(self, request: Message, until: float = float("inf")) -> Message:
        """Send a request and wait for the reply, at most `until` that `time.monotonic()`.

        If the process ends instead, the reply's "problem" says how.
        """
        assert self._process.stdin and self._process.stdout
        self._deadline = min(until, time.monotonic() + self._limits.clock_seconds)
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            line = self._process.stdout.readline(_MAX_MESSAGE)
            reply = _checked(json.loads(line))
        except (OSError, ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
            return {"problem": self._cause_of_death()}
        self._deadline = float("inf")
        return reply

    def close(self) -> None:
        """End the process and delete its scratch folder."""
        self._closed.set()
        self._process.kill()
        with suppress(OSError), self._process:  # leaving closes the pipes and waits
            pass
        self._process.wait()
        self._folder.cleanup()

    def _watch(self) -> None:
        while not self._closed.wait(0.2):
            if time.monotonic() > self._deadline:
                self._overdue = True
                self._process.kill()

    def _cause_of_death(self) -> Message:
        try:
            status = self._process.wait(5)
        except subprocess.TimeoutExpired:  # alive, but what it sent was no reply
            return {"kind": "large"}
        if self._overdue or -status == getattr(signal, "SIGXCPU", None):
            return {"kind": "time"}
        # A signal gives a negative status; a crash on Windows gives a very large one.
        return {"kind": "ended" if 0 <= status < 256 else "crash", "text": str(status)}


def _group_of(user: str) -> int:
    import pwd  # Unix only, like changing the user itself

    return pwd.getpwnam(user).pw_gid


def _checked(reply: Any) -> Message:
    """Student code shares the process that sent this, so its form is not taken on trust."""
    forms = {"problem": (dict, type(None)), "reference": str}
    for key, form in (forms | {"printed": str, "printed_size": int}).items():
        if key in reply and not isinstance(reply[key], form):  # type: ignore[arg-type]
            raise TypeError(key)
    tries = [decode(each) for each in dict(reply).get("tries", [])]
    return {**reply, "tries": [(result, list(after)) for result, after in tries]}


def _environment(scratch: Path) -> dict[str, str]:
    """None of the instructor's variables, but for those without which Python cannot start."""
    needed = ("SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME", "OPENBLAS_CORETYPE")
    return {
        **{name: os.environ[name] for name in needed if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], str(scratch)),
        **dict.fromkeys(["OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "MALLOC_ARENA_MAX"], "1"),
        "PYTHONHASHSEED": "0",  # the same order of every set, and so the same verdict
        "PYTHONUTF8": "1",
    }
