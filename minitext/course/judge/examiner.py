"""The rules that turn trials of a submission into a fair verdict on each step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from minitext.course.code import Code
from minitext.course.judge.results import Failure, Report, StepResult
from minitext.course.judge.sandbox import Limits, Message
from minitext.course.judge.trials import Trials
from minitext.course.steps import Assignment, Step

_DEFAULT_LIMITS = Limits()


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
        self._assignment, self._seed = assignment, seed
        self._results: dict[str, StepResult] = {}
        self.trials = Trials(assignment, code, limits, user)

    def report(self, points: Mapping[str, float] | None = None) -> Report:
        """All steps, or those in `points` with those weights."""
        points = points or {name: step.points for name, step in self._assignment.steps.items()}
        steps = [replace(self.result(name), points=worth) for name, worth in points.items()]
        return Report(self._assignment.name, steps, list(self.trials.notes))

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
        survey, steps = self.trials.surveys.get(step.name, {}), self._assignment.steps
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
        failure = self.trials.attempt(step, cases, replaced)
        if failure is None or failure.kind == "todo":
            return failure
        selections = self.trials.surveys.get(step.name, {}).get("selections", ())
        ways: list[Message] = [{"selection": selection} for selection in selections]
        # The student's own versions may return arrays, and this step may count on that.
        ways += [{"arrays": True}] * bool(replaced and self.trials.loaded.get("numpy"))
        retries = (self.trials.attempt(step, cases, replaced, **way) for way in ways)
        return failure if all(retries) else None

    def __enter__(self) -> "Examiner":
        return self

    def __exit__(self, *_: object) -> None:
        self.trials.close()
