"""The verdicts on one submission."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Failure:
    """Why a step failed. `kind` is one word; the rest is text for the student, or ""."""

    kind: str
    reason: str
    call: str = ""
    expected: str = ""
    got: str = ""
    where: str = ""
    printed: str = ""
    mistake: str = ""


@dataclass(frozen=True)
class StepResult:
    """A step is "passed", "failed", "todo" or "blocked".

    A blocked step is right but for the broken earlier steps in `replaced`, and earns its points.
    A failed step may have been judged with such replacements too.
    """

    name: str
    status: str
    points: float
    failure: Failure | None = None
    replaced: tuple[str, ...] = ()

    @property
    def score(self) -> float:
        return self.points if self.status in ("passed", "blocked") else 0


@dataclass(frozen=True)
class Report:
    """The results of some steps, and notes on things that cost nothing."""

    assignment: str
    steps: list[StepResult]
    notes: list[str] = field(default_factory=list)

    @property
    def score(self) -> float:
        return round(sum(step.score for step in self.steps), 6)

    @property
    def max_score(self) -> float:
        return round(sum(step.points for step in self.steps), 6)

    @property
    def first_unfinished(self) -> StepResult | None:
        return next((step for step in self.steps if step.status != "passed"), None)
