"""Print the library's file that does the job of a step, or that holds a call such as `pca`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import minitext
from minitext.core.files import read_text
from minitext.course import catalogue
from minitext.course.workspace import assignment_with


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="STEP", help="such as upgma")


def run(arguments: Namespace) -> None:
    name = arguments.name
    if callable(getattr(minitext, name, None)):
        calls = [name]
    else:
        calls = list(catalogue.assignment(assignment_with(Path(), name)).steps[name].library)
    for file in dict.fromkeys(map(catalogue.library_file, calls)):
        print(f"# {catalogue.PACKAGE / file}\n\n{read_text(catalogue.PACKAGE / file)}")
    print(f"# Look for: {', '.join(calls)}" if calls else f"The library has no call for {name}.")
