"""The files that a grading run leaves: grades, Canvas's import, feedback and the class page."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from minitext.core.errors import InputError
from minitext.core.files import write_whole
from minitext.core.printing import one_line
from minitext.core.spreadsheets import csv_text
from minitext.course.grade.classpage import class_page
from minitext.course.grade.marking import Graded
from minitext.course.judge.feedback import full_feedback

RESULTS = ("feedback", "class.html", "canvas.csv", "grades.csv")


def check_destination(out: Path, submissions: Path, overwrite: bool) -> None:
    """Refuse, before any grading, to write among the submissions or over an earlier result."""
    here, theirs = out.resolve(), submissions.resolve()
    if here.is_relative_to(theirs) or any(theirs.is_relative_to(here / name) for name in RESULTS):
        raise InputError(f"{out} and {submissions} overlap; put the results somewhere else")
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, and the results need a folder")
    if not overwrite and any((out / name).exists() for name in RESULTS):
        raise InputError(f"{out} already holds results; choose another --out, or add --overwrite")


def write_results(
    out: Path, graded: Sequence[Graded], points: Mapping[str, float], title: str, seed: int
) -> None:
    """Write everything aside first, so that an interruption leaves earlier results as they were."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=out) as draft_name:
        draft = Path(draft_name)
        (draft / "feedback").mkdir()
        for each, name in zip(graded, _file_names(graded), strict=True):
            write_whole(draft / "feedback" / name, _feedback(each, seed))
        write_whole(draft / "class.html", class_page(graded, points, title, seed))
        write_whole(draft / "canvas.csv", _canvas(graded, points, title))
        write_whole(draft / "grades.csv", _grades(graded, points))
        if (out / "feedback").exists():
            shutil.move(out / "feedback", draft / "earlier")
        for name in RESULTS:
            (draft / name).replace(out / name)


def _number(value: float) -> float:
    return int(value) if value == int(value) else value


def _grades(graded: Sequence[Graded], points: Mapping[str, float]) -> str:
    """A student who could not be graded gets empty cells and a cause, never a 0."""
    rows: list[list[object]] = [["student", *points, "total", "note"]]
    for submission, report in graded:
        marks = [*(step.score for step in report.steps), report.score] if report else []
        cells: Sequence[object] = list(map(_number, marks)) if marks else [""] * (len(points) + 1)
        rows.append([one_line(submission.student), *cells, one_line(submission.note)])
    return csv_text(rows)


def _canvas(graded: Sequence[Graded], points: Mapping[str, float], title: str) -> str:
    """Canvas matches a row by its ID or, failing that, by the exact name."""
    rows: list[list[object]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        ["Points Possible", "", "", "", "", _number(round(sum(points.values()), 6))],
    ]
    rows += [
        [one_line(submission.student), submission.canvas_id, "", "", "", _number(report.score)]
        for submission, report in graded
        if report  # an empty cell could erase a grade that was entered by hand
    ]
    return csv_text(rows)


def _feedback(graded: Graded, seed: int) -> str:
    submission, report = graded
    lines = [one_line(text) for text in (submission.student, submission.note) if text]
    if report is None:
        return "\n".join([*lines, "", "This submission was not graded.", ""])
    again = f"minitext check {report.assignment}" + (f" --seed {seed}" if seed else "")
    return "\n".join([*lines, "", full_feedback(report), "", f"To see this again: {again}", ""])


def _file_names(graded: Sequence[Graded]) -> list[str]:
    """Safe on every system, and different even where case is ignored."""
    taken = set("con prn aux nul".split()) | {f"{p}{n}" for p in ("com", "lpt") for n in range(10)}
    names = []
    for submission, _ in graded:
        stem = name = re.sub(r"[^\w-]+", "_", submission.student).strip("_-")[:50] or "student"
        copies = 1
        while name.casefold() in taken:
            copies += 1
            name = f"{stem}-{copies}"
        taken.add(name.casefold())
        names.append(os.fsdecode(f"{name}.txt".encode()))  # UTF-8, even in an ASCII locale
    return names
