"""One run of `grade`, from the download to the folder of results."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from minitext.core.errors import InputError
from minitext.core.progress import listener
from minitext.core.spreadsheets import csv_text
from minitext.course.grade import canvas, gradebook, moodle
from minitext.course.grade.candidates import listed
from minitext.course.grade.choosing import choose, codes_to_grade
from minitext.course.grade.classpage import class_page
from minitext.course.grade.copying import Pair, answer_key, similar_pairs
from minitext.course.grade.marks import MarkSheet, is_filled_in
from minitext.course.grade.memory import Memory
from minitext.course.grade.results_folder import check_destination, replace_results
from minitext.course.grade.roster import read_roster
from minitext.course.grade.settling import Settled, apply_choices, rows_to_fill, settle
from minitext.course.grade.submissions import read_submissions
from minitext.course.plan import Plan, read_plan
from minitext.course.ready import ready_in_most


class Run(NamedTuple):
    plan: Plan
    results: list[Settled]
    pairs: list[Pair]
    moved: list[tuple[str, float | None, float | None]]
    regraded: int | None  # how many files; None unless this is a rerun
    marks: Path
    kept: list[Path]
    column: tuple[str, float] | None  # in Canvas's export, and what it is worth


def grade_class(
    assignment: str, out: Path, given: Mapping[str, Any], overwrite: bool, jobs: int | None
) -> Run:
    """`given` has those of the settings that `Memory` need not supply."""
    memory = Memory(out, assignment)
    settings = memory.settings(given)
    seed, roster, title = settings["seed"] or 0, settings["roster"], settings["title"]
    marks = settings["marks"] or out / "marks.csv"
    plan = read_plan(settings["config"], assignment)
    if not settings["submissions"]:
        raise InputError("name the SUBMISSIONS: a Canvas or Moodle zip, or a folder")
    inputs = [*settings["submissions"], roster, settings["config"], settings["marks"]]
    check_destination(out, inputs, overwrite or memory.is_rerun)
    if memory.other_assignment and not settings["marks"] and is_filled_in(marks):
        raise InputError(
            f"{marks} has your marks for {memory.other_assignment}; move it, or choose "
            f"another --out"
        )
    column, worth = canvas.find_column(roster, title or assignment)
    worksheet = moodle.Worksheet.read(roster) if roster else None
    enrolled = read_roster(roster) if roster else []
    submissions = read_submissions(settings["submissions"], assignment, enrolled)
    sheet = MarkSheet(marks, plan, submissions)
    apply_choices(submissions, sheet)

    codes = [code for each in submissions for code in codes_to_grade(each)]
    if not settings["config"] and (ready := ready_in_most(codes)):
        raise InputError(
            f"most files have {listed(sorted(ready))} ready-made, which would score 0; "
            "give the --config that the handout was made with"
        )
    reports = memory.reports(plan, codes, seed, jobs)
    results = [settle(choose(each, reports), plan, sheet) for each in submissions]
    memory.warn_of_changed_work(results, plan)
    moved, pairs = memory.moved(results), _similar(results, assignment)

    feedback = {each.name: gradebook.feedback(each, plan, seed) for each in results}
    texts = {
        f"feedback/{name}": feedback[each.name]
        for name, each in zip(gradebook.file_names(results), results, strict=True)
    }
    texts["grades.csv"] = gradebook.grades(results, plan)
    excused = canvas.excused(roster, column)
    uploaded = [each for each in results if each.graded.submission.student.id not in excused]
    texts["canvas.csv"] = canvas.gradebook(
        uploaded, plan.full_marks, column, worth or plan.full_marks
    )
    texts["similar.csv"] = csv_text([Pair._fields, *pairs])
    texts["class.html"] = class_page(results, plan, title or assignment, seed, pairs, feedback)
    if worksheet:
        summaries = {each.name: gradebook.summary(each, plan) for each in results}
        texts["moodle.csv"] = worksheet.filled(results, plan.full_marks, summaries)
    zips = {
        "canvas-feedback.zip": canvas.feedback_zip(
            results, gradebook.for_canvas(results, plan, seed)
        ),
        "moodle-feedback.zip": moodle.feedback_zip(results, feedback),
    }
    files = {name: text.encode() for name, text in texts.items()}
    kept = replace_results(out, files | {n: z for n, z in zips.items() if z} | memory.as_file())
    sheet.add_blanks(rows_to_fill(results, plan, sheet))
    regraded = memory.regraded if memory.is_rerun else None
    return Run(
        plan, results, pairs, moved, regraded, marks, kept, (column, worth) if worth else None
    )


def _similar(results: list[Settled], assignment: str) -> list[Pair]:
    if not answer_key(assignment):
        listener.get().noted(
            "not compared with the answer key, which only `pip install -e .` finds"
        )
    work = {
        r.name: r.graded.chosen.code for r in results if r.graded.chosen and r.graded.chosen.code
    }
    return similar_pairs(work, assignment, {r.name: r.graded.submission.partners for r in results})
