"""The answers of the authorship study, and how they print."""

from dataclasses import dataclass
from typing import NamedTuple

from minitext.core.printing import format_rows, one_line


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
class Attribution:
    """Who probably wrote one text. Only Delta gives a `verdict`; letter pairs vote."""

    name: str
    author: str
    neighbours: list[Neighbour]
    verdict: Verdict | None = None

    def __repr__(self) -> str:
        headline, tables = f"{self.name}: {self.author}", []
        if self.verdict:
            distance, runner_up, margin, clues = self.verdict
            headline += f" (distance {distance:.3f}); runner-up {runner_up}, margin {margin:.3f}"
            header = ["deciding word", "z here", f"z {self.author}", f"z {runner_up}"]
            tables.append(format_rows(header, clues))
        tables.append(format_rows(["nearest text", "title", "author", "distance"], self.neighbours))
        return "\n\n".join([one_line(headline), *tables])


@dataclass(frozen=True, repr=False)
class Evaluation:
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

    def __repr__(self) -> str:
        score = f"{self.correct} of {self.total} texts went to their own author"
        missed = format_rows(["missed", "author", "guess"], self.misses)
        return f"{score}\n\n{missed}" if self.misses else score
