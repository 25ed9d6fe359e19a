"""Numbers with a name for every row and column."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import ArrayLike, DTypeLike

from minitext.core.arrays import Array, Ints
from minitext.core.columns import Column, position_of
from minitext.core.errors import InputError
from minitext.core.printing import Parts, Shown
from minitext.core.table_printing import table_parts


class Labelled(Shown, NDArrayOperatorsMixin):
    """What dense and sparse tables share: `names` for the rows and `terms` for the columns.

    `table["snow"]` is a column, `table.row("A")` a row and `table["A", "snow"]` one cell.
    These keep their labels, as do `T`, `sum`, `mean`, `round` and `to_pandas`. Other indices,
    methods and arithmetic work as on `np.asarray(table)`, and give plain arrays.
    """

    names: list[str]
    terms: list[str]
    values: Array

    def cells(self, rows: Ints | None = None, columns: Ints | None = None) -> Array:
        """The chosen rows and columns (by default all) as a plain array."""
        raise NotImplementedError

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.names), len(self.terms)

    def with_values(self, values: Array) -> Labelled:
        """The same cells, holding other values."""
        raise NotImplementedError

    def row(self, name: str) -> Column:
        """One document's values, by its name or its title."""
        return Column(self[position_of(name, self.names, "row")], self.terms, name)

    def sum(self, axis: int | None = None, **options: Any) -> Any:
        """The total of all cells, of each column (axis 0) or of each row (axis 1)."""
        if any(options.values()) or axis not in (None, 0, 1):
            return self.cells().sum(axis, **options)
        if axis is None:
            return self.values.sum()
        return Column(self._sums(axis), self.names if axis else self.terms, "sum")

    def mean(self, axis: int | None = None, **options: Any) -> Any:
        """The mean, likewise."""
        if any(options.values()) or axis not in (0, 1):
            return self.cells().mean(axis, **options)
        return Column(
            self._sums(axis) / self.shape[axis], self.names if axis else self.terms, "mean"
        )

    def _sums(self, axis: int) -> Array:
        return np.asarray(self.values.sum(axis))

    def round(self, decimals: int = 0, out: None = None) -> Labelled:
        """The table with every value rounded."""
        return self.with_values(self.values.round(decimals))

    def to_pandas(self) -> Any:
        """A pandas DataFrame with the same labels. Only this call needs pandas."""
        labels = (list(map(str, each)) for each in (self.names, self.terms))
        return import_module("pandas").DataFrame(np.array(self), *labels)

    def column_of(self, term: str) -> int:
        """The position of a term."""
        if term not in self._columns_by_term:
            raise InputError(f"the table has no column {term!r}")
        return self._columns_by_term[term]

    @cached_property
    def _columns_by_term(self) -> dict[str, int]:
        return {term: column for column, term in enumerate(self.terms)}

    def __getitem__(self, key: Any) -> Any:
        match key:
            case str():
                column = self.cells(columns=np.array([self.column_of(key)]))
                return Column(column.ravel(), self.names, key)
            case (str(name), str(term)):
                return self.row(name)[self.column_of(term)].item()
            case int():
                return self.cells(rows=np.array([range(len(self))[key]])).ravel()
        return self.cells()[key]

    def __contains__(self, term: object) -> bool:
        return term in self._columns_by_term

    def __len__(self) -> int:
        return len(self.names)

    def __iter__(self) -> Iterator[Array]:
        return (self[row] for row in range(len(self)))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        return np.array(self.cells(), dtype) if copy else np.asarray(self.cells(), dtype)

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        if any(isinstance(target, Labelled) for target in options.get("out", ())):
            raise InputError("a table cannot be changed in place; work on np.array(table)")
        arrays = [value.cells() if isinstance(value, Labelled) else value for value in inputs]
        return getattr(ufunc, method)(*arrays, **options)

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("_") or not hasattr(np.ndarray, attribute):
            raise AttributeError(f"a table has no attribute {attribute!r}")
        return getattr(self.cells(), attribute)

    def _parts(self) -> Parts:
        return table_parts(self)


class Table(Labelled):
    """A dense table, whose `values` are one array.

    >>> Table([[1, 2], [3, 4]], names=["A", "B"], terms=["cold", "wet"])
       cold  wet
    A     1    2
    B     3    4
    """

    def __init__(
        self,
        values: ArrayLike,
        names: Sequence[str] | None = None,
        terms: Sequence[str] | None = None,
    ) -> None:
        try:
            self.values = np.asarray(values)
        except InputError:
            raise
        except ValueError:
            raise InputError("the rows of a table must all be of one length") from None
        if self.values.ndim != 2:
            raise InputError(f"a table needs rows and columns, not the shape {self.values.shape}")
        rows, columns = self.values.shape
        self.names = list(map(str, range(rows)) if names is None else names)
        self.terms = list(map(str, range(columns)) if terms is None else terms)
        if self.shape != (rows, columns):
            raise InputError(
                f"labels for {self.shape} do not fit values of shape {(rows, columns)}"
            )

    def cells(self, rows: Ints | None = None, columns: Ints | None = None) -> Array:
        chosen = self.values if rows is None else self.values[rows]
        return chosen if columns is None else chosen[:, columns]

    def with_values(self, values: Array) -> Table:
        return Table(values, self.names, self.terms)

    def take_rows(self, rows: ArrayLike) -> Table:
        """A table of the rows at these positions."""
        rows = np.arange(len(self))[np.asarray(rows) if np.size(rows) else slice(0)]
        return Table(self.values[rows], [self.names[row] for row in rows], self.terms)

    def take_columns(self, columns: Ints) -> Table:
        """A table of the columns at these positions, in this order."""
        return self.T.take_rows(columns).T

    @property
    def T(self) -> Table:
        """The table with rows for columns."""
        return Table(self.values.T, self.terms, self.names)
