"""Which of a student's files is their answer? Any choice is noted, and a doubt is refused."""

import re
from collections.abc import Hashable
from pathlib import PurePosixPath
from typing import NamedTuple

from minitext.core.archives import File
from minitext.core.errors import InputError
from minitext.course.code import MAX_FILE_BYTES, SUFFIXES, Code, read_code
from minitext.course.grade.archives import Tree, open_zip
from minitext.course.steps import Assignment

_MAX_ZIPS, _MAX_CODE_FILES = 20, 500


def may_hold_code(name: str) -> bool:
    """True for a script, a notebook, a zip, and a script that Notepad has named .py.txt."""
    return name.lower().endswith((*SUFFIXES, ".zip", ".py.txt"))


def without_version(name: str) -> tuple[str, int]:
    """A file's name without the -1, -2 that Canvas adds to a resubmission, and that number.

    >>> without_version("clustering-2.py"), without_version("clustering.py")
    (('clustering.py', 2), ('clustering.py', 0))
    """
    found = re.fullmatch(r"(.+)-(\d{1,2})(\.\w+)", name)
    return (found[1] + found[3], int(found[2])) if found else (name, 0)


class _Candidate(NamedTuple):
    path: PurePosixPath
    code: Code | InputError

    @property
    def contents(self) -> Hashable:
        """Equal for two copies of one answer."""
        return self.code.cells if isinstance(self.code, Code) else self.path

    @property
    def family(self) -> PurePosixPath:
        """Equal for a file and its resubmissions."""
        return PurePosixPath(*(without_version(part)[0] for part in self.path.parts))

    def is_named_for(self, assignment: Assignment) -> bool:
        """A browser's "clustering (1).py" counts."""
        return bool(re.match(rf"{assignment.name}(?: ?\(\d+\))?\.", self.family.name, re.I))

    def steps_of(self, assignment: Assignment) -> dict[str, bool]:
        """Each step that the file defines, and whether it is written."""
        text = "\n".join(self.code.cells) if isinstance(self.code, Code) else ""
        pieces = re.split(rf"\bdef\s+({'|'.join(assignment.steps)})\b", text)
        bodies = zip(pieces[1::2], pieces[2::2], strict=True)
        return {step: "raise NotImplementedError" not in body for step, body in bodies}


class _Search:
    """Reads each code file, at any depth and within zips."""

    def __init__(self, files: Tree) -> None:
        self.found: list[_Candidate] = []
        self.not_code: list[PurePosixPath] = []
        self._zips = 0
        self._visit(files, PurePosixPath())

    def _visit(self, tree: Tree, folder: PurePosixPath) -> None:
        for name in sorted(tree):
            if not isinstance(node := tree[name], File):
                self._visit(node, folder / name)
            elif may_hold_code(name):
                self._open(node, folder / name)
            else:
                self.not_code.append(folder / name)

    def _open(self, file: File, path: PurePosixPath) -> None:
        is_zip, inner = path.suffix.lower() == ".zip", {}
        self._zips += is_zip
        if self._zips > _MAX_ZIPS or len(self.found) >= _MAX_CODE_FILES:
            raise InputError(f"unreadable: over {_MAX_ZIPS} zips or {_MAX_CODE_FILES} code files")
        try:
            if is_zip:
                inner = open_zip(file, path.name)
            else:
                self.found.append(_Candidate(path, read_code(file.read(MAX_FILE_BYTES), path.name)))
        except InputError as error:
            self.found.append(_Candidate(path, error))
        self._visit(inner, path)


def choose_code(files: Tree, assignment: Assignment) -> tuple[Code, str]:
    """The code to grade, and a note if there was a choice. Raises InputError with the cause."""
    search = _Search(files)
    steps = {each.path: each.steps_of(assignment) for each in search.found}
    written = {path: sum(defined.values()) for path, defined in steps.items()}
    unreadable = [each for each in search.found if isinstance(each.code, InputError)]
    relevant = [each for each in search.found if each.is_named_for(assignment) or steps[each.path]]
    # A stub beside real work is a leftover; and a file that cannot be read may be that work.
    worked = [each for each in relevant if written[each.path] or each in unreadable]
    worked = worked or unreadable[:1] or relevant[:1]
    if not worked:
        sent = [*steps, *search.not_code]
        cause = f"no step of {assignment.name} is in {_listed(sent)}" if sent else "no files"
        raise InputError(f"missing: {cause}")
    by_age = sorted(worked, key=lambda each: [without_version(p)[1] for p in each.path.parts])
    latest = list({each.family: each for each in by_age}.values())
    best = [each for each in latest if each.is_named_for(assignment)] or latest
    if len({each.contents for each in best}) > 1:
        raise InputError(f"ambiguous: {_listed([each.path for each in best])} differ")
    path, code = best[0]
    if isinstance(code, InputError):
        raise InputError(f"unreadable: {code}")
    if written[fullest := max(written, key=written.__getitem__)] > written[path]:
        raise InputError(f"ambiguous: {path} has the better name, but {fullest} has more steps")
    if not "".join(code.cells).strip():
        raise InputError(f"missing: {path} is empty")
    rivals = sorted({each.path for each in [*relevant, *unreadable]} - {path})
    return code, f"graded {path}, not {_listed(rivals)}" if rivals else ""


def _listed(paths: list[PurePosixPath]) -> str:
    return ", ".join(map(str, paths[:4])) + (f" and {len(paths) - 4} more" if paths[4:] else "")
