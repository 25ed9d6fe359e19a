"""What the LMS gave the instructor becomes one submission for each student."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..errors import InputError
from ..files import csv_rows, read_text
from .archives import File, Tree, open_tree, open_zip
from .choosing import choose_code, without_version
from .code import SUFFIXES, Code
from .steps import Assignment

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon_[^_]+)_(?P<upload>\d+)_(?P<file>.+)")
_CANVAS = re.compile(
    r"(?P<name>.+?)_(?P<late>LATE_)?(?P<id>\d+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)


@dataclass(frozen=True)
class Submission:
    """With no `code` it cannot be graded, and `note` gives the cause."""

    student: str
    code: Code | None
    note: str = ""
    canvas_id: str = ""


class _Owner(NamedTuple):
    name: str
    id: str = ""
    in_canvas: bool = False


def read_submissions(
    path: Path, assignment: Assignment, roster: Path | None = None
) -> list[Submission]:
    """Every student once, in order of name. A `roster` adds those who sent nothing."""
    files, late = _by_owner(_unwrapped(open_tree(path), assignment, was_zip=not path.is_dir()))
    if not files:
        raise InputError(f"{path} holds no submissions")
    enrolled = _read_roster(roster) if roster else []
    owners = {owner: _in_roster(owner, enrolled) or owner for owner in files}
    if len(set(owners.values())) < len(owners):
        twice = Counter(owners.values()).most_common(1)[0][0]
        raise InputError(f"two submissions match {twice.name} in {roster}; keep one of them")
    found = {each: Submission("", None, "missing: nothing was submitted") for each in enrolled}
    for owner, known in owners.items():
        remarks = ["late"] * (owner in late) + ["not in the roster"] * (
            bool(roster) and known not in enrolled
        )
        try:
            code, note = choose_code(files[owner], assignment)
        except InputError as error:
            code, note = None, str(error)
        found[known] = Submission("", code, "; ".join(filter(None, [note, *remarks])))
    names, ids = (
        Counter(owner.name for owner in found),
        Counter(owner.id for owner in found if owner.in_canvas),
    )
    return [
        replace(
            found[owner],
            student=f"{owner.name} ({owner.id})"
            if names[owner.name] > 1 and owner.id
            else owner.name,
            # An id that two names share is only a file name that happens to look like Canvas's.
            canvas_id=owner.id if owner.in_canvas and ids[owner.id] == 1 else "",
        )
        for owner in sorted(found, key=lambda owner: (owner.name.casefold(), owner))
    ]


def _lms_name(name: str) -> re.Match[str] | None:
    return _MOODLE.fullmatch(name) or _ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name)


def _unwrapped(tree: Tree, assignment: Assignment, was_zip: bool) -> Tree:
    """Step into a lone folder or zip that holds the class, but not into a lone student's."""
    if len(tree) != 1:
        return tree
    [(name, inner)] = tree.items()
    if _lms_name(name) or (isinstance(inner, File) and not name.lower().endswith(".zip")):
        return tree
    if isinstance(inner, File):
        try:
            inner, was_zip = open_zip(inner, name), True
        except InputError:
            return tree  # it will be listed, with this cause
    one_students = any(f"{assignment.name}{suffix}" in inner for suffix in SUFFIXES)
    holds_class = any(map(_lms_name, inner)) or (was_zip and len(inner) > 1 and not one_students)
    return inner if holds_class else tree


def _by_owner(tree: Tree) -> tuple[dict[_Owner, Tree], set[_Owner]]:
    files: dict[_Owner, Tree] = {}
    late = set()
    for name, node in sorted(tree.items(), key=lambda item: _upload(item[0])):
        if found := _lms_name(name):
            parts = found.groupdict()
            owner = _Owner(parts["name"], parts.get("id", ""), found.re is _CANVAS)
            name = parts["file"] or name
            late |= {owner} if parts.get("late") else set()
        elif not isinstance(node, File):
            owner = _Owner(name)
        elif PurePosixPath(name).stem.lower() == "readme":
            continue
        else:  # ada-1.py is a resubmission only if there is an ada.py
            first = without_version(name)[0]
            owner = _Owner(PurePosixPath(first if first in tree else name).stem)
        own = files.setdefault(owner, {})
        if name in own:  # one name uploaded twice: the later is a resubmission
            path = PurePosixPath(name)
            name = f"{path.stem}-{len(own)}{path.suffix}"
        own |= {name: node} if isinstance(node, File) or own else node
    return files, late


def _upload(name: str) -> tuple[int, str]:
    found = _lms_name(name)
    return int(found.groupdict().get("upload") or 0) if found else 0, name


def _read_roster(path: Path) -> list[_Owner]:
    header, *rows = csv_rows(read_text(path), str(path))
    if header[:2] != ["Student", "ID"]:
        raise InputError(f"{path} must start with the columns Student and ID, as Canvas exports")
    # Canvas's own rows, such as "Points Possible", have no id.
    return [_Owner(row[0].strip(), row[1].strip(), True) for row in rows if row[1].strip()]


def _in_roster(owner: _Owner, enrolled: list[_Owner]) -> _Owner | None:
    def words(name: str) -> list[str]:
        return sorted(re.findall(r"[^\W_]+", name.casefold()))

    if owner.in_canvas:
        matches = [student for student in enrolled if student.id == owner.id]
    else:
        matches = [student for student in enrolled if words(student.name) == words(owner.name)]
    return matches[0] if len(matches) == 1 else None
