"""Join documents to a CSV table of facts about them, such as each novel's date and language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from minitext.core.archives import find_files
from minitext.core.errors import InputError, check_choice
from minitext.core.files import PathLike, decode
from minitext.core.progress import listener
from minitext.core.spreadsheets import csv_records
from minitext.text.documents import Corpus, Document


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


def label_documents(
    documents: Sequence[Document], where: Mapping[str, str], group_by: str | None
) -> Corpus:
    """Those whose metadata has the values of `where`, with the authors and titles that it gives.

    `group_by` names a column, such as genre, to stand in the author's place.
    """
    columns = dict.fromkeys(column for each in documents for column in each.metadata)
    if not columns and not where and not group_by:
        return Corpus(documents)
    for column in filter(None, [*where, group_by]):
        if not columns:
            raise InputError(f"there is no table with a column {column!r}", option="metadata")
        check_choice(column.lower(), "metadata column", columns)
    kept = Corpus(
        replace(
            each,
            author=each.metadata.get(
                (group_by or "author").lower(), "" if group_by else each.author
            ),
            title=each.metadata.get("title") or each.title,
        )
        for each in documents
        if all(
            each.metadata.get(c.lower(), "").casefold() == v.casefold() for c, v in where.items()
        )
    )
    if not kept:
        raise InputError(f"no work has {' and '.join(map('='.join, where.items()))}")
    return kept


def documents_in_table(table: str, name: str, text_column: str | None) -> list[Document]:
    """A document for each row with a text. It is named by a column name or id, or by its number."""
    records = csv_records(table, name)
    if text_column is None:
        message = f"{name} is a table; name its column of text, among {', '.join(records[0])}"
        raise InputError(message, option="text_column")
    check_choice(column := text_column.lower(), "column", records[0])
    names = [f"{name}:{number}" for number in range(1, len(records) + 1)]
    for key in ("id", "filename", "name"):
        if len({row.get(key, "") for row in records} - {""}) == len(records):
            names = [row[key] for row in records]
    documents = [
        Document(each, text, title=each, metadata=row)
        for each, row in zip(names, records, strict=True)
        if (text := row.pop(column))
    ]
    if not documents:
        raise InputError(f"the column {text_column!r} of {name} is empty")
    if empty := len(records) - len(documents):
        listener.get().noted(f"rows of {name} that have no text, and were passed over: {empty:,}")
    return documents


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
