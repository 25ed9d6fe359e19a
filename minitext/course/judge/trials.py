"""Try one step's calls in the child process, and judge here what comes back."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from minitext.course.code import Code
from minitext.course.judge.diagnosis import FLOOD, call_text, likeliest_mistake, wrong_answer
from minitext.course.judge.results import Failure
from minitext.course.judge.sandbox import Limits
from minitext.course.judge.session import Accident, Session
from minitext.course.runner import messages
from minitext.course.runner.messages import Answer, Called, Prepare, Prepared, Question, Surveyed
from minitext.course.runner.wire import decode, encode
from minitext.course.steps import Assignment, Call, Case, Step

_REMEMBERS = (
    "This call is right when it is the first, and wrong after others. The function remembers "
    "something between calls: look for a global variable, or a default such as `counts={}`."
)


class Trials:
    """The calls that are made to one submission."""

    def __init__(
        self, assignment: Assignment, code: Code, limits: Limits, user: str | None
    ) -> None:
        self._assignment, self._limits = assignment, limits
        self.session = Session(code, list(assignment.steps), limits, user)
        self.prepared = Prepared([])  # the reply to the latest request to prepare
        self.notes: dict[str, None] = {}  # each once, in order

    def attempt(
        self, step: Step, cases: Sequence[Case], way: Prepare | None = None
    ) -> Failure | None:
        """Start from the state that the file left, and make the calls. Gives the first failure."""
        way, self.prepared = way or Prepare(step.name), Prepared([])
        try:
            self.prepared = self.session.ask(way, Prepared)
        except Accident as stop:
            return stop.failure
        for position, case in enumerate(cases):
            try:
                call = self._call(step, case, way)
            except Accident as stop:
                return replace(stop.failure, call=call_text(step, case))
            if failure := wrong_answer(step, call):
                advice = failure.mistake or self._advice(step, call, cases[position + 1 :], way)
                return replace(failure, mistake=advice)
        return None

    def survey(self, step: Step) -> Surveyed:
        """What the step depends on, as far as that can be found."""
        with suppress(Accident):
            return self.session.ask(messages.Survey(step.name), Surveyed)
        return Surveyed()

    def is_quadratic(self, step: Step) -> bool:
        """Whether four times the words take far more than four times as long."""
        calls = [messages.Call(arguments, 1, 0) for arguments in step.growth_arguments]
        try:
            short, long = (self.session.ask(call, Called).seconds for call in calls)
        except Accident as stop:
            return stop.failure.kind in ("time", "memory")
        return long > max(0.04, 8 * short)

    def _advice(self, step: Step, wrong: Call, later: Sequence[Case], way: Prepare) -> str:
        """Make a few more calls, to learn what kind of mistake is behind a wrong one."""
        calls = [wrong]
        with suppress(Accident):
            if step.repeats == 1:
                self.session.ask(way, Prepared)
                if not wrong_answer(step, self._call(step, wrong.case, way)):
                    return _REMEMBERS
                others = (self._call(step, case, way) for case in later[len(later) // 2 :][:6])
                calls += [call for call in others if wrong_answer(step, call)]
        return likeliest_mistake(step, calls)

    def _call(self, step: Step, case: Case, way: Prepare) -> Call:
        request: messages.Message = messages.Call(
            encode(list(case.arguments)), case.repeats, case.seed
        )
        questions, until = 0, time.monotonic() + self._limits.clock_seconds
        while True:
            reply: Called | Question = self.session.ask(request, Called, Question, until=until)  # type: ignore[assignment]
            if isinstance(reply, Called):
                break
            questions += 1
            request = Answer([], "it is not replaced")
            if reply.step in way.replace:
                request = _answer(self._assignment.steps[reply.step], reply, case.seed + questions)
        if reply.showed_plot:
            self.notes["plt.show() was skipped: nothing is drawn while code is checked."] = None
        if reply.printed_size > FLOOD:
            self.notes[f"{step.name} floods the output: it printed over {FLOOD:,} characters."] = (
                None
            )
        tries: list[tuple[Any, Sequence[Any]]] = []
        with suppress(ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
            tries = [
                (decode(result), case.arguments if after is None else list(decode(after)))
                for result, after in reply.tries
            ]
        return Call(case, tries, reply.printed)

    def close(self) -> None:
        self.session.close()


def _answer(step: Step, question: Question, seed: int) -> Answer:
    """The reference's reply to student code that called a replaced step."""
    try:
        arguments, keywords = decode(question.given)
        result = step.answer(arguments, keywords, seed)
        given: list[tuple[int | str, str, object]]
        given = [*zip(range(len(arguments)), step.parameters, arguments, strict=False)]
        given += [(name, name, value) for name, value in keywords.items()]
        changed = {key: value for key, name, value in given if name in step.changes}
        return Answer(encode([result, changed]))
    except Exception as error:  # the student's code chose these arguments, so this is its error
        return Answer([], str(error) or type(error).__name__)
