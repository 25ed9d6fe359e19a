"""A document has a name to look it up by, and a caption to show to a reader."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable


class Name(str):
    """A string that carries its caption along, from table to tree to picture.

    >>> name = Name("Dickens/pg46", "Dickens: A Christmas Carol")
    >>> name, captions([name, "notes"])
    ('Dickens/pg46', ['Dickens: A Christmas Carol', 'notes'])
    """

    caption: str

    def __new__(cls, name: str, caption: str = "") -> Name:
        self = super().__new__(cls, name)
        self.caption = caption or name
        return self


def caption(name: str) -> str:
    """What to show for a name, which may be a plain string."""
    return name.caption if isinstance(name, Name) else name


def captions(names: Iterable[str]) -> list[str]:
    """The `caption` of each. Two editions of one book are told apart by their names."""
    pairs = [(name, caption(name)) for name in names]
    uses = Counter(shown for _, shown in set(pairs))
    return [shown if uses[shown] == 1 else f"{shown} ({name})" for name, shown in pairs]
