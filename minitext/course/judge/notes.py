"""What a student is told about their file that costs no points."""

import re
from collections.abc import Sequence

from minitext.course.code import Code
from minitext.course.judge.results import StepResult
from minitext.course.judge.session import Session
from minitext.course.runner.messages import Prepared

_IN_FULL = 5
_IN_SOURCE = {
    r"\^\s*\(?\d": "In Python a power is written **, not ^.",
    r"\b(?:seed|default_rng|Random)\(\d": "A seed within a step, as from `random.seed`, makes "
    "every call give the same result. Take it out.",
}


def load_notes(code: Code, session: Session, steps: Sequence[StepResult]) -> list[str]:
    """Every line that was set aside, and each function that is defined twice."""
    reported = {step.failure.where for step in steps if step.failure}
    reasons = dict(session.set_aside)
    for cell, line, message, _ in session.loaded.unreadable:
        if code.locate([cell, line]) not in reported:
            reasons[cell, line] = f"Python cannot read it (a syntax error): {message}"
    places = sorted(reasons)
    notes = [f"Set aside {code.locate(at)}\n  because {reasons[at]}" for at in places[:_IN_FULL]]
    if rest := places[_IN_FULL:]:
        notes.append(f"Also set aside: {'; '.join(map(code.place, rest))}")
    for name, defined in session.loaded.definitions.items():
        if len(defined) > 1:
            times = "twice" if len(defined) == 2 else f"{len(defined)} times"
            where = " and in ".join(map(code.place, defined[-3:]))
            notes.append(f"{name} is defined {times}: in {where}. The last of these counts.")
    return notes


def undo_notes(code: Code, prepared: Prepared) -> list[str]:
    """The lines that a step was judged without."""
    return [
        f"Set aside {code.locate(at)}\n  because it "
        + (f"hides {name}" if name else "changes something that a step relies on")
        for *at, name in prepared.undone
    ]


def advice_from_source(code: Code, at: Sequence[int]) -> str:
    """For a wrong answer: a mistake that shows in the function's text, but not in its result."""
    if not code.place(at):
        return ""
    from_there = "\n".join(code.cells[at[0]].split("\n")[at[1] :])
    body = re.split(r"\n(?=[^\s)])", from_there)[0]
    body = re.sub(r'(?s)""".*?"""|#[^\n]*', "", body)
    return next((advice for sign, advice in _IN_SOURCE.items() if re.search(sign, body)), "")
