"""A text with the labels that travel with it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from minitext.core.errors import InputError, check_not_string


@dataclass(frozen=True)
class Document:
    """One text. `name` is unique in its corpus; `author` and `title` are "" when unknown.

    A piece of a split document keeps the name of the whole in `part_of`.
    """

    name: str
    text: str = field(repr=False)
    author: str = ""
    title: str = ""
    part_of: str = field(default="", repr=False)

    @property
    def work(self) -> str:
        """The name of the whole document that this is, or is a piece of."""
        return self.part_of or self.name

    @property
    def caption(self) -> str:
        """What to write beside its point in a picture."""
        return self.name if self.part_of else self.title or self.name

    @property
    def label(self) -> str:
        """What a reader would call it.

        >>> Document("Dickens/pg46", "...", "Dickens", "A Christmas Carol").label
        'Dickens/pg46 (A Christmas Carol)'
        """
        return self.name if self.title in self.name else f"{self.name} ({self.title})"


Texts = Iterable[str | Document]


def check_texts(texts: Iterable[object], what: str) -> None:
    """Refuse what a loop cannot read, or would misread: a string's letters, a dictionary's keys."""
    check_not_string(texts, what)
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
