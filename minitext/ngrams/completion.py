"""Finishing a half-typed word, as a phone's keyboard does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minitext.core.errors import check_text
from minitext.core.listings import Suggestions
from minitext.text.cleaning import BREAK, clean_text, contractions_from

if TYPE_CHECKING:
    from minitext.ngrams.model import NgramModel


def unfinished_from(text: str) -> int:
    """Where the half-typed word at the end of the text starts, or else the text's length.

    >>> unfinished_from("I don’"), unfinished_from("I do ")
    (2, 5)
    """
    check_text(text)

    # With one more letter, the last clean word is the unfinished one, even after ' or -.
    def last_word(start: int) -> list[str]:
        return clean_text(text[start:] + "x", (), expand=False).split()[-1:]

    whole, start = last_word(max(0, len(text) - 100)), len(text)
    while whole != [BREAK] and last_word(start) != whole:
        start -= 1
    return start


def unfinished_word(typed: str) -> str:
    """Half a word as the counts spell it, with any last apostrophe or hyphen."""
    return "".join(clean_text(typed + "x", (), expand=False).split())[:-1]


def complete(model: NgramModel, text: str, how_many: int) -> Suggestions:
    """The likeliest words that begin as the last of the text does."""
    start = unfinished_from(text)
    prefix = unfinished_word(text[start:])
    context = list(model.context(text[:start]))
    found = model.predict(text[:start], how_many, prefix=prefix)
    if model.expand and model.order > 1:  # the counts know "don't" only as "do not"
        for short, (first, second, *_) in contractions_from(prefix).items():
            if model.ngrams.count([first, second]):
                chance = model.probability(first, context) * model.probability(
                    second, [*context, first]
                )
                found.append((short, chance))
                found.sort(key=lambda pair: -pair[1])
    return Suggestions(found[:how_many])
