"""A model of the next word: clean the input as the training text was, and ask the counts."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from minitext.core.errors import InputError, check_choice, check_count, check_not_string, check_text
from minitext.core.progress import track
from minitext.fast.ngram_sorting import Lines, count_ngrams
from minitext.ngrams.kneser_ney import KneserNey
from minitext.ngrams.mle import Backoff
from minitext.text.cleaning import BREAK, PROFANITY, clean_text, contractions_from, sentences
from minitext.text.documents import Texts, as_documents

METHODS = ("kneser-ney", "mle")
UNKNOWN = "<unknown>"


class Accuracy(NamedTuple):
    """How often the true next word was the first suggestion, and among the first five."""

    top1: float
    top5: float
    positions: int


class NgramModel:
    """Predicts a word from the `order` - 1 before it, by `KneserNey` or by `Backoff` ("mle").

    Text is cleaned by `clean_text`; a list of words is taken as it is. Only "mle" prunes by
    `min_count`.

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
        check_not_string(profanity, "words")
        self.order, self.method = order, method
        self._profanity, self._expand = frozenset(map(str.lower, profanity)), expand
        self.ngrams = count_ngrams(lines, order, self._profanity, expand)
        self._model = Backoff(self.ngrams, min_count) if method == "mle" else KneserNey(self.ngrams)

    def context(self, text: str | Sequence[str]) -> Sequence[str]:
        """The clean words of the unfinished sentence at the end of the text."""
        if not isinstance(text, str):
            if isinstance(text, bytes) or not isinstance(text, Sequence):
                raise InputError(f"expected text or a list of words, not a {type(text).__name__}")
            return text
        clean = clean_text(text.rpartition("\n")[2], self._profanity, self._expand)
        return clean.rpartition(BREAK)[2].split()

    def predict(self, text: str | Sequence[str], how_many: int = 5) -> list[tuple[str, float]]:
        """The likeliest next words with their probabilities, best first."""
        check_count(how_many, "the number of words")
        return self._model.best(self.context(text), how_many, "")

    def complete(self, text: str, how_many: int = 5) -> list[tuple[str, float]]:
        """Like `predict`, but a text that stops within a word gets the words that finish it."""
        check_count(how_many, "the number of words")
        start = self.unfinished_from(text)
        prefix = "".join(clean_text(text[start:] + "x", (), expand=False).split())[:-1]
        context = list(self.context(text[:start]))
        found = self._model.best(context, how_many, prefix)
        if self._expand and "'" in prefix:  # the counts know "don't" only as "do not"
            found += [
                (
                    short,
                    self.probability(first, context) * self.probability(second, [*context, first]),
                )
                for short, (first, second, *_) in contractions_from(prefix).items()
                if self.order > 1 and self.ngrams.count([first, second])
            ]
            found.sort(key=lambda pair: -pair[1])
        return found[:how_many]

    @staticmethod
    def unfinished_from(text: str) -> int:
        """Where the half-typed word at the end of the text starts, or else the text's length."""
        check_text(text)

        # With one more letter, the last clean word is the unfinished one, even after ' or -.
        def last_word(start: int) -> list[str]:
            return clean_text(text[start:] + "x", (), expand=False).split()[-1:]

        whole, start = last_word(max(0, len(text) - 100)), len(text)
        while whole != [BREAK] and last_word(start) != whole:
            start -= 1
        return start

    def probability(self, word: str, text: str | Sequence[str] = "") -> float:
        """P(word | text), for one clean word."""
        return self._model.probability(word, self.context(text))

    def distribution(self, text: str | Sequence[str] = "") -> dict[str, float]:
        """P(word | text) for every word, and for `UNKNOWN`. They sum to 1."""
        probabilities = self._model.distribution(self.context(text)).tolist()
        return dict(zip([*self.ngrams.words, UNKNOWN], probabilities, strict=True))

    def accuracy(self, lines: Texts) -> Accuracy:
        """Predict every word of held-out lines that has a word before it in its sentence."""
        first = among = positions = 0
        for context, word in self._positions(lines):
            guesses = [guess for guess, _ in self._model.best(context, 5, "")]
            first += word == guesses[0]
            among += word in guesses
            positions += 1
        return Accuracy(first / positions, among / positions, positions)

    def perplexity(self, lines: Texts) -> float:
        """exp(-mean of ln P) over the same words: as unsure as a fair choice among that many.

        Under "mle" it is infinite as soon as one word was never seen in its context.
        """
        logs = []
        for context, word in self._positions(lines):
            if (probability := self._model.probability(word, context)) == 0:
                return math.inf
            logs.append(math.log(probability))
        return math.exp(-math.fsum(logs) / len(logs))

    def _positions(self, lines: Texts) -> Iterator[tuple[list[str], str]]:
        text = "\n".join(line.text for line in as_documents(lines))
        runs = sentences(text, self._profanity, self._expand)
        if all(len(words) < 2 for words in runs):
            raise InputError("the held-out lines have no two words in a row to test on")
        for words in track(runs, "predicting"):
            for position in range(1, len(words)):
                yield words[max(0, position - self.order + 1) : position], words[position]

    def __repr__(self) -> str:
        return f"{self.method} model of order {self.order}\n{self.ngrams}"
