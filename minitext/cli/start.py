"""Make a folder with a stub and a handout for each assignment. Your work is never overwritten."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.core.printing import Grid
from minitext.course import catalogue, workspace
from minitext.course.code import SUFFIXES


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="the folder to work in")
    add("--notebooks", action="store_true", help="hand out Jupyter notebooks, not .py files")
    add("--from", type=Path, dest="handout", metavar="ZIP", help="your instructor's new handout")
    add("--restore", metavar="ASSIGNMENT", help="put back one stub, after keeping a copy of yours")


def run(arguments: Namespace) -> None:
    folder = arguments.folder
    if arguments.restore:
        wanted = Path(arguments.restore)
        suffix = wanted.suffix if wanted.suffix in SUFFIXES else ".ipynb" * arguments.notebooks
        path, kept = workspace.restore(folder, wanted.stem, suffix)
        print(f"Restored {path}." + (f" Yours is in {kept}." if kept else ""))
        return
    if arguments.handout:
        print("\n".join(workspace.update(folder, arguments.handout)) or "Nothing is new.")
        return
    print(
        "\n".join(
            line for line in workspace.start(folder, arguments.notebooks) if ".png" not in line
        )
    )
    way = [
        (n, len(catalogue.assignment(n).steps), *catalogue.outline(n))
        for n in catalogue.assignment_names()
    ]
    print("\nThe way through:\n\n" + Grid(["assignment", "steps", "needs", "time"], way).text())
    first = catalogue.assignment_names()[0]
    if arguments.notebooks:
        print(f"\nNext: open {folder / first}.ipynb in Jupyter.")
    else:
        print(
            f"\nNext: go into {folder}, read {first}.md, edit {first}.py and run `minitext check`."
        )
