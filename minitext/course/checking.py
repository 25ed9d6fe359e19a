"""A student's own check: find the work that they mean, and judge it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from minitext.core.errors import InputError, check_choice
from minitext.course import catalogue, written
from minitext.course.code import SUFFIXES, read_code_file
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.results import Report
from minitext.course.plan import Plan, plan_in
from minitext.course.workspace import (
    assignment_in,
    assignment_with,
    find_work,
    is_untouched,
    work_files,
)


class Checked(NamedTuple):
    path: Path
    report: Report


def check_work(
    folder: Path, target: str | None = None, step: str | None = None, seed: int = 0
) -> list[Checked]:
    """`target` is an assignment, its file or one of its steps. None means all in the folder."""
    names = catalogue.assignment_names()
    if target is None:
        present = [name for name in names if work_files(folder, name)] or names[:1]
        return [_check(find_work(folder, name), name, None, seed) for name in present]
    if Path(target).suffix.lower() in SUFFIXES:
        return [_check(folder / target, assignment_in(folder / target), step, seed)]
    if target not in names and step is None:
        with suppress(InputError):  # else it is reported below, as no assignment
            target, step = assignment_with(folder, target), target
    check_choice(target, "assignment", names)
    return [_check(find_work(folder, target), target, step, seed)]


def _check(path: Path, name: str, step: str | None, seed: int) -> Checked:
    assignment = catalogue.assignment(name)
    if step is not None:
        check_choice(step, f"{name} step", assignment.steps)
    plan = plan_in(path.parent, name)
    with Examiner(assignment, read_code_file(path), seed) as examiner:
        report = examiner.report(points_to_check(plan, step))
    return Checked(
        path, replace(report, notes=report.notes + ([] if step else written_notes(plan, path)))
    )


def points_to_check(plan: Plan, step: str | None) -> dict[str, float]:
    """A step that does not count can still be checked, for no points."""
    return {step: plan.points.get(step, 0)} if step else plan.points


def written_notes(plan: Plan, path: Path) -> list[str]:
    """Whether the grader will find an answer to each written question."""
    beside = [
        each for each in path.parent.glob("*") if each.suffix.lower() in written.TEXT_SUFFIXES
    ]
    files = [each for each in [path, *beside] if plan.written and each.is_file()]
    texts = (text for each in files for text in written.texts_of(each.read_bytes(), each.name))
    answers = written.find_answers(texts, plan.written)
    return [
        f"Question {name} is answered. Your instructor marks it, out of {question.points:g}."
        if name in answers
        else f"{written.asked(name, question)} No answer is under `{written.heading(name)}`."
        for name, question in plan.written.items()
    ]


def current(checked: list[Checked]) -> Checked:
    """The unfinished assignment that was worked on last, or else the next after those finished."""
    unfinished = [each for each in checked if each.report.first_unfinished]
    begun = [each for each in unfinished if not is_untouched(each.path, each.report.assignment)]
    if begun:
        return max(begun, key=lambda each: each.path.stat().st_mtime)
    last = max((at for at, each in enumerate(checked) if each not in unfinished), default=-1)
    return [*checked[last + 1 :], *unfinished, *checked][0]
