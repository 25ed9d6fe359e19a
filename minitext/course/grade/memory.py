"""What one run of `grade` leaves for the next: its settings, its reports and its marks."""

import ast
import hashlib
import json
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from minitext.core.errors import InputError
from minitext.course import packaging
from minitext.course.code import Code
from minitext.course.grade.marking import grade_codes
from minitext.course.grade.settling import Settled
from minitext.course.judge.results import Failure, Report, StepResult
from minitext.course.plan import Plan

FILE = ".minitext-run.json"
_PATHS, _VALUES = ("config", "roster", "marks"), ("seed", "title")


class Memory:
    """It is empty unless `out` holds an earlier run of this assignment."""

    def __init__(self, out: Path, assignment: str) -> None:
        self._out, self._before = out.resolve(), dict[str, Any]()
        self._now: dict[str, Any] = {"assignment": assignment}
        self.other_assignment: str | None = None  # whose results `out` holds, if not this one's
        with suppress(FileNotFoundError, NotADirectoryError):
            try:
                found = dict(json.loads((out / FILE).read_bytes()))
            except (ValueError, TypeError):
                raise InputError(
                    f"{out / FILE} is damaged; delete it, and give every option again"
                ) from None
            if found.get("assignment") == assignment:
                self._before = found
            else:
                self.other_assignment = found.get("assignment")
        self.is_rerun, self.regraded = bool(self._before), 0

    def settings(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Those that are given, and the remembered ones for the rest."""
        before = self._before.get("settings", {})
        settings = {name: before.get(name) for name in _VALUES}
        settings |= {name: before.get(name) and self._found(before[name]) for name in _PATHS}
        settings["submissions"] = list(map(self._found, before.get("submissions", [])))
        settings |= {name: given[name] for name in settings if given.get(name) not in (None, [])}
        self._now["settings"] = settings | {
            "submissions": list(map(self._noted, settings["submissions"])),
            **{name: settings[name] and self._noted(settings[name]) for name in _PATHS},
        }
        return settings

    def reports(
        self, plan: Plan, codes: Sequence[Code], seed: int, jobs: int | None
    ) -> dict[Code, Report]:
        """Only what is new, or was graded by other checks, is run."""
        checks = [packaging.fingerprint(packaging.package_files()), sys.version, seed, *plan.points]
        keys = {code: _digest([checks, code]) for code in codes}
        known = self._before.get("reports", {})
        new = [code for code, key in keys.items() if key not in known]
        reports = grade_codes(plan.assignment, new, plan.points, seed, jobs)
        self.regraded = len(new)
        reports |= {c: _report(known[key], plan) for c, key in keys.items() if key in known}
        self._now["reports"] = {key: asdict(reports[code]) for code, key in keys.items()}
        return reports

    def moved(self, results: Sequence[Settled]) -> list[tuple[str, float | None, float | None]]:
        """Each student whose total is not what it was, with both."""
        before = dict(self._before.get("totals", {}))
        now = self._now["totals"] = {_key(each): [each.name, each.total] for each in results}
        rows = [(name, before.pop(key, [0, None])[1], total) for key, (name, total) in now.items()]
        rows += [(name, total, None) for name, total in before.values()]
        return [row for row in rows if row[1] != row[2] and self.is_rerun]

    def warn_of_changed_work(self, results: Sequence[Settled], plan: Plan) -> None:
        """Note each mark whose work has changed since. The note lasts until its row is edited."""
        seen, given = self._before.get("seen", {}), self._before.get("given", {})
        self._now |= {"seen": {}, "given": {}}
        for each in results:
            student = _key(each)
            now = self._now["seen"][student] = _digests_of_work(each, plan)
            for mark in each.marks:
                if mark.item in now and (mark.points is not None or mark.item == "file"):
                    row = _digest([student, mark])
                    then = given.get(row) or seen.get(student, now).get(mark.item, now[mark.item])
                    self._now["given"][row] = then
                    if then != now[mark.item]:
                        what = mark.item if mark.item in plan.worth else "the work"
                        each.notes.append(f"{what} has changed since you marked it")

    def as_file(self) -> dict[str, bytes]:
        return {FILE: json.dumps(self._now).encode()}

    def _noted(self, path: Path) -> str:
        """From the results, so that a course's whole folder can be moved."""
        with suppress(ValueError):  # on Windows, it may be on another drive
            return os.path.relpath(path.resolve(), self._out)
        return str(path.resolve())

    def _found(self, noted: str) -> Path:
        return (self._out / noted).resolve()


def _key(result: Settled) -> str:
    return result.graded.submission.student.id or result.name


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:20]


def _digests_of_work(result: Settled, plan: Plan) -> dict[str, str]:
    """For each item of marks.csv, of what a row about it was written in view of."""
    chosen, submission = result.graded.chosen, result.graded.submission
    questions = plan.written if submission.candidates else ()
    work: dict[str, object] = {name: sorted(result.answers.get(name, ())) for name in questions}
    if chosen and chosen.code:
        functions = {each.name: ast.dump(each) for each in chosen.code.functions()}
        work |= {step: functions.get(step, chosen.code.cells) for step in plan.points}
    sent = sorted({each.data for each in [*submission.candidates, *submission.rejected]})
    return {item: _digest(value) for item, value in (work | {"total": work, "file": sent}).items()}


def _report(saved: dict[str, Any], plan: Plan) -> Report:
    steps = [
        replace(
            StepResult(**step),
            points=plan.points[step["name"]],
            failure=step["failure"] and Failure(**step["failure"]),
            replaced=tuple(step["replaced"]),
        )
        for step in saved["steps"]
    ]
    return Report(saved["assignment"], steps, saved["notes"])
