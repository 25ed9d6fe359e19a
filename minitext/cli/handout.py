"""Build the one zip that students need: minitext, its guides, the assignments and your corpus."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.cli.options import check_replaceable
from minitext.core.files import write_whole
from minitext.course.handouts import build_handout
from minitext.course.plan import read_plan


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignments", nargs="+", metavar="ASSIGNMENT", help="such as clustering")
    add(
        "--out",
        type=Path,
        default=Path("handout.zip"),
        metavar="ZIP",
        help="(default: handout.zip)",
    )
    add("--config", type=Path, metavar="FILE", help="the steps to write, questions, and points")
    add("--corpus", type=Path, metavar="PATH", help="a folder or zip of texts to study")
    add("--notebooks", action="store_true", help="hand out Jupyter notebooks, not .py files")
    add("--overwrite", action="store_true", help="replace an earlier zip")


def run(arguments: Namespace) -> None:
    names, out = list(dict.fromkeys(arguments.assignments)), arguments.out
    plans = [read_plan(arguments.config, name, names[1:]) for name in names]
    check_replaceable(out, arguments.overwrite)
    write_whole(out, build_handout(plans, arguments.notebooks, arguments.corpus))
    for plan in plans:
        counts = f"{len(plan.points)} to code and {len(plan.written)} to write"
        print(f"{plan.assignment}: {counts}, for {plan.full_marks:g} points")
    print(f"Wrote {out}. Its README.md tells students how to begin.")
