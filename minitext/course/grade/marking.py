"""Grade many files, on all cores."""

import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from minitext.core.errors import InputError, check_count
from minitext.core.progress import track
from minitext.course import catalogue
from minitext.course.code import Code
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.results import Report

_TRIES = 3


def grade_codes(
    assignment: str, codes: Sequence[Code], points: Mapping[str, float], seed: int, jobs: int | None
) -> dict[Code, Report]:
    """A report on each. Judging takes time too, so each core gets a process of its own."""
    jobs = min(os.cpu_count() or 1, 61) if jobs is None else jobs  # Windows allows no more
    check_count(jobs, "the number of jobs")
    reports: dict[Code, Report] = {}
    # Every scratch folder lies in this one, so that none outlives an interrupted run.
    with tempfile.TemporaryDirectory(prefix="minitext-", ignore_cleanup_errors=True) as scratch:
        for _ in range(_TRIES):
            if not (waiting := [code for code in dict.fromkeys(codes) if code not in reports]):
                break
            context = multiprocessing.get_context("spawn")
            pool = ProcessPoolExecutor(
                min(jobs, len(waiting)), context, _prepare_worker, (scratch,)
            )
            try:
                jobs_of = {pool.submit(_grade, assignment, c, points, seed): c for c in waiting}
                for finished in track(as_completed(jobs_of), "grading", len(jobs_of)):
                    reports[jobs_of[finished]] = finished.result()
            except BrokenProcessPool:  # something killed a worker, so the rest get new ones
                continue
            finally:
                for worker in multiprocessing.active_children():
                    worker.kill()
                pool.shutdown(cancel_futures=True)
    if not reports.keys() >= set(codes):
        raise InputError("the grading processes keep being killed; is the computer out of memory?")
    return reports


def _prepare_worker(scratch: str) -> None:
    tempfile.tempdir = scratch
    for ending in ("SIGINT", "SIGHUP"):  # these are for the main process, which ends us
        if hasattr(signal, ending):
            signal.signal(getattr(signal, ending), signal.SIG_IGN)
    threading.Thread(target=_end_with_the_main_process, daemon=True).start()


def _end_with_the_main_process() -> None:
    if main_process := multiprocessing.parent_process():
        main_process.join()
        os._exit(1)


def _grade(assignment: str, code: Code, points: Mapping[str, float], seed: int) -> Report:
    with Examiner(catalogue.assignment(assignment), code, seed) as examiner:
        return examiner.report(points)
