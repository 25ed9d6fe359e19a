"""marks.csv, the instructor's own file. minitext reads it, and only ever adds rows at its end."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from minitext.core.errors import InputError, check_choice
from minitext.core.files import read_text, write_whole
from minitext.core.spreadsheets import csv_rows, csv_text, delimiter_of
from minitext.course.grade.roster import Student, namesakes
from minitext.course.grade.submissions import Submission
from minitext.course.plan import OTHER_ITEMS, Plan

COLUMNS = ("student", "item", "points", "comment")


class Mark(NamedTuple):
    item: str
    points: float | None
    comment: str


class MarkSheet:
    """`of[name]` has the rows about one student, or about the whole of their group."""

    def __init__(self, path: Path, plan: Plan, submissions: Sequence[Submission]) -> None:
        self.path, self._plan, self._submissions = path, plan, submissions
        self.of: dict[str, list[Mark]] = {each.name: [] for each in submissions}
        for student, item, points, comment in _rows(path):
            is_blank = not (points or comment)
            try:
                mark = self._mark(item.lower() or "comment", points, comment)
                for each in self.find(student):
                    self._add(each.name, mark)
            except InputError as error:
                if not is_blank:  # a row that was never filled in may outlive its student
                    raise InputError(f"{path}, the row for {student!r}, {item}: {error}") from None

    def find(self, text: str) -> list[Submission]:
        """The student who goes by this name or id, or the members of the group that does."""
        number = re.sub(r".*\((\d+)\)|(\d+)\.0", r"\1\2", text)
        everyone = self._submissions
        found = (
            [each for each in everyone if each.name == text]
            or [each for each in everyone if each.student.id == number != ""]
            or [each for each in everyone if namesakes(text, [each.student])]
            # One who has left the roster goes by Canvas's name for them again.
            or [each for each in everyone if namesakes(each.student.name, [Student(text)])]
        )
        if found[1:]:
            raise InputError(f"that could be {' or '.join(each.name for each in found)}")
        if found := found or [each for each in everyone if each.student.group == text != ""]:
            return found
        raise InputError(f"nobody goes by {text!r}; use a name as in grades.csv, or an id")

    def add_blanks(self, wanted: Iterable[tuple[str, str]]) -> None:
        """Append a row to fill for each (student, item), in the file's own columns and manner."""
        rows = [dict(zip(COLUMNS, each, strict=False)) for each in dict.fromkeys(wanted)]
        if not self.path.exists():  # the byte-order mark tells Excel that it is UTF-8
            write_whole(self.path, "\ufeff" + csv_text([COLUMNS]))
        if rows:
            text = read_text(self.path)
            header = [title.lower() for title in csv_rows(text, str(self.path), pad=True)[0]]
            more = csv_text(([row.get(t, "") for t in header] for row in rows), delimiter_of(text))
            gap = "" if text.endswith("\n") else "\r\n"
            write_whole(self.path, self.path.read_bytes() + (gap + more).encode())

    def _mark(self, item: str, cell: str, comment: str) -> Mark:
        check_choice(item, "item", [*self._plan.worth, *OTHER_ITEMS])
        if not cell:
            return Mark(item, None, comment)
        points = math.nan
        with suppress(ValueError):  # in much of the world, Excel writes 2,5
            points = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
        if item in ("file", "partner"):
            raise InputError(f"leave the points empty, and name the {item} in the comment column")
        if item == "comment":
            raise InputError("that item takes only a comment; to change the mark, use adjust")
        most = self._plan.worth.get(item, self._plan.full_marks)
        least = -most if item == "adjust" else 0
        if not least <= points <= most:
            raise InputError(f"the points must be a number from {least:g} to {most:g}, not {cell}")
        return Mark(item, points, comment)

    def _add(self, name: str, mark: Mark) -> None:
        earlier = [each.points for each in self.of[name] if each.item == mark.item != "adjust"]
        if len({*earlier, mark.points} - {None}) > 1:
            raise InputError(f"an earlier row gives {name} other points for that")
        self.of[name].append(mark)
        if {"total", "adjust"} <= {each.item for each in self.of[name] if each.points is not None}:
            raise InputError(f"{name} has both a total and an adjustment; put it all in the total")


def is_filled_in(path: Path) -> bool:
    """Whether any row has points or a comment."""
    return any(points or comment for _, _, points, comment in _rows(path))


def _rows(path: Path) -> list[list[str]]:
    if not path.exists():
        return []
    header, *rows = csv_rows(read_text(path), str(path), pad=True)
    header = [title.lower() for title in header]
    if not set(COLUMNS) <= set(header):
        raise InputError(f"{path} needs the columns {', '.join(COLUMNS)}")
    return [[row[header.index(title)] for title in COLUMNS] for row in rows]
