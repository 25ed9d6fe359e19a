"""The questions and answers of the authorship study, and how they print."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from minitext.core.names import caption
from minitext.core.printing import Grid, Parts, Shown, opening
from minitext.text.documents import Document

NOBODY = "none of these"


class Case(NamedTuple):
    """Some questioned texts, and the names of the known works that must have no say on them."""

    texts: Sequence[Document]
    left_out: Collection[str] = ()


class Candidate(NamedTuple):
    author: str
    distance: float


class Neighbour(NamedTuple):
    """A known text near the questioned one."""

    name: str
    title: str
    author: str
    distance: float


class Clue(NamedTuple):
    """A word's z-score in the text and in the means of the nearest author and the runner-up."""

    word: str
    text: float
    author: float
    runner_up: float


class Verdict(NamedTuple):
    """Why one author is nearest. `margin` is how much farther the runner-up's mean lies."""

    distance: float
    runner_up: str
    margin: float
    clues: list[Clue]


@dataclass(frozen=True, repr=False)
class Attribution(Shown):
    """Who wrote one text: the `nearest` of the `candidates`, or None if no known author fits.

    `account` says how far to trust that, and `left_out` names the known works that are copies of
    the text. Letter pairs vote, and so give no `verdict`.
    """

    name: str
    author: str | None
    neighbours: list[Neighbour] = field(default_factory=list)
    verdict: Verdict | None = None
    candidates: list[Candidate] = field(default_factory=list)
    account: str = ""
    left_out: Sequence[str] = ()

    @property
    def nearest(self) -> str | None:
        return self.candidates[0].author if self.candidates else None

    def remarks(self) -> list[str]:
        """All that a reader should know besides the name."""
        copies = f"Left out of the corpus, as the same text: {', '.join(self.left_out)}."
        return [self.account] * bool(self.account) + [copies] * bool(self.left_out)

    def _parts(self) -> Parts:
        instead = f" (the nearest is {self.nearest})" * bool(self.nearest and not self.author)
        parts: Parts = [f"{caption(self.name)}: {self.author or NOBODY}{instead}", *self.remarks()]
        if self.candidates:
            parts.append(
                Grid.excerpt(["candidate", "distance"], self.candidates, len(self.candidates))
            )
        if self.verdict and self.verdict.clues:
            header = ["deciding word", "z here", f"z {self.nearest}", f"z {self.verdict.runner_up}"]
            parts.append(Grid([opening(title, 28) for title in header], self.verdict.clues))
        nearest = [(each.title, each.author, each.distance) for each in self.neighbours]
        return parts + [Grid(["nearest text", "author", "distance"], nearest)] * bool(nearest)


class Attributions(Shown, list[Attribution]):
    """A list with one `Attribution` for each questioned text."""

    HEADER = ("text", "author", "nearest", "distance", "runner-up", "margin")

    def rows(self) -> list[Sequence[object]]:
        """One row for each text, under the `HEADER`."""
        rows: list[Sequence[object]] = []
        for each in self:
            first, second, *_ = [*each.candidates, None, None]
            rival = (
                (second.author, second.distance - first.distance) if first and second else ("", "")
            )
            rows.append((caption(each.name), each.author or NOBODY, *(first or ("", "")), *rival))
        return rows

    def remarks(self) -> list[str]:
        """Each different remark once, after the texts that it is about."""
        about: dict[str, list[str]] = {}
        for each in self:
            for remark in each.remarks():
                about.setdefault(remark, []).append(caption(each.name))
        return [
            f"{names[0]}{f' and {len(names) - 1} more' * (len(names) > 1)}: {remark}"
            for remark, names in about.items()
        ]

    def _parts(self) -> Parts:
        if len(self) == 1:
            return self[0]._parts()
        return [Grid.excerpt(self.HEADER, self.rows(), len(self)), *self.remarks()[:4]]


@dataclass(frozen=True, repr=False)
class Evaluation(Shown):
    """Each signed text's attribution with its own work left out, beside its true author."""

    attributions: Attributions
    authors: list[str]

    @property
    def misses(self) -> list[tuple[str, str, str]]:
        """The name, true author and nearest author of each text for which those differ."""
        pairs = zip(self.attributions, self.authors, strict=True)
        return [
            (each.name, true, each.nearest or NOBODY)
            for each, true in pairs
            if each.nearest != true
        ]

    @property
    def total(self) -> int:
        return len(self.authors)

    @property
    def correct(self) -> int:
        return self.total - len(self.misses)

    def text(self) -> str:
        """The score, and every miss."""
        return "\n\n".join(map(str, self._parts(whole=True)))

    def _parts(self, whole: bool = False) -> Parts:
        score = f"{self.correct:,} of {self.total:,} texts were nearest to their own author"
        rows = [(caption(name), true, guess) for name, true, guess in self.misses]
        missed = Grid.excerpt(["missed", "author", "nearest"], rows, 0 if whole else len(rows))
        return [score, missed] if rows else [score]
