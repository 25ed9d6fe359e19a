"""Which of a student's files is their answer? Any choice is noted, and a doubt is refused."""

import re
from collections.abc import Hashable
from pathlib import PurePosixPath
from typing import NamedTuple

from ..errors import InputError
from .archives import File, Tree, open_zip
from .code import MAX_FILE_BYTES, SUFFIXES, Code, read_code
from .steps import Assignment
from .workspace import is_untouched

_MAX_ZIPS, _MAX_CODE_FILES = 20, 500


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

    def is_named_for(self, assignment: Assignment) -> bool:
        return PurePosixPath(without_version(self.path.name)[0]).stem.lower() == assignment.name

    def has_steps_of(self, assignment: Assignment) -> bool:
        cells = self.code.cells if isinstance(self.code, Code) else ()
        return any(re.search(rf"\bdef +(?:{'|'.join(assignment.steps)})\b", cell) for cell in cells)

    def is_stub_of(self, assignment: Assignment) -> bool:
        return isinstance(self.code, Code) and is_untouched(self.code, assignment.name)


class _Search:
    """Reads the latest version of each code file, at any depth and within zips."""

    def __init__(self, files: Tree) -> None:
        self.found: list[_Candidate] = []
        self.superseded: list[PurePosixPath] = []
        self.not_code: list[PurePosixPath] = []
        self._zips = 0
        self._visit(files, PurePosixPath())

    def _visit(self, tree: Tree, folder: PurePosixPath) -> None:
        latest = dict(sorted(map(without_version, tree)))
        for name in sorted(tree):
            node, path, (family, version) = tree[name], folder / name, without_version(name)
            if not isinstance(node, File):
                self._visit(node, path)
            elif path.suffix.lower() not in (*SUFFIXES, ".zip"):
                self.not_code.append(path)
            elif version < latest[family]:
                self.superseded.append(path)
            else:
                self._open(node, path)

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
    relevant = [c for c in search.found if c.is_named_for(assignment) or c.has_steps_of(assignment)]
    unreadable = [each for each in search.found if isinstance(each.code, InputError)]
    # An untouched stub beside real work is a leftover; and an unreadable file may be that work.
    worked = [c for c in relevant if not c.is_stub_of(assignment)] or unreadable[:1] or relevant[:1]
    if not worked:
        sent = [*(each.path for each in search.found), *search.not_code]
        cause = f"no .py or .ipynb for {assignment.name} among {_listed(sent)}"
        raise InputError(f"missing: {cause if sent else 'no files'}")
    best = [each for each in worked if each.is_named_for(assignment)] or worked
    if len({each.contents for each in best}) > 1:
        raise InputError(f"ambiguous: {_listed([each.path for each in best])} differ")
    path, code = best[0]
    if isinstance(code, InputError):
        raise InputError(f"unreadable: {code}")
    if not "".join(code.cells).strip():
        raise InputError(f"missing: {path} is empty")
    if best[0].is_stub_of(assignment):
        return code, f"{path} is the untouched stub"
    rivals = [each.path for each in [*worked, *unreadable] if each.contents != code.cells]
    rivals = sorted({*rivals, *search.superseded})
    return code, f"graded {path}, not {_listed(rivals)}" if rivals else ""


def _listed(paths: list[PurePosixPath]) -> str:
    return ", ".join(map(str, paths[:4])) + (f" and {len(paths) - 4} more" if paths[4:] else "")
