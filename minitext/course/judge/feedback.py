"""A report as text, for the terminal, a notebook, a feedback file or Gradescope."""

import textwrap

from minitext.core.printing import printable
from minitext.course.judge.results import Report, StepResult

_MARKS = {"passed": "ok", "failed": "FAILED", "todo": "to do", "blocked": "blocked"}
_PRINTED_LINES = 10


def headline(report: Report) -> str:
    """The score and a mark for each step, on one line."""
    bar = "".join(
        {"passed": "#", "failed": "x", "blocked": "+"}.get(s.status, ".") for s in report.steps
    )
    return f"{report.assignment}  [{bar}]  {report.score:g} of {report.max_score:g} points"


def progress(report: Report) -> str:
    """The headline, a line for each step, and any notes."""
    lines = [headline(report), ""]
    for step in report.steps:
        waits = f"  (right once {_listed(step.replaced)})" if step.status == "blocked" else ""
        lines.append(f"  {_MARKS[step.status]:8}{step.name}{waits}")
    return printable("\n".join([*lines, *(f"\nNote: {note}" for note in report.notes)]))


def explain(step: StepResult) -> str:
    """What happened in one step, and what to do about it."""
    if step.status == "blocked":
        return (
            f"{step.name} fails only because of an earlier step, and keeps its points. "
            f"It will pass once {_listed(step.replaced)}."
        )
    failure = step.failure
    if failure is None:
        return f"{step.name} passes."
    if failure.kind == "todo":
        return f"{step.name} is not written yet: put your code in place of its `raise` line.\n" + (
            printable(f"  at {failure.where}") if failure.where else ""
        )
    printed = failure.printed.rstrip("\n").split("\n")
    shown = [line[:200] for line in printed[:_PRINTED_LINES]] + ["..."] * (
        len(printed) > _PRINTED_LINES
    )
    fields = {
        "call": failure.call,
        "expected": failure.expected,
        "got": failure.got,
        "at": failure.where,
        "printed": "\n".join(shown),
    }
    lines = [f"{step.name}: {failure.reason}{'' if failure.reason.endswith('?') else '.'}", ""]
    lines += [
        f"  {name:10}" + text.replace("\n", "\n" + " " * 12)
        for name, text in fields.items()
        if text
    ]
    if "Fraction(" in failure.call:
        lines.append("  (to paste the call, first: from fractions import Fraction)")
    if failure.mistake:
        lines += ["", textwrap.fill(failure.mistake, 90)]
    if step.replaced:
        lines += ["", f"It was checked with a right {', '.join(step.replaced)} in place of yours."]
    return printable("\n".join(lines).rstrip())


def full_feedback(report: Report) -> str:
    """The progress, and an explanation of every step that did not pass."""
    explained = [explain(step) for step in report.steps if step.status != "passed"]
    return f"\n\n{'-' * 70}\n".join([progress(report), *explained])


def _listed(names: tuple[str, ...]) -> str:
    return f"{' and '.join(names)} {'is' if len(names) == 1 else 'are'} right"
