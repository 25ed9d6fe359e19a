"""What the LMS gave the instructor becomes one submission for each student."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from itertools import starmap
from pathlib import Path, PurePosixPath

from minitext.core.archives import File
from minitext.core.errors import InputError
from minitext.course.code import SUFFIXES, Code
from minitext.course.grade.archives import Tree, open_tree, open_zip
from minitext.course.grade.choosing import choose_code, may_hold_code, without_version
from minitext.course.grade.roster import Student, find_enrolled, read_roster
from minitext.course.steps import Assignment

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon_[^_]+)_(?P<upload>\d+)_(?P<file>.+)")
_CANVAS = re.compile(
    r"(?P<name>.+?)_(?P<late>LATE_)?(?P<id>\d+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
_MISSING = "missing: no submission has this name or ID"


@dataclass(frozen=True)
class Submission:
    """With no `code` it cannot be graded, and `note` gives the cause."""

    student: str
    code: Code | None
    note: str = ""
    canvas_id: str = ""


def read_submissions(
    path: Path, assignment: Assignment, roster: Path | None = None
) -> list[Submission]:
    """Every student once, in order of name. A `roster` adds those who sent nothing."""
    enrolled = read_roster(roster) if roster else []
    with ExitStack() as open_files:
        tree = open_tree(path, open_files)
        files, late = _by_owner(list(_entries(tree, assignment, was_zip=not path.is_dir())))
        chosen = {owner: _choose(own, assignment) for owner, own in files.items()}
    if not files:
        raise InputError(f"{path} holds no submissions")
    found = {each: Submission("", None, _MISSING) for each in enrolled}
    matches = {owner: find_enrolled(owner, enrolled) for owner in files}
    claims = Counter(matches.values())  # of two who match one name, neither is taken for it
    for owner, match in matches.items():
        student = match if match and claims[match] == 1 else owner
        code, note = chosen[owner]
        remarks = [note, "late" if owner in late else ""]
        if roster and student not in enrolled:
            remarks.append("not in the roster")
        found[student] = Submission("", code, "; ".join(filter(None, remarks)))
    return _named(found)


def _named(found: dict[Student, Submission]) -> list[Submission]:
    """In order of name. Namesakes are told apart by their ids."""
    names = Counter(student.name for student in found)
    ids = Counter(student.id for student in found if student.in_canvas)
    named = []
    for each in sorted(found, key=lambda each: (each.name.casefold(), each)):
        name = f"{each.name} ({each.id})" if names[each.name] > 1 and each.id else each.name
        # An id that two names share is only a file name that happens to look like Canvas's.
        canvas_id = each.id if each.in_canvas and ids[each.id] == 1 else ""
        named.append(replace(found[each], student=name, canvas_id=canvas_id))
    return named


def _choose(files: Tree, assignment: Assignment) -> tuple[Code | None, str]:
    try:
        return choose_code(files, assignment)
    except InputError as error:
        return None, str(error)


def _lms_name(name: str) -> re.Match[str] | None:
    return _MOODLE.fullmatch(name) or _ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name)


def _entries(
    tree: Tree, assignment: Assignment, was_zip: bool
) -> Iterator[tuple[str, Tree | File]]:
    """The students' files and folders, from within any wrapper or section that holds several."""
    for name, node in tree.items():
        inner = {} if _lms_name(name) or isinstance(node, File) else node
        if isinstance(node, File) and name.lower().endswith(".zip") and not _lms_name(name):
            with suppress(InputError):  # it will be listed, with this cause
                inner = open_zip(node, name)
        owners = [found and found["name"] for found in map(_lms_name, inner)]
        holds_several = all(owners) and len(set(owners)) > 1
        if len(tree) == 1 and not any(assignment.name + suffix in inner for suffix in SUFFIXES):
            with_code = [each for each in inner.items() if _has_code(*each)]
            zipped = was_zip or isinstance(node, File)
            holds_several = any(owners) or len(inner if zipped else with_code) > 1
        yield from _entries(inner, assignment, False) if holds_several else [(name, node)]


def _has_code(name: str, node: Tree | File) -> bool:
    return may_hold_code(name) if isinstance(node, File) else any(starmap(_has_code, node.items()))


def _by_owner(entries: list[tuple[str, Tree | File]]) -> tuple[dict[Student, Tree], set[Student]]:
    files: dict[Student, Tree] = {}
    late, names = set(), {name for name, _ in entries}
    for name, node in sorted(entries, key=lambda entry: _upload(entry[0])):
        if found := _lms_name(name):
            parts = found.groupdict()
            owner = Student(parts["name"], parts.get("id", ""), found.re is _CANVAS)
            name = parts["file"] or name
            late |= {owner} if parts.get("late") else set()
        elif not isinstance(node, File):
            owner = Student(name)
        elif PurePosixPath(name).stem.lower() == "readme":
            continue
        else:  # s1-1.py is a resubmission only if there is an s1.py
            first = without_version(name)[0]
            owner = Student(PurePosixPath(first if first in names else name).stem)
        own = files.setdefault(owner, {})
        if name in own:  # one name uploaded twice: the later is a resubmission
            path = PurePosixPath(name)
            name = f"{path.stem}-{len(own)}{path.suffix}"
        own |= {name: node} if isinstance(node, File) or own else node
    return files, late


def _upload(name: str) -> tuple[int, str]:
    found = _lms_name(name)
    return int(found.groupdict().get("upload") or 0) if found else 0, name
