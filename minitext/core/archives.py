"""Find the files that a path stands for, be it one file, a folder or a zip."""

import os
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from minitext.core.errors import InputError
from minitext.core.files import read_bytes

# What `zipfile` raises for an archive that is damaged, encrypted or oddly compressed.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)
_SAYS_UTF8 = 0x800  # a flag of each file in a zip


class Source(NamedTuple):
    """A file that has not been read yet."""

    location: PurePosixPath  # in full, so that two files never share one
    inside: PurePosixPath  # below the folder or zip that the user named
    size: int
    read: Callable[[], bytes]


def is_hidden(name: str) -> bool:
    """True for what operating systems and tools leave among a person's own files."""
    return name.startswith(".") or name == "__MACOSX"


def find_sources(path: Path, open_files: ExitStack) -> list[Source]:
    """The visible files of `path` in sorted order. Zips stay open until `open_files` closes."""
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.is_dir():
        found = [_on_disk(file, file.relative_to(path).as_posix()) for file in _walk(path)]
    elif path.suffix.lower() == ".zip":
        found = _in_zip(path, open_files)
    else:
        found = [_on_disk(path, path.name)]
    found.sort(key=lambda source: source.inside.parts)
    for first, second in pairwise(found):  # in a zip, or with accents written in two ways
        if first.location == second.location:
            raise InputError(f"{path} holds two files named {first.inside}; rename one")
    return found


def _walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    if folder.resolve() in above:  # a link back up the tree
        return
    for path in folder.iterdir():
        if not is_hidden(path.name):
            yield from _walk(path, (*above, folder.resolve())) if path.is_dir() else [path]


def _on_disk(file: Path, inside: str) -> Source:
    location = _portable(os.path.abspath(file))
    size = file.stat().st_size if file.exists() else 0  # a broken link matters only if it is read
    return Source(location, _portable(inside), size, partial(read_bytes, file))


def _in_zip(path: Path, open_files: ExitStack) -> list[Source]:
    try:
        archive = open_files.enter_context(zipfile.ZipFile(path))  # noqa: SIM115
    except ZIP_ERRORS as error:
        raise InputError(f"{path} is not a zip that can be read: {error}") from None

    def read(member: zipfile.ZipInfo) -> bytes:
        try:
            return archive.read(member)
        except ZIP_ERRORS as error:
            raise InputError(f"cannot unpack {member.filename} from {path}: {error}") from None

    members = {
        member: inside
        for member in archive.infolist()
        if not member.filename.endswith(("/", "\\"))
        and not any(map(is_hidden, (inside := _member_path(member)).parts))
    }
    # Zipping a folder wraps everything in that folder's name, which is not an author's.
    wrapped = len({inside.parts[:1] for inside in members.values()}) == 1
    root = _portable(os.path.abspath(path))
    return [
        Source(
            root / inside,
            PurePosixPath(*inside.parts[1:]) if wrapped and inside.parts[1:] else inside,
            member.file_size,
            partial(read, member),
        )
        for member, inside in members.items()
    ]


def _member_path(member: zipfile.ZipInfo) -> PurePosixPath:
    """Some Windows tools write backslashes, and macOS writes UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _SAYS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return _portable(name)


def _portable(path: str) -> PurePosixPath:
    """The same name on every system and in every locale."""
    text = path.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return PurePosixPath(unicodedata.normalize("NFC", text.replace(os.sep, "/")))
