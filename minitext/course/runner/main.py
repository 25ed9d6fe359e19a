"""Answer the parent's requests, one line of JSON each: read, load, call."""

import json
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from . import guard, surroundings
from .loading import Program, running_line
from .watchdog import Watchdog, restrict
from .wire import TooLarge, decode, encode

Message = dict[str, Any]


class Server:
    """One submission's side of the conversation."""

    def __init__(self) -> None:
        # Take the two pipes for ourselves, so that nothing the student prints can get into them.
        self._requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard_stream in (0, 1, 2):
            os.dup2(nowhere, standard_stream)
        setup = self._receive()
        self._limits = setup["limits"]
        self._watchdog = Watchdog(self._limits["idle_seconds"], self._report_stop)
        restrict("RLIMIT_AS", self._limits["megabytes"] * 2**20)
        restrict("RLIMIT_FSIZE", 50 * 2**20)
        restrict("RLIMIT_CORE", 0)
        surroundings.prepare(setup["numpy"])
        guard.install(os.getcwd(), setup["numpy"])
        self._output = surroundings.reset(0)
        self._watchdog.allow(self._limits["step_seconds"])
        self._program = Program(setup["cells"], setup["steps"])
        self._step_ends = 0.0
        surveys = {step: self._program.survey(step) for step in setup["steps"]}
        self._send({"unreadable": self._program.unreadable, "surveys": surveys})

    def serve(self) -> None:
        while True:
            self._watchdog.rest()
            request = self._receive()
            self._output = surroundings.reset(request["seed"])
            self._send(self._call(request) if "arguments" in request else self._load(request))

    def _load(self, request: Message) -> Message:
        # Importing NumPy for the first time takes a moment that is not the student's doing.
        self._watchdog.allow(self._limits["call_seconds"] + 2)
        stand_ins = {name: self._stand_in(name, request["arrays"]) for name in request["replace"]}
        self._program.load(request["function"], stand_ins, request["selection"])
        if "numpy" in sys.modules:  # now, so that it is seeded alike whichever step came first
            __import__("numpy.random")
        self._step_ends = time.process_time() + self._limits["step_seconds"]
        problem = None
        if request["function"] not in self._program.namespace:
            problem = self._program.missing.get(request["function"], {"kind": "absent"})
        return {"numpy": "numpy" in sys.modules, "problem": problem}

    def _call(self, request: Message) -> Message:
        function, tries, problem = self._program.namespace[request["function"]], [], None
        ballast = bytes(2**20)  # freed after a MemoryError, to leave room to report it
        try:
            for _ in range(request["repeats"]):
                left_for_step = self._step_ends - time.process_time()
                self._watchdog.allow(min(self._limits["call_seconds"], left_for_step))
                arguments = decode(request["arguments"])
                result = function(*arguments)
                tries.append(encode([result, arguments]))
        except TooLarge:
            problem = {"kind": "large"}
        except BaseException as error:
            del ballast
            problem = self._program.describe(error)
        return {"tries": tries, "problem": problem, **self._printed()}

    def _stand_in(self, name: str, arrays: bool) -> Callable[..., Any]:
        """A function that has the parent work out the right answer for a broken earlier step."""

        def ask(*arguments: Any, **keywords: Any) -> Any:
            self._send({"reference": name, "arguments": encode([arguments, keywords])})
            reply = self._receive()
            if "error" in reply:
                raise ValueError(f"{name} was given something that it cannot use: {reply['error']}")
            result, changed = decode(reply["result"])
            for key, value in changed.items():
                _overwrite(arguments[key] if isinstance(key, int) else keywords[key], value)
            return _as_arrays(result) if arrays else result

        return ask

    def _report_stop(self, kind: str) -> None:
        frame = sys._current_frames().get(threading.main_thread().ident or 0)
        self._send({"problem": {"kind": kind, "at": running_line(frame)}, **self._printed()})

    def _printed(self) -> Message:
        shown = "show" in surroundings.skipped_plots
        return {"printed": self._output.text, "printed_size": self._output.size, "plot": shown}

    def _receive(self) -> Any:
        line = self._requests.readline()
        if not line:  # the parent has gone
            os._exit(0)
        return json.loads(line)

    def _send(self, message: Message) -> None:
        self._replies.write(json.dumps(message).encode() + b"\n")
        self._replies.flush()


def _overwrite(target: Any, value: Any) -> None:
    """Make a dictionary, or each of a list of them, hold what the reference left in its copy."""
    if isinstance(target, dict):
        target.clear()
        target.update(value)
    else:
        for part, new in zip(target, value, strict=True):
            _overwrite(part, new)


def _as_arrays(value: Any) -> Any:
    """Lists of numbers as NumPy arrays, for a student whose own version returns those."""
    if isinstance(value, tuple):
        return tuple(map(_as_arrays, value))
    if isinstance(value, list):
        array = sys.modules["numpy"].array(value, dtype=object)
        if all(isinstance(item, (int, float)) for item in array.flat):
            return sys.modules["numpy"].array(value)
    return value
