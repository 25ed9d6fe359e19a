"""Answer the judge's requests: run the file, prepare a function, call it."""

import os
import sys
import threading
from collections.abc import Callable
from time import process_time
from typing import Any, TypeVar

from . import guard, messages, surroundings
from .loading import Program
from .messages import Message, Problem
from .problems import running_line
from .state import OWN_BUILTINS
from .watchdog import Watchdog, restrict
from .wire import TooLarge, decode, encode

Expected = TypeVar("Expected")


class Server:
    """One submission's side of the conversation."""

    def __init__(self) -> None:
        # Take the two pipes for ourselves, so that nothing the student prints can get into them.
        self._requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        setup = self._setup = self._receive(messages.Setup)
        self._watchdog = Watchdog(setup.idle_seconds, self._report_stop, self._replies.fileno())
        restrict("RLIMIT_AS", setup.megabytes * 2**20)
        restrict("RLIMIT_FSIZE", 50 * 2**20)
        restrict("RLIMIT_CORE", 0)
        surroundings.prepare(setup.numpy_folder, setup.is_notebook)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard_stream in (0, 1, 2):
            os.dup2(nowhere, standard_stream)
        guard.install(os.getcwd(), setup.numpy_folder)
        self._output = surroundings.reset(0)
        self._send(messages.Started())
        self._watchdog.allow(setup.step_seconds)
        self._program = Program(setup.cells, setup.steps)
        self._function, self._step_ends = "", 0.0

    def serve(self) -> None:
        self._send(self._load())
        while True:
            self._watchdog.rest()
            request = self._receive(object)
            self._watchdog.allow(self._setup.step_seconds)
            if isinstance(request, messages.Call):
                self._send(self._call(request))
            elif isinstance(request, messages.Prepare):
                self._send(self._prepare(request))
            elif isinstance(request, messages.Survey):
                self._send(self._program.survey(request.function))

    def _load(self) -> Message:
        for number, statement in enumerate(self._program.statements):
            if number in self._setup.skip:
                self._program.explain_absence(statement, Problem("skipped", "", statement.at))
                continue
            self._send(messages.Running(number, statement.at))
            # Importing NumPy for the first time takes a moment that is not the student's doing.
            self._watchdog.allow(self._setup.call_seconds + 2)
            sys.stdout = sys.stderr = self._output = surroundings.Capture()
            if problem := self._program.run(statement):
                self._send(messages.SetAside(problem.kind, problem.text))
        self._watchdog.allow(self._setup.step_seconds)
        if "numpy" in sys.modules:  # now, so that it is seeded alike whichever step comes first
            __import__("numpy.random")
        return self._program.finish()

    def _prepare(self, request: messages.Prepare) -> Message:
        stand_ins = {name: self._stand_in(name, request.arrays) for name in request.replace}
        undone = self._program.prepare(request.function, request.undo, stand_ins)
        self._function = request.function
        self._step_ends = process_time() + self._setup.step_seconds
        return self._program.absence(request.function) or messages.Prepared(undone)

    def _call(self, request: messages.Call) -> Message:
        output = self._output = surroundings.reset(request.seed)
        function, tries, seconds = self._program.namespace.get(self._function), [], 0.0
        ballast = bytes(2**20)  # freed after a MemoryError, to leave room to report it
        try:
            for _ in range(request.repeats):
                left_for_step = self._step_ends - process_time()
                self._watchdog.allow(min(self._setup.call_seconds, left_for_step))
                arguments, start = decode(request.arguments), process_time()
                with OWN_BUILTINS:
                    result = function(*arguments)  # type: ignore[misc]
                seconds += process_time() - start
                after = encode(arguments)
                tries.append([encode(result), None if after == request.arguments else after])
        except BaseException as error:
            del ballast
            problem = (
                Problem("large") if isinstance(error, TooLarge) else self._program.describe(error)
            )
            return problem._replace(printed=output.text, printed_size=output.size)
        showed_plot = "show" in surroundings.skipped_plots
        return messages.Called(tries, seconds, output.text, output.size, showed_plot)

    def _stand_in(self, name: str, arrays: bool) -> Callable[..., Any]:
        """A function that has the judge work out the right answer for a broken earlier step."""

        def ask(*arguments: Any, **keywords: Any) -> Any:
            self._send(messages.Question(name, encode([arguments, keywords])))
            answer = self._receive(messages.Answer)
            if answer.error:
                raise ValueError(f"{name} was given something that it cannot use: {answer.error}")
            result, changed = decode(answer.result)
            for key, value in changed.items():
                _overwrite(arguments[key] if isinstance(key, int) else keywords[key], value)
            return _as_arrays(result) if arrays else result

        return ask

    def _report_stop(self, kind: str) -> None:
        frame = sys._current_frames().get(threading.main_thread().ident or 0)
        self._send(Problem(kind, "", running_line(frame), self._output.text, self._output.size))

    def _receive(self, kind: type[Expected]) -> Expected:
        line = self._requests.readline()
        if not line:  # the judge has gone
            os._exit(0)
        message = messages.from_line(line)
        assert isinstance(message, kind)
        return message

    def _send(self, message: Message) -> None:
        self._replies.write(messages.to_line(message))
        self._replies.flush()


def _overwrite(target: Any, value: Any) -> None:
    """Make a dictionary or a list, at any depth, hold what the reference left in its copy."""
    if isinstance(target, dict):
        target.clear()
        target.update(value)
    else:
        for at, new in enumerate(value):
            if isinstance(new, (dict, list)):
                _overwrite(target[at], new)
            else:
                target[at] = new


def _as_arrays(value: Any) -> Any:
    """Lists of numbers as NumPy arrays, for a student whose own version returns those."""
    if isinstance(value, tuple):
        return tuple(map(_as_arrays, value))
    if isinstance(value, list):
        array = sys.modules["numpy"].array(value, dtype=object)
        if all(isinstance(item, (int, float)) for item in array.flat):
            return sys.modules["numpy"].array(value)
    return value
