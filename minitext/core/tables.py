"""Numbers with a name for every row and column."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import ArrayLike, DTypeLike

from minitext.core.arrays import Array, Ints
from minitext.core.errors import InputError
from minitext.core.printing import format_rows

_SHOWN_ROWS, _SHOWN_COLUMNS = 20, 13


class Labelled(NDArrayOperatorsMixin):
    """What dense and sparse tables share: `names` for the rows and `terms` for the columns.

    `table["snow"]` is a column, `table.row("A")` a row and `table["A", "snow"]` one cell.
    Other indices, and arithmetic, work as on `np.asarray(table)` and give plain arrays.
    """

    names: list[str]
    terms: list[str]

    def cells(self, rows: Ints | None = None, columns: Ints | None = None) -> Array:
        """The chosen rows and columns (by default all) as a plain array."""
        raise NotImplementedError

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.names), len(self.terms)

    def row(self, name: str) -> Array:
        """One document's values."""
        if name not in self.names:
            raise InputError(f"the table has no row {name!r}")
        return self.cells(rows=np.array([self.names.index(name)])).ravel()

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
                return self.cells(columns=np.array([self.column_of(key)])).ravel()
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

    def __repr__(self) -> str:
        names, terms = self.names[:_SHOWN_ROWS], self.terms[:_SHOWN_COLUMNS]
        corner = self.cells(np.arange(len(names)), np.arange(len(terms))).tolist()
        text = format_rows(["", *terms], [[n, *row] for n, row in zip(names, corner, strict=True)])
        if (len(names), len(terms)) != self.shape:
            text += f"\n... the corner of {len(self):,} rows and {len(self.terms):,} columns"
        return text


class Table(Labelled):
    """A dense table. It also has the attributes of its array, such as `.T` and `.sum()`.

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
            self.values: Array = np.asarray(values)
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

    def take_rows(self, rows: Ints) -> "Table":
        """A table of the rows at these positions."""
        return Table(self.values[rows], [self.names[row] for row in rows], self.terms)

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("_") or attribute == "values":
            raise AttributeError(attribute)
        return getattr(self.values, attribute)
