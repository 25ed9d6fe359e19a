"""What goes back to Canvas: the gradebook's import, and the zip for Re-Upload Submissions."""

import io
import json
import re
import tokenize
from collections.abc import Mapping, Sequence
from pathlib import Path

from minitext.core.archives import zip_bytes
from minitext.core.errors import InputError
from minitext.core.files import read_text
from minitext.core.printing import one_line
from minitext.core.progress import listener
from minitext.core.spreadsheets import csv_records, csv_rows, csv_text, plain_number
from minitext.course.grade.candidates import listed
from minitext.course.grade.settling import Settled
from minitext.course.grade.submissions import Candidate

_NUMBERED = re.compile(r"(.+) \(\d+\)")
_RESERVED = re.compile(r"(?:Current|Final) (?:Score|Grade|Points)")
_COUNTING = "Feedback. Lines and cells are counted as in the file that you sent."


def find_column(roster: Path | None, title: str) -> tuple[str, float | None]:
    """The assignment's heading in Canvas's export and what it is worth there, if it is there.

    A heading that is only like the title could be a quiz, whose grades would be overwritten.
    """
    if _RESERVED.search(title):
        raise InputError(f"Canvas drops a column called {title!r}; choose another --title")
    header, *rows = csv_rows(read_text(roster), str(roster)) if roster else [[]]
    names = {full: found[1].casefold() for full in header if (found := _NUMBERED.fullmatch(full))}
    matches = [full for full, name in names.items() if title.casefold() in (name, full.casefold())]
    if matches[1:]:
        raise InputError(f"{roster} has {' and '.join(matches)}; name one with --title")
    if not matches:
        if names:
            alike = sorted(names, key=lambda full: title.casefold() not in names[full])
            listener.get().noted(
                f"{roster} has no assignment called {title!r}, so Canvas will make one; to fill "
                f"one that it has, give its name as --title: {listed(alike)}"
            )
        return title, None
    worth = next((row[header.index(matches[0])] for row in rows if "Points Possible" in row), "")
    is_number = re.fullmatch(r"\d+(?:[.,]\d+)?", worth)
    return matches[0], float(worth.replace(",", ".")) or None if is_number else None


def excused(roster: Path | None, column: str) -> set[str]:
    """The ids of those whom the export shows as excused, which an uploaded mark would undo."""
    records = csv_records(read_text(roster), str(roster)) if roster else []
    return {each["id"] for each in records if each.get(column.lower(), "").upper() == "EX"}


def gradebook(results: Sequence[Settled], full_marks: float, title: str, worth: float) -> str:
    """Canvas matches a row by its ID or, failing that, by the exact name. It never rescales."""
    rows: list[list[object]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        ["Points Possible", "", "", "", "", plain_number(worth)],
    ]
    for each in results:
        student = each.graded.submission.student
        if each.total is not None:  # an empty cell could erase a grade that was entered by hand
            mark = each.total if worth == full_marks else round(each.total * worth / full_marks, 2)
            canvas_id = student.id * (student.system == "canvas")
            rows.append([one_line(each.name), canvas_id, "", "", "", plain_number(mark)])
    return csv_text(rows)


def feedback_zip(results: Sequence[Settled], feedback: Mapping[str, str]) -> bytes | None:
    """Each file keeps the name that Canvas gave it, and its type, under which the student gets it.

    One upload reaches a whole group, so `feedback` must have nothing that is one member's own.
    """
    files = {
        file.download: _with_feedback(file, feedback[each.name])
        for each in results
        if each.total is not None and (file := each.graded.chosen)
        if file.upload and "/" not in file.download
    }
    return zip_bytes(files) if files else None


def _with_feedback(file: Candidate, feedback: str) -> bytes:
    if file.download.lower().endswith(".zip"):
        return zip_bytes(
            {"feedback.txt": feedback.encode(), file.path.rpartition("/")[2]: file.data}
        )
    if file.download.lower().endswith(".ipynb"):
        notebook = json.loads(file.data)
        fence = "`" * (3 + max(map(len, re.findall("`+", feedback)), default=0))
        source = f"{_COUNTING}\n\n{fence}text\n{feedback}\n{fence}"
        cell = {"cell_type": "markdown", "metadata": {}, "source": source}
        has_ids = any("id" in each for each in notebook["cells"])
        notebook["cells"].insert(0, cell | ({"id": "minitext-feedback"} if has_ids else {}))
        return json.dumps(notebook, indent=1).encode()
    encoding = tokenize.detect_encoding(io.BytesIO(file.data).readline)[0]
    # Two fixed lines come first, since Python looks there for the name of an encoding.
    note = "".join(f"# {line}".rstrip() + "\n" for line in [_COUNTING, "", *feedback.splitlines()])
    return (note + "\n" + file.data.decode(encoding).replace("\r\n", "\n")).encode()
