"""One submission's process: start it, run the file in it, and start again after an accident."""

import re
from typing import TypeVar

import numpy as np

from minitext.core.errors import InputError
from minitext.course.code import Code
from minitext.course.judge.diagnosis import accident
from minitext.course.judge.results import Failure
from minitext.course.judge.sandbox import Limits, Sandbox
from minitext.course.runner.messages import (
    Loaded,
    Message,
    Problem,
    Running,
    SetAside,
    Setup,
    Started,
)

Reply = TypeVar("Reply")

_MAX_RESTARTS = 8  # each costs the time limit, so a file gets only so many statements that hang
_LEAVES_PROCESS_SOUND = ("todo", "absent", "syntax", "exception", "main", "skipped", "import")
# What was handed out calls on minitext, which student code may not import.
_HANDED_OUT = re.compile(r"from minitext\.course\.notebooks import|(?:\w+ = )?(?:check|study)\(")


class CheckerError(InputError):
    """The checker itself does not work here, so there can be no mark."""


class Accident(Exception):
    """A request gave no result to judge."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Session:
    """`set_aside` has the reason for each top-level statement that did not finish, by its place."""

    def __init__(self, code: Code, steps: list[str], limits: Limits, user: str | None) -> None:
        self._code, self._steps, self._limits, self._user = code, steps, limits, user
        self._sandbox: Sandbox | None = None
        self._skip: list[int] = []
        self._hopeless: Failure | None = None
        self.loaded = Loaded({}, [])
        self.set_aside: dict[tuple[int, ...], str] = {}
        self.until = float("inf")  # a `time.monotonic()` after which calls are cut short

    def ask(self, request: Message, *kinds: type[Reply], until: float = float("inf")) -> Reply:
        """The reply, which is of one of these kinds. Anything else raises an `Accident`."""
        while self._sandbox is None:
            self._start()
        reply = self._sandbox.ask(request, min(until, self.until))
        if isinstance(reply, kinds):
            return reply
        failure = accident(reply if isinstance(reply, Problem) else Problem("crash"), self._code)
        if failure.kind not in _LEAVES_PROCESS_SOUND:
            self.close()
        raise Accident(failure)

    def _start(self) -> None:
        """Run the file. If a statement ends the process, the next start goes without it."""
        if self._hopeless:
            raise Accident(self._hopeless)
        try:
            self._sandbox = Sandbox(self._limits, self._user)
        except OSError as error:
            raise CheckerError(f"the checker could not start Python: {error}") from None
        if not isinstance(self._sandbox.ask(self._setup()), Started):
            raise CheckerError("the checker could not start; this is no fault of the code checked")
        running = None
        while isinstance(message := self._sandbox.ask(None, self.until), (Running, SetAside)):
            if isinstance(message, Running):
                running = message
            elif running:
                self._note(running, Problem(*message))
        if isinstance(message, Loaded):
            self.loaded = message
            return
        self.close()
        problem = message if isinstance(message, Problem) else Problem("crash")
        if running is None or len(self._skip) == _MAX_RESTARTS:
            self._hopeless = accident(problem, self._code)
        else:
            self._skip.append(running.number)
            self._note(running, problem)

    def _note(self, statement: Running, problem: Problem) -> None:
        line, reason = self._code.line(statement.at), accident(problem, self._code).reason
        if re.fullmatch(r"import numpy( as np)?", line) and problem.kind != "memory":
            raise CheckerError(f"the checker could not load NumPy: {reason}")
        if "import" not in line:  # as when it uses what the study returned
            reason = reason.replace("it imports", "it relies on code that imports")
        if not _HANDED_OUT.match(line):
            self.set_aside[tuple(statement.at)] = reason

    def _setup(self) -> Setup:
        code, limits = self._code, self._limits
        return Setup(
            list(code.cells), code.is_notebook, self._steps, self._skip, np.__path__[0],
            limits.call_seconds, limits.step_seconds, limits.idle_seconds, limits.megabytes,
        )  # fmt: skip

    def close(self) -> None:
        """End the process. Another starts if one is needed."""
        if self._sandbox:
            self._sandbox.close()
        self._sandbox = None
