"""The one tokenizer: what counts as a word.

A word is a run of letters, accents and digits that holds at least one letter. An apostrophe between
two of those stays, unless it marks a French or Italian elision: l'eau is two words. All other
punctuation separates words. In scripts that are written without spaces (Chinese, Japanese, Thai,
Lao, Khmer, Burmese) each character is a word.
"""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from minitext.core.errors import check_text
from minitext.fast.translating import translate
from minitext.text.broken_words import join_broken_words

APOSTROPHES = "'’‘ʼ´"
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\U00020000-\U0003ffff"
)
# Soft hyphens, joiners and variation selectors change how a word looks, not which word it is.
_INVISIBLE = "\u00ad\u200c\u200d\u2060\ufeff\ufe0e\ufe0f"


class _Alphabet(dict[int, str]):
    """A table for `str.translate` that decides about each character when it first meets it."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character in APOSTROPHES:
            becomes = "'"
        elif character in _INVISIBLE:
            becomes = ""
        elif "ﬀ" <= character <= "ﬆ" or character == "ſ":  # as in a PDF, or an old book
            becomes = unicodedata.normalize("NFKC", character)
        elif unicodedata.category(character)[0] in "LM" or character.isdecimal():
            becomes = character
        else:
            becomes = " "
        self[code] = becomes
        return becomes


@cache
def _alphabet(keep: str) -> _Alphabet:
    return _Alphabet({ord(character): character for character in keep + "\n"})


def fold(text: str, keep: str = "") -> str:
    """Lower case, composed accents, straight apostrophes, and spaces for other punctuation.

    Line breaks and the characters in `keep` stay.

    >>> fold("_Don’t_ go!")
    " don't  go "
    """
    return unicodedata.normalize("NFC", translate(text, _alphabet(keep)).lower())


# In folded text, whatever is not a letter, digit, space or one of '-. is an accent.
_ACCENT = r"[^\w\s'.-]"
_UNSPACED_LETTER = re.compile(f"[{UNSPACED}]{_ACCENT}*")
# Apostrophes, hyphens and accents belong to a word only after a letter or a digit.
_LOOSE_START = re.compile(r"[^\w\s.](?<!\S.)[^\w\s.]*")
_LOOSE_END = re.compile(r"['-](?:['-]+|(?!\w))")
_NO_LETTER = re.compile(r"\d(?<!\S\d)(?:\d|[^\w\s])*(?!\S)")
_ELIDED = """c d j l m n s t qu jusqu lorsqu puisqu quoiqu
    all anch ch coll com cos dall dell dov gl nell quell quest senz sull tutt un""".split()
_ELISION = re.compile(
    "'(?=[aeiouhàâèéêëîïôœùû]|y(?!e|ou))(?:"
    + "|".join(rf"(?<=(?<!\S){word}')" for word in _ELIDED)
    + ")"
)


def tidy_words(folded: str) -> str:
    """Put spaces around each word of folded text, and drop what clings to it.

    >>> tidy_words("'tis the dogs' day").split()
    ['tis', 'the', 'dogs', 'day']
    """
    spaced = _UNSPACED_LETTER.sub(r" \g<0> ", folded)
    return _LOOSE_START.sub("", _LOOSE_END.sub(" ", spaced))


def space_words(text: str) -> str:
    """The words of the text with only spaces and its own line breaks between them."""
    return _NO_LETTER.sub("", _ELISION.sub(" ", tidy_words(fold(text))))


def tokenize(text: str) -> list[str]:
    """The lower-cased words of a text, in order.

    >>> tokenize("I don’t _think_ a café--in 1884--had 2nd floors.")
    ['i', "don't", 'think', 'a', 'café', 'in', 'had', '2nd', 'floors']
    """
    check_text(text)
    return space_words(join_broken_words(text)).split()
