"""Who is enrolled: Canvas's gradebook export, Moodle's worksheet, or any table of names and ids."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from minitext.core.errors import InputError
from minitext.core.files import read_text
from minitext.core.spreadsheets import csv_records
from minitext.course.grade.moodle import Worksheet

# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_GROUP = "group group_name gruppe groupe grupo gruppo groep grupa grupp skupina группа".split()
_NOT_STUDENTS = ("Points Possible", "Student, Test", "Test Student")


class Student(NamedTuple):
    """`system` says whose `id` it is: "canvas" or "moodle"; "" if there is none."""

    name: str
    id: str = ""
    system: str = ""
    group: str = ""


def read_roster(path: Path) -> list[Student]:
    """The students of a table with the column ID, and Student or else LastName and FirstName."""
    students, is_worksheet = [], Worksheet.read(path)
    for record in csv_records(read_text(path), str(path)):
        group = next((cell for title, cell in record.items() if title in _GROUP), "")
        if is_worksheet:
            identifier, name, *_ = record.values()
            students.append(Student(name, re.sub(r"\D", "", identifier), "moodle", group))
            continue
        row = {re.sub(r"[ _]", "", title): cell for title, cell in record.items()}
        if "id" not in row or not ("student" in row or {"lastname", "firstname"} <= row.keys()):
            raise InputError(
                f"{path} needs the columns Student and ID, as Canvas exports, or to be "
                f"Moodle's worksheet"
            )
        name = row.get("student") or ", ".join(
            filter(None, map(row.get, ["lastname", "firstname"]))
        )
        # The gaps in Canvas's own rows make some tools save the other ids as decimals.
        number = row["id"].removesuffix(".0")
        if name and name.rstrip(", ") not in _NOT_STUDENTS:
            students.append(Student(name, number, "canvas" if number else "", group))
    return students


def namesakes(name: str, enrolled: Sequence[Student]) -> list[Student]:
    """Those who go by this name, in any order of its words, with or without accents."""
    words = name_words(name)
    # Canvas runs "Last, First" together.
    return [
        each
        for each in enrolled
        if words
        and (sorted(own := name_words(each.name)) == sorted(words) or ["".join(own)] == words)
    ]


@cache
def name_words(name: str) -> list[str]:
    """Plain lower-case words, which also sort Álvarez among the As.

    >>> name_words("Núñez, Łukasz")
    ['nunez', 'lukasz']
    """
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN)
    return re.findall(r"[^\W_]+", "".join(filterfalse(unicodedata.combining, letters)))
