"""What a topic model finds, and how to score it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import Floats, largest
from minitext.core.checked import Vectors, as_counts, check_no_empty_row, in_columns_of
from minitext.core.errors import InputError, check_count, check_not_string
from minitext.core.printing import Grid, Parts, Shown, opening
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table


def topic_letter(number: int) -> str:
    """Topics are lettered like the columns of a spreadsheet.

    >>> topic_letter(0), topic_letter(25), topic_letter(26)
    ('A', 'Z', 'AA')
    """
    check_count(number, "the number of a topic", least=0)
    rest, last = divmod(number, 26)
    return (topic_letter(rest - 1) if rest else "") + chr(ord("A") + last)


def topic_letters(topics: int) -> list[str]:
    """The letters of so many topics."""
    check_count(topics, "the number of topics")
    return [topic_letter(number) for number in range(topics)]


@dataclass(frozen=True, eq=False, repr=False)
class Topics(Shown):
    """`words` has a row for each topic: how many uses of each term it accounts for.

    `mixtures` has a row for each document: the share of its words in each topic.
    `background` has the letters of the topics that soak up general vocabulary.
    """

    words: Table
    mixtures: Table
    counts: SparseTable
    background: Sequence[str] = ()

    def top_words(self, how_many: int = 10, min_count: int = 1) -> list[list[str]]:
        """Each topic's commonest words, without those used fewer than `min_count` times in all."""
        check_count(how_many, "the number of words")
        weights = self.words.values * (self.counts.column_sums() >= min_count)
        # A word that the topic hardly ever accounts for is not one of its words.
        floors = 1e-3 * self.words.values.max(axis=1)
        return [
            [self.words.terms[term] for term in largest(row, how_many) if row[term] > floor]
            for row, floor in zip(weights, floors, strict=True)
        ]

    def passages(self, topic: str, how_many: int = 3) -> list[str]:
        """The names of the documents that show a topic best: largely of it, and not too short."""
        check_count(how_many, "the number of passages")
        lengths = self.counts.row_sums()
        weights = self.mixtures[topic] * np.minimum(lengths, np.quantile(lengths, 0.75))
        return [self.counts.names[row] for row in largest(weights, how_many) if weights[row] > 0]

    def mixtures_of(self, counts: Vectors) -> Table:
        """The mixtures of new documents, from their counts, with the topics held as they are.

        In turn: share out each word among the topics, by the mixture and by how typical the word
        is of each; and add up those shares to a new mixture.
        """
        table = as_counts(in_columns_of(self.counts, as_counts(counts)))
        check_no_empty_row(table)
        typical = self.words.values + 0.01
        typical /= typical.sum(axis=1, keepdims=True)
        mixtures = np.ones((len(table), len(self.words)))
        for row, mixture in enumerate(mixtures):
            terms, times = table.stored_in_row(row)
            chances = typical[:, terms]
            for _ in range(50):
                mixture *= chances @ (times / (mixture @ chances)) / times.sum()
        return Table(mixtures, table.names, self.words.names)

    def coherence(self, how_many: int = 10) -> float:
        """The mean `npmi` of the topics' top words, on the documents that were modelled."""
        scored = [words for words in self.top_words(how_many) if len(words) > 1]
        return float(npmi(self.counts, scored).mean()) if scored else 0.0

    def text(self, how_many: int = 10, min_count: int = 1) -> str:
        """A line for each topic, with its share of all the words."""
        return Grid(["topic", "share", "words"], self._rows(how_many, min_count)).text()

    def _rows(self, how_many: int, min_count: int) -> list[tuple[str, float, str]]:
        shares = self.words.sum(axis=1) / self.words.sum()
        words = [" ".join(each) or "(none)" for each in self.top_words(how_many, min_count)]
        marks = ["(background) " * (letter in self.background) for letter in self.words.names]
        return list(zip(self.words.names, shares, map(str.__add__, marks, words), strict=True))

    def _parts(self) -> Parts:
        rows = [(topic, share, opening(words, 84)) for topic, share, words in self._rows(10, 1)]
        return [Grid.excerpt(["topic", "share", "words"], rows, len(rows))]


def npmi(counts: Vectors, topics: Iterable[Sequence[str]]) -> Floats:
    """Each topic's mean, over its pairs of words, of ln(p(a, b) / (p(a) p(b))) / -ln p(a, b).

    Each p is a share of the documents. A pair scores -1 if it never meets, 0 if it meets as
    often as by chance, and 1 if neither word occurs without the other.

    >>> npmi(Table([[1, 1, 0], [0, 0, 1]], terms="abc"), [["a", "b"], ["a", "c"]]).tolist()
    [1.0, -1.0]
    """
    table, lists = as_counts(counts), list(topics)
    for words in lists:
        check_not_string(words, "words")
        if not 2 <= len(words) == len(set(words)):
            raise InputError(f"coherence needs two words or more, each once, not {list(words)}")
    wanted = np.unique([table.column_of(word) for words in lists for word in words])
    table = table.take_columns(wanted.astype(int))
    scores = []
    for words in lists:
        holds = (table.with_terms(list(words)).cells() > 0) * 1.0
        together = holds.T @ holds / len(table)
        a, b = np.triu_indices(len(words), 1)
        both, by_chance = together[a, b], together[a, a] * together[b, b]
        pairs = np.where(both > 0, 1.0, -1.0)
        some = (both > 0) & (both < 1)
        pairs[some] = np.log(both[some] / by_chance[some]) / -np.log(both[some])
        scores.append(pairs.mean())
    return np.array(scores)
