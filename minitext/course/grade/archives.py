"""A folder or a zip as a tree of files. Nothing is unpacked to disk, and no link is followed."""

from contextlib import ExitStack
from pathlib import Path

from minitext.core.archives import File, files_in_zip, find_files
from minitext.core.errors import InputError

MAX_STUDENT_BYTES = 200_000_000  # a student's own zip, unpacked

Tree = dict[str, "Tree | File"]


def open_tree(path: Path, open_files: ExitStack) -> Tree:
    """All that an instructor's folder or zip holds. It can be read until `open_files` closes."""
    if path.is_file() and path.suffix.lower() != ".zip":
        raise InputError(f"{path} is neither a folder nor a zip of submissions")
    return _tree(find_files(path, open_files, follow_links=False))


def open_zip(file: File, name: str) -> Tree:
    """What a zip within the tree holds."""
    return _tree(files_in_zip(file, MAX_STUDENT_BYTES))


def _tree(files: list[File]) -> Tree:
    tree: Tree = {}
    for file in files:
        branch = tree
        for part in file.path.parts[:-1]:
            if isinstance(below := branch.setdefault(part, {}), dict):
                branch = below
        branch[file.path.name] = file
    return tree
