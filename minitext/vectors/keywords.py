"""The words that mark one group of texts off from the rest."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Floats
from minitext.core.checked import Vectors, as_counts
from minitext.core.columns import Column
from minitext.core.errors import InputError
from minitext.core.printing import Grid, Parts, Shown
from minitext.core.sparse import SparseTable
from minitext.vectors.term_frequencies import document_frequencies


def log_likelihood(counts: Vectors, is_member: ArrayLike) -> Column:
    """Dunning's G^2 = 2 * sum of observed * ln(observed / expected), for each term.

    The sum is over four cells: this word and all others, in the group and outside it. What is
    expected is that both use the word at one rate. A word that the group avoids gets -G^2.

    >>> log_likelihood([[9, 1], [1, 9]], [True, False]).round(2).tolist()
    [14.72, -14.72]
    """
    group, rest = _two_sides(counts, is_member)
    inside, outside = group.column_sums(), rest.column_sums()
    rate = (inside + outside) / (inside.sum() + outside.sum())
    score = sum(
        _term(uses, rate * uses.sum()) + _term(uses.sum() - uses, (1 - rate) * uses.sum())
        for uses in (inside, outside)
    )
    return Column(2 * score * np.sign(inside - rate * inside.sum()), group.terms, "G^2")


def zeta(counts: Vectors, is_member: ArrayLike) -> Column:
    """The share of the group's passages that have a term, minus the share of the others that do.

    It asks how steadily a word is used, not how often, so one burst of it counts for little.

    >>> zeta([[9, 1], [0, 1], [0, 1]], [True, True, False]).tolist()
    [0.5, 0.0]
    """
    group, rest = _two_sides(counts, is_member)
    shares = document_frequencies(group) / len(group) - document_frequencies(rest) / len(rest)
    return Column(shares, group.terms, "zeta")


class Keyword(NamedTuple):
    """`here` and `elsewhere` are its uses in every 10,000 words."""

    word: str
    score: float
    here: float
    elsewhere: float


class Keywords(Shown, list[Keyword]):
    """A list, from the highest score down."""

    HEADER = ("word", "score", "per 10,000 here", "elsewhere")

    def _parts(self) -> Parts:
        return [Grid.excerpt(self.HEADER, self, len(self))]


def _term(observed: Floats, expected: Floats) -> Floats:
    """observed * ln(observed / expected), which tends to 0 where nothing is observed."""
    ratio = np.divide(observed, expected, out=np.ones(len(observed)), where=observed > 0)
    return np.asarray(observed * np.log(ratio))


def _two_sides(counts: Vectors, is_member: ArrayLike) -> tuple[SparseTable, SparseTable]:
    table, members = as_counts(counts), np.asarray(is_member, bool)
    if members.shape != (len(table),):
        raise InputError(f"each of the {len(table)} rows needs True or False")
    group, rest = (table.take_rows(np.flatnonzero(side)) for side in (members, ~members))
    if not (group.values.any() and rest.values.any()):
        raise InputError("keywords need some words in the group, and some outside it")
    return group, rest
