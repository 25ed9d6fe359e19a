"""A text with the labels that travel with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from os import PathLike

from minitext.core.errors import InputError
from minitext.core.names import Name
from minitext.core.printing import Grid, Parts, Shown, opening


@dataclass(frozen=True)
class Document:
    """One text. `name` is unique in its corpus; `author` and `title` are "" when unknown.

    A piece of a split document keeps the name of the whole in `part_of`. `metadata` is its row of
    a table, if it has one.
    """

    name: str
    text: str = field(repr=False)
    author: str = ""
    title: str = ""
    part_of: str = field(default="", repr=False)
    metadata: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

    @property
    def work(self) -> str:
        """The name of the whole document that this is, or is a piece of."""
        return self.part_of or self.name

    @property
    def caption(self) -> str:
        """What tables and pictures call it: a book goes by its author and title.

        >>> Document("Dickens/pg46", "...", "Dickens", "A Christmas Carol").caption
        'Dickens: A Christmas Carol'
        """
        if self.title in self.name and not self.metadata.get("title"):  # it is only the file's name
            return self.name
        piece = self.name.removeprefix(self.part_of) if self.part_of else ""
        return f"{self.author}: " * bool(self.author) + f"{self.title} {piece}".rstrip()

    @property
    def row_name(self) -> str:
        """Its name, carrying its caption."""
        return self.name if self.caption == self.name else Name(self.name, self.caption)

    @property
    def work_name(self) -> str:
        """The `row_name` of the whole work."""
        return replace(self, name=self.work, part_of="").row_name

    @property
    def label(self) -> str:
        """Its name and its title.

        >>> Document("Dickens/pg46", "...", "Dickens", "A Christmas Carol").label
        'Dickens/pg46 (A Christmas Carol)'
        """
        return self.name if self.title in self.name else f"{self.name} ({self.title})"


class Corpus(Shown, list[Document]):
    """A list of documents."""

    def _parts(self) -> Parts:
        authors, works = {each.author for each in self} - {""}, {each.work for each in self}
        pieces = f"{len(self):,} pieces of " * (len(works) < len(self))
        size = f"{pieces}{len(works):,} document{'s' * (len(works) != 1)}"
        rows = ((d.name, d.caption, len(d.text.split()), opening(d.text, 30)) for d in self)
        grid = Grid.excerpt(["name", "shown as", "words", "opening"], rows, len(self))
        return [size + f" by {len(authors):,} authors" * (len(authors) > 1), grid]


Texts = Iterable[str | Document]


def check_texts(texts: Iterable[object], what: str) -> None:
    """Refuse what a loop cannot read, or would misread: a string's letters, a dictionary's keys."""
    if isinstance(texts, (str, bytes, PathLike)):
        raise InputError(
            f"expected a list of {what} but got a single string; put it in a list or, if it names "
            "a file or a folder, read that with read_corpus"
        )
    if hasattr(texts, "columns"):  # a loop over a pandas DataFrame gives its headers
        raise InputError(f"expected a list of {what} but got a table; choose its column of text")
    if isinstance(texts, Mapping) or not isinstance(texts, Iterable):
        raise InputError(f"expected a list of {what} but got one {type(texts).__name__}")


def as_documents(texts: Texts, names: Iterable[str] | None = None) -> Iterator[Document]:
    """Accept documents and plain strings alike. A string is named by its position, from 0."""
    check_texts(texts, "texts")
    if names is not None:
        texts, names = list(texts), list(names)
        if len(texts) != len(names):
            raise InputError(f"got {len(texts)} texts but {len(names)} names")
    for position, text in enumerate(texts):
        if isinstance(text, Document):
            yield text if names is None else Document(names[position], text.text)
        elif isinstance(text, str):
            yield Document(str(position) if names is None else names[position], text)
        else:
            raise InputError(f"text {position} is of type {type(text).__name__}, not a string")


def whole_works(documents: Iterable[Document]) -> list[Document]:
    """The documents, with the pieces of each work put together again."""
    pieces: dict[str, list[Document]] = {}
    for document in documents:
        pieces.setdefault(document.work, []).append(document)
    return [
        replace(parts[0], name=work, part_of="", text="\n".join(each.text for each in parts))
        for work, parts in pieces.items()
    ]
