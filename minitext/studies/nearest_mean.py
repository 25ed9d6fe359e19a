"""What Delta and whitening share: the nearest author's mean by cosine, and the words behind it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from minitext.core.arrays import Floats, largest, smallest
from minitext.studies.attribution import Attribution, Candidate, Clue, Neighbour, Verdict
from minitext.text.documents import Document

_CLUES = 8


class Points(NamedTuple):
    """Rows to compare by cosine, and the same rows as z-scores, which a reader can check."""

    vectors: Floats
    scores: Floats


def cosines(points: Floats, others: Floats) -> Floats:
    """Of each point with each of the others. A vector of zeros is like nothing, and gets 0."""
    return np.asarray(_units(points) @ _units(others).T)


def by_cosine(
    texts: Sequence[Document],
    asked: Points,
    authors: Sequence[str],
    means: Points,
    terms: list[str],
) -> list[Attribution]:
    """Give each text to the nearest mean. Of equally near authors, the first wins."""
    distances = np.maximum(1 - cosines(asked.vectors, means.vectors), 0)
    directions, results = _units(means.vectors), []
    for row, ranking in enumerate(smallest(distances, len(authors))):
        candidates = [Candidate(authors[at], distances.item(row, at)) for at in ranking]
        verdict = None
        if len(ranking) > 1:
            first, second = ranking[:2]
            # The margin is a sum over the words, and its largest terms are the words that decided.
            pull = (asked.vectors[row] * (directions[first] - directions[second]))[: len(terms)]
            here, winner, rival = asked.scores[row], means.scores[first], means.scores[second]
            pull[here * (winner - rival) <= 0] = 0  # keep to those that a plain count bears out
            clues = [
                Clue(terms[at], here.item(at), winner.item(at), rival.item(at))
                for at in largest(pull, _CLUES)
                if pull[at] > 0
            ]
            near, runner_up = candidates[:2]
            verdict = Verdict(
                near.distance, runner_up.author, runner_up.distance - near.distance, clues
            )
        results.append(
            Attribution(texts[row].row_name, candidates[0].author, [], verdict, candidates)
        )
    return results


def nearest_texts(distances: Floats, known: Sequence[Document], k: int) -> list[list[Neighbour]]:
    """For each row of distances to the known texts, the k nearest of those."""
    return [
        [
            Neighbour(known[at].name, known[at].title, known[at].author, row.item(at))
            for at in nearest
        ]
        for row, nearest in zip(
            distances, smallest(np.maximum(distances, 0), min(k, len(known))), strict=True
        )
    ]


def _units(rows: Floats) -> Floats:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-300))
