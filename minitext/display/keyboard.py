"""Suggestions as a phone's keyboard writes them: with their capitals, and a space if one is due."""

import re
from collections.abc import Sequence
from typing import Any

from minitext.ngrams.completion import unfinished_from, unfinished_word
from minitext.ngrams.model import NgramModel

# Nothing, a space, an opening bracket or a dash. A quote opens after those, whatever its shape.
_NEEDS_NO_SPACE = re.compile(r"""(?:^|[\s(\[{¿¡/—–-])["'“‘„‚«»‹›]*\Z""")


def suggestions(model: NgramModel, text: str) -> dict[str, Any]:
    """Each word begins with the very letters that were typed of it."""
    start = unfinished_from(text)
    before, typed = text[:start], text[start:]
    is_opening, predictions = model.opens_sentence(before), []
    context, letters_typed = model.context(before), len(unfinished_word(typed))
    is_shouted = len(typed) > 1 and typed.isupper() and typed.isalpha()
    for word, probability in model.complete(text):
        rest = model.spelling(word, is_opening)[letters_typed:]
        predictions.append({
            "word": typed + (rest.upper() if is_shouted else rest),
            "probability": probability,
            "context": "a sentence's start" if is_opening else _source(model, context, word),
        })  # fmt: skip
    gap = "" if typed or _NEEDS_NO_SPACE.search(text) else " "
    return {"unfinished": typed, "gap": gap, "predictions": predictions}


def _source(model: NgramModel, context: Sequence[str], word: str) -> str:
    """The longest context that the word was seen to follow."""
    first, *_ = model.context(word) or [word]
    for start in range(max(0, len(context) - model.order + 1), len(context)):
        if model.ngrams.count([*context[start:], first]) >= model.min_count:
            return f"“{' '.join(context[start:])}”"
    return "no context"
