"""Andrew Piper's measures of conversion: does a work's vocabulary turn at its middle?"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from minitext.core.arrays import ROUNDING, Floats
from minitext.core.checked import Vectors, as_counts
from minitext.core.errors import InputError, check_choice, check_count
from minitext.core.names import caption
from minitext.core.printing import Grid, Parts, Shown
from minitext.core.progress import track
from minitext.fast.lexicon import Lexicon
from minitext.fast.word_counting import count_words
from minitext.text.documents import Texts, as_documents
from minitext.text.splitting import split_documents
from minitext.text.stopwords import STOP_WORDS
from minitext.vectors.distance_tables import Distances, as_distances
from minitext.vectors.distances import euclidean_distances
from minitext.vectors.term_frequencies import drop_terms, keep_widespread
from minitext.vectors.tfidf import relative_frequencies
from minitext.vectors.z_scores import varies, z_scores

ORDERS = ("paper", "notebook")
_HEADER = ["rank", "work", "cross-half", "in-half", "cross z", "in z"]


def part_distances(
    counts: Vectors,
    stop_words: Collection[str] = STOP_WORDS,
    min_share: float = 0.6,
    order: str = "paper",
) -> Distances:
    """Euclidean distances between the parts of one work, on the words that run through it.

    The "paper" divides each count by the length of its part and then drops stop words and words
    in less than `min_share` of the parts. The "notebook" drops first, and divides by what is left.

    >>> from minitext import count_terms
    >>> part_distances(count_terms(["the the the sea", "sea sea"])).tolist()
    [[0.0, 0.75], [0.75, 0.0]]
    """
    check_choice(order, "order", ORDERS)
    table = relative_frequencies(counts) if order == "paper" else as_counts(counts)
    table = drop_terms(keep_widespread(table, min_share), stop_words)
    if not table.terms:
        raise InputError(
            f"no word but stop words occurs in {min_share:.0%} of the parts; try fewer"
        )
    return euclidean_distances(table if order == "paper" else relative_frequencies(table))


def cross_half_distance(distances: Vectors) -> float:
    """The mean distance from a part of the first half to a part of the second.

    >>> cross_half_distance([[0, 1, 4, 5], [1, 0, 3, 4], [4, 3, 0, 3], [5, 4, 3, 0]])
    4.0
    """
    matrix, half = _halved(distances, least=2)
    return float(matrix[:half, half:].mean())


def in_half_distance(distances: Vectors) -> float:
    """|mean distance within the first half - mean distance within the second|

    >>> in_half_distance([[0, 1, 4, 5], [1, 0, 3, 4], [4, 3, 0, 3], [5, 4, 3, 0]])
    2.0
    """
    matrix, half = _halved(distances, least=4)
    first, second = (
        block.sum() / (block.size - len(block))  # the diagonal holds no pairs
        for block in (matrix[:half, :half], matrix[half:, half:])
    )
    return float(abs(first - second))


def _halved(distances: Vectors, least: int) -> tuple[Floats, int]:
    """Of an odd number of parts, the second half gets the middle one."""
    matrix = as_distances(distances).values
    check_count(len(matrix), "the number of parts", least)
    return matrix, len(matrix) // 2


class Work(NamedTuple):
    """One work's measures. The z-scores are 0 where the works do not differ, or there is one."""

    name: str
    cross_half: float
    in_half: float
    cross_z: float
    in_z: float
    metadata: Mapping[str, str]


@dataclass(frozen=True, repr=False)
class Ranking(Shown):
    """Works from the highest sum of z-scores down. Ties keep the order of the corpus."""

    works: list[Work]

    def text(self, columns: Collection[str] = ()) -> str:
        """A table, with these columns of the metadata beside the measures."""
        for column in columns:
            check_choice(column, "metadata column", self.works[0].metadata or ["(none)"])
        return Grid([*_HEADER, *columns], self._rows(columns)).text()

    def _rows(self, columns: Collection[str]) -> list[list[object]]:
        return [
            [rank, caption(work.name), *work[1:5], *(work.metadata[column] for column in columns)]
            for rank, work in enumerate(self.works, 1)
        ]

    def _parts(self) -> Parts:
        return [Grid.excerpt(_HEADER, self._rows(()), len(self.works))]


def rank_conversion(
    texts: Texts,
    parts: int = 20,
    *,
    stop_words: Collection[str] = STOP_WORDS,
    min_share: float = 0.6,
    order: str = "paper",
    metadata: Mapping[str, Mapping[str, str]] | None = None,
) -> Ranking:
    """Cut each work into equal parts, take both measures, and rank by the sum of their z-scores.

    `metadata` is what `join_metadata` gives: only the works that it names are ranked.

    >>> steady, turning = "sea sky " * 8, "sea sea sea sky " * 2 + "sky sky sky sea " * 2
    >>> [work.name for work in rank_conversion([steady, turning], parts=4).works]
    ['1', '0']
    """
    check_count(parts, "the number of parts", least=4)
    works = [work for work in as_documents(texts) if metadata is None or work.work in metadata]
    if not works:
        raise InputError("there are no texts to rank")
    lexicon, measures = Lexicon(), []
    for work in track(works, "measuring"):
        own = count_words(split_documents([work], f"parts:{parts}"), lexicon=lexicon)
        try:
            distances = part_distances(own, stop_words, min_share, order)
        except InputError as error:
            raise InputError(f"{work.name}: {error}") from None
        measures.append((cross_half_distance(distances), in_half_distance(distances)))
    values = np.array(measures)
    values[values < ROUNDING] = 0
    scores = z_scores(values) if varies(values).any() else values * 0
    ranked = [
        Work(work.row_name, cross, within, cross_z, in_z, metadata[work.work] if metadata else {})
        for work, (cross, within), (cross_z, in_z) in zip(
            works, values.tolist(), scores.tolist(), strict=True
        )
    ]
    return Ranking(sorted(ranked, key=lambda work: -round(work.cross_z + work.in_z, 9)))
