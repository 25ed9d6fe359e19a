"""Show one more hint for a step. With no STEP, for the first one that you have not finished."""

import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.course import catalogue
from minitext.course.checking import check_work, current
from minitext.course.workspace import reveal_hint


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", nargs="?", metavar="ASSIGNMENT", help="such as clustering; may be left out")
    add("step", nargs="?", metavar="STEP", help="such as term_freqs")
    add("--dir", type=Path, default=Path(), metavar="DIR", help="your folder (default: this one)")


def run(arguments: Namespace) -> None:
    name = arguments.step or arguments.assignment
    if name is None or name in catalogue.assignment_names():
        unfinished = current(check_work(arguments.dir, name)).report.first_unfinished
        if unfinished is None:
            print("Every step passes, so there is nothing to hint at.")
            return
        name = unfinished.name
    step = catalogue.assignment(catalogue.assignment_with(name)).steps[name]
    hints = reveal_hint(arguments.dir, step)
    print(f"Hints for {name}:\n")
    for number, hint in enumerate(hints, 1):
        print(textwrap.fill(f"{number}. {hint}", 90, subsequent_indent="   "))
    left = len(step.hints) - len(hints)
    print(f"\nRun this again for the next ({left} left)." if left else "\nThat was the last.")
