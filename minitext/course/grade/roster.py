"""Who is enrolled, and which of them sent a submission."""

import re
import unicodedata
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from minitext.core.errors import InputError
from minitext.core.files import read_text
from minitext.core.spreadsheets import csv_records


class Student(NamedTuple):
    """As a roster or a file's name gives them. Only an `id` that is `in_canvas` is Canvas's."""

    name: str
    id: str = ""
    in_canvas: bool = False


def read_roster(path: Path) -> list[Student]:
    """The students of a table with the columns Student and ID."""
    rows = csv_records(read_text(path), str(path))
    if not {"student", "id"} <= rows[0].keys():
        raise InputError(f"{path} needs the columns Student and ID, as Canvas exports")
    # Canvas's own rows, such as "Points Possible", have no id. Their gaps make some tools save
    # the other ids as decimals.
    return [Student(r["student"], r["id"].removesuffix(".0"), True) for r in rows if r["id"]]


def find_enrolled(sender: Student, enrolled: list[Student]) -> Student | None:
    """The one student with the sender's Canvas id or, without that, with their name."""
    if sender.in_canvas:
        matches = [student for student in enrolled if student.id == sender.id]
    else:
        matches = [student for student in enrolled if _words(student.name) == _words(sender.name)]
    return matches[0] if len(matches) == 1 else None


def _words(name: str) -> list[str]:
    """Equal for "Last, First" and "first last", with or without accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return sorted(re.findall(r"[^\W_]+", "".join(filterfalse(unicodedata.combining, letters))))
