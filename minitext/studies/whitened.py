"""Attribution by whitened word frequencies, which can answer "none of these"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from minitext.classifiers.folds import folds
from minitext.clusters.kmeans import group_means
from minitext.core.arrays import Floats, Ints
from minitext.fast.leaving_out import LeavingOut
from minitext.projections.pca import Components, pca
from minitext.studies.attribution import Attribution, Case
from minitext.studies.calibration import (
    MIN_AUTHORS,
    Calibration,
    cuts_by_author,
    excerpts,
    find_cut,
    strengths,
)
from minitext.studies.nearest_mean import Points, by_cosine, cosines, nearest_texts
from minitext.studies.styles import Styles
from minitext.text.documents import Document, whole_works
from minitext.vectors.tfidf import unit_rows

_LONGEST = 64_000  # words; longer texts are judged no more surely
_TRIALS = 600


@dataclass(frozen=True)
class Whitened:
    """The author whose mean is nearest by cosine, among `Styles`, unless none is near enough."""

    words: int = 1500
    neighbours: int = 3  # they are listed, but have no say

    def judge(self, known: Sequence[Document], cases: Sequence[Case]) -> list[Attribution]:
        """Attribute the texts of each case, by the known works but for those that it leaves out."""
        court = _Court(known, self.words)
        streams = iter(court.styles.read([text.text for case in cases for text in case.texts]))
        heard = [[next(streams) for _ in case.texts] for case in cases]
        calibrations = court.calibrate({court.length_for(s) for each in heard for s in each})
        return [
            result
            for case, each in zip(cases, heard, strict=True)
            for result in court.hear(case, each, calibrations, self.neighbours)
        ]

    def map(self, documents: Sequence[Document]) -> Components:
        """The principal components of the documents' styles, which no author's name has shaped."""
        styles = Styles([each.text for each in documents], np.arange(len(documents)), self.words)
        return pca(unit_rows(styles.table([each.row_name for each in documents])))


class _Court:
    """The known works, whitened by their authors."""

    def __init__(self, known: Sequence[Document], words: int) -> None:
        self.works = whole_works(known)
        names, self.author_of = np.unique([each.author for each in self.works], return_inverse=True)
        self.authors: list[str] = names.tolist()
        self.styles = styles = Styles([each.text for each in self.works], self.author_of, words)
        self._work_of = styles.text_of_passage
        passages = styles.whitened(styles.passage_scores)
        self._leaving_out = LeavingOut(passages, self.author_of[self._work_of])
        self._points = _means(passages, self._work_of)
        self._author_scores = _means(styles.passage_scores, self.author_of[self._work_of])
        self._longest = min(_LONGEST, np.quantile([len(each) for each in styles.streams], 0.75))

    def length_for(self, stream: Ints) -> int:
        """The length to calibrate at: the text's own, roughly, if the known texts are that long."""
        words = max(1, min(len(stream), self._longest))
        return int(float(f"{1000 * 2 ** (round(2 * np.log2(words / 1000)) / 2):.2g}")) or 1

    def hear(
        self, case: Case, streams: list[Ints], calibrations: dict[int, Calibration], k: int
    ) -> Iterator[Attribution]:
        is_kept = np.array([each.work not in case.left_out for each in self.works])
        kept, gone = np.flatnonzero(is_kept), np.flatnonzero(~is_kept[self._work_of])
        # A text that is longer than any trial is weighed in stretches of the length that was tried.
        stretches = [
            excerpts(each, self.length_for(each), 9) if len(each) > 2 * self._longest else []
            for each in streams
        ]
        scores = self.styles.scores([*streams, *(part for each in stretches for part in each)])
        vectors = np.vstack([self._points[kept], self.styles.whitened(scores)])
        left, means, points = self._leaving_out.without(gone, vectors)
        texts, parts = np.split(points[len(kept) :], [len(streams)])
        norm = self._author_scores[left].mean(axis=0)
        asked = Points(texts, scores[: len(streams)] - norm)
        authors, known = [self.authors[a] for a in left], [self.works[w] for w in kept]
        found = by_cosine(
            case.texts,
            asked,
            authors,
            Points(means, self._author_scores[left] - norm),
            self.styles.terms,
        )
        near = nearest_texts(1 - cosines(texts, points[: len(kept)]), known, k)
        results = (replace(each, neighbours=n) for each, n in zip(found, near, strict=True))
        for result, stream, text, own in zip(results, streams, texts, stretches, strict=True):
            if not calibrations or len(left) < 2:
                yield replace(result, account=_TOO_FEW.format(authors=len(left)))
                continue
            weighed, parts = (parts[: len(own)], parts[len(own) :]) if own else (text[None], parts)
            calibration = calibrations[self.length_for(stream)]
            cut = calibration.cuts[self.authors.index(result.candidates[0].author)]
            is_named = bool(np.median(strengths(cosines(weighed, means))) > cut)
            author = result.nearest if is_named else None
            yield replace(result, author=author, account=calibration.account(is_named))

    def calibrate(self, lengths: set[int]) -> dict[int, Calibration]:
        if len(self.authors) < MIN_AUTHORS:
            return {}
        most = int(np.clip(_TRIALS // len(self.works), 2, 10))
        trials = [
            (length, work, stretch)
            for length in sorted(lengths)
            for work, stream in enumerate(self.styles.streams)
            for stretch in excerpts(stream, length, most)
        ]
        length_of, work_of = np.array([trial[:2] for trial in trials]).T
        points = self.styles.whitened(self.styles.scores([trial[2] for trial in trials]))
        author_of = self.author_of[work_of]
        absent, mistaken = self._try(points, author_of, self.author_of[self._work_of])
        present, guesses = self._try(points, work_of, self._work_of)
        has_company = np.bincount(self.author_of)[author_of] > 1
        calibrations = {}
        for length in lengths:
            now = length_of == length
            own = now & has_company
            cut = find_cut(absent[now], author_of[now])
            cuts = cuts_by_author(cut, present[own], author_of[own], len(self.authors))
            is_named = (present > cuts[guesses])[own]
            is_right = (guesses == author_of)[own][is_named]
            named, right = (
                float(each.mean()) if len(each) else None for each in (is_named, is_right)
            )
            strangers = float(np.mean((absent > cuts[mistaken])[now]))
            calibrations[length] = Calibration(length, cuts, strangers, named, right)
        return calibrations

    def _try(self, points: Floats, groups: Ints, group_of_passage: Ints) -> tuple[Floats, Ints]:
        """Each point's strength and nearest author, with its own group's passages left out."""
        strength, nearest = np.empty(len(points)), np.empty(len(points), int)
        for _, rows in folds(groups.tolist()):
            gone = np.flatnonzero(group_of_passage == groups[rows[0]])
            left, means, moved = self._leaving_out.without(gone, points[rows])
            alike = cosines(moved, means)
            strength[rows], nearest[rows] = strengths(alike), left[alike.argmax(axis=1)]
        return strength, nearest


_TOO_FEW = (
    "This is only the nearest. {authors} authors are too few to tell whether the true one is "
    f"among them; that takes {MIN_AUTHORS}."
)


def _means(rows: Floats, groups: Ints) -> Floats:
    return group_means(rows, groups).values
