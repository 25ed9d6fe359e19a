"""Count n-grams one length at a time, by sorting integers.

An n-gram is a first word and a rest: "one of the" is "one" and "of the". The rests were put in
order when the shorter n-grams were counted, so a stable sort by first word puts the longer ones
in order too. Equal n-grams then lie side by side, and the length of each run is a count.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from string import punctuation
from typing import Any

import numpy as np

from minitext.core.arrays import Ints
from minitext.core.errors import InputError
from minitext.core.progress import track
from minitext.fast.lexicon import Lexicon, rough_cutter
from minitext.fast.ready_words import ReadyWords
from minitext.fast.word_counting import alphabetical_order
from minitext.ngrams.levels import Level, key_of
from minitext.text.cleaning import BREAK, STOP, marked_text
from minitext.text.documents import Document, as_documents, check_texts

Lines = Iterable[str | Document] | Iterable[Sequence[str]]

GAP, END = -1, -2  # in a stream: a break within a sentence, and one between sentences
_RUNS_ON = re.compile(r"\n(?=[a-z])")  # a line that starts so is the rest of a wrapped sentence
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
        is_first = stream[places - 1] < 0
        predecessors = np.zeros(len(counts), np.int32)
        predecessors[which[is_first]] = 1
        keys = key_of(shorter_at[one_of_each], stream[one_of_each + n])
        closers = which[stream[places + n + 1] == END] if n < order - 1 else which[:0]
        closings = np.bincount(closers, minlength=len(counts) * (n < order - 1)).astype(np.int32)
        levels.append(Level(keys, rests, counts, predecessors, closings, size_below))

        shorter_at[places] = which
        places = places[~is_first] - 1  # the longer n-grams begin one word earlier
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
    """The sorted words, and the text as their numbers, with a `GAP` or an `END` at each break."""
    check_texts(lines, "lines")
    given: list[Any] = list(lines)
    lexicon: Lexicon | ReadyWords
    if given and all(isinstance(line, (list, tuple)) for line in given):
        lexicon = ReadyWords()
        [((gap, end), _)] = lexicon.read([[BREAK, STOP]])
        numbers = [
            np.insert(each, sizes.cumsum() - sizes, end) for each, sizes in lexicon.read(given)
        ]
    else:
        if not all(isinstance(line, str) for line in given):
            given = [each.text for each in as_documents(given)]
        blocks = (
            "\n".join(["", *given[at : at + 500]])
            for at in track(range(0, len(given), 500), "cleaning")
        )
        # Cleaning leaves a gap where a number was, and an end for a full stop.
        lexicon = Lexicon(partial(marked_text, profanity=profanity, expand=expand), _AT_SPACES)
        [((gap, end), _)] = lexicon.read(["0 ."])
        texts = (_RUNS_ON.sub(" 0 ", block).replace("\n", " . ") for block in blocks)
        numbers = [each for each, _ in lexicon.read(texts)]
    order = alphabetical_order(unsorted := lexicon.words)
    order = order[(order != gap) & (order != end)]
    if len(order) == 0:
        raise InputError("the text has no words to count")
    place = np.empty(len(unsorted), np.int32)
    place[order], place[gap], place[end] = np.arange(len(order)), GAP, END
    return [unsorted[number] for number in order.tolist()], place[np.concatenate([*numbers, [end]])]


def count_openings(stream: Ints, words: int) -> Ints:
    """How often each word opens a sentence."""
    firsts = stream[1:][stream[:-1] == END]
    return np.bincount(firsts[firsts >= 0], minlength=words)


def windows(
    texts: list[str], profanity: Collection[str], expand: bool, numbers: dict[str, int], width: int
) -> Ints:
    """A row of `numbers` that ends at each word with another before it.

    An unknown word is `GAP`, like a break, since no n-gram reaches across either.
    """
    words, stream = word_stream([*texts, "a"], profanity, expand)  # so never without words
    ends = np.flatnonzero((stream[1:] >= 0) & (stream[:-1] >= 0)) + 1
    renumbered = np.array([*(numbers.get(word, GAP) for word in words), GAP, GAP])[stream]
    return np.asarray(renumbered[np.maximum(ends[:, None] + np.arange(1 - width, 1), 0)])
