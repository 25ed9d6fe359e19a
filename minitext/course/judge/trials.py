"""Try one step's calls in the child process, and judge here what comes back."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from minitext.course.code import Code
from minitext.course.judge.diagnosis import (
    FLOOD,
    accident,
    call_text,
    likeliest_mistake,
    wrong_answer,
)
from minitext.course.judge.results import Failure
from minitext.course.judge.sandbox import Limits, Message, Sandbox
from minitext.course.runner.wire import decode, encode
from minitext.course.steps import Assignment, Call, Case, Step

_REMEMBERS = (
    "This call is right when it is the first, and wrong after others. The function remembers "
    "something between calls: look for a global variable, or a default such as `counts={}`."
)


class _Accident(Exception):
    """A request gave no result to judge."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Trials:
    """The conversation with one submission's process, which is restarted after an accident."""

    def __init__(
        self, assignment: Assignment, code: Code, limits: Limits, user: str | None
    ) -> None:
        self._assignment, self._code, self._limits, self._user = assignment, code, limits, user
        self._sandbox: Sandbox | None = None
        self.loaded: Message = {}  # the child's reply to the latest load
        self.surveys: dict[str, Message] = {}  # see `Program.survey`
        self.notes: dict[str, None] = {}  # each once, in order
        self.until = float("inf")  # a `time.monotonic()` after which calls are cut short

    def attempt(
        self,
        step: Step,
        cases: Sequence[Case],
        replaced: Sequence[str] = (),
        arrays: bool = False,
        selection: str = "needed",
    ) -> Failure | None:
        """Load the function afresh and make the calls. Returns the first failure."""
        self.loaded = {}
        load = {"function": step.name, "replace": replaced, "seed": 0}
        load |= {"arrays": arrays, "selection": selection}
        try:
            self.loaded = self._ask(load)
        except _Accident as stop:
            return stop.failure
        for position, case in enumerate(cases):
            try:
                call = self._call(step, case, replaced)
            except _Accident as stop:
                return replace(stop.failure, call=call_text(step, case))
            if failure := wrong_answer(step, call):
                with suppress(_Accident):
                    advice = failure.mistake or self._advice(
                        step, call, cases[position + 1 :], load
                    )
                    return replace(failure, mistake=advice)
                return replace(failure, mistake=likeliest_mistake(step, [call]))
        return None

    def _advice(self, step: Step, wrong: Call, later: Sequence[Case], load: Message) -> str:
        """Make a few more calls, to learn what kind of mistake is behind a wrong one."""
        if step.repeats > 1:
            return likeliest_mistake(step, [wrong])
        self._ask(load)
        if not wrong_answer(step, self._call(step, wrong.case, load["replace"])):
            return _REMEMBERS
        calls = (self._call(step, case, load["replace"]) for case in later[-6:])
        return likeliest_mistake(step, [wrong, *(c for c in calls if wrong_answer(step, c))])

    def _call(self, step: Step, case: Case, replaced: Sequence[str]) -> Call:
        request = {"function": step.name, "repeats": step.repeats, "seed": case.seed}
        reply = self._ask({**request, "arguments": encode(list(case.arguments))})
        questions, until = 0, time.monotonic() + self._limits.clock_seconds
        while "reference" in reply and reply["reference"] in replaced:
            questions += 1
            asked = self._assignment.steps[reply["reference"]]
            reply = self._ask(_answer(asked, reply, case.seed + questions), until)
        if reply.get("plot"):
            self.notes["plt.show() was skipped: nothing is drawn while code is checked."] = None
        if reply.get("printed_size", 0) > FLOOD:
            flood = f"{step.name} floods the output: it printed over {FLOOD:,} characters."
            self.notes[flood] = None
        return Call(case, reply["tries"], reply.get("printed", ""))

    def _ask(self, request: Message, until: float = float("inf")) -> Message:
        sandbox = self._sandbox or self._start()
        return self._unless_accident(sandbox.ask(request, min(until, self.until)))

    def _start(self) -> Sandbox:
        self._sandbox = sandbox = Sandbox(self._limits, self._user)
        reply = sandbox.read(list(self._code.cells), list(self._assignment.steps))
        for cell, line, message, function in self._unless_accident(reply)["unreadable"][:5]:
            if function not in self._assignment.steps:
                place = self._code.locate(cell, line)
                self.notes[f"Skipped a syntax error ({message}) in {place}"] = None
        self.surveys = reply["surveys"]
        for name, cell, line in (each for s in self.surveys.values() for each in s["hidden"]):
            place = self._code.locate(cell, line)
            self.notes[f"Skipped a line that hides {name}; choose another name in {place}"] = None
        return sandbox

    def _unless_accident(self, reply: Message) -> Message:
        if not reply.get("problem"):
            return reply
        failure = accident(reply, self._code)
        if failure.kind not in ("todo", "absent", "syntax", "exception"):
            self.close()  # the process has ended, or may be in no state for the next step
        raise _Accident(failure)

    def close(self) -> None:
        """End the child process. Another starts if one is needed."""
        if self._sandbox:
            self._sandbox.close()
        self._sandbox = None


def _answer(step: Step, question: Message, seed: int) -> Message:
    """The reference's reply to student code that called a replaced step."""
    try:
        arguments, keywords = decode(question["arguments"])
        result = step.answer(arguments, keywords, seed)
        given: list[tuple[int | str, str, object]]
        given = [*zip(range(len(arguments)), step.parameters, arguments, strict=False)]
        given += [(name, name, value) for name, value in keywords.items()]
        changed = {key: value for key, name, value in given if name in step.changes}
        return {"result": encode([result, changed])}
    except Exception as error:  # the student's code chose these arguments, so this is its error
        return {"error": str(error)}
