"""The files that a grading run leaves: grades, Canvas's import, feedback and the class page."""

import re
from collections.abc import Mapping, Sequence

from minitext.core.printing import one_line
from minitext.core.spreadsheets import csv_text
from minitext.course.grade.choosing import Graded
from minitext.course.grade.classpage import class_page
from minitext.course.judge.feedback import full_feedback


def result_files(
    graded: Sequence[Graded], points: Mapping[str, float], title: str, seed: int
) -> dict[str, bytes]:
    """Each file's path within the folder of results, and its contents."""
    feedback = zip(_file_names(graded), graded, strict=True)
    files = {f"feedback/{name}": _feedback(each, seed) for name, each in feedback}
    files["class.html"] = class_page(graded, points, title, seed)
    files["canvas.csv"] = _canvas(graded, points, title)
    files["grades.csv"] = _grades(graded, points)
    return {name: text.encode() for name, text in files.items()}


def _number(value: float) -> float:
    return int(value) if value == int(value) else value


def _grades(graded: Sequence[Graded], points: Mapping[str, float]) -> str:
    """A student who could not be graded gets empty cells and a cause, never a 0."""
    rows: list[list[object]] = [["student", *points, "total", "note"]]
    for each in graded:
        report = each.report
        marks = [*(step.score for step in report.steps), report.score] if report else []
        cells: Sequence[object] = list(map(_number, marks)) if marks else [""] * (len(points) + 1)
        rows.append([one_line(each.submission.name), *cells, one_line(each.note)])
    return csv_text(rows)


def _canvas(graded: Sequence[Graded], points: Mapping[str, float], title: str) -> str:
    """Canvas matches a row by its ID or, failing that, by the exact name."""
    rows: list[list[object]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        ["Points Possible", "", "", "", "", _number(round(sum(points.values()), 6))],
    ]
    rows += [
        [one_line(each.submission.name), canvas_id, "", "", "", _number(each.report.score)]
        for each in graded
        for canvas_id in [each.submission.student.id * (each.submission.student.system == "canvas")]
        if each.report  # an empty cell could erase a grade that was entered by hand
    ]
    return csv_text(rows)


def _feedback(graded: Graded, seed: int) -> str:
    report = graded.report
    lines = [one_line(text) for text in (graded.submission.name, graded.note) if text]
    if report is None:
        return "\n".join([*lines, "", "This submission was not graded.", ""])
    again = f"minitext check {report.assignment}" + (f" --seed {seed}" if seed else "")
    return "\n".join([*lines, "", full_feedback(report), "", f"To see this again: {again}", ""])


def _file_names(graded: Sequence[Graded]) -> list[str]:
    """Safe on every system, and different even where case is ignored."""
    taken = set("con prn aux nul".split()) | {f"{p}{n}" for p in ("com", "lpt") for n in range(10)}
    names = []
    for each in graded:
        stem = name = re.sub(r"[^\w-]+", "_", each.submission.name).strip("_-")[:50] or "student"
        copies = 1
        while name.casefold() in taken:
            copies += 1
            name = f"{stem}-{copies}"
        taken.add(name.casefold())
        names.append(f"{name}.txt")
    return names
