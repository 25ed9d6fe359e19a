"""The files that a path stands for, be it one file, a folder or a zip. Nothing is unpacked."""

from __future__ import annotations

import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from minitext.core.errors import InputError

MAX_BYTES = 2_000_000_000  # of one zip, unpacked
_MAX_MEMBERS = 200_000
# What `zipfile` raises for an archive that is damaged or encrypted.
_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)
_SAYS_UTF8 = 0x800  # a flag of each file in a zip
_CLUTTER = set("__macosx __pycache__ venv site-packages node_modules thumbs.db desktop.ini".split())


class File(NamedTuple):
    """A file that has not been read yet. Its `path` is within the folder or zip."""

    path: PurePosixPath
    size: int
    open: Callable[[], IO[bytes]]
    is_folder: bool = False

    def read(self, limit: int = MAX_BYTES) -> bytes:
        """The contents, or an InputError with the reason why not."""
        if self.size > limit:
            raise InputError(f"{self.path.name} is over the limit of {limit:,} bytes")
        try:
            with self.open() as stream:
                return stream.read(self.size + 1)  # a zip may lie about the size
        except _ERRORS as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"cannot read {self.path}: {cause}") from None


def find_files(
    path: Path, open_files: ExitStack, *, follow_links: bool = True, with_folders: bool = False
) -> list[File]:
    """The visible files of `path` in sorted order. A zip stays open until `open_files` closes.

    Without `follow_links`, only a link at the top of a folder is followed.
    """
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.is_dir():
        files = sorted(_walk(path, path, follow_links), key=lambda file: file.path.parts)
    elif path.suffix.lower() == ".zip":
        files = _unzip(open_files.enter_context(path.open("rb")), str(path), MAX_BYTES)
    elif path.is_fifo():  # as from a shell's <(command), whose size is not known until it is read
        data = path.read_bytes()
        files = [File(portable(path.name), len(data), partial(io.BytesIO, data))]
    else:
        files = [_on_disk(path, path.parent)]
    return [file for file in files if with_folders or not file.is_folder]


def files_in_zip(file: File, limit: int) -> list[File]:
    """The files and folders of a zip that was itself found."""
    return _unzip(io.BytesIO(file.read(limit)), file.path.name, limit)


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    """A zip of these, the same on every system and every day. A script in it can be run."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the permissions count even if built on Windows
            member.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def portable(path: str) -> PurePosixPath:
    """The same name on every system and in every locale."""
    text = path.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return PurePosixPath(unicodedata.normalize("NFC", text.replace(os.sep, "/")))


def _is_clutter(name: str) -> bool:
    """True for what operating systems and tools leave among a person's own files."""
    return name.startswith(".") or name.lower() in _CLUTTER


def _walk(
    folder: Path, top: Path, follow_links: bool, above: tuple[Path, ...] = ()
) -> Iterator[File]:
    if folder.resolve() in above:  # a link back up the tree
        return
    for path in folder.iterdir():
        if _is_clutter(path.name):
            continue
        if path.is_symlink() and above and not follow_links:
            yield _on_disk(path, top)._replace(open=_refusal("it is a link to another file"))
        elif path.is_dir():
            yield _folder(portable(str(path.relative_to(top))))
            yield from _walk(path, top, follow_links, (*above, folder.resolve()))
        elif path.is_file() or not path.exists():  # reading a pipe or a device might never end
            yield _on_disk(path, top)


def _folder(path: PurePosixPath) -> File:
    return File(path, 0, _refusal("it is a folder"), is_folder=True)


def _on_disk(path: Path, top: Path) -> File:
    size = path.stat().st_size if path.exists() else 0  # a broken link matters only if it is read
    return File(portable(str(path.relative_to(top))), size, lambda: path.open("rb"))


def _unzip(source: IO[bytes], name: str, limit: int) -> list[File]:
    try:
        archive = zipfile.ZipFile(source)
    except _ERRORS:
        raise InputError(f"{name} is not a zip, or is damaged") from None
    members = archive.infolist()
    if sum(member.file_size for member in members) > limit or len(members) > _MAX_MEMBERS:
        raise InputError(f"{name} unpacks to over {limit:,} bytes or {_MAX_MEMBERS:,} files")
    files, folders = [], set()
    for member in members:
        path, is_folder = _member_path(member), member.filename.endswith(("/", "\\"))
        visible = PurePosixPath(*takewhile(lambda part: not _is_clutter(part), path.parts))
        is_file = visible == path and not is_folder and bool(path.parts)
        folders |= {*visible.parents, *[visible] * (not is_file)} - {PurePosixPath()}
        if not is_file:
            continue
        # Python cannot bound how far the other methods inflate.
        is_usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        unusual = _refusal("it is compressed in an unusual way; zip it again normally")
        files.append(
            File(path, member.file_size, partial(archive.open, member) if is_usual else unusual)
        )
    return sorted([*map(_folder, folders), *files], key=lambda file: file.path.parts)


def _member_path(member: zipfile.ZipInfo) -> PurePosixPath:
    """Some Windows tools write backslashes, and macOS writes UTF-8 without saying so."""
    name = member.filename.replace("\\", "/").lstrip("/")
    if not member.flag_bits & _SAYS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return portable(name)


def _refusal(reason: str) -> Callable[[], IO[bytes]]:
    def refuse() -> IO[bytes]:
        raise OSError(reason)

    return refuse
