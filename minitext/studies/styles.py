"""Texts become points whose distances are those of style: count, take roots, z-score, whiten."""

from __future__ import annotations

from collections.abc import Collection, Sequence

import numpy as np

from minitext.classifiers.whitening import whitening_matrix, within_covariance
from minitext.core.arrays import Floats, Ints, largest
from minitext.core.errors import InputError, check_count
from minitext.core.progress import track
from minitext.core.tables import Table
from minitext.fast.lexicon import Lexicon
from minitext.text.broken_words import join_broken_words
from minitext.vectors.z_scores import varies

PASSAGE_WORDS = 1_000
_PASSAGES_OF_A_TEXT, _PASSAGES_IN_ALL = 40, 8_000  # so that a long book does not outvote the rest


class Styles:
    """The space that some known texts define. `groups` are their authors, or else themselves.

    A text is handled as a stream: the number of each of its words, in order.
    """

    def __init__(
        self, texts: Sequence[str], groups: Ints, words: int, stop_words: Collection[str] = ()
    ) -> None:
        check_count(words, "the number of words")
        self._lexicon = Lexicon()
        self.streams = self.read(texts)
        chosen = self._steady_words(words, stop_words)
        most = int(np.clip(_PASSAGES_IN_ALL // len(texts), 2, _PASSAGES_OF_A_TEXT))
        self._use(chosen)
        samples = [self._root_frequencies(stream, most) for stream in self.streams]
        roots = np.vstack(samples)
        useful = varies(roots)
        if not useful.any():
            raise InputError("the known texts all use the same words equally often")
        self._use(chosen[useful])
        self._deviations = roots[:, useful].std(axis=0)
        self.text_of_passage = np.repeat(np.arange(len(texts)), [len(each) for each in samples])
        self.passage_scores = roots[:, useful] / self._deviations  # z-scores, but for the centre
        within = within_covariance(self.passage_scores, groups[self.text_of_passage])
        self._whitening = whitening_matrix(within).values

    def read(self, texts: Sequence[str]) -> list[Ints]:
        """The stream of each text."""
        return self._lexicon.streams(map(join_broken_words, track(texts, "counting")))

    def scores(self, streams: Sequence[Ints]) -> Floats:
        """A row for each text: the mean of its passages."""
        means = [self._root_frequencies(stream).mean(axis=0) for stream in streams]
        return np.asarray(np.array(means) / self._deviations)

    def whitened(self, scores: Floats) -> Floats:
        return np.asarray(scores @ self._whitening)

    def table(self, names: Sequence[str]) -> Table:
        """The known texts themselves, about their mean."""
        points = self.whitened(self.scores(self.streams))
        return Table(points - points.mean(axis=0), names, self.terms)

    def _steady_words(self, how_many: int, stop_words: Collection[str]) -> Ints:
        """The commonest words that belong to the language, and not to a plot.

        Such a word is in about as many texts as its frequency and their lengths would predict. A
        character's name is in far fewer.
        """
        words = self._lexicon.words
        totals = np.bincount(np.concatenate(self.streams), minlength=len(words))
        totals[
            [at for at, word in enumerate(words) if word in stop_words] if stop_words else []
        ] = 0
        common = largest(totals, min(3 * how_many, int(np.count_nonzero(totals))))
        if len(common) == 0:
            raise InputError("the known texts have no words to compare")
        self._use(common)
        holders = sum(self._counts(stream, 1)[0] > 0 for stream in self.streams)
        lengths = np.array([len(stream) for stream in self.streams])
        rates = totals[common] / lengths.sum()
        expected = sum(1 - np.exp(-length * rates) for length in lengths)
        is_steady = np.asarray((holders >= 0.7 * expected) & (expected >= 0.2 * len(lengths)))
        # A handful of texts cannot tell a habit from a plot.
        return (common[is_steady] if len(lengths) >= 5 and is_steady.any() else common)[:how_many]

    def _use(self, words: Ints) -> None:
        known = self._lexicon.words
        self.terms = [known[word] for word in words.tolist()]
        self._column_of = np.full(len(known) + 1, len(words))  # one more column for all the others
        self._column_of[words] = np.arange(len(words))

    def _root_frequencies(self, stream: Ints, most: int | None = None) -> Floats:
        """A row for each passage, or for `most` evenly spaced ones.

        The root keeps one chance repeat of a rare word from looking like a habit.
        """
        passages = max(1, round(len(stream) / PASSAGE_WORDS))
        kept = np.linspace(0, passages - 1, min(passages, most or passages)).round().astype(int)
        counts = self._counts(stream, passages)[kept]
        return np.asarray(np.sqrt(counts / max(1, len(stream) / passages)))

    def _counts(self, stream: Ints, parts: int) -> Ints:
        width = len(self.terms) + 1
        cells = self._column_of.take(stream, mode="clip")
        cells += np.repeat(
            np.arange(parts) * width, np.diff(np.arange(parts + 1) * len(stream) // parts)
        )
        return np.bincount(cells, minlength=parts * width).reshape(parts, width)[:, :-1]
