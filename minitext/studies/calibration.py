"""None of these: how strong must a match be, before a text is given a name?

The known texts answer that. Each is tried, at the questioned length, once with its own author
among the candidates and once without. The cut is where a stranger seldom gets through. It is
raised for an author who stands so far apart that any text of the same period would lean that way.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from minitext.core.arrays import Floats, Ints

MIN_AUTHORS = 5  # with fewer, leaving one out changes the norm too much to learn from
STRANGERS_NAMED = 0.1
_SHARE_OF_USUAL = 0.6


def strengths(cosines: Floats) -> Floats:
    """For each row: its best cosine, plus the lead of that over the second best.

    >>> strengths(np.array([[0.25, 0.5, -0.5]])).tolist()
    [0.75]
    """
    second, best = np.sort(cosines, axis=1)[:, -2:].T
    return np.asarray(best + (best - second))


def find_cut(strangers: Floats, authors: Ints, share: float = STRANGERS_NAMED) -> float:
    """The strength that at most this share of the strangers exceed. Each author counts alike.

    >>> find_cut(np.array([0.1, 0.2, 0.3, 0.9]), np.arange(4), 0.25)
    0.3
    """
    order = np.argsort(-strangers)
    weights = (1 / np.bincount(authors)[authors])[order]
    return float(strangers[order][np.argmax(np.cumsum(weights) > share * weights.sum() + 1e-9)])


def cuts_by_author(cut: float, own: Floats, authors: Ints, how_many: int) -> Floats:
    """The cut, or more where the strengths of an author's own texts are usually far above it.

    >>> cuts_by_author(0.3, np.array([0.4, 1.0]), np.array([0, 1]), 3).tolist()
    [0.3, 0.6, 0.3]
    """
    usual = [np.median(own[authors == a]) if a in authors else 0 for a in range(how_many)]
    return np.asarray(np.maximum(cut, _SHARE_OF_USUAL * np.array(usual)))


def excerpts(stream: Ints, length: int, most: int) -> list[Ints]:
    """Evenly spaced stretches that do not overlap, or the whole of a shorter text."""
    how_many = int(np.clip(len(stream) // length, 1, most))
    spare = max(0, len(stream) - how_many * length) // (how_many + 1)
    starts = spare + (length + spare) * np.arange(how_many)
    return [stream[start : start + length] for start in starts]


@dataclass(frozen=True)
class Calibration:
    """How the known texts fared at one length. The three rates are shares of 1."""

    words: int
    cuts: Floats  # one for each author
    strangers_named: float  # with their author left out
    named: float | None  # with their author there; None if no author has two works
    right: float | None  # of those named

    def account(self, is_named: bool) -> str:
        """In plain words, how far to trust such a verdict."""
        trial = f"Known texts of about {self.words:,} words were put to the same test."
        if is_named:
            said = f"With their author left out, {self.strangers_named:.0%} still got a name."
            if self.right is not None:
                said += f" With their author there, {self.right:.0%} of the names were right."
        else:
            said = f"With their author left out, {1 - self.strangers_named:.0%} got this answer."
            if self.named is not None:
                said += f" With their author there, {1 - self.named:.0%} wrongly did."
        return f"{trial} {said}"
