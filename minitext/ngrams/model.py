"""A model of the next word: clean the input as the training text was, and ask the counts."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from minitext.core.arrays import Floats, Ints, largest, row_blocks
from minitext.core.errors import InputError, check_choice, check_count, check_not_string
from minitext.core.listings import Distribution, Suggestions, WordList
from minitext.core.printing import Parts, Shown
from minitext.core.progress import track
from minitext.fast.likeliest import Likeliest
from minitext.fast.ngram_sorting import GAP, Lines, windows, word_stream
from minitext.ngrams import completion, generation
from minitext.ngrams.backoff import probabilities
from minitext.ngrams.boundaries import opening_probabilities
from minitext.ngrams.capitals import usual_capitals
from minitext.ngrams.counts import count_ngrams
from minitext.ngrams.kneser_ney import kneser_ney
from minitext.ngrams.mle import maximum_likelihood
from minitext.ngrams.smoothing import perplexity
from minitext.text.cleaning import BREAK, PROFANITY, STOP, clean_text, marked_text
from minitext.text.documents import Document, Texts, as_documents, check_texts

METHODS = {"kneser-ney": kneser_ney, "mle": maximum_likelihood}
UNKNOWN = "<unknown>"

Context = str | Sequence[str]


class Accuracy(NamedTuple):
    """How often the true next word was the first suggestion, and among the first five."""

    top1: float
    top5: float
    positions: int


class NgramModel(Shown):
    """Predicts a word from the `order` - 1 before it, by "kneser-ney" or by "mle".

    Text is cleaned by `clean_text`, and after its last sentence comes the start of another. A list
    of words is taken as it is, as if from the middle of one. "mle" does not suggest a
    word from an n-gram that occurs fewer than `min_count` times, but tops up from shorter ones.

    >>> model = NgramModel(["One of the best", "one of the few", "one of us"], order=3)
    >>> [word for word, _ in model.predict("He was ONE of", 2)]
    ['the', 'us']
    >>> model.complete("one of the f")[0][0]
    'few'
    """

    def __init__(
        self,
        lines: Lines,
        order: int = 4,
        method: str = "kneser-ney",
        *,
        min_count: int = 4,
        profanity: Collection[str] = PROFANITY,
        expand: bool = True,
    ) -> None:
        check_choice(method, "method", METHODS)
        check_count(min_count, "the minimum count")
        check_not_string(profanity, "words")
        check_texts(lines, "lines")
        self.order, self.method, self._lines = order, method, list[Any](lines)
        self.min_count = min_count if method == "mle" else 1
        self.profanity, self.expand = WordList(map(str.lower, profanity)), expand
        self.ngrams = count_ngrams(self._lines, order, self.profanity, expand)
        self._estimates = METHODS[method](self.ngrams)
        self._likeliest = Likeliest(self.ngrams, self._estimates, self.min_count)

    def context(self, text: Context) -> Sequence[str]:
        """The clean words of the unfinished sentence at the end of the text."""
        if isinstance(text, (list, tuple)):
            return text
        if not isinstance(text, str):
            raise InputError(f"expected text or a list of words, not a {type(text).__name__}")
        clean = clean_text(text.rpartition("\n")[2], self.profanity, self.expand)
        return clean.rpartition(BREAK)[2].split()

    def opens_sentence(self, text: Context) -> bool:
        """Whether the word after this text would be the first of a sentence."""
        if not isinstance(text, str):
            return False
        return marked_text(text.rpartition("\n")[2], (), False).split()[-1:] in ([], [STOP])

    def probability(self, word: str, text: Context = ()) -> float:
        """P(word | text), for one clean word."""
        [words] = self.ngrams.numbered([[word]], 1)
        return float(self._chances_of(words, text)[0])

    def chances(self, text: Context = ()) -> Floats:
        """P(word | text) for each of `ngrams.words`, and last for an unknown one."""
        return self._chances_of(np.append(np.arange(len(self.ngrams.words)), -1), text)

    def distribution(self, text: Context = ()) -> Distribution:
        """P(word | text) for every word, and for `UNKNOWN`. They sum to 1."""
        return Distribution(
            zip([*self.ngrams.words, UNKNOWN], self.chances(text).tolist(), strict=True)
        )

    def predict(self, text: Context, how_many: int = 5, *, prefix: str = "") -> Suggestions:
        """The likeliest next words that start with `prefix`, and their probabilities."""
        return self.predict_many([text], how_many, prefix=prefix)[0]

    def predict_many(
        self, texts: Iterable[Context], how_many: int = 5, *, prefix: str = ""
    ) -> list[Suggestions]:
        """`predict` for each text. This is far quicker than asking one at a time."""
        check_count(how_many, "the number of words")
        check_texts(texts, "texts")
        words = self.ngrams.words  # sorted, so those with one prefix lie side by side
        among = range(bisect_left(words, prefix), bisect_left(words, prefix + "\U0010ffff"))
        texts = list(texts)
        numbers, chances = self._likeliest.after(self._numbered(texts), how_many, among)
        if openers := [row for row, text in enumerate(texts) if self.opens_sentence(text)]:
            best = among.start + largest(self._opening[among.start : among.stop], numbers.shape[1])
            numbers[openers], chances[openers] = best, self._opening[best]
        is_found = numbers >= 0
        pairs = zip(
            map(words.__getitem__, numbers[is_found].tolist()),
            chances[is_found].tolist(),
            strict=True,
        )
        return [Suggestions(islice(pairs, size)) for size in is_found.sum(axis=1).tolist()]

    def complete(self, text: str, how_many: int = 5) -> Suggestions:
        """Like `predict`, but a text that stops within a word gets the words that finish it."""
        return completion.complete(self, text, how_many)

    def generate(
        self, how_many: int, text: str = "", *, temperature: float = 1, seed: int = 0
    ) -> str:
        """The text, and so many more words drawn by chance. A low temperature plays safe."""
        return generation.generate(self, how_many, text, temperature, seed)

    def spelling(self, word: str, is_first: bool = False) -> str:
        """A clean word with the capitals that the corpus gives it, or as a sentence's first."""
        written = self._capitals.get(word, word)
        return written[:1].upper() + written[1:] if is_first or word[:2] in ("i", "i'") else written

    def accuracy(self, lines: Texts) -> Accuracy:
        """Predict every word of held-out lines that has a word before it in its sentence."""
        contexts, words = self._test_cases(lines)
        first = among = 0
        for rows in track(list(row_blocks(len(words), 1, 20_000)), "predicting"):
            guesses, _ = self._likeliest.after(contexts[rows], 5, range(len(self.ngrams.words)))
            is_right = (guesses == words[rows, None]) & (guesses >= 0)
            first, among = first + int(is_right[:, 0].sum()), among + int(is_right.sum())
        return Accuracy(first / len(words), among / len(words), len(words))

    def perplexity(self, lines: Texts) -> float:
        """exp(-mean of ln P) over the same words: as unsure as a fair choice among that many.

        Under "mle" it is infinite as soon as one word was never seen in its context.
        """
        chances = probabilities(self.ngrams, self._estimates, *self._test_cases(lines))
        return perplexity(chances)

    def _chances_of(self, words: Ints, text: Context) -> Floats:
        if self.opens_sentence(text):
            return self._opening[words]
        return probabilities(self.ngrams, self._estimates, self._numbered([text]), words)

    @cached_property
    def _opening(self) -> Floats:
        return opening_probabilities(self.ngrams, self.chances())

    @cached_property
    def _capitals(self) -> dict[str, str]:
        texts = (each.text if isinstance(each, Document) else each for each in self._lines)
        return usual_capitals((text for text in texts if isinstance(text, str)), self.ngrams)

    def _numbered(self, texts: Iterable[Context]) -> Ints:
        return self.ngrams.numbered(map(self.context, texts), self.order - 1)

    def _test_cases(self, lines: Texts) -> tuple[Ints, Ints]:
        """The numbered context of each word but a sentence's first, and that word."""
        texts = [line.text for line in as_documents(lines)]
        words, stream = word_stream([*texts, "a"], self.profanity, self.expand)  # never no words
        [ours] = self.ngrams.numbered([words], len(words))
        numbered = np.append(ours, GAP)[windows(stream, self.order)]
        # With like contexts together, each search starts where the last one ended.
        numbered = numbered[np.lexsort(numbered.T[-3:-1][::-1])] if self.order > 1 else numbered
        if len(numbered) == 0:
            raise InputError("the held-out lines have no two words in a row to test on")
        return numbered[:, :-1], numbered[:, -1]

    def _parts(self) -> Parts:
        return [f"A {self.method} model of order {self.order}", *self.ngrams._parts()]
