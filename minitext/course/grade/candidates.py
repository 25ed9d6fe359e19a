"""The files of a download, with its zips opened, and which of them could be an answer."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from minitext.core.archives import File, files_in_zip, find_files
from minitext.core.errors import InputError
from minitext.course import catalogue
from minitext.course.code import MAX_FILE_BYTES, SUFFIXES, Code, read_code
from minitext.course.written import TEXT_SUFFIXES

MAX_INNER_ZIP_BYTES = 200_000_000  # unpacked
_MAX_TEXT_BYTES = 100_000
_MAX_ZIP_DEPTH, _MAX_INNER_ZIPS = 4, 2_000


class Found(NamedTuple):
    """A file or a folder. Its `parts` lead through zips as they do through folders.

    If it could be an answer, it has either `code`, or an `error` that says why it cannot be read.
    """

    parts: tuple[str, ...]
    is_folder: bool = False
    code: Code | None = None
    error: str = ""
    data: bytes = b""

    @property
    def is_work(self) -> bool:
        return bool(self.code or self.error)


def read_download(path: Path, assignment: str) -> list[Found]:
    """All that an instructor's folder or zip holds. A student's link is not followed."""
    with ExitStack() as open_files:
        files = find_files(path, open_files, follow_links=False, with_folders=True)
        return list(_opened(files, (), assignment, []))


def _opened(
    files: list[File], above: tuple[str, ...], assignment: str, zips: list[File]
) -> Iterator[Found]:
    for file in files:
        parts, name = (*above, *file.path.parts), file.path.name.lower()
        data = b""
        try:
            if file.is_folder:
                yield Found(parts, is_folder=True)
            elif name.endswith(".zip"):
                zips.append(file)
                depth = sum(part.lower().endswith(".zip") for part in parts)
                if depth > _MAX_ZIP_DEPTH or len(zips) > _MAX_INNER_ZIPS:
                    raise InputError(f"{file.path.name} is one of too many zips within zips")
                inside = files_in_zip(file, MAX_INNER_ZIP_BYTES)
                yield Found(parts, is_folder=True)
                yield from _opened(inside, parts, assignment, zips)
            elif name.endswith((*SUFFIXES, ".py.txt")):  # as Notepad names a script
                code = read_code(data := file.read(MAX_FILE_BYTES), file.path.name)
                is_answer = assignment in catalogue.assignments_of(code.defined_names())
                yield Found(parts, code=code, data=data) if is_answer else Found(parts)
            elif name.endswith(TEXT_SUFFIXES) and file.size <= _MAX_TEXT_BYTES:
                yield Found(parts, data=file.read())  # it may hold written answers
            else:
                yield Found(parts)
        except InputError as error:
            yield Found(parts, error=str(error), data=data)  # it may still hold written answers


def listed(paths: list[str]) -> str:
    """A few of them."""
    return ", ".join(paths[:4]) + (f" and {len(paths) - 4} more" if paths[4:] else "")


def stem(name: str) -> str:
    """Without .py, .ipynb, .py.txt or .zip."""
    return PurePosixPath(name.removesuffix(".txt")).stem
