"""The instructor's config: which steps count, the written questions, and what each is worth."""

import configparser
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from minitext.core.errors import InputError, check_choice
from minitext.core.files import read_text
from minitext.course import catalogue

OTHER_ITEMS = ("adjust", "total", "comment", "file", "partner")  # what else marks.csv may name


class Question(NamedTuple):
    points: float
    text: str = ""


@dataclass(frozen=True)
class Plan:
    """What counts in one assignment."""

    assignment: str
    points: dict[str, float]
    written: dict[str, Question] = field(default_factory=dict)

    @property
    def worth(self) -> dict[str, float]:
        """Of every step and question."""
        return self.points | {name: each.points for name, each in self.written.items()}

    @property
    def full_marks(self) -> float:
        return round(sum(self.worth.values()), 6)

    def as_config(self) -> str:
        """Text that `read_plan` reads as this plan."""
        lines = ["[points]", *(f"{name} = {points:g}" for name, points in self.points.items())]
        lines += ["", "[written]"] * bool(self.written)
        lines += [f"{name} = {q.points:g} {q.text}".rstrip() for name, q in self.written.items()]
        return "\n".join([*lines, ""])


def read_plan(path: Path | None, assignment: str, others: Sequence[str] = ()) -> Plan:
    """[points] and [written], or [points NAME] and [written NAME] if `others` share the file."""
    steps = catalogue.assignment(assignment).steps
    points = {name: step.points for name, step in steps.items()}
    if path is None:
        return Plan(assignment, points)
    config = configparser.ConfigParser(interpolation=None)
    try:
        config.read_string(read_text(path), str(path))
        chosen, written = (_section(config, kind, assignment) for kind in ("points", "written"))
        if not config.sections():
            raise ValueError("it has no section")
    except (configparser.Error, ValueError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise InputError(f"{path} needs [points] and then lines like `step = 2`: {cause}") from None
    owners = [f" {name}" for name in catalogue.assignment_names()] + [""] * (not others)
    for section in [*config.sections(), *["DEFAULT"] * bool(config.defaults())]:
        if others and section in ("points", "written"):
            raise InputError(f"{path} must say whose each section is, as [{section} {assignment}]")
        allowed = [kind + owner for owner in reversed(owners) for kind in ("points", "written")]
        check_choice(section, f"section in {path} called", allowed)
    if chosen is not None:
        for name, (_, rest) in chosen.items():
            check_choice(name, f"{assignment} step", steps)
            if rest[:1] not in ("", "#", ";"):
                raise InputError(f"{path} needs just a number after `{name} =`")
        points = {name: chosen[name].points for name in steps if name in chosen}
    for name in written or ():
        if name in (*steps, *OTHER_ITEMS) or not re.fullmatch(r"\w+", name):
            raise InputError(f"{path}: call the question {name!r} by one word that is not taken")
    plan = Plan(assignment, points, written or {})
    if not 0 < sum(points.values()) <= plan.full_marks < math.inf or min(plan.worth.values()) < 0:
        raise InputError(
            f"the points in {path} must not be negative, and must add up to more than 0"
        )
    return plan


def plan_in(folder: Path, assignment: str) -> Plan:
    """The plan that a handout left in a student's folder, or else the whole assignment."""
    path = folder / f"{assignment}.ini"
    return read_plan(path if path.exists() else None, assignment)


def _section(
    config: configparser.ConfigParser, kind: str, assignment: str
) -> dict[str, Question] | None:
    """Each line's number, and the text after it."""
    for section in filter(config.has_section, [f"{kind} {assignment}", kind]):
        lines = ((name, value.split() or [""]) for name, value in config.items(section))
        return {name: Question(float(n.rstrip(":,")), " ".join(rest)) for name, (n, *rest) in lines}
    return None
