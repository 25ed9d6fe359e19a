"""Which of a student's files counts? All are graded first, and a doubt is held back."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from minitext.course.code import Code
from minitext.course.grade.candidates import listed
from minitext.course.grade.submissions import Candidate, Submission
from minitext.course.judge.results import Report

MAX_CANDIDATES = 12

Reports = Mapping[Code, Report | str]  # a string says why there is no report


@dataclass
class Graded:
    """With no `report` there is no mark, and the first of the `notes` says why."""

    submission: Submission
    report: Report | None
    notes: list[str]
    chosen: Candidate | None = None
    contenders: dict[str, Candidate] = field(default_factory=dict)  # not replaced; by shown name

    @property
    def note(self) -> str:
        return "; ".join(self.notes)


def codes_to_grade(submission: Submission) -> list[Code]:
    """Each different one, unless there are too many to be one student's answers."""
    codes = list(dict.fromkeys(each.code for each in submission.candidates if each.code))
    return codes if len(codes) <= MAX_CANDIDATES else []


def choose(submission: Submission, reports: Reports) -> Graded:
    """The later upload wins. Of those that remain, any will do if their marks agree."""

    contenders: dict[str, Candidate] = {}

    def without_mark(cause: str) -> Graded:
        return Graded(submission, None, [cause, *submission.remarks], None, contenders)

    everything = sorted(submission.candidates, key=lambda each: (-each.upload, each.names))
    if not everything:
        return without_mark(f"missing: {_what_came(submission)}")
    if any(each.code for each in everything) and not codes_to_grade(submission):
        return without_mark(f"held back: over {MAX_CANDIDATES} files could be the answer")
    shown = shown_names([*everything, *submission.rejected])
    outcomes = {each: reports[each.code] if each.code else each.error for each in everything}
    left = _latest(
        [each for each in everything if _written(outcomes[each]) != 0] or everything, outcomes
    )
    contenders |= {shown[each]: each for each in left}

    marks = {each: found.score for each in left if isinstance(found := outcomes[each], Report)}
    if not marks:
        return without_mark(f"unreadable: {outcomes[left[0]]}")
    if len(marks) < len(left) or len(set(marks.values())) > 1:
        gives = (f"{shown[c]} gets {marks[c]:g}" if c in marks else str(outcomes[c]) for c in left)
        return without_mark(f"held back: {listed(list(gives))}")
    chosen, report = left[0], outcomes[left[0]]
    assert isinstance(report, Report)
    if submission.doubt:
        return without_mark(f"held back: {submission.doubt}. {shown[chosen]} gets {report.score:g}")
    others = [name for each, name in shown.items() if each.data != chosen.data]
    notes = [f"graded {shown[chosen]}, not {listed(others)}"] * bool(others)
    notes += ["late"] * bool(chosen.label and chosen.label.is_late)
    notes += [*submission.remarks, *_remarks(report)]
    return Graded(submission, report, notes, chosen, contenders)


def _written(outcome: Report | str) -> int | None:
    """How many steps are written, as running them showed. None if that is not known."""
    return (
        sum(step.status != "todo" for step in outcome.steps)
        if isinstance(outcome, Report)
        else None
    )


def _latest(files: list[Candidate], outcomes: Mapping[Candidate, Report | str]) -> list[Candidate]:
    """Without those that a later upload replaces. A scrap under another name replaces nothing."""

    def replaces(later: Candidate, earlier: Candidate) -> bool:
        has_less = (_written(outcomes[later]) or 0) < (_written(outcomes[earlier]) or 0)
        is_another = _without_version(later.name) != _without_version(earlier.name)
        return later.upload > earlier.upload > 0 and not (has_less and is_another)

    return [each for each in files if not any(replaces(other, each) for other in files)]


def _without_version(name: str) -> str:
    return re.sub(r"-\d{1,2}(?=\.\w+(?:/|$))", "", name)


def shown_names(files: list[Candidate]) -> dict[Candidate, str]:
    """The shortest name that tells each from the others."""
    uses = Counter(name for each in files for name in set(each.names))
    return {
        each: next((name for name in each.names if name and uses[name] == 1), each.names[-1])
        for each in files
    }


def _what_came(submission: Submission) -> str:
    if submission.other_files:
        return f"no step of the assignment is in {listed(sorted(submission.other_files))}"
    return "no files" if submission.has_sent else "no submission has this name or ID"


def _remarks(report: Report) -> list[str]:
    """A 0 or a syntax error may be the fault of the file and not the student."""
    failures = [step.failure for step in report.steps if step.failure]
    remarks = [f"syntax error in {each.where}" for each in failures if each.kind == "syntax"]
    if report.score == 0:
        is_unwritten = all(failure.kind == "todo" for failure in failures)
        remarks.append(
            "no step is written" if is_unwritten else f"scored 0, first as {failures[0].reason}"
        )
    return remarks[:1]
