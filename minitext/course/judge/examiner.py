"""The rules that turn trials of a submission into a fair verdict on each step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from minitext.course.code import Code
from minitext.course.judge.diagnosis import accident
from minitext.course.judge.notes import advice_from_source, load_notes, undo_notes
from minitext.course.judge.results import Failure, Report, StepResult
from minitext.course.judge.sandbox import Limits
from minitext.course.judge.trials import Trials
from minitext.course.ready import ready_steps
from minitext.course.runner.messages import Prepare, Problem
from minitext.course.steps import Assignment, Step

_DEFAULT_LIMITS = Limits()
_TOO_SLOW = (
    "{step} is right, and keeps its points, but it will be too slow for books: its time grows with "
    "the square of the text. Is there a `.count`, `.split`, `sum` or `in list` inside a loop?"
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
        self._results: dict[str, StepResult] = {}
        self.trials = Trials(assignment, code, limits, user)

    def report(self, points: Mapping[str, float] | None = None) -> Report:
        """All steps, or those in `points` with those weights."""
        points = points or {name: step.points for name, step in self._assignment.steps.items()}
        ready = ready_steps(self._code)
        steps = [
            replace(self._as_told(name, ready), points=worth) for name, worth in points.items()
        ]
        notes = load_notes(self._code, self.trials.session, steps) + list(self.trials.notes)
        return Report(self._assignment.name, steps, notes)

    def _as_told(self, name: str, ready: set[str]) -> StepResult:
        """To the checker, a ready-made step is a broken one. The student need not hear of that."""
        result = self.result(name)
        if name in ready and result.failure:
            advice = (
                "it is ready-made in your file; if it is yours to write, put your own code there"
            )
            return StepResult(name, "todo", result.points, Failure("absent", advice))
        replaced = tuple(each for each in result.replaced if each not in ready)
        status = "passed" if result.status == "blocked" and not replaced else result.status
        return replace(result, status=status, replaced=replaced)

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
            if step.growth and self.trials.is_quadratic(step):
                self.trials.notes[_TOO_SLOW.format(step=step.name)] = None
            return StepResult(step.name, "passed", step.points)
        broken = self._broken_under(step)
        if broken and (failure := self._best_try(step, broken)) is None:
            return StepResult(step.name, "blocked", step.points, None, broken)
        failure = self._placed(step, failure)
        status = "todo" if failure.kind in ("todo", "absent") else "failed"
        return StepResult(step.name, status, step.points, failure, broken)

    def _broken_under(self, step: Step) -> tuple[str, ...]:
        """The failing steps that this one calls, but never one that is itself built on this one."""
        survey, steps = self.trials.survey(step), self._assignment.steps
        earlier = self._assignment.earlier_than(step.name)
        built_on_it = {step.name}
        for name in steps:
            if built_on_it & set(steps[name].needs) or name in survey.called_back:
                built_on_it.add(name)
        usable = [n for n in steps if n in survey.calls and (n in earlier or n not in built_on_it)]
        return tuple(name for name in usable if self.result(name).failure)

    def _best_try(self, step: Step, replaced: Sequence[str]) -> Failure | None:
        """Try the step as Python has it, and only then without the file's experiments."""
        cases, plain = step.cases(self._seed), Prepare(step.name, 0, list(replaced))
        failure = self.trials.attempt(step, cases, plain)
        if failure is None:
            return None
        survey = self.trials.survey(step)
        ways = [plain._replace(undo=undo) for undo in survey.undos]
        if replaced and survey.has_numpy:  # the student's own versions may return arrays
            ways += [way._replace(arrays=True) for way in [plain, *ways[:1]]]
        for way in ways:
            found = self.trials.attempt(step, cases, way)
            # With a hidden function back in its place, even a failure says more than it did.
            if found is None or (way.undo == 1 and not way.arrays):
                self.trials.notes |= dict.fromkeys(undo_notes(self._code, self.trials.prepared))
                failure = found
            if failure is None:
                break
        return failure

    def _placed(self, step: Step, failure: Failure) -> Failure:
        """Say where the function is. If a version of it cannot be read, that is the news."""
        loaded = self.trials.session.loaded
        for cell, line, message, function in loaded.unreadable:
            if function == step.name and failure.kind == "todo":
                return accident(Problem("syntax", message, [cell, line]), self._code)
        at = loaded.definitions.get(step.name, [[]])[-1]
        advice = advice_from_source(self._code, at) if failure.kind == "wrong" else ""
        where = failure.where or self._code.locate(at)
        return replace(failure, where=where, mistake=advice or failure.mistake)

    def __enter__(self) -> "Examiner":
        return self

    def __exit__(self, *_: object) -> None:
        self.trials.close()
