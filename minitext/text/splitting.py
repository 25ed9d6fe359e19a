"""Cut documents into lines, paragraphs, passages or parts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from minitext.core.arrays import Ints
from minitext.core.errors import InputError, check_count, check_text
from minitext.core.listings import Strings
from minitext.core.progress import track
from minitext.text.documents import Corpus, Document, Texts, as_documents
from minitext.text.tokens import UNSPACED

_LETTER = re.compile(r"[^\W\d_]")
_BLANK_LINES = re.compile(r"\n\s*\n")
_UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")


def paragraphs(text: str) -> Strings:
    r"""The stretches between blank lines, each unwrapped onto one line.

    >>> paragraphs("It snowed\nall night.\n\n\nWe slept.")
    ['It snowed all night.', 'We slept.']
    """
    check_text(text)
    return Strings(" ".join(words) for each in _BLANK_LINES.split(text) if (words := each.split()))


def equal_parts(text: str, parts: int = 20) -> Strings:
    """Cut between words, losing none. Of n words, part i starts at word floor(i * n / parts).

    >>> equal_parts("a bb c dddd e", 2)
    ['a bb ', 'c dddd e']
    """
    check_count(parts, "the number of parts")
    starts = _word_starts(text)
    if len(starts) < parts:
        raise InputError(f"cannot cut {len(starts)} words into {parts} parts")
    return _cut(text, starts[np.arange(1, parts) * len(starts) // parts].tolist())


def passages(text: str, words: int) -> Strings:
    """Pieces of `words` words each. The last holds what is left.

    >>> passages("a b c d e", 2)
    ['a b ', 'c d ', 'e']
    """
    check_count(words, "the number of words")
    return _cut(text, _word_starts(text)[words::words].tolist())


def count_words(text: str) -> int:
    """How many words there are to cut between, roughly as a word processor counts them.

    >>> count_words("It snowed -- all night.")
    5
    """
    return len(_word_starts(text))


def split_documents(texts: Texts, rule: str) -> Corpus:
    """Split by `lines`, `paragraphs`, `words:N`, `parts:N` or `at:REGEX`.

    `at:` cuts before each match, and its ^ and $ match at every line. Lines, paragraphs and
    matches that leave a piece with no letter in it, such as a row of stars, give no document.

    >>> [(piece.name, piece.text) for piece in split_documents(["I. Up II. Down"], r"at:I+\\.")]
    [('0#1', 'I. Up '), ('0#2', 'II. Down')]
    """
    cut = _cutter(rule)
    pieces = Corpus()
    for whole in track(list(as_documents(texts)), "splitting"):
        try:
            if not _LETTER.search(whole.text):
                raise InputError("it has no words")
            pieces += [
                Document(
                    f"{whole.name}#{number}",
                    text,
                    whole.author,
                    whole.title,
                    whole.work,
                    whole.metadata,
                )
                for number, text in enumerate(cut(whole.text), 1)
            ]
        except InputError as error:
            raise InputError(f"{whole.name}: {error}") from None
    return pieces


def pieces_of_about(texts: Texts, words: float) -> Corpus:
    """Each text in equal parts of about so many words. A shorter text stays whole."""
    pieces = Corpus()
    for document in as_documents(texts):
        parts = round(rough_length(document.text) / words)
        pieces += split_documents([document], f"parts:{parts}") if parts > 1 else [document]
    return pieces


def rough_length(text: str) -> int:
    """About how many words a text has, judging by a stretch from its middle."""
    middle = text[max(0, len(text) // 2 - 10_000) :][:20_000]
    return round(count_words(middle) * len(text) / max(1, len(middle)))


def typical_length(documents: Sequence[Document]) -> int:
    """The `rough_length` of the median document."""
    texts = sorted((document.text for document in documents), key=len)
    return rough_length(texts[len(texts) // 2]) if texts else 0


def _cutter(rule: str) -> Callable[[str], Iterable[str]]:
    kind, _, argument = rule.partition(":")
    if rule == "lines":
        return lambda text: filter(_LETTER.search, text.split("\n"))
    if rule == "paragraphs":
        return lambda text: filter(_LETTER.search, paragraphs(text))
    if kind == "words" and argument.isdecimal():
        return partial(passages, words=int(argument))
    if kind == "parts" and argument.isdecimal():
        return partial(equal_parts, parts=int(argument))
    if kind == "at" and argument:
        try:
            pattern = re.compile(argument, re.MULTILINE)
        except re.error as error:
            raise InputError(f"{argument!r} is not a regular expression: {error}") from None
        return lambda text: filter(
            _LETTER.search, _cut(text, [found.start() for found in pattern.finditer(text)])
        )
    raise InputError(
        f"cannot split by {rule!r}; use lines, paragraphs, words:N, parts:N or at:REGEX"
    )


def _cut(text: str, positions: list[int]) -> Strings:
    return Strings(text[start:end] for start, end in pairwise([0, *positions, len(text)]))


def _word_starts(text: str) -> Ints:
    """Where a cut may fall: after white space, or before a letter of a script without spaces."""
    check_text(text)
    codes = np.frombuffer(f" {text}".encode("utf-32-le", "surrogatepass"), np.uint32)
    # Asking about each distinct character once is much quicker than searching the text.
    exotic = np.unique(codes[codes >= ord(UNSPACED[0])])
    blank = (codes <= ord(" ")) | (codes == 0xA0)
    if wide_spaces := [code for code in exotic if chr(code).isspace()]:
        blank |= np.isin(codes, wide_spaces)
    starts = blank[:-1] & ~blank[1:]
    unspaced = [
        code for code in exotic if _UNSPACED_LETTER.match(chr(code)) and chr(code).isalpha()
    ]
    if unspaced:
        starts |= np.isin(codes[1:], unspaced)
    return np.flatnonzero(starts)
