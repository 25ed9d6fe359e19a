"""Build the zip to upload as a Gradescope autograder."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.cli.grade import add_marking_arguments
from minitext.cli.options import check_replaceable
from minitext.core.files import write_whole
from minitext.course import catalogue
from minitext.course.grade.gradescope import build_autograder
from minitext.course.plan import read_plan


def add_arguments(parser: ArgumentParser) -> None:
    add_marking_arguments(parser)
    parser.add_argument(
        "--out", type=Path, metavar="ZIP", help="(default: ASSIGNMENT-autograder.zip)"
    )
    parser.add_argument(
        "--visibility",
        choices=("visible", "after_due_date", "after_published"),
        default="visible",
        help="when students see their marks and feedback (default: visible, at once)",
    )


def run(arguments: Namespace) -> None:
    assignment = catalogue.assignment(arguments.assignment)
    points = read_plan(arguments.config, assignment.name).points
    out = arguments.out or Path(f"{assignment.name}-autograder.zip")
    check_replaceable(out, arguments.overwrite)
    write_whole(
        out, build_autograder(assignment.name, points, arguments.seed or 0, arguments.visibility)
    )
    print(f"Wrote {out}. In Gradescope, set the autograder's points to {sum(points.values()):g}.")
