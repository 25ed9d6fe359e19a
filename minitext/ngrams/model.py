"""A model of the next word: clean the input as the training text was, and ask the counts."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from minitext.core.arrays import Floats, Ints
from minitext.core.errors import InputError, check_choice, check_count, check_not_string
from minitext.core.listings import Distribution, Suggestions, WordList
from minitext.core.printing import Parts, Shown
from minitext.fast.likeliest import Likeliest
from minitext.fast.ngram_sorting import END, Lines
from minitext.ngrams import completion, generation
from minitext.ngrams.backoff import probabilities
from minitext.ngrams.boundaries import opening_probabilities
from minitext.ngrams.capitals import usual_capitals
from minitext.ngrams.counts import count_ngrams
from minitext.ngrams.kneser_ney import kneser_ney
from minitext.ngrams.mle import maximum_likelihood
from minitext.ngrams.scoring import Accuracy, accuracy, questions
from minitext.ngrams.smoothing import perplexity
from minitext.text.cleaning import BREAK, PROFANITY, STOP, marked_text
from minitext.text.documents import Document, Texts, check_texts

METHODS = {"kneser-ney": kneser_ney, "mle": maximum_likelihood}
UNKNOWN = "<unknown>"

Context = str | Sequence[str]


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
        given = [line.text if isinstance(line, Document) else line for line in lines]
        self._texts = [line for line in given if isinstance(line, str)]  # for their spellings
        self.order, self.method = order, method
        self.min_count = min_count if method == "mle" else 1
        self.profanity, self.expand = WordList(map(str.lower, profanity)), expand
        self.ngrams = count_ngrams(given, order, self.profanity, expand)
        self._estimates = METHODS[method](self.ngrams)
        anywhere = probabilities(self.ngrams, self._estimates, self._numbered([()]))
        self._opening = opening_probabilities(self.ngrams, anywhere)
        self._likeliest = Likeliest(self.ngrams, self._estimates, self._opening, self.min_count)

    def context(self, text: Context) -> Sequence[str]:
        """The clean words of the unfinished sentence at the end of the text."""
        [words] = self._cleaned([text])
        # A STOP ends a sentence, and a BREAK only interrupts one. No n-gram spans either.
        breaks = [at for at, word in enumerate(words) if word in (BREAK, STOP)]
        return words[max(breaks, default=-1) + 1 :]

    def opens_sentence(self, text: Context) -> bool:
        """Whether the word after this text would be the first of a sentence."""
        return bool(self._numbered([text])[0, -1] == END)

    def probability(self, word: str, text: Context = ()) -> float:
        """P(word | text), for one clean word."""
        # A sentence's end has the number -2. As a word it is unknown, which is -1.
        [number] = self.ngrams.numbered([[word]], 1).clip(-1)
        return float(self._chances(text, number)[0])

    def chances(self, text: Context = ()) -> Floats:
        """P(word | text) for each of `ngrams.words`, and last for an unknown one."""
        return self._chances(text, None)

    def distribution(self, text: Context = ()) -> Distribution:
        """P(word | text) for every word, and for `UNKNOWN`. They sum to 1."""
        words = [*self.ngrams.words, UNKNOWN]
        return Distribution(zip(words, self.chances(text).tolist(), strict=True))

    def predict(self, text: Context, how_many: int = 5, *, prefix: str = "") -> Suggestions:
        """The likeliest next words that start with `prefix`, and their probabilities."""
        return self.predict_many([text], how_many, prefix=prefix)[0]

    def predict_many(
        self, texts: Iterable[Context], how_many: int = 5, *, prefix: str = ""
    ) -> list[Suggestions]:
        """`predict` for each text. This is far quicker than asking one at a time."""
        check_count(how_many, "the number of words")
        check_texts(texts, "texts")
        return self._likeliest.suggestions(self._numbered(texts), how_many, prefix)

    def complete(self, text: str, how_many: int = 5) -> Suggestions:
        """Like `predict`, but a text that stops within a word gets the words that finish it."""
        return completion.complete(self, self._contractions, text, how_many)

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
        return accuracy(self._likeliest, *questions(self, lines))

    def perplexity(self, lines: Texts) -> float:
        """exp(-mean of ln P) over the same words: as unsure as a fair choice among that many.

        Under "mle" it is infinite as soon as a context has followers, but not the true word.
        """
        chances = probabilities(self.ngrams, self._estimates, *questions(self, lines))
        return perplexity(chances)

    def _chances(self, text: Context, words: Ints | None) -> Floats:
        before = self._numbered([text])
        if before[0, -1] == END:  # a sentence starts; an unknown word's -1 picks the last entry
            return self._opening.copy() if words is None else self._opening[words]
        return probabilities(self.ngrams, self._estimates, before, words)

    @cached_property
    def _capitals(self) -> dict[str, str]:
        return usual_capitals(self._texts, self.ngrams)

    @cached_property
    def _contractions(self) -> dict[str, int]:
        return completion.written_contractions(self._texts) if self.expand else {}

    def _cleaned(self, texts: Iterable[Context]) -> list[Sequence[str]]:
        """The words of each text's last line, with a mark at each break and at its start."""
        texts = list(texts)
        kinds = set(map(type, texts))
        if kinds <= {list, tuple}:
            return texts
        for kind in kinds:
            if not issubclass(kind, (str, list, tuple)):
                raise InputError(f"expected text or a list of words, not a {kind.__name__}")
        # Cleaning them together is far quicker, and it leaves the line ends where they are.
        raw = "\n".join([text.rpartition("\n")[2] for text in texts if isinstance(text, str)])
        clean = iter(marked_text(raw, self.profanity, self.expand).split("\n"))
        return [[STOP, *next(clean).split()] if isinstance(text, str) else text for text in texts]

    def _numbered(self, texts: Iterable[Context]) -> Ints:
        return self.ngrams.numbered(self._cleaned(texts), max(1, self.order - 1))

    def _parts(self) -> Parts:
        return [f"A {self.method} model of order {self.order}", *self.ngrams._parts()]
