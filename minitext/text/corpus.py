"""Files, folders and zips become named documents."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from minitext.core.archives import File, find_files, portable
from minitext.core.errors import InputError
from minitext.core.files import PathLike, decode
from minitext.core.progress import listener, track
from minitext.text.broken_words import join_broken_words
from minitext.text.documents import Corpus, Document
from minitext.text.gutenberg import gutenberg_title, strip_gutenberg
from minitext.text.metadata import documents_in_table, join_metadata, label_documents
from minitext.text.splitting import split_documents

MAX_CORPUS_BYTES = 2_000_000_000
SAMPLE = Path(__file__).parents[1] / "sample"  # model-written: prose/, poems/ and unsigned.txt

_NOT_BOOKS = ("readme", "license", "licence")


class _Source(NamedTuple):
    file: File
    location: PurePosixPath  # in full, so that two files never share one
    author: str


def read_corpus(
    *paths: PathLike | Iterable[PathLike],
    split: str | None = None,
    encoding: str = "utf-8",
    text_column: str | None = None,
    metadata: PathLike | None = None,
    where: Mapping[str, str] | None = None,
    group_by: str | None = None,
) -> Corpus:
    """Read files, and the .txt files of folders and zips, without Gutenberg's wrapper.

    A document's author is the top folder that it sits in or, in a flat folder, its file name up to
    the first underscore. With a `text_column`, each row of a CSV file is a document, and its other
    cells are its metadata. See `join_metadata` for `metadata`, `label_documents` for `where` and
    `group_by`, and `split_documents` for `split`.

    >>> read_corpus(SAMPLE / "prose")[0]
    Document(name='Cook_bees', author='Cook', title='Cook_bees')
    """
    with ExitStack() as open_files:
        by_location: dict[PurePosixPath, _Source] = {}  # a file that is named twice counts once
        for path in _flatten(paths):
            for source in _sources(path, open_files, text_column):
                by_location.setdefault(source.location, source)
        sources = list(by_location.values())
        if sum(source.file.size for source in sources) > MAX_CORPUS_BYTES:
            raise InputError(f"the corpus is over the limit of {MAX_CORPUS_BYTES:,} bytes")
        documents = Corpus(
            document
            for source, name in zip(track(sources, "reading"), _unique_names(sources), strict=True)
            for document in _read(source, name, encoding, text_column)
        )
    if metadata is not None:
        rows = join_metadata(documents, metadata)
        documents = Corpus(replace(d, metadata={**d.metadata, **rows[d.name]}) for d in documents)
    documents = label_documents(documents, where or {}, group_by)
    return split_documents(documents, split) if split else documents


def _flatten(paths: Iterable[PathLike | Iterable[PathLike]]) -> list[Path]:
    groups = ([path] if isinstance(path, (str, os.PathLike)) else path for path in paths)
    flat = [Path(path) for group in groups for path in group]
    if not flat:
        raise InputError("name at least one file, folder or zip to read")
    return flat


def _sources(path: Path, open_files: ExitStack, text_column: str | None) -> list[_Source]:
    files, root = find_files(path, open_files), portable(os.path.abspath(path))
    is_zip = path.suffix.lower() == ".zip" and not path.is_dir()
    if not path.is_dir() and not is_zip:  # asked for by name, so read whatever its ending
        return [_Source(files[0], root, _author(files[0].path, root.parent.name))]
    # Zipping a folder wraps everything in that folder's name, which is not an author's.
    if is_zip and len({file.path.parts[0] for file in files}) == 1 and files[0].path.parent.name:
        wrapper = files[0].path.parts[0]
        root, files = root / wrapper, [f._replace(path=f.path.relative_to(wrapper)) for f in files]
    texts = _texts_among(files, path, ".csv" if text_column else ".txt")
    # A loose file beside the authors' folders has no author.
    is_flat = not any(file.path.parent.name for file in texts)
    folder = root.stem if root.suffix.lower() == ".zip" else root.name
    return [_Source(f, root / f.path, _author(f.path, folder if is_flat else "")) for f in texts]


def _texts_among(files: list[File], path: Path, ending: str) -> list[File]:
    texts: dict[PurePosixPath, File] = {}
    skipped = []
    for file in files:
        if file.path.suffix.lower() != ending or file.path.stem.lower() in _NOT_BOOKS:
            skipped.append(str(file.path))
        elif texts.setdefault(file.path, file) is not file:  # as with accents written in two ways
            raise InputError(f"{path} holds two files named {file.path}; rename one")
    if not texts:
        raise InputError(f"{path} holds no {ending} files")
    if skipped:
        more = f" and {len(skipped) - 5} more" if len(skipped) > 5 else ""
        listener.get().noted(f"not read as texts: {', '.join(skipped[:5])}{more}")
    return list(texts.values())


def _author(path: PurePosixPath, otherwise: str) -> str:
    if path.parent.name:
        return path.parts[0]
    return path.stem.partition("_")[0] if "_" in path.stem else otherwise


def _unique_names(sources: list[_Source]) -> list[str]:
    """Each file's path without its ending, with more of its folders wherever two would clash."""
    names = [str(source.file.path.with_suffix("")) for source in sources]
    for extra in range(1, max(len(source.location.parts) for source in sources)):
        uses = Counter(names)
        for position, source in enumerate(sources):
            if uses[names[position]] > 1:
                parts = source.location.parts[-len(source.file.path.parts) - extra :]
                names[position] = "/".join(parts)
    return names


def _read(source: _Source, name: str, encoding: str, text_column: str | None) -> list[Document]:
    path, data = source.file.path, source.file.read()
    try:
        whole = decode(data, str(path), encoding)
    except InputError as error:
        remedy = "or name its encoding, such as cp1252, latin-1 or utf-16"
        raise InputError(f"{error}, {remedy}", option="encoding") from None
    if path.suffix.lower() in (".csv", ".tsv"):
        return documents_in_table(whole, name, text_column)
    text = join_broken_words(strip_gutenberg(whole))
    if not text or text.isspace():
        raise InputError(f"{path} is empty; remove it from the corpus")
    return [Document(name, text, source.author, gutenberg_title(whole) or path.stem)]
