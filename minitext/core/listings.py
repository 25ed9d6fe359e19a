"""Ordinary lists, dictionaries and sets that do not flood the screen when they are long."""

from __future__ import annotations

from minitext.core.printing import WIDTH, Grid, Parts, Shown, opening


class Strings(Shown, list[str]):
    """A list of words, lines or passages."""

    def _parts(self) -> Parts:
        if len(self) < WIDTH and sum(len(text) + 4 for text in self) <= WIDTH:
            return [list.__repr__(self)]
        rows = ((at, len(text.split()), opening(text, 80)) for at, text in enumerate(self))
        return [Grid.excerpt(["", "words", "text"], rows, len(self))]


class Suggestions(Shown, list[tuple[str, float]]):
    """A list of (word, probability), best first."""

    __slots__ = ()  # quicker to make, by the ten thousand

    def _parts(self) -> Parts:
        return [Grid.excerpt(["word", "probability"], self, len(self))]


class Distribution(Shown, dict[str, float]):
    """A dictionary of each word's probability. It shows the likeliest first."""

    def _parts(self) -> Parts:
        return Suggestions(sorted(self.items(), key=lambda pair: -pair[1]))._parts()


class WordList(frozenset[str]):
    """A set of words that `help` does not spell out. `sorted(words)` lists them."""

    def __repr__(self) -> str:
        return f"<{len(self)} words>"
