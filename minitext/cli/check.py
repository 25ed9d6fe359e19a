"""Check your work, and explain the first step that does not pass. With no ASSIGNMENT, check
them all, and explain the unfinished one that you worked on last."""

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from minitext.core.errors import InputError
from minitext.core.printing import one_line
from minitext.course.checking import Checked, check_work, current
from minitext.course.code import SUFFIXES
from minitext.course.judge.feedback import explain, headline, progress

_POLL_SECONDS = 0.3


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", nargs="?", metavar="ASSIGNMENT", help="such as clustering, or its file")
    add("step", nargs="?", metavar="STEP", help="such as term_freqs (default: all)")
    add("--dir", type=Path, default=Path(), metavar="DIR", help="your folder (default: this one)")
    add("--watch", action="store_true", help="check again whenever you save")
    add("--seed", type=int, default=0, metavar="N", help="other inputs, as `grade --seed` gives")
    add("--json", action="store_true", help="print the result as JSON")


def run(arguments: Namespace) -> int:
    if not arguments.watch:
        return _check(arguments)
    while True:
        before = _stamps(arguments)
        print("\033[2J\033[H" if sys.stdout.isatty() else "", end="")
        try:
            _check(arguments)
        except (InputError, OSError) as error:  # an editor may be halfway through saving
            if not before:
                raise
            print(one_line(str(error)))
        print("\nWatching for changes. Press Ctrl-C to stop.", flush=True)
        while _stamps(arguments) == before:
            time.sleep(_POLL_SECONDS)


def _stamps(arguments: Namespace) -> dict[Path, tuple[int, int]]:
    folder = (arguments.dir / (arguments.assignment or "any")).parent
    stamps = {}
    for path in folder.iterdir():
        if path.suffix.lower() in SUFFIXES:
            with suppress(OSError):
                stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
    return stamps


def _check(arguments: Namespace) -> int:
    checked = check_work(arguments.dir, arguments.assignment, arguments.step, arguments.seed)
    reports = [each.report for each in checked]
    if arguments.json:
        steps = [
            {"assignment": report.assignment, "score": step.score, **asdict(step)}
            for report in reports
            for step in report.steps
        ]
        totals = {key: sum(getattr(r, key) for r in reports) for key in ("score", "max_score")}
        print(
            json.dumps({**totals, "steps": steps, "notes": [n for r in reports for n in r.notes]})
        )
    else:
        print(_text(checked))
    return int(any(report.first_unfinished for report in reports))


def _text(checked: list[Checked]) -> str:
    path, report = current(checked)
    parts = ["\n".join(headline(each.report) for each in checked)] if checked[1:] else []
    parts.append(progress(report))
    if step := report.first_unfinished:
        parts.append(explain(step))
        if step.failure:
            handout = f"Read about {step.name} in {report.assignment}.md."
            parts.append(
                f"{handout}\nFor a hint, run: minitext hint {report.assignment} {step.name}"
            )
    elif len(report.steps) > 1:
        how = f"python {path.name}" if path.suffix == ".py" else "it is at the end of the notebook"
        when = "See to the notes above, and then" if report.notes else "Now"
        parts.append(f"Every step passes. {when} run the study: {how}")
    return "\n\n".join(parts)
