"""Counts saved to CSV and read back, so that a corpus need be counted only once."""

from __future__ import annotations

import re

import numpy as np

from minitext.core.checked import Vectors, as_counts
from minitext.core.errors import InputError
from minitext.core.files import PathLike, read_text, write_whole
from minitext.core.sparse import SparseTable
from minitext.core.spreadsheets import csv_rows, csv_text
from minitext.core.tables import Table

# People pad cells with spaces, so one that belongs to a term, as in the pair "e ", is made visible.
_SPACE = "␣"


def write_counts(counts: Vectors, path: PathLike) -> None:
    """Save a UTF-8 table: a header of "document" and the terms, then a row for each document."""
    table = as_counts(counts)
    rows = zip(_marked(table.names), table.cells().tolist(), strict=True)
    header = ["document", *_marked(table.terms)]
    write_whole(path, csv_text([header, *([name, *row] for name, row in rows)]))


def read_counts(path: PathLike, encoding: str = "utf-8") -> SparseTable:
    """The table that `write_counts` saved."""
    header, *rows = csv_rows(read_text(path, encoding), str(path))
    if not rows or not header[1:]:
        raise InputError(f"{path} needs a header row with terms, and a row for each document")
    if not all(header[1:]) or len(set(header[1:])) < len(header[1:]):
        raise InputError(f"{path}: the first row must name every column after the first, once")
    values = np.empty((len(rows), len(header) - 1))
    for position, (name, *cells) in enumerate(rows):
        try:
            values[position] = cells
        except ValueError as error:
            raise InputError(f"{path}, row {name!r}: {error}") from None
    table = as_counts(Table(values, _unmarked([row[0] for row in rows]), _unmarked(header[1:])))
    whole = (table.values % 1 == 0).all() and table.values.max(initial=0) < 2**53
    return table.with_values(table.values.astype(np.int64)) if whole else table


def _marked(labels: list[str]) -> list[str]:
    return [re.sub("^ | $", _SPACE, label) for label in labels]


def _unmarked(labels: list[str]) -> list[str]:
    return [re.sub(f"^{_SPACE}|{_SPACE}$", " ", label) for label in labels]
