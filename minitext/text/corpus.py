"""Files, folders and zips become named documents."""

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path, PurePath

from minitext.core.archives import Source, find_sources
from minitext.core.errors import InputError
from minitext.core.files import PathLike, decode
from minitext.core.progress import listener, track
from minitext.text.documents import Document
from minitext.text.gutenberg import gutenberg_title, strip_gutenberg
from minitext.text.splitting import split_documents

MAX_CORPUS_BYTES = 2_000_000_000
SAMPLE = Path(__file__).parents[1] / "sample"  # model-written: prose/, poems/ and unsigned.txt

_NOT_BOOKS = ("readme", "license", "licence")
_OR_NAME_IT = ", or name its encoding with --encoding (such as cp1252, latin-1 or utf-16)"


def read_corpus(
    *paths: PathLike | Iterable[PathLike], split: str | None = None, encoding: str = "utf-8"
) -> list[Document]:
    """Read files, and the .txt files of folders and zips, without Gutenberg's wrapper.

    A document's author is the folder that it sits in or, in a flat folder, its file name up to
    the first underscore. `split` is explained at `split_documents`.

    >>> read_corpus(SAMPLE / "prose")[0]
    Document(name='Cook_bees', author='Cook', title='Cook_bees')
    """
    authors: dict[Source, str] = {}
    with ExitStack() as open_files:
        for path in _flatten(paths):
            texts = _texts_among(find_sources(path, open_files), path)
            nested = any(source.inside.parent.name for source in texts)
            authors |= {source: _author(source, nested) for source in texts}
        # A file that was named twice counts once, as it was first found.
        by_location: dict[PurePath, Source] = {}
        for source in authors:
            by_location.setdefault(source.location, source)
        sources = list(by_location.values())
        if sum(source.size for source in sources) > MAX_CORPUS_BYTES:
            raise InputError(f"the corpus is over the limit of {MAX_CORPUS_BYTES:,} bytes")
        documents = [
            _read(source, name, authors[source], encoding)
            for source, name in zip(track(sources, "reading"), _unique_names(sources), strict=True)
        ]
    return split_documents(documents, split) if split else documents


def _flatten(paths: Iterable[PathLike | Iterable[PathLike]]) -> list[Path]:
    groups = ([path] if isinstance(path, (str, os.PathLike)) else path for path in paths)
    flat = [Path(path) for group in groups for path in group]
    if not flat:
        raise InputError("name at least one file, folder or zip to read")
    return flat


def _texts_among(sources: list[Source], path: Path) -> list[Source]:
    if not path.is_dir() and path.suffix.lower() != ".zip":
        return sources  # a file that is asked for by name is read, whatever its ending
    texts, skipped = [], []
    for source in sources:
        if source.inside.suffix.lower() == ".txt" and source.inside.stem.lower() not in _NOT_BOOKS:
            texts.append(source)
        else:
            skipped.append(str(source.inside))
    if not texts:
        raise InputError(f"{path} holds no .txt files")
    if skipped:
        more = f" and {len(skipped) - 5} more" if len(skipped) > 5 else ""
        listener.get().noted(f"not read as texts: {', '.join(skipped[:5])}{more}")
    return texts


def _author(source: Source, nested: bool) -> str:
    if source.inside.parent.name:
        return source.inside.parent.name
    if "_" in source.inside.stem:
        return source.inside.stem.partition("_")[0]
    # A loose file beside the authors' folders has no author.
    folder = source.location.parent
    return "" if nested else folder.stem if folder.suffix.lower() == ".zip" else folder.name


def _unique_names(sources: list[Source]) -> list[str]:
    """Each file's path without its ending, with more of its folders wherever two would clash."""
    names = [str(source.inside.with_suffix("")) for source in sources]
    for extra in range(1, max(len(source.location.parts) for source in sources)):
        uses = Counter(names)
        for position, source in enumerate(sources):
            if uses[names[position]] > 1:
                parts = source.location.parts[-len(source.inside.parts) - extra :]
                names[position] = "/".join(parts)
    return names


def _read(source: Source, name: str, author: str, encoding: str) -> Document:
    whole = decode(source.read(), str(source.inside), encoding, _OR_NAME_IT)
    text = strip_gutenberg(whole)
    if not text or text.isspace():
        raise InputError(f"{source.inside} is empty; remove it from the corpus")
    return Document(name, text, author, gutenberg_title(whole) or source.inside.stem)
