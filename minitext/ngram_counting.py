"""Count n-grams one length at a time, by sorting integers."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from string import punctuation
from typing import Any

import numpy as np

from .arrays import Ints, offsets
from .cleaning import BREAK, PROFANITY, clean_text
from .documents import Document, as_documents, check_texts
from .errors import InputError, check_count
from .lexicon import Lexicon, rough_cutter
from .ngrams import Level, Ngrams
from .progress import track

MAX_ORDER = 10
Lines = Iterable[str | Document] | Iterable[Sequence[str]]

_AT_SPACES = rough_cutter(keep=punctuation)


def count_ngrams(
    lines: Lines, order: int = 4, profanity: Collection[str] = PROFANITY, expand: bool = True
) -> Ngrams:
    """Count the 1- to `order`-grams of raw text, once cleaned, or of ready lists of words.

    No n-gram spans two lines, the end of a sentence or a removed word.

    >>> ngrams = count_ngrams(["One of the few. One of us", "the end"], order=2)
    >>> ngrams.most_common(2, 2), ngrams.count("few one")
    ([('one of', 2), ('of the', 1)], 0)
    """
    check_count(order, "the order")
    if order > MAX_ORDER:
        raise InputError(f"the order is limited to {MAX_ORDER}, not {order}")
    words, stream = _word_stream(lines, profanity, expand)
    levels: list[Level] = []
    places: Ints = np.flatnonzero(stream >= 0).astype(np.int32)  # where the n-grams begin
    beginning_at = np.zeros(len(stream), np.int32)  # which n-gram of the last level begins there
    for n in track(range(order), "counting n-grams"):
        # The places are already in order of all but their first word, so one sort finishes them.
        first_words, places = _stable_sort(stream[places], places)
        rests = beginning_at[places + 1]
        is_new = np.ones(len(places), bool)
        is_new[1:] = (first_words[1:] != first_words[:-1]) | (rests[1:] != rests[:-1])
        firsts = np.flatnonzero(is_new)
        counts, examples = np.diff(firsts, append=len(places)).astype(np.int32), places[firsts]
        size_below = len(levels[-1].words) if levels else 1
        starts = offsets(np.bincount(beginning_at[examples], minlength=size_below))
        if levels:  # each n-gram's first word is one more predecessor of its rest
            levels[-1].predecessors[:] += np.bincount(rests[firsts], minlength=size_below)

        beginning_at[places] = which = np.cumsum(is_new, dtype=np.int32) - 1
        opens_sentence = stream[places - 1] < 0
        predecessors = np.zeros(len(firsts), np.int32)
        predecessors[which[opens_sentence]] = 1
        levels.append(Level(starts, stream[examples + n], counts, predecessors))
        places = places[~opens_sentence] - 1  # the longer n-grams begin one word earlier
    return Ngrams(words, levels)


def _stable_sort(keys: Ints, values: Ints) -> tuple[Ints, Ints]:
    """Both in the order of the keys. Equal keys keep their order.

    Sorting plain numbers is far quicker than `argsort`, so each key carries its own position
    in its low 32 bits.
    """
    packed = keys.astype(np.int64) << 32 | np.arange(len(keys))
    packed.sort()
    return (packed >> 32).astype(np.int32), values[packed & 0xFFFFFFFF]


def _word_stream(lines: Lines, profanity: Collection[str], expand: bool) -> tuple[list[str], Ints]:
    """The sorted words, and the text as their numbers, with -1 for a break and at the end."""
    check_texts(lines, "lines")
    given: list[Any] = list(lines)
    lexicon = Lexicon(partial(clean_text, profanity=profanity, expand=expand), _AT_SPACES)
    if given and all(isinstance(line, (list, tuple)) for line in given):
        [(a_break, _)] = lexicon.read_words([[BREAK]])
        numbers = [
            np.insert(each, sizes.cumsum(), a_break) for each, sizes in lexicon.read_words(given)
        ]
    else:
        documents = track(as_documents(given), "cleaning", len(given))
        texts = (f"{each.text}\n".replace("\n", f" {BREAK} ") for each in documents)
        numbers = [each for each, _ in lexicon.read(texts)]
    words, place = lexicon.alphabetical()
    if len(words) < 2:
        raise InputError("the text has no words to count")
    gap = words.index(BREAK)
    del words[gap]
    place = np.where(place == gap, -1, place - (place > gap)).astype(np.int32)
    return words, place[np.concatenate(numbers)]
