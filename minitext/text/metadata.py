"""Join documents to a CSV table of facts about them, such as each novel's date and language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from minitext.core.archives import find_files
from minitext.core.errors import InputError, check_choice
from minitext.core.files import PathLike, decode
from minitext.core.spreadsheets import csv_records
from minitext.text.documents import Document


def join_metadata(
    documents: Iterable[Document],
    path: PathLike,
    where: Mapping[str, str] | None = None,
    encoding: str = "utf-8",
) -> dict[str, dict[str, str]]:
    """Each work's row by its name, for the works whose row has all the values of `where`.

    `path` is a CSV file, or a folder or zip that holds exactly one. Its `filename` column names
    the works, with or without their folders and ".txt". Every work needs exactly one row.
    """
    records = _read_table(Path(path), encoding)
    wanted = {column.lower(): value.casefold() for column, value in (where or {}).items()}
    for column in ["filename", *wanted]:
        check_choice(column, "metadata column", records[0])
    rows: dict[str, list[dict[str, str]]] = {}
    for row in records:
        rows.setdefault(_key(row["filename"]), []).append(row)
    joined = {}
    for work in dict.fromkeys(document.work for document in documents):
        found = rows.get(_key(work)) or rows.get(_key(work).rpartition("/")[2], [])
        if len(found) != 1:
            raise InputError(f"{path} has {len(found)} rows for {work}, where it needs one")
        if all(found[0][column].casefold() == value for column, value in wanted.items()):
            joined[work] = found[0]
    if not joined:
        raise InputError(f"no work has {' and '.join(map('='.join, wanted.items()))} in {path}")
    return joined


def _key(name: str) -> str:
    name = name.replace("\\", "/")
    return name[:-4] if name.lower().endswith(".txt") else name


def _read_table(path: Path, encoding: str) -> list[dict[str, str]]:
    with ExitStack() as open_files:
        tables = find_files(path, open_files)
        if path.is_dir() or path.suffix.lower() == ".zip":
            tables = [file for file in tables if file.path.suffix.lower() == ".csv"]
        if len(tables) != 1:
            raise InputError(f"{path} holds {len(tables)} CSV files; name the one to use")
        name = str(tables[0].path)
        return csv_records(decode(tables[0].read(), name, encoding), name)
