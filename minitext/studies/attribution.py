"""The answers of the authorship study, and how they print."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from minitext.core.names import caption
from minitext.core.printing import Grid, Parts, Shown


class Neighbour(NamedTuple):
    """A known text near the questioned one."""

    name: str
    title: str
    author: str
    distance: float


class Clue(NamedTuple):
    """A word's z-score in the text and in the means of the winner and the runner-up."""

    word: str
    text: float
    author: float
    runner_up: float


class Verdict(NamedTuple):
    """Why Delta chose its author. `margin` is how much farther the runner-up's mean lies."""

    distance: float
    runner_up: str
    margin: float
    clues: list[Clue]


@dataclass(frozen=True, repr=False)
class Attribution(Shown):
    """Who probably wrote one text. Only Delta gives a `verdict`; letter pairs vote."""

    name: str
    author: str
    neighbours: list[Neighbour]
    verdict: Verdict | None = None

    def _parts(self) -> Parts:
        headline, tables = f"{caption(self.name)}: {self.author}", []
        if self.verdict:
            distance, runner_up, margin, clues = self.verdict
            headline += f" (distance {distance:.3f}); runner-up {runner_up}, margin {margin:.3f}"
            header = ["deciding word", "z here", f"z {self.author}", f"z {runner_up}"]
            tables.append(Grid(header, clues))
        nearest = [(each.title, each.author, each.distance) for each in self.neighbours]
        return [headline, *tables, Grid(["nearest text", "author", "distance"], nearest)]


class Attributions(Shown, list[Attribution]):
    """A list with one `Attribution` for each questioned text."""

    def _parts(self) -> Parts:
        if len(self) == 1:
            return self[0]._parts()
        rows = ((caption(each.name), each.author) for each in self)
        return [Grid.excerpt(["text", "author"], rows, len(self))]


@dataclass(frozen=True, repr=False)
class Evaluation(Shown):
    """Each signed text's attribution with its own work left out, beside its true author."""

    attributions: list[Attribution]
    authors: list[str]

    @property
    def misses(self) -> list[tuple[str, str, str]]:
        """The name, true author and guess of each wrong attribution."""
        pairs = zip(self.attributions, self.authors, strict=True)
        return [(found.name, true, found.author) for found, true in pairs if found.author != true]

    @property
    def total(self) -> int:
        return len(self.authors)

    @property
    def correct(self) -> int:
        return self.total - len(self.misses)

    def _parts(self) -> Parts:
        score = f"{self.correct} of {self.total} texts went to their own author"
        rows = [(caption(name), true, guess) for name, true, guess in self.misses]
        missed = Grid.excerpt(["missed", "author", "guess"], rows, len(rows))
        return [score, missed] if rows else [score]
