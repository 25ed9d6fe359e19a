"""The folder of results, in which nothing of the instructor's is ever lost."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from minitext.core.errors import InputError

_RECORD = ".minitext-written.json"  # a fingerprint of each file, as minitext wrote it
_RESULTS = ("grades.csv", "canvas.csv", "class.html")
KEPT = "kept"


def check_destination(out: Path, inputs: Iterable[Path | None], overwrite: bool) -> None:
    """Refuse now, before any grading, what would stop the results from being written."""
    here = out.resolve()
    for path in filter(None, inputs):
        theirs = path.resolve()
        if here.is_relative_to(theirs) or theirs.is_relative_to(here / "feedback"):
            raise InputError(f"{out} and {path} overlap; put the results somewhere else")
        if theirs.parent == here and theirs.name in (*_RESULTS, *_written(out)):
            raise InputError(
                f"the results would replace {path}; rename it, or choose another folder"
            )
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, and the results need a folder")
    earlier = [out / name for name in _RESULTS if (out / name).exists()]
    if earlier and not overwrite:
        raise InputError(f"{out} already holds results; choose another --out, or add --overwrite")
    try:
        tempfile.TemporaryFile(dir=next(p for p in [here, *here.parents] if p.exists())).close()
    except OSError as error:
        raise InputError(f"cannot write in {out}: {error.strerror}") from None


def replace_results(out: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Write all of these or none, and remove earlier results that are no longer wanted.

    A file that is not as minitext wrote it moves to `KEPT`. Returns where each such file went.
    """
    written = _written(out)
    record = json.dumps({name: _fingerprint(data) for name, data in files.items()}, indent=0)
    files = {**files, _RECORD: record.encode()}
    out.mkdir(parents=True, exist_ok=True)
    moves, kept = [], []
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=out) as draft:
        for number, name in enumerate(dict.fromkeys([*written, *files])):
            path = out / os.fsdecode(name.encode())  # UTF-8, even in an ASCII locale
            if path.exists():
                is_ours = name == _RECORD or (
                    path.is_file() and _fingerprint(path.read_bytes()) == written.get(name)
                )
                kept += [] if is_ours else [_free_name(out / KEPT / path.relative_to(out))]
                moves.append((path, Path(draft, f"old{number}") if is_ours else kept[-1]))
            if name in files:
                Path(draft, f"new{number}").write_bytes(files[name])
                moves.append((Path(draft, f"new{number}"), path))
        _move_all_or_none(moves)
    return kept


def _move_all_or_none(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            done.append((source, target))
            source.rename(target)
    except BaseException as error:
        for origin, moved in reversed(done):
            if not origin.exists():
                moved.rename(origin)
        if not isinstance(error, OSError):
            raise
        busy = target if source.name.startswith("new") else source
        raise InputError(
            f"cannot replace {busy}: {error.strerror}. Is it open in another program? "
            "No result was changed"
        ) from None


def _written(out: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, TypeError):
        record = dict(json.loads((out / _RECORD).read_bytes()))
        return {
            name: mark
            for name, mark in record.items()
            if ".." not in Path(name).parts and not Path(name).anchor
        }
    return {}


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())
