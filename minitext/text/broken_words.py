"""Put together the words that a typesetter broke at the end of a line."""

from __future__ import annotations

import re

from minitext.fast.word_hashing import different_chunks

_SOFT_BREAK = re.compile(r"\u00ad[ \t]*\r?\n[ \t]*(\S*)[ \t]*")
_HARD_BREAK = re.compile(r"-(?<=[^\W\d_]-)[ \t]*\r?\n[ \t]*([^\W\d_]+)(\S*)[ \t]*")
_LETTERS = re.compile(r"[^\W\d_]+")
_FEW = 20


def join_broken_words(text: str) -> str:
    r"""A soft hyphen always joins. An ordinary one does if the text has the whole word elsewhere.

    >>> join_broken_words("The inter-\nnational and well-\nknown International")
    'The international\nand well-\nknown International'
    """
    if "\u00ad" in text:
        text = _SOFT_BREAK.sub(r"\1\n", text)
    breaks = {found.start(): found[1] for found in _HARD_BREAK.finditer(text)}
    if not breaks:
        return text
    wholes = {
        at: (_LETTERS.findall(text[max(0, at - 40) : at])[-1] + rest).lower()
        for at, rest in breaks.items()
    }
    known = _those_in(text.lower(), set(wholes.values()))
    return _HARD_BREAK.sub(
        lambda m: f"{m[1]}{m[2]}\n" if wholes[m.start()] in known else m[0], text
    )


def _those_in(text: str, words: set[str]) -> set[str]:
    if len(words) > _FEW:  # one reading of the text is then quicker than a search for each
        return words.intersection(_LETTERS.findall(different_chunks(text)))
    return {w for w in words if re.search(rf"{w}(?<![^\W\d_]{w})(?![^\W\d_])", text)}
