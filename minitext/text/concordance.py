"""A word in its contexts, so that any clue can be read in place."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from minitext.core.errors import InputError, check_count
from minitext.core.names import caption
from minitext.core.printing import MAX_ROWS, Parts, Shown, one_line, shorten
from minitext.text.documents import Texts, as_documents
from minitext.text.tokens import APOSTROPHES, tokenize

_PART_OF_WORD = re.compile(rf"[\w{APOSTROPHES}]")


class Line(NamedTuple):
    """One use, as the document `name` has it."""

    name: str
    left: str
    word: str
    right: str


class Concordance(Shown, list[Line]):
    """A list of uses, in the order of the texts."""

    def text(self, width: int | None = None) -> str:
        """A line for each use, with the words in one column and `width` characters about them."""
        lefts = [line.left[-(width or 0) :] for line in self]
        room = max(map(len, lefts), default=0)
        names = {name: shorten(one_line(caption(name)), 24) for name in {x.name for x in self}}
        name_room = max(map(len, names.values()), default=0)
        return "\n".join(
            f"{names[line.name]:{name_room}}  {left:>{room}}{line.word}{line.right[:width]}"
            for left, line in zip(lefts, self, strict=True)
        )

    def _parts(self) -> Parts:
        count = f"{len(self):,} use{'s' * (len(self) != 1)}"
        if len(self) <= MAX_ROWS:
            return [count, self.text(30) + "\n"] if self else [count]
        return [
            f"{count}; these 20 are evenly spaced",
            Concordance(self[:: len(self) // 20][:20]).text(30),
        ]


def concordance(texts: Texts, word: str, *, width: int = 40) -> Concordance:
    """Each use of a word or phrase, with up to `width` characters on either side.

    >>> concordance(["Wet snow, and snowy\\nSNOW."], "snow", width=6)[1]
    Line(name='0', left='snowy ', word='SNOW', right='.')
    """
    check_count(width, "the width", least=0)
    words = tokenize(word)
    if not words:
        raise InputError(f"{word!r} is not a word")
    if unsearchable := re.search(r"[*|^$+\\[\]]|\b\d+\b", word):
        raise InputError(
            f"cannot search for the {unsearchable[0]} in {word!r}: "
            "a concordance finds whole words, and no numbers or patterns"
        )
    spelled = (re.escape(each).replace("'", f"[{APOSTROPHES}]") for each in words)
    pattern = re.compile(r"[\W_]{1,9}".join(spelled), re.IGNORECASE)
    lines = Concordance()
    documents = list(as_documents(texts))
    if len({each.author for each in documents}) == 1:  # and so it need not be on every line
        documents = [replace(each, author="") for each in documents]
    for document in documents:
        text, name = document.text, document.row_name
        for found in pattern.finditer(text):
            start, end = found.span()
            before, after = text[max(0, start - 12) : start], text[end : end + 3]
            if _stands_alone(before, found[0], after, words):
                left = _spaced(text[max(0, start - 3 * width) : start])
                left = left[max(0, len(left) - width) :]
                right = _spaced(text[end : end + 3 * width])[:width]
                lines.append(Line(name, left, _spaced(found[0]), right))
    return lines


def _stands_alone(before: str, found: str, after: str, words: list[str]) -> bool:
    """Whether the tokenizer would find it too: "don" is not in "don't", but "eau" is in "l'eau"."""
    if found.isascii() and (before[-1:].isalnum() or after[:1].isalnum()):
        return False
    if not _PART_OF_WORD.search(before[-1:] + after[:1]):
        return True
    earlier = len(tokenize(before))
    return tokenize(before + found + after)[earlier : earlier + len(words)] == words


def _spaced(text: str) -> str:
    """Each run of white space as one space. The bars keep those at the ends."""
    return " ".join(f"|{text}|".split())[1:-1]
