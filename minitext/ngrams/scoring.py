"""How good is a model? Ask it for each word of lines that it has never seen."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from minitext.core.arrays import Ints, row_blocks
from minitext.core.errors import InputError
from minitext.core.progress import track
from minitext.fast.likeliest import Likeliest
from minitext.fast.ngram_sorting import windows
from minitext.text.documents import Texts, as_documents

if TYPE_CHECKING:
    from minitext.ngrams.model import NgramModel


class Accuracy(NamedTuple):
    """How often the true next word was the first suggestion, and among the first five."""

    top1: float
    top5: float
    positions: int


def questions(model: NgramModel, lines: Texts) -> tuple[Ints, Ints]:
    """The numbered words before each word but a sentence's first, and that word."""
    texts = [line.text for line in as_documents(lines)]
    # A row for each word: the numbers of those before it, and then its own. A negative number is
    # a break or an unknown word, and no context reaches back across one.
    rows = windows(texts, model.profanity, model.expand, model.ngrams.numbers, max(2, model.order))
    if len(rows) == 0:
        raise InputError("the held-out lines have no two words in a row to test on")
    return rows[:, :-1], rows[:, -1]


def accuracy(likeliest: Likeliest, before: Ints, words: Ints) -> Accuracy:
    """The share of the words that were guessed from those before them."""
    first = among_five = 0
    for rows in track(list(row_blocks(len(words), 1, 100_000)), "predicting"):
        guesses = likeliest.words(before[rows], 5)  # a row of five for each word
        is_right = (guesses == words[rows, None]) & (guesses >= 0)  # -1 is no guess
        first += int(is_right[:, 0].sum())
        among_five += int(is_right.sum())
    return Accuracy(first / len(words), among_five / len(words), len(words))
