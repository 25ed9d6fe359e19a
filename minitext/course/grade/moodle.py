"""Moodle's grading worksheet, and the zip of feedback files."""

import html
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from minitext.core.archives import zip_bytes
from minitext.core.errors import InputError
from minitext.core.files import read_text
from minitext.core.spreadsheets import csv_rows, csv_text, plain_number

if TYPE_CHECKING:
    from minitext.course.grade.settling import Settled

_PARTICIPANT = re.compile(r"[^\W\d][^\d,]{3,}?(\d+)")  # "Participant 77", or "Teilnehmer/in77"
_DATE = re.compile(r"-|.*\d{4}\D+\d{1,2}:\d\d.{0,6}")
_OURS = "Your marks:"


class Worksheet:
    """Its headings are translated, so the columns are known by their contents and their order."""

    def __init__(self, header: list[str], rows: list[list[str]], most: int) -> None:
        self.header, self._grade = header, most - 1
        self.rows = {_PARTICIPANT.sub(r"\1", row[0]): row for row in rows}
        self.worth = float(rows[0][most].replace(",", "."))
        # Comments come last, after the time of grading, if the assignment takes them at all.
        self._has_comments = len(header) > most + 3 and not all(
            _DATE.fullmatch(r[-1]) for r in rows
        )

    @classmethod
    def read(cls, path: Path) -> "Worksheet | None":
        """None if this is some other table."""
        header, *rows = csv_rows(read_text(path), str(path))
        is_named = {"student", "lastname"} & {title.lower() for title in header}
        if is_named or not rows or not all(_PARTICIPANT.fullmatch(row[0]) for row in rows):
            return None
        for column in reversed(range(3, len(header))):  # the maximum is the same for everyone
            cells = {row[column] for row in rows}
            if len(cells) == 1 and re.fullmatch(r"[1-9]\d*(?:[.,]\d+)?", cells.pop()):
                return cls(header, rows, column)
        raise InputError(f"{path} has no maximum grade; in Moodle, grade this assignment in points")

    def filled(
        self, results: Sequence["Settled"], full_marks: float, summaries: Mapping[str, str]
    ) -> str:
        """A student without a total gets no row, and so Moodle leaves theirs as it is."""
        rows: list[Sequence[object]] = [self.header]
        for each in results:
            student = each.graded.submission.student
            if each.total is None or student.system != "moodle" or student.id not in self.rows:
                continue
            row: list[object] = list(self.rows[student.id])
            mark = round(each.total * self.worth / full_marks, 2)
            row[self._grade] = plain_number(min(mark, self.worth))  # Moodle would skip any more
            if self._has_comments:  # they are HTML, and replace what was there
                earlier = self.rows[student.id][-1].partition(_OURS)[0]
                lines = [_OURS, *map(html.escape, summaries[each.name].splitlines())]
                row[-1] = earlier + "<br>".join([""] * bool(earlier) + lines)
            rows.append(row)
        return csv_text(rows)


def feedback_zip(results: Sequence["Settled"], feedback: Mapping[str, str]) -> bytes | None:
    """Moodle takes a folder's name apart at its underscores."""
    files = {}
    for each in results:
        student = each.graded.submission.student
        if each.total is not None and student.system == "moodle":
            name = re.sub(r"[\W_]+", " ", student.name).strip()[:60] or "Student"
            folder = f"{name}_{student.id}_assignsubmission_file_"
            files[f"{folder}/feedback.txt"] = feedback[each.name].encode()
    return zip_bytes(files) if files else None
