"""Grade a class. DIR gets grades.csv, canvas.csv, class.html and a feedback file a student."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.core.printing import Grid
from minitext.course import catalogue
from minitext.course.grade.choosing import choose, codes_to_grade
from minitext.course.grade.config import read_points
from minitext.course.grade.gradebook import result_files
from minitext.course.grade.marking import grade_codes
from minitext.course.grade.results_folder import check_destination, replace_results
from minitext.course.grade.roster import read_roster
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
    inputs = [arguments.submissions, arguments.roster, arguments.config]
    check_destination(out, inputs, arguments.overwrite)
    enrolled = read_roster(arguments.roster) if arguments.roster else []
    submissions = read_submissions(arguments.submissions, assignment.name, enrolled)
    codes = [code for each in submissions for code in codes_to_grade(each)]
    reports = grade_codes(assignment.name, codes, points, arguments.seed, arguments.jobs)
    graded = [choose(each, reports) for each in submissions]
    files = result_files(graded, points, arguments.title or assignment.name, arguments.seed)
    for kept in replace_results(out, files):
        print(f"Kept your version of a result as {kept}.")
    rows = [(g.submission.name, f"{g.report.score:g}" if g.report else "-", g.note) for g in graded]
    print(Grid(["student", f"of {sum(points.values()):g}", "note"], rows))
    ungraded = sum(each.report is None for each in graded)
    print(f"\nGraded {len(graded) - ungraded} of {len(graded)}. Open {out / 'class.html'}.")
    if ungraded:
        print(f"{ungraded} could not be graded, and got no mark; the notes say why.")
