"""Show one more hint for a step. With no STEP, for the first one that you have not finished."""

import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.core.errors import check_choice
from minitext.course import catalogue
from minitext.course.checking import check_work, current
from minitext.course.code import SUFFIXES
from minitext.course.workspace import assignment_in, assignment_with, reveal_hint


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", nargs="?", metavar="ASSIGNMENT", help="such as clustering; may be left out")
    add("step", nargs="?", metavar="STEP", help="such as term_freqs")
    add("--dir", type=Path, default=Path(), metavar="DIR", help="your folder (default: this one)")


def run(arguments: Namespace) -> None:
    folder, owner, name = arguments.dir, arguments.assignment, arguments.step
    if owner and Path(owner).suffix.lower() in SUFFIXES:
        target, owner = owner, assignment_in(folder / owner)
    elif owner and not name and owner not in catalogue.assignment_names():
        owner, name = assignment_with(folder, owner), owner
    else:
        target = owner
    if name is None:
        report = current(check_work(folder, target)).report
        if report.first_unfinished is None:
            print("Every step passes, so there is nothing to hint at.")
            return
        owner, name = report.assignment, report.first_unfinished.name
    steps = catalogue.assignment(owner).steps
    check_choice(name, f"{owner} step", steps)
    step = steps[name]
    hints = reveal_hint(folder, owner, step)
    print(f"Hints for {name}:\n")
    for number, hint in enumerate(hints, 1):
        print(textwrap.fill(f"{number}. {hint}", 90, subsequent_indent="   "))
    left = len(step.hints) - len(hints)
    print(f"\nRun this again for the next ({left} left)." if left else "\nThat was the last.")
