"""Finishing a half-typed word, as a phone's keyboard does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from minitext.core.errors import check_text
from minitext.core.listings import Suggestions
from minitext.text.cleaning import BREAK, clean_text, expand_contractions
from minitext.vectors.term_frequencies import count_terms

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


def written_contractions(texts: Sequence[str]) -> dict[str, int]:
    """The counts know "don't" only as "do not". How often did the texts write each so?

    >>> written_contractions(["I don’t, I do not. Don't pull the dog's tail"])
    {"don't": 2}
    """
    counts = count_terms([*texts, ""])
    totals = zip(counts.terms, counts.column_sums().tolist(), strict=True)
    return {word: int(times) for word, times in totals if expand_contractions(word) != word}


def complete(
    model: NgramModel, contractions: Mapping[str, int], text: str, how_many: int
) -> Suggestions:
    """The likeliest words that begin as the last of the text does."""
    start = unfinished_from(text)
    before, prefix = text[:start], unfinished_word(text[start:])
    found = model.predict(before, how_many, prefix=prefix)
    for short in (each for each in contractions if prefix and each.startswith(prefix)):
        first, second, *_ = expand_contractions(short).split()
        if in_either_form := model.ngrams.count([first, second][: model.order]):
            then = [*model.context(before), first]
            chance = model.probability(first, before) * model.probability(second, then)
            found.append((short, chance * min(1, contractions[short] / in_either_form)))
            found.sort(key=lambda pair: -pair[1])
    return Suggestions(found[:how_many])
