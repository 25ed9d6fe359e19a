"""Array types, and the few array idioms that several algorithms share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from minitext.core.errors import InputError, check_count

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Array = NDArray[Any]

# Relative differences below this are rounding error, not data.
ROUNDING = 1e-12


def as_floats(values: ArrayLike, dimensions: int, names: Sequence[str] = ()) -> Floats:
    """A checked vector (1 dimension) or table (2): numbers only, finite, and not empty.

    `names` are what a message calls the rows.
    """
    shape = "a list of numbers" if dimensions == 1 else "rows of numbers, all of one length"
    if isinstance(values, np.ndarray) and values.dtype.kind == "c":
        raise InputError(f"expected {shape}, but got complex numbers")
    try:
        array = np.asarray(values, dtype=float)
    except InputError:
        raise
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"expected {shape}") from None
    if array.ndim != dimensions or array.size == 0:
        raise InputError(f"expected {shape}, but got an array of shape {array.shape}")
    # NaN fails both comparisons. The bound keeps sums of squares finite.
    if not -1e100 < array.min() <= array.max() < 1e100:
        position = np.argwhere(~(abs(array) < 1e100))[0].tolist()
        where = f"{position}, in document {names[position[0]]}," if names else position
        raise InputError(f"the value at {where} is {array[tuple(position)]}, not a usable number")
    return array


def as_probabilities(values: ArrayLike, dimensions: int) -> Array:
    """A checked list of probabilities, or rows of them. Fractions stay as they are."""
    numbers = as_floats(values, dimensions)
    if numbers.min() < 0 or abs(numbers.sum(axis=-1) - 1).max() > 1e-6:
        raise InputError("probabilities must not be negative, and must sum to 1")
    return np.asarray(values)


def generator(seed: int | np.random.Generator) -> np.random.Generator:
    """A source of random numbers of our own, so that no global state is touched."""
    if isinstance(seed, np.random.Generator):
        return seed
    check_count(seed, "the seed", least=0)
    return np.random.default_rng(seed)


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """Several ranges laid end to end, without a loop.

    >>> ranges(np.array([10, 50]), np.array([3, 2])).tolist()
    [10, 11, 12, 50, 51]
    """
    positions: Ints = np.repeat(starts - (np.cumsum(lengths, dtype=np.intp) - lengths), lengths)
    positions += np.arange(len(positions))
    return positions


def offsets(lengths: ArrayLike) -> Ints:
    """Where each of several runs starts, and at last where they all end.

    >>> offsets([3, 2]).tolist()
    [0, 3, 5]
    """
    return np.concatenate(([0], np.cumsum(lengths, dtype=np.int64)))


def largest(values: Array, how_many: int) -> Ints:
    """Positions of the largest values, largest first. Of equal values the earlier comes first.

    >>> largest(np.array([1, 5, 3, 5]), 3).tolist()
    [1, 3, 2]
    """
    if how_many >= len(values):
        return np.argsort(-values, kind="stable")
    contenders = np.flatnonzero(values >= np.partition(values, -how_many)[-how_many])
    return contenders[np.argsort(-values[contenders], kind="stable")[:how_many]]


def smallest(rows: Floats, how_many: int) -> Ints:
    """For each row of distances, the positions of its smallest, smallest first.

    Of those that are equal but for rounding error, the earlier comes first.

    >>> smallest(np.array([[0.9, 0.1 + 0.2, 0.3]]), 2).tolist()
    [[1, 2]]
    """
    slack = 1 + 1e-9
    last = rows.min(axis=1) if how_many == 1 else np.partition(rows, how_many - 1)[:, how_many - 1]
    is_contender = rows <= last[:, None] * slack
    if how_many == 1:
        return np.asarray(is_contender.argmax(axis=1))[:, None]
    found = np.empty((len(rows), how_many), int)
    for row, distances in enumerate(rows):
        contenders = np.flatnonzero(is_contender[row])
        ranks = np.searchsorted(np.sort(distances[contenders]) * slack, distances[contenders])
        found[row] = contenders[np.argsort(ranks, kind="stable")[:how_many]]
    return found


def number_by_appearance(labels: Ints) -> Ints:
    """Renumber groups from 0 in the order in which they first appear.

    >>> number_by_appearance(np.array([7, 7, 2, 7, 4])).tolist()
    [0, 0, 1, 0, 2]
    """
    _, first, inverse = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[inverse]


def row_blocks(rows: int, width: int, cells: int) -> Iterator[slice]:
    """Slices of rows that hold about `cells` cells each, to bound the memory of a step."""
    height = max(1, cells // max(1, width))
    return (slice(start, min(start + height, rows)) for start in range(0, rows, height))
