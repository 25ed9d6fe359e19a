"""Make a folder with a stub and a handout for each assignment. No file is ever overwritten."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.course import catalogue, workspace
from minitext.course.code import SUFFIXES


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="the folder to work in")
    add("--notebooks", action="store_true", help="hand out Jupyter notebooks, not .py files")
    add("--restore", metavar="ASSIGNMENT", help="put back one stub, after keeping a copy of yours")


def run(arguments: Namespace) -> None:
    folder = arguments.folder
    if arguments.restore:
        wanted = Path(arguments.restore)
        suffix = wanted.suffix if wanted.suffix in SUFFIXES else ".ipynb" * arguments.notebooks
        path, kept = workspace.restore(folder, wanted.stem, suffix)
        print(f"Restored {path}." + (f" Yours is in {kept}." if kept else ""))
        return
    for path, is_new in list(workspace.start(folder, arguments.notebooks)):
        print(f"{'wrote' if is_new else 'kept '} {path}")
    first = catalogue.assignment_names()[0]
    if arguments.notebooks:
        print(f"\nNext: open {folder / first}.ipynb in Jupyter.")
    else:
        print(
            f"\nNext: go into {folder}, read {first}.md, edit {first}.py and run `minitext check`."
        )
