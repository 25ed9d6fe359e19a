"""Raw posts become sentences of plain words, ready to be counted as n-grams.

Each step takes text and gives text. A step that removes a word leaves a `BREAK`, as the end of a
sentence does, so that its two neighbours are never counted as a pair. No step looks past white
space, which lets `Lexicon` clean each different chunk of a corpus just once.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from itertools import product

from minitext.core.errors import check_not_string, check_text
from minitext.core.listings import WordList
from minitext.text.tokens import APOSTROPHES, fold, tidy_words

BREAK = "."
STOP = "!"  # in `marked_text`, the break that ends a sentence

# Whole words are listed, since a search for the stems would catch "wristwatch" and "snigger".
_STEMS = """arsehole asshole bitch bitchi cunt faggot fuck nigga nigger shit shitt shitti slut slutt
    twat wank"""
_BEFORE = "- ape bat bull chicken cluster dip dog dumb horse jack mind mother motha mutha un sonofa"
_AFTER = """- s es z a as az ed en er ers est in ing y ish ass bag bags face faced head heads hole
    holes less load loads off show slap slapped storm tard up ups wad wit"""
_NEVER_INNOCENT = "fuck"  # in any word at all, if it is listed
PROFANITY = WordList(
    "".join(parts).replace("-", "") for parts in product(*map(str.split, (_BEFORE, _STEMS, _AFTER)))
)

_GAP = f" {BREAK} "
# UTF-8 quotes and dashes that were once read as Windows-1252, like â€™ for ’.
_GARBLED = {mark.encode().decode("cp1252"): mark for mark in "’‘“–—…"} | {"â€": " "}
_LINK = re.compile(
    r"(?:https?://|www\.)[^\s\x00-\x1f\x7f]+|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+", re.IGNORECASE
)
_TAG = re.compile(r"[#@](?<!\w[#@])\w[^\s\x00-&(-/:-@\x7f]*")
_TITLE = re.compile(r"\.(?:(?<=\b(?:mr|ms|dr|st)\.)|(?<=\bmrs\.))", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?…。！？।]+")
_NUMBER = re.compile(r"(?<!\S)[^\s\d]*\d\S*")
_WITH_APOSTROPHE = re.compile(r"(?<![\w'])\w+(?:'\w+)+")

_WHOLE = {"can't": "can not", "won't": "will not", "shan't": "shall not", "let's": "let us",
          "ain't": "ain't"}  # fmt: skip
_ENDINGS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
# After any other word, 's may be a possessive and 'd a poet's -ed.
_PRONOUN_ENDINGS = {"'s": "is", "'d": "would"}
_PRONOUNS = frozenset("i you he she it we they that there here what who where how".split())


def repair_characters(text: str) -> str:
    """Give accents and apostrophes one form each, even apostrophes garbled by a wrong encoding.

    >>> repair_characters("donâ€™t, won’t")
    "don't, won't"
    """
    text = unicodedata.normalize("NFC", text)
    for garbled, mark in _GARBLED.items() if "â€" in text else ():
        text = text.replace(garbled, mark)
    for apostrophe in APOSTROPHES[1:]:
        text = text.replace(apostrophe, "'")
    return text


def remove_links(text: str) -> str:
    """Remove web and mail addresses.

    >>> remove_links("see http://example.org/a now").split()
    ['see', '.', 'now']
    """
    return _LINK.sub(_GAP, text)


def remove_tags(text: str) -> str:
    """Remove hashtags and handles. This must come before "#" and "@" go with the punctuation.

    >>> remove_tags("so #blessed today").split()
    ['so', '.', 'today']
    """
    return _TAG.sub(_GAP, text)


def remove_punctuation(text: str) -> str:
    """Lower-case the words and space them out. A hyphen or apostrophe within a word stays.

    >>> remove_punctuation("A well-known cat--Mr. Cat! Hm").split()
    ['a', 'well-known', 'cat', 'mr', 'cat', '.', 'hm']
    """
    sentences = _SENTENCE_END.sub(_GAP, _TITLE.sub(" ", text))
    return tidy_words(fold(sentences, keep=BREAK + "-"))


def remove_numbers(text: str) -> str:
    """Remove each word that holds a digit.

    >>> remove_numbers("the 2nd of 12")
    'the . of .'
    """
    return _NUMBER.sub(BREAK, text)


def expand_contractions(text: str) -> str:
    """Write out the contractions of lower-case text, so that "don't" and "do not" count alike.

    >>> expand_contractions("i can't, it's the dog's")
    "i can not, it is the dog's"
    """
    return _WITH_APOSTROPHE.sub(lambda found: _expand(found[0]), text) if "'" in text else text


def _expand(word: str) -> str:
    expanded: list[str] = []
    while word not in _WHOLE and len(expanded) < 3:  # as many as in "he'dn't've"
        cut = len(word) - 3 if word.endswith("n't") else word.rfind("'")
        stem, ending = word[:cut].rstrip("'"), word[cut:]
        full = _ENDINGS.get(ending) or (stem in _PRONOUNS and _PRONOUN_ENDINGS.get(ending))
        if not (stem and full):
            break
        word, expanded = stem, [full, *expanded]
    return " ".join([_WHOLE.get(word, word), *expanded])


def remove_profanity(text: str, profanity: Collection[str] = PROFANITY) -> str:
    """Remove the listed words from spaced-out text, also where they are part of a compound.

    >>> remove_profanity("a darn darning darn-fool", {"darn"})
    'a . darning .'
    """
    check_not_string(profanity, "words")
    words = text.split() + text.replace("-", " ").replace("'", " ").split()
    found = {word for word in words if word in profanity}
    if _NEVER_INNOCENT in text and _NEVER_INNOCENT in profanity:
        found |= {word for word in words if _NEVER_INNOCENT in word}
    if found:
        listed = "|".join(map(re.escape, found))
        return re.sub(rf"(?<!\S)(?:\S*['-])?(?:{listed})(?![^\s'-])\S*", BREAK, text)
    return text


def clean_text(text: str, profanity: Collection[str] = PROFANITY, expand: bool = True) -> str:
    """All seven steps. The result has only words, breaks, spaces and the text's own line ends."""
    return marked_text(text, profanity, expand).replace(STOP, BREAK)


def marked_text(text: str, profanity: Collection[str] = PROFANITY, expand: bool = True) -> str:
    """Clean text that tells the end of a sentence from a word that was removed within one.

    >>> marked_text("Bring 2 cups. Now").split()
    ['bring', '.', 'cups', '!', 'now']
    """
    check_text(text)
    text = repair_characters(text.lower())  # lower case first, as `Lexicon` has it
    words = remove_punctuation(remove_tags(remove_links(text))).replace(BREAK, STOP)
    words = remove_numbers(words)
    return remove_profanity(expand_contractions(words) if expand else words, profanity)


def sentences(
    text: str, profanity: Collection[str] = PROFANITY, expand: bool = True
) -> list[list[str]]:
    """The runs of clean words between line ends, sentence ends and removed words.

    >>> sentences("I’m in! Bring 2 cups @cook")
    [['i', 'am', 'in'], ['bring'], ['cups']]
    """
    pieces = clean_text(text, profanity, expand).replace("\n", BREAK).split(BREAK)
    return [words for piece in pieces if (words := piece.split())]
