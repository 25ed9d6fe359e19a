"""Two classic ways to judge authorship. Both always name the nearest author."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from string import ascii_lowercase

import numpy as np

from minitext.classifiers.delta import Delta
from minitext.classifiers.knn import vote
from minitext.clusters.kmeans import group_means
from minitext.core.arrays import Floats, Ints
from minitext.core.errors import InputError, check_choice
from minitext.core.progress import track
from minitext.core.sparse import SparseTable
from minitext.projections.pca import Components, pca
from minitext.studies.attribution import Attribution, Candidate, Case
from minitext.studies.nearest_mean import Points, by_cosine, cosines, nearest_texts
from minitext.text.documents import Document
from minitext.vectors.letter_pairs import count_letter_pairs
from minitext.vectors.term_frequencies import count_terms, keep_commonest
from minitext.vectors.tfidf import relative_frequencies, unit_rows

NORMS = ("authors", "texts")
_ONLY_NEAREST = "This method always names the nearest author, even if the true one is not there."


@dataclass(frozen=True)
class CosineDelta:
    """The author whose mean `Delta` profile is nearest by cosine. Ties are alphabetical.

    The norm is the mean of the "authors", so that none of them sets it, or else of the "texts".
    """

    words: int = 1000
    neighbours: int = 3  # they are listed, but have no say
    norm: str = field(default="authors", kw_only=True)

    def judge(self, known: Sequence[Document], cases: Sequence[Case]) -> list[Attribution]:
        """Attribute the texts of each case, by the known works but for those that it leaves out."""
        check_choice(self.norm, "norm", NORMS)
        documents, hearings = _hearings(known, cases)
        delta, results = Delta(count_terms(documents), self.words), []
        for case, kept, asked in track(hearings, "attributing"):
            signed = [known[row] for row in kept]
            authors = [document.author for document in signed]
            profiles = delta.profiles(kept, authors=authors if self.norm == "authors" else None)
            means, texts = group_means(profiles.take_rows(kept), authors), profiles.values[asked]
            points = Points(texts, texts), Points(means.values, means.values)
            found = by_cosine(case.texts, points[0], means.names, points[1], profiles.terms)
            near = nearest_texts(1 - cosines(texts, profiles.values[kept]), signed, self.neighbours)
            results += [
                replace(each, neighbours=listed, account=_ONLY_NEAREST)
                for each, listed in zip(found, near, strict=True)
            ]
        return results

    def map(self, documents: Sequence[Document]) -> Components:
        """The principal components of the documents' profiles, for a picture."""
        profiles = Delta(count_terms(documents), self.words).profiles(np.arange(len(documents)))
        return pca(unit_rows(profiles))


@dataclass(frozen=True)
class BigramPca:
    """The `vote` of the nearest texts, on the principal components of the commonest letter pairs.

    `components` defaults to 20, or to as many as the texts span. PCA needs no authors, so the
    questioned work helps to choose the axes. A candidate's distance is that of their nearest text.
    """

    pairs: int = 400
    components: int | None = None
    neighbours: int = 3
    alphabet: str = ascii_lowercase

    def judge(self, known: Sequence[Document], cases: Sequence[Case]) -> list[Attribution]:
        """Attribute the texts of each case, by the known works but for those that it leaves out."""
        documents, hearings = _hearings(known, cases)
        counts, results = count_letter_pairs(documents, alphabet=self.alphabet), []

        @lru_cache(maxsize=1)  # leave-one-out asks for the same rows every time
        def place(rows: tuple[int, ...]) -> Floats:
            return self._fit(counts.take_rows(rows)).points.values[:, : self.components or 20]

        for case, kept, asked in track(hearings, "attributing"):
            if self.neighbours > len(kept):
                raise InputError(
                    f"cannot find {self.neighbours} neighbours among {len(kept)} texts"
                )
            rows = np.union1d(kept, asked)
            points, signed = place(tuple(rows.tolist())), [known[row] for row in kept]
            references = points[rows.searchsorted(kept)]
            for text, point in zip(case.texts, points[rows.searchsorted(asked)], strict=True):
                distances = np.linalg.norm(references - point, axis=1)
                [everyone] = nearest_texts(distances[None], signed, len(signed))
                voters = everyone[: self.neighbours]
                winner = vote(each.author for each in voters)
                nearest = {each.author: each.distance for each in reversed(everyone)}
                ranked = sorted(nearest, key=lambda author: (author != winner, nearest[author]))
                candidates = [Candidate(author, nearest[author]) for author in ranked]
                results.append(
                    Attribution(text.row_name, winner, voters, None, candidates, _ONLY_NEAREST)
                )
        return results

    def map(self, documents: Sequence[Document]) -> Components:
        """The principal components of the documents' letter pairs."""
        return self._fit(count_letter_pairs(documents, alphabet=self.alphabet))

    def _fit(self, counts: SparseTable) -> Components:
        return pca(relative_frequencies(keep_commonest(counts, self.pairs)), self.components)


def _hearings(
    known: Sequence[Document], cases: Sequence[Case]
) -> tuple[list[Document], list[tuple[Case, Ints, Ints]]]:
    """All the documents, each to be counted once; and each case's known and questioned rows."""
    row_of = {id(document): row for row, document in enumerate(known)}
    documents = list(known)
    hearings: list[tuple[Case, Ints, Ints]] = []
    for case in cases:
        for text in case.texts:
            if row_of.setdefault(id(text), len(documents)) == len(documents):
                documents.append(text)
        kept = np.flatnonzero([each.work not in case.left_out for each in known])
        hearings.append((case, kept, np.array([row_of[id(text)] for text in case.texts])))
    return documents, hearings
