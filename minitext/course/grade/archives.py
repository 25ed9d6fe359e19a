"""A folder or a zip as a tree of files. Nothing is unpacked to disk, and no link is followed."""

import io
import os
import unicodedata
import zipfile
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from minitext.core.archives import ZIP_ERRORS, is_hidden
from minitext.core.errors import InputError

MAX_CLASS_BYTES = 2_000_000_000  # one download, unpacked
MAX_STUDENT_BYTES = 200_000_000  # a student's own zip, unpacked
MAX_MEMBERS = 200_000
_MAX_DEPTH = 30
_CLUTTER = {"__pycache__", "venv", "site-packages", "node_modules", "thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class File:
    """`read(limit)` gives the contents, or raises InputError with the reason why not."""

    read: Callable[[int], bytes]


Tree = dict[str, "Tree | File"]


def open_tree(path: Path, open_files: ExitStack) -> Tree:
    """All that an instructor's folder or zip holds. It can be read until `open_files` closes."""
    if path.is_dir():
        return _folder(path, depth=0)
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.suffix.lower() != ".zip":
        raise InputError(f"{path} is neither a folder nor a zip of submissions")
    return _zip(open_files.enter_context(path.open("rb")), path.name, MAX_CLASS_BYTES)


def open_zip(file: File, name: str) -> Tree:
    """What a zip within the tree holds."""
    return _zip(io.BytesIO(file.read(MAX_STUDENT_BYTES)), name, MAX_STUDENT_BYTES)


def _wanted(name: str) -> bool:
    return bool(name) and not is_hidden(name) and name.lower() not in _CLUTTER


def _clean(name: str) -> str:
    text = name.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return unicodedata.normalize("NFC", text)


def _refusing(reason: str) -> File:
    def refuse(limit: int) -> bytes:
        raise InputError(reason)

    return File(refuse)


def _folder(folder: Path, depth: int) -> Tree:
    tree: Tree = {}
    for path in filter(lambda path: _wanted(path.name), folder.iterdir()):
        name = _clean(path.name)
        # The instructor may link to a student's folder. A student could link to the answer key.
        if depth and path.is_symlink():
            tree[name] = _refusing(f"{name} is a link to another file")
        elif not path.is_dir():
            opener = partial(io.FileIO, path)
            tree[name] = _file(opener, name) if path.is_file() else _refusing(f"{name} is no file")
        elif depth < _MAX_DEPTH and os.access(path, os.R_OK | os.X_OK):
            tree[name] = _folder(path, depth + 1)
        else:
            tree[name] = {"unreadable.py": _refusing(f"the folder {name} cannot be opened")}
    return tree


def _zip(source: IO[bytes], name: str, limit: int) -> Tree:
    try:
        archive = zipfile.ZipFile(source)
    except ZIP_ERRORS:
        raise InputError(f"{name} is not a zip, or is damaged") from None
    members = archive.infolist()
    if sum(member.file_size for member in members) > limit or len(members) > MAX_MEMBERS:
        raise InputError(f"{name} unpacks to over {limit:,} bytes or {MAX_MEMBERS:,} files")
    tree: Tree = {}
    for member in members:
        parts = [
            part for part in _clean(member.filename).replace("\\", "/").split("/") if part != "."
        ]
        branch = tree
        for depth, part in enumerate(parts[:_MAX_DEPTH], 1):
            if not _wanted(part):
                break
            if depth == len(parts):
                branch[part] = _member(archive, member, part)
            elif isinstance(below := branch.setdefault(part, {}), dict):
                branch = below
    return tree


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> File:
    # Python cannot bound how far the other methods inflate.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return _refusing(f"{name} is compressed in an unusual way; zip it again normally")
    return _file(partial(archive.open, member), name)


def _file(opener: Callable[[], IO[bytes]], name: str) -> File:
    def read(limit: int) -> bytes:
        try:
            with opener() as stream:
                data = stream.read(limit + 1)
        except ZIP_ERRORS as error:
            raise InputError(f"{name} cannot be read: {error}") from None
        if len(data) > limit:
            raise InputError(f"{name} is over the limit of {limit:,} bytes")
        return data

    return File(read)
