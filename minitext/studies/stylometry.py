"""The two ways to judge authorship.

Each `prepare`s by counting all the documents once. It returns a judge, which is given the rows of
the known texts and of one questioned work, and attributes the latter.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

import numpy as np

from minitext.classifiers.delta import Delta
from minitext.classifiers.knn import nearest_neighbours, vote
from minitext.clusters.kmeans import group_means
from minitext.core.arrays import Floats, Ints, largest
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.projections.pca import Components, pca
from minitext.studies.attribution import Attribution, Clue, Neighbour, Verdict
from minitext.text.documents import Document
from minitext.vectors.letter_pairs import count_letter_pairs
from minitext.vectors.term_frequencies import count_terms, keep_commonest
from minitext.vectors.tfidf import relative_frequencies, unit_rows

Judge = Callable[[Ints, Ints], list[Attribution]]


@dataclass(frozen=True)
class CosineDelta:
    """The author whose mean `Delta` profile is nearest by cosine. Ties are alphabetical."""

    words: int = 1000
    neighbours: int = 3  # they are listed, but have no say

    def prepare(self, documents: Sequence[Document]) -> Judge:
        delta = Delta(count_terms(documents), self.words)

        def judge(known: Ints, asked: Ints) -> list[Attribution]:
            profiles, signed = delta.profiles(known), [documents[row] for row in known]
            references, texts = profiles.take_rows(known), profiles.take_rows(asked)
            near = _neighbours(
                texts, references, signed, min(self.neighbours, len(known)), "cosine"
            )
            authors = sorted({document.author for document in signed})
            if len(authors) == 1:  # the only rival was the work that is left out
                return [Attribution(name, authors[0], []) for name in texts.names]
            labels = [authors.index(document.author) for document in signed]
            means = Table(group_means(references, labels), authors, profiles.terms)
            ranked = nearest_neighbours(texts, 2, "cosine", among=means)
            return [
                Attribution(name, authors[rivals[0]], listed, _verdict(text, means, rivals, far))
                for name, text, listed, rivals, far in zip(
                    texts.names, texts, near, ranked.positions, ranked.distances, strict=True
                )
            ]

        return judge

    def map(self, documents: Sequence[Document]) -> Components:
        """The principal components of the documents' profiles, for a picture."""
        profiles = Delta(count_terms(documents), self.words).profiles(np.arange(len(documents)))
        return pca(unit_rows(profiles))


def _verdict(text: Floats, means: Table, rivals: Ints, distances: Floats) -> Verdict:
    """The margin is a sum over the words, and its largest terms are the words that decided."""
    winner, second = means.values[rivals]
    pull = text * (winner / np.linalg.norm(winner) - second / np.linalg.norm(second))
    clues = [
        Clue(means.terms[word], text.item(word), winner.item(word), second.item(word))
        for word in largest(pull, 8)
        if pull[word] > 0
    ]
    nearest, next_nearest = distances.tolist()
    return Verdict(nearest, means.names[rivals[1]], next_nearest - nearest, clues)


@dataclass(frozen=True)
class BigramPca:
    """The `vote` of the nearest texts, on the principal components of the commonest letter pairs.

    `components` defaults to 20, or to as many as the texts span. PCA needs no authors, so the
    questioned work helps to choose the axes.
    """

    pairs: int = 400
    components: int | None = None
    neighbours: int = 3
    alphabet: str = ascii_lowercase

    def prepare(self, documents: Sequence[Document]) -> Judge:
        counts = count_letter_pairs(documents, alphabet=self.alphabet)

        @lru_cache(maxsize=1)  # leave-one-out asks for the same rows every time
        def place(rows: tuple[int, ...]) -> Table:
            points = self._fit(counts.take_rows(rows)).points
            return Table(points[:, : self.components or 20], points.names)

        def judge(known: Ints, asked: Ints) -> list[Attribution]:
            rows = np.union1d(known, asked)
            points, signed = place(tuple(rows.tolist())), [documents[row] for row in known]
            texts, references = (points.take_rows(rows.searchsorted(r)) for r in (asked, known))
            near = _neighbours(texts, references, signed, self.neighbours, "euclidean")
            return [
                Attribution(name, vote(neighbour.author for neighbour in listed), listed)
                for name, listed in zip(texts.names, near, strict=True)
            ]

        return judge

    def map(self, documents: Sequence[Document]) -> Components:
        """The principal components of the documents' letter pairs."""
        return self._fit(count_letter_pairs(documents, alphabet=self.alphabet))

    def _fit(self, counts: SparseTable) -> Components:
        return pca(relative_frequencies(keep_commonest(counts, self.pairs)), self.components)


def _neighbours(
    texts: Table, references: Table, signed: Sequence[Document], k: int, metric: str
) -> list[list[Neighbour]]:
    found = nearest_neighbours(texts, k, metric, among=references)
    return [
        [
            Neighbour(signed[row].name, signed[row].title, signed[row].author, distance)
            for row, distance in zip(rows, distances, strict=True)
        ]
        for rows, distances in zip(found.positions.tolist(), found.distances.tolist(), strict=True)
    ]
