"""The results as the instructor and the students read them: grades.csv, and the feedback."""

import re
from collections.abc import Sequence
from dataclasses import replace

from minitext.core.printing import one_line, printable
from minitext.core.spreadsheets import csv_text, plain_number
from minitext.course.grade.settling import Settled
from minitext.course.judge.feedback import full_feedback
from minitext.course.plan import Plan


def grades(results: Sequence[Settled], plan: Plan) -> str:
    """What has no mark gets an empty cell and a cause, never a 0."""
    items = [*plan.worth, *["adjust"] * any("adjust" in each.points for each in results)]
    rows: list[list[object]] = [["student", *items, "total", "note"]]
    for each in results:
        marks = [*map(each.points.get, items), each.total]
        cells = ("" if mark is None else plain_number(mark) for mark in marks)
        rows.append([one_line(each.name), *cells, one_line("; ".join(each.notes))])
    return csv_text(rows)


def summary(result: Settled, plan: Plan, for_team: bool = False) -> str:
    """The total, and all that the instructor said."""
    lines = [] if for_team else ["No total yet"]
    if result.total is not None:
        lines = [f"Total: {result.total:g} of {plan.full_marks:g}"]
    for item, points, comment in result.marks:
        if item in plan.worth:
            mark = "" if points is None else f" {points:g} of {plan.worth[item]:g}."
            said = " Set by the instructor." * (item in plan.points and points is not None)
            lines.append(f"{item}:{mark}{said} {comment}".rstrip())
        elif item not in ("file", "partner"):
            change = f"Adjustment: {points:+g}. " if item == "adjust" and points else ""
            lines += filter(None, [(change + comment).rstrip()])
    return printable("\n".join(lines))


def feedback(result: Settled, plan: Plan, seed: int, for_team: bool = False) -> str:
    report = result.graded.report
    lines = [one_line(text) for text in (result.name * (not for_team), result.graded.note) if text]
    if result.marks or plan.written:
        lines += ["", summary(result, plan, for_team)]
        lines += ["", "The code alone, as the checks marked it:"] * bool(report)
    if report is None:
        return "\n".join([*lines, "", "This submission was not graded by minitext.", ""])
    again = f"minitext check {report.assignment}" + (f" --seed {seed}" if seed else "")
    return "\n".join([*lines, "", full_feedback(report), "", f"To see this again: {again}", ""])


def for_canvas(results: Sequence[Settled], plan: Plan, seed: int) -> dict[str, str]:
    """Canvas sends a group's file to every member, so it has only what holds for them all."""
    by_name, texts = {each.name: each for each in results}, {}
    for each in results:
        partners = [by_name[name] for name in each.graded.submission.partners]
        is_group = bool(partners or each.graded.submission.group_name)
        if partners:
            common = [mark for mark in each.marks if all(mark in p.marks for p in partners)]
            is_alike = all(partner.total == each.total for partner in partners)
            each = replace(each, marks=common, total=each.total if is_alike else None)
        elif is_group:  # whose other members we do not know
            each = replace(each, marks=[m for m in each.marks if m.item in plan.worth], total=None)
        texts[each.name] = feedback(each, plan, seed, for_team=is_group)
    return texts


def file_names(results: Sequence[Settled]) -> list[str]:
    """Safe on every system, and different even where case is ignored."""
    taken = set("con prn aux nul".split()) | {f"{p}{n}" for p in ("com", "lpt") for n in range(10)}
    names = []
    for each in results:
        stem = name = re.sub(r"[^\w-]+", "_", each.name).strip("_-")[:50] or "student"
        copies = 1
        while name.casefold() in taken:
            copies += 1
            name = f"{stem}-{copies}"
        taken.add(name.casefold())
        names.append(f"{name}.txt")
    return names
