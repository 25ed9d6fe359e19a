"""One number for each document, or for each term."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Floats
from minitext.core.errors import InputError
from minitext.core.names import caption, captions
from minitext.core.printing import MAX_ROWS, Grid, Parts, Shown


def position_of(label: str, labels: Sequence[str], what: str) -> int:
    """Where a name stands or, failing that, the one name whose caption it is."""
    if label in labels:
        return labels.index(label)
    found = [at for at, each in enumerate(labels) if f": {caption(each)}".endswith(f": {label}")]
    if len(found) != 1:
        raise InputError(f"there is {'more than one' if found else 'no'} {what} {label!r}")
    return found[0]


class Column(Shown, np.ndarray[Any, Any]):
    """A NumPy array with a label for each number. Arithmetic and slices give plain arrays.

    >>> idf = Column([0.0, 0.693], ["the", "snow"], "idf")
    >>> idf["snow"], (2 * idf).tolist()
    (0.693, [0.0, 1.386])
    """

    labels: Sequence[str] = ()
    heading = ""

    def __new__(cls, values: ArrayLike, labels: Sequence[str], heading: str = "value") -> Column:
        column = np.asarray(values).view(cls)
        column.labels, column.heading = labels, heading
        return column

    def round(self, decimals: int = 0, out: Any = None) -> Any:  # type: ignore[override]
        return Column(np.asarray(self).round(decimals, out), self.labels, self.heading)

    def sort(self, *arguments: Any, **options: Any) -> None:
        self.labels = ()  # they would no longer be beside their numbers
        super().sort(*arguments, **options)

    def to_pandas(self) -> Any:
        """A pandas Series with the same labels. Only this call needs pandas."""
        labels = list(map(str, self.labels)) or None
        return import_module("pandas").Series(np.array(self), labels, name=self.heading)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return self.item(position_of(key, self.labels, "label"))
        return np.asarray(self)[key]

    def __array_wrap__(self, array: Any, *_: Any) -> Any:
        return np.asarray(array) if array.ndim else array[()]

    def __reduce__(self) -> tuple[Any, ...]:
        return Column, (np.asarray(self), self.labels, self.heading)

    def __str__(self) -> str:
        return repr(self) if self.labels else str(np.asarray(self))

    def _parts(self) -> Parts:
        values = np.asarray(self)
        if not self.labels:  # a copy, which may since have been rearranged
            return [repr(values)]
        if len(self) <= MAX_ROWS:
            return [Grid(["", self.heading], zip(captions(self.labels), values, strict=True))]
        order = np.argsort(-values.astype(float), kind="stable")
        ends = np.concatenate([order[:7], order[-3:]])
        rows = zip(captions(self.labels[at] for at in ends), values[ends], strict=True)
        return [Grid(["", self.heading], rows, f"... the 7 highest and 3 lowest of {len(self):,}")]


def labelled_like(source: object, values: Floats, heading: str) -> Floats:
    """Numbers that were worked out one for one from `source` keep its labels, if it has any."""
    if isinstance(source, Column) and source.labels:
        return Column(values, source.labels, heading)
    return values
