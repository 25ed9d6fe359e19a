"""Run a submission's steps in a child process, and reach the verdicts here."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from .child.wire import decode, encode
from .code import Code
from .diagnosis import FLOOD, accident, call_text, likeliest_mistake, wrong_answer
from .results import Failure, Report, StepResult
from .sandbox import Limits, Message, Sandbox
from .steps import Assignment, Call, Case, Step

_DEFAULT_LIMITS = Limits()
_REMEMBERS = (
    "This call is right when it is the first, and wrong after others. The function remembers "
    "something between calls: look for a global variable, or a default such as `counts={}`."
)


class _Accident(Exception):
    """A request gave no result to judge."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Examiner:
    """Judges the steps of one submission, each at most once. Use it in a `with` block."""

    def __init__(
        self,
        assignment: Assignment,
        code: Code,
        seed: int = 0,
        limits: Limits = _DEFAULT_LIMITS,
        user: str | None = None,
    ) -> None:
        self._assignment, self._code, self._seed = assignment, code, seed
        self._limits, self._user = limits, user
        self._sandbox: Sandbox | None = None
        self._results: dict[str, StepResult] = {}
        self._loaded: Message = {}  # the child's reply to the latest load
        self._surveys: dict[str, Message] = {}  # see `Program.survey`
        self._notes: dict[str, None] = {}
        self.until = float("inf")  # a `time.monotonic()` after which calls are cut short

    def report(self, points: Mapping[str, float] | None = None) -> Report:
        """All steps, or those in `points` with those weights."""
        points = points or {name: step.points for name, step in self._assignment.steps.items()}
        steps = [replace(self.result(name), points=worth) for name, worth in points.items()]
        return Report(self._assignment.name, steps, list(self._notes))

    def result(self, name: str) -> StepResult:
        """One step's verdict."""
        if name not in self._results:
            self._results[name] = self._judge(self._assignment.steps[name])
        return self._results[name]

    def _judge(self, step: Step) -> StepResult:
        """One bug costs one step: a failure is judged again with the broken steps replaced."""
        # Do not sit out an earlier step's endless loop again, if this one is right without it.
        known = [self._results[name].failure for name in step.needs if name in self._results]
        stuck = any(failure and failure.kind in ("time", "waiting") for failure in known)
        if stuck and (broken := self._broken_under(step)) and not self._best_try(step, broken):
            return StepResult(step.name, "blocked", step.points, None, broken)
        failure = self._best_try(step, ())
        if failure is None:
            return StepResult(step.name, "passed", step.points)
        broken = self._broken_under(step)
        if broken and (failure := self._best_try(step, broken)) is None:
            return StepResult(step.name, "blocked", step.points, None, broken)
        status = "todo" if failure.kind in ("todo", "absent") else "failed"
        return StepResult(step.name, status, step.points, failure, broken)

    def _broken_under(self, step: Step) -> tuple[str, ...]:
        """The failing steps that this one calls, but never one that is itself built on this one."""
        survey, steps = self._surveys.get(step.name, {}), self._assignment.steps
        earlier = self._assignment.earlier_than(step.name)
        built_on_it = {step.name}
        for name in steps:
            if built_on_it & set(steps[name].needs) or name in survey.get("called_back", ()):
                built_on_it.add(name)
        usable = [n for n in survey.get("calls", ()) if n in earlier or n not in built_on_it]
        return tuple(name for name in usable if self.result(name).failure)

    def _best_try(self, step: Step, replaced: Sequence[str]) -> Failure | None:
        """The first way's failure, unless another way to load the code passes."""
        cases = step.cases(self._seed)
        failure = self.attempt(step, cases, replaced)
        if failure is None or failure.kind == "todo":
            return failure
        selections = self._surveys.get(step.name, {}).get("selections", ())
        ways: list[Message] = [{"selection": selection} for selection in selections]
        # The student's own versions may return arrays, and this step may count on that.
        ways += [{"arrays": True}] * bool(replaced and self._loaded.get("numpy"))
        return failure if all(self.attempt(step, cases, replaced, **way) for way in ways) else None

    def attempt(
        self,
        step: Step,
        cases: Sequence[Case],
        replaced: Sequence[str] = (),
        arrays: bool = False,
        selection: str = "needed",
    ) -> Failure | None:
        """Load the function afresh and make the calls. Returns the first failure."""
        self._loaded = {}
        load = {"function": step.name, "replace": replaced, "seed": 0}
        load |= {"arrays": arrays, "selection": selection}
        try:
            self._loaded = self._ask(load)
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
            self._notes["plt.show() was skipped: nothing is drawn while code is checked."] = None
        if reply.get("printed_size", 0) > FLOOD:
            flood = f"{step.name} floods the output: it printed over {FLOOD:,} characters."
            self._notes[flood] = None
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
                self._notes[f"Skipped a syntax error ({message}) in {place}"] = None
        self._surveys = reply["surveys"]
        for name, cell, line in (each for s in self._surveys.values() for each in s["hidden"]):
            place = self._code.locate(cell, line)
            self._notes[f"Skipped a line that hides {name}; choose another name in {place}"] = None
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

    def __enter__(self) -> "Examiner":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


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
