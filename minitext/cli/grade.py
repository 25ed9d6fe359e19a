"""Grade a class. DIR gets grades.csv, canvas.csv, class.html and a feedback file a student."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.core.printing import Grid
from minitext.course import catalogue
from minitext.course.grade.gradebook import check_destination, write_results
from minitext.course.grade.marking import grade_class, read_points
from minitext.course.grade.submissions import read_submissions


def add_marking_arguments(parser: ArgumentParser) -> None:
    """What `gradescope` takes too."""
    add = parser.add_argument
    add("assignment", metavar="ASSIGNMENT", help="such as clustering")
    add("--config", type=Path, metavar="FILE", help="the steps to grade, and their points")
    add("--seed", type=int, default=0, metavar="N", help="not 0 for inputs that students lack")
    add("--overwrite", action="store_true", help="replace an earlier result")


def add_arguments(parser: ArgumentParser) -> None:
    add_marking_arguments(parser)
    add = parser.add_argument
    add("submissions", type=Path, metavar="SUBMISSIONS", help="a Canvas or Moodle zip, or a folder")
    add("--out", type=Path, default=Path("grades"), metavar="DIR", help="(default: grades)")
    add("--roster", type=Path, metavar="CSV", help="Canvas's export, to list who sent nothing")
    add("--title", help="the assignment's column in Canvas (default: ASSIGNMENT)")
    add("--jobs", type=int, metavar="N", help="submissions at a time (default: one a core)")


def run(arguments: Namespace) -> None:
    assignment, out = catalogue.assignment(arguments.assignment), arguments.out
    points = read_points(arguments.config, assignment)
    check_destination(out, arguments.submissions, arguments.overwrite)
    submissions = read_submissions(arguments.submissions, assignment, arguments.roster)
    graded = grade_class(assignment.name, submissions, points, arguments.seed, arguments.jobs)
    check_destination(out, arguments.submissions, arguments.overwrite)  # time has passed
    write_results(out, graded, points, arguments.title or assignment.name, arguments.seed)
    rows = [(each.student, f"{r.score:g}" if r else "-", each.note) for each, r in graded]
    print(Grid(["student", f"of {sum(points.values()):g}", "note"], rows))
    ungraded = sum(report is None for _, report in graded)
    print(f"\nGraded {len(graded) - ungraded} of {len(graded)}. Open {out / 'class.html'}.")
    if ungraded:
        print(f"{ungraded} could not be graded, and got no mark; the notes say why.")
