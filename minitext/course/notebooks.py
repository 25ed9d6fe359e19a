"""Checking from inside a notebook: the cells that were run, beside the file that will be graded."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from minitext.core.errors import InputError, check_choice
from minitext.course import catalogue
from minitext.course.checking import points_to_check
from minitext.course.code import Code, read_code_file
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.feedback import explain, progress
from minitext.course.judge.results import Report, StepResult
from minitext.course.plan import plan_in


def check(assignment: str, history: Sequence[str], step: str | None = None) -> None:
    """Check one step, or all, as the cells that were run so far define them."""
    declared = catalogue.assignment(assignment)
    if step:
        check_choice(step, f"{assignment} step", declared.steps)
    points = points_to_check(plan_in(Path(), assignment), step)
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    typed = shell.history_manager.input_hist_raw if shell else history  # with their magics
    run = Code.of_notebook({f"In [{number}]": cell for number, cell in enumerate(typed)})
    with Examiner(declared, run) as examiner:
        # Notes on the whole history may be about cells that have since been corrected.
        report = Report(assignment, examiner.report(points).steps, list(examiner.trials.notes))
    result = report.first_unfinished or report.steps[-1]
    notes = [f"Note: {note}" for note in report.notes]
    news = explain(result) if report.first_unfinished else "Every step passes. Now run the study."
    parts = [explain(result), *notes] if step else [progress(report), news]
    if result.failure:
        parts.append(f"For a hint, run: {'%' if _has_magic(shell) else '!'}minitext hint "
                     f"{assignment} {result.name}")  # fmt: skip
    name = (
        shell.user_ns.get("__vsc_ipynb_file__", shell.user_ns.get("__session__")) if shell else ""
    )
    if saved := _saved_notebook(assignment, run, name or os.environ.get("JPY_SESSION_NAME", "")):
        with Examiner(declared, saved) as examiner:
            parts += _differences(report, examiner.report(points))
    elif not step:
        parts.append("No saved notebook was found here. Download it, and check that file too.")
    print("\n\n".join(parts))


def _has_magic(shell: object) -> bool:
    return bool(shell and shell.find_line_magic("minitext"))  # type: ignore[attr-defined]


def _saved_notebook(assignment: str, run: Code, name: str) -> Code | None:
    """The file that Jupyter names or else, of those here, the most like the cells that were run."""
    named = Path(Path(name).name)
    found = []
    for path in [named] if named.suffix == ".ipynb" and named.exists() else Path().glob("*.ipynb"):
        with suppress(InputError, OSError):
            code = read_code_file(path)
            if assignment in catalogue.assignments_of(code.defined_names()):
                found.append((len(set(code.cells) & set(run.cells)), path.stat().st_mtime, code))
    return max(found, key=lambda each: each[:2])[2] if found else None


def _differences(run: Report, saved: Report) -> list[str]:
    pairs = zip(run.steps, saved.steps, strict=True)
    differing = [(here, there) for here, there in pairs if here.score != there.score]
    if not differing:
        return []
    here, there = differing[0]
    names = ", ".join(step.name for step, _ in differing)
    news = f"The saved notebook, which is what gets graded, differs in {names}."
    return [f"{news} {_why(here, there)}", *(f"Note: {note}" for note in saved.notes)]


def _why(here: StepResult, there: StepResult) -> str:
    if there.failure is None:
        return f"There, {here.name} is right. If you save now, it will not be."
    if there.failure.kind == "todo":
        return f"There, {here.name} is not written yet. Save the notebook."
    return (
        "If you have saved, then a cell was changed, moved or deleted after you ran it. "
        f"Read from top to bottom, the file gives:\n\n{explain(there)}"
    )
