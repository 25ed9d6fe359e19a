"""Build a Gradescope autograder, and be the program that it runs."""

import json
import os
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from minitext.core.archives import zip_bytes
from minitext.core.files import read_text, write_whole
from minitext.course import catalogue
from minitext.course.code import Code
from minitext.course.grade.candidates import read_download
from minitext.course.grade.choosing import choose, codes_to_grade
from minitext.course.grade.roster import Student
from minitext.course.grade.submissions import Submission
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.feedback import explain, headline
from minitext.course.judge.results import Report
from minitext.course.packaging import package_files

_SECONDS = 480  # Gradescope stops at 600, and then gives 0 whatever was earned
_CUT_OFF = "The autograder was cut off before it finished. Please tell your instructor."
_LATER = "Your file was received and graded. Its marks and feedback will appear later."
_SCRIPTS = {"setup.sh": "gradescope_setup.sh", "run_autograder": "gradescope_run.sh"}


def build_autograder(
    assignment: str, points: Mapping[str, float], seed: int, visibility: str
) -> bytes:
    """A zip of the two scripts, the settings, minitext itself and the checks, but no solution."""
    texts = {name: read_text(Path(__file__).with_name(script)) for name, script in _SCRIPTS.items()}
    settings = {"assignment": assignment, "points": points, "seed": seed, "visibility": visibility}
    texts["settings.json"] = json.dumps(settings)
    return zip_bytes({name: text.encode() for name, text in texts.items()} | package_files())


def run_autograder(root: Path) -> None:
    """Grade root/submission. The results are saved after each step, in case the run is cut off."""
    settings = json.loads((root / "source" / "settings.json").read_bytes())
    assignment, points = catalogue.assignment(settings["assignment"]), settings["points"]
    visibility = settings["visibility"]
    submission = Submission(Student(""), has_sent=True)
    submission.add_files(read_download(root / "submission", assignment.name), -1, None)
    user = "nobody" if sys.platform != "win32" and os.geteuid() == 0 else None
    codes, end = codes_to_grade(submission), time.monotonic() + _SECONDS
    reports: dict[Code, Report] = {}
    for code in codes:
        with Examiner(assignment, code, settings["seed"], user=user) as examiner:
            for done in range(1, len(points) + 1):
                # Each step may take half of what is left, so a slow one cannot starve the rest.
                examiner.trials.session.until = (time.monotonic() + end) / 2
                reports[code] = examiner.report(dict(list(points.items())[:done]))
                if len(codes) == 1 and done < len(points):
                    _save(root, reports[code], _CUT_OFF, visibility)
    graded = choose(submission, reports)
    if graded.report:
        lines = [headline(graded.report), *graded.notes, *graded.report.notes]
        # Gradescope shows this part at once, whatever it does with the tests.
        _save(
            root, graded.report, "\n".join(lines) if visibility == "visible" else _LATER, visibility
        )
    else:
        advice = f"Submit one file, {assignment.name}.py or {assignment.name}.ipynb."
        _save(root, Report(assignment.name, []), f"Nothing was graded ({graded.note}). {advice}")


def _save(root: Path, report: Report, output: str, visibility: str = "visible") -> None:
    tests = [
        {
            "name": step.name,
            "number": str(number),
            "score": step.score,
            "max_score": step.points,
            "status": "failed" if step.failure else "passed",
            "output": explain(step),
            "output_format": "text",
            "visibility": visibility,
        }
        for number, step in enumerate(report.steps, 1)
    ]
    results = {"score": report.score, "output": output, "output_format": "text", "tests": tests}
    write_whole(root / "results" / "results.json", json.dumps(results, indent=1))


if __name__ == "__main__":
    run_autograder(Path.cwd())
