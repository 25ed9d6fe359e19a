"""Run a submission's steps in a child process, and reach the verdicts here."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from .child.wire import decode, encode
from .code import Code
from .diagnosis import FLOOD, accident, call_text, wrong_answer
from .results import Failure, Report, StepResult
from .sandbox import Limits, Message, Sandbox, Stopped
from .steps import Assignment, Call, Case, Step

_DEFAULT_LIMITS = Limits()
_REMEMBERS = (
    "This call is right when it is the first, and wrong after others. The function remembers "
    "something between calls: look for a global variable, or a default such as `counts={}`."
)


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
        """One bug costs one step: a failure is judged again with right earlier steps in place."""
        cases = step.cases(self._seed)
        failure = self.attempt(step, cases)
        if failure is None:
            return StepResult(step.name, "passed", step.points)
        uses, has_numpy = self._loaded.get("uses", step.needs), self._loaded.get("numpy")
        earlier = [name for name in self._assignment.earlier_than(step.name) if name in uses]
        # A blocked step works once the broken ones under it are replaced.
        broken = tuple(name for name in earlier if self.result(name).status in ("failed", "todo"))
        if broken:
            failure = self.attempt(step, cases, broken)
            # The student's own versions may return arrays, and this step may count on that.
            if failure is None or (
                has_numpy and not self.attempt(step, cases, broken, arrays=True)
            ):
                return StepResult(step.name, "blocked", step.points, None, broken)
        status = "todo" if failure.kind in ("todo", "absent") else "failed"
        return StepResult(step.name, status, step.points, failure, broken)

    def attempt(
        self, step: Step, cases: Iterable[Case], replaced: Sequence[str] = (), arrays: bool = False
    ) -> Failure | None:
        """Load the function afresh and make the calls. Returns the first failure."""
        call, self._loaded = "", {}
        load = {"function": step.name, "replace": replaced, "arrays": arrays, "seed": 0}
        try:
            self._loaded = self._ask(load)
            if self._loaded.get("problem"):
                return accident(self._loaded, self._code)
            for number, case in enumerate(cases):
                call = call_text(step, case)
                if failure := self._try(step, case, replaced):
                    if number and failure.kind == "wrong":
                        self._ask(load)
                        if not self._try(step, case, replaced):
                            return replace(failure, mistake=_REMEMBERS)
                    return failure
        except Stopped as stop:
            self.close()
            return accident(stop.reply, self._code, call)
        return None

    def _try(self, step: Step, case: Case, replaced: Sequence[str]) -> Failure | None:
        request = {"function": step.name, "repeats": step.repeats, "seed": case.seed}
        reply = self._ask({**request, "arguments": encode(list(case.arguments))})
        questions, until = 0, min(self.until, time.monotonic() + self._limits.clock_seconds)
        while "reference" in reply and reply["reference"] in replaced:
            questions += 1
            asked = self._assignment.steps[reply["reference"]]
            reply = self._ask(_answer(asked, reply, case.seed + questions), until)
        if reply.get("plot"):
            self._notes["plt.show() was skipped: nothing is drawn while code is checked."] = None
        if reply.get("problem"):
            if reply["problem"].get("kind") not in ("todo", "exception"):
                self.close()  # the process may be in no state to judge the next step fairly
            return accident(reply, self._code, call_text(step, case))
        if reply.get("printed_size", 0) > FLOOD:
            self._notes[f"{step.name} floods the output: it printed over {FLOOD:,} characters."] = (
                None
            )
        return wrong_answer(step, Call(case, reply["tries"], reply.get("printed", "")))

    def _ask(self, request: Message, until: float = float("inf")) -> Message:
        if self._sandbox is None:
            self._sandbox = Sandbox(self._limits, self._user)
            read = self._sandbox.read(list(self._code.cells), list(self._assignment.steps))
            for cell, line, message, function in read["unreadable"][:5]:
                if function not in self._assignment.steps:
                    place = self._code.locate(cell, line)
                    self._notes[f"Skipped a syntax error ({message}) in {place}"] = None
        return self._sandbox.ask(request, min(until, self.until))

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
