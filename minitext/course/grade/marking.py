"""Grade a whole class, on all cores."""

import configparser
import math
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from minitext.core.errors import InputError, check_choice, check_count
from minitext.core.files import read_text
from minitext.core.progress import track
from minitext.course import catalogue
from minitext.course.code import Code
from minitext.course.grade.submissions import Submission
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.results import Report
from minitext.course.steps import Assignment


class Graded(NamedTuple):
    """`report` is None for a submission that could not be graded."""

    submission: Submission
    report: Report | None


def read_points(path: Path | None, assignment: Assignment) -> dict[str, float]:
    """The steps and points under [points] in a config file; without one, the declared ones."""
    if path is None:
        return {name: step.points for name, step in assignment.steps.items()}
    config = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"))
    try:
        config.read_string(read_text(path), str(path))
        points = {name: float(value) for name, value in config.items("points")}
    except (configparser.Error, ValueError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise InputError(f"{path} needs [points] and then lines like `step = 2`: {cause}") from None
    for name in points:
        check_choice(name, f"{assignment.name} step", assignment.steps)
    if not 0 < sum(points.values()) < math.inf or min(points.values()) < 0:
        raise InputError(
            f"the points in {path} must not be negative, and must add up to more than 0"
        )
    return {name: points[name] for name in assignment.steps if name in points}


def grade_class(
    assignment: str,
    submissions: Sequence[Submission],
    points: Mapping[str, float],
    seed: int = 0,
    jobs: int | None = None,
) -> list[Graded]:
    """Everyone's report. Judging takes time too, so each core gets a process of its own."""
    jobs = os.cpu_count() or 1 if jobs is None else jobs
    check_count(jobs, "the number of jobs")
    codes = list(dict.fromkeys(each.code for each in submissions if each.code))
    context = multiprocessing.get_context("spawn")
    with (
        # Every scratch folder lies in this one, so that none outlives an interrupted run.
        tempfile.TemporaryDirectory(prefix="minitext-", ignore_cleanup_errors=True) as scratch,
        context.Pool(max(1, min(jobs, len(codes))), _prepare_worker, [scratch]) as pool,
    ):
        finished = pool.imap_unordered(partial(_grade, assignment, points, seed), enumerate(codes))
        reports = {
            codes[number]: report for number, report in track(finished, "grading", len(codes))
        }
    return [
        _noted(each, reports[each.code]) if each.code else Graded(each, None)
        for each in submissions
    ]


def _noted(submission: Submission, report: Report) -> Graded:
    """A 0 or a syntax error may be the fault of the file and not the student, so it gets a note."""
    failures = [step.failure for step in report.steps if step.failure]
    remarks = [f"syntax error in {each.where}" for each in failures if each.kind == "syntax"]
    if report.score == 0:
        unwritten = all(failure.kind == "todo" for failure in failures)
        remarks.append(
            "no step is written" if unwritten else f"scored 0, first as {failures[0].reason}"
        )
    note = "; ".join(filter(None, [submission.note, *remarks[:1]]))
    return Graded(replace(submission, note=note), report)


def _prepare_worker(scratch: str) -> None:
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process, which ends us


def _grade(
    assignment: str, points: Mapping[str, float], seed: int, job: tuple[int, Code]
) -> tuple[int, Report]:
    number, code = job
    with Examiner(catalogue.assignment(assignment), code, seed) as examiner:
        return number, examiner.report(points)
