"""Count n-grams one length at a time, by sorting integers.

An n-gram is a first word and a rest: "one of the" is "one" and "of the". The rests were put in
order when the shorter n-grams were counted, so a stable sort by first word puts the longer ones
in order too. Equal n-grams then lie side by side, and the length of each run is a count.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from string import punctuation
from typing import Any

import numpy as np

from minitext.core.arrays import Ints
from minitext.core.errors import InputError
from minitext.core.progress import track
from minitext.fast.lexicon import Lexicon, rough_cutter
from minitext.fast.word_counting import alphabetical_order
from minitext.ngrams.levels import Level, key_of
from minitext.text.cleaning import BREAK, clean_text
from minitext.text.documents import Document, as_documents, check_texts

Lines = Iterable[str | Document] | Iterable[Sequence[str]]

_AT_SPACES = rough_cutter(keep=punctuation)


def count_levels(stream: Ints, order: int) -> list[Level]:
    """The 1- to `order`-grams of a `word_stream`."""
    levels: list[Level] = []
    places: Ints = np.flatnonzero(stream >= 0).astype(np.int32)  # where the n-grams begin
    shorter_at = np.zeros(len(stream), np.int32)  # which n-gram of the level below begins there
    for n in track(range(order), "counting n-grams"):
        first_words, places = _stable_sort(stream[places], places)
        rests = shorter_at[places + 1]
        run_starts, counts, which = _runs(first_words, rests)
        one_of_each, rests = places[run_starts], rests[run_starts]

        size_below = len(levels[-1]) if levels else 1
        if levels:  # each n-gram's first word is one more predecessor of its rest
            levels[-1].predecessors[:] += np.bincount(rests, minlength=size_below)
        opens_sentence = stream[places - 1] < 0
        predecessors = np.zeros(len(counts), np.int32)
        predecessors[which[opens_sentence]] = 1
        keys = key_of(shorter_at[one_of_each], stream[one_of_each + n])
        levels.append(Level(keys, rests, counts, predecessors, size_below))

        shorter_at[places] = which
        places = places[~opens_sentence] - 1  # the longer n-grams begin one word earlier
    return levels


def _runs(first_words: Ints, rests: Ints) -> tuple[Ints, Ints, Ints]:
    """Where each run of equal n-grams starts, how long it is, and which run each n-gram is in.

    >>> [each.tolist() for each in _runs(np.array([4, 4, 4, 7]), np.array([1, 1, 2, 2]))]
    [[0, 2, 3], [2, 1, 1], [0, 0, 1, 2]]
    """
    is_new = np.ones(len(rests), bool)
    is_new[1:] = (first_words[1:] != first_words[:-1]) | (rests[1:] != rests[:-1])
    starts = np.flatnonzero(is_new)
    lengths = np.diff(starts, append=len(rests)).astype(np.int32)
    return starts, lengths, np.cumsum(is_new, dtype=np.int32) - 1


def _stable_sort(keys: Ints, values: Ints) -> tuple[Ints, Ints]:
    """Both in the order of the keys. Equal keys keep their order.

    Sorting plain numbers is far quicker than `argsort`, so each key carries its own position
    in its low 32 bits.
    """
    packed = keys.astype(np.int64) << 32 | np.arange(len(keys))
    packed.sort()
    return (packed >> 32).astype(np.int32), values[packed & 0xFFFFFFFF]


def word_stream(lines: Lines, profanity: Collection[str], expand: bool) -> tuple[list[str], Ints]:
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
    order = alphabetical_order(unsorted := lexicon.words)
    words, place = [unsorted[number] for number in order.tolist()], np.argsort(order)
    if len(words) < 2:
        raise InputError("the text has no words to count")
    gap = words.index(BREAK)
    del words[gap]
    place = np.where(place == gap, -1, place - (place > gap)).astype(np.int32)
    return words, place[np.concatenate(numbers)]
