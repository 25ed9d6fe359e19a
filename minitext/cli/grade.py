"""Grade a class into DIR, where class.html shows the results and marks.csv takes your own marks.
Run it again to take those in: the settings are remembered."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.core.printing import Grid, one_line
from minitext.course.grade.run import Run, grade_class


def add_marking_arguments(parser: ArgumentParser) -> None:
    """What `gradescope` takes too."""
    add = parser.add_argument
    add("assignment", metavar="ASSIGNMENT", help="such as clustering")
    add("--config", type=Path, metavar="FILE", help="the steps to grade, and their points")
    add("--seed", type=int, metavar="N", help="not 0 for inputs that students lack")
    add("--overwrite", action="store_true", help="replace an earlier result")


def add_arguments(parser: ArgumentParser) -> None:
    add_marking_arguments(parser)
    add = parser.add_argument
    add("submissions", nargs="*", type=Path, metavar="SUBMISSIONS", help="zips or folders of work")
    add("--out", type=Path, default=Path("grades"), metavar="DIR", help="(default: grades)")
    add("--roster", type=Path, metavar="CSV", help="Canvas's export, or Moodle's worksheet")
    add("--marks", type=Path, metavar="FILE", help="your own marks (default: marks.csv in DIR)")
    add("--title", help="the assignment's column in Canvas (default: ASSIGNMENT)")
    add("--jobs", type=int, metavar="N", help="submissions at a time (default: one a core)")


def run(arguments: Namespace) -> None:
    out = arguments.out
    done = grade_class(
        arguments.assignment, out, vars(arguments), arguments.overwrite, arguments.jobs
    )
    for kept in done.kept:
        print(f"Kept your version of a result as {kept}.")
    print(_everyone(done) if done.regraded is None else _changes(done))
    without = [each for each in done.results if each.total is None]
    graded = len(done.results) - len(without)
    print(f"\nGraded {graded} of {len(done.results)}. Open {out / 'class.html'}.")
    if waiting := sum(each.notes[0].endswith("not marked yet") for each in without):
        print(f"{waiting} have their code marked, and wait for your written marks in {done.marks}.")
    if len(without) > waiting:
        print(
            f"{len(without) - waiting} got no mark, and are in no upload; the notes say why. "
            f"Settle them in {done.marks}."
        )
    if done.column:
        print(one_line("canvas.csv fills the column {}, out of {:g}.".format(*done.column)))
    if done.pairs:
        print(f"Pairs with similar code: {len(done.pairs)}.")


def _everyone(done: Run) -> str:
    rows = [(each.name, _shown(each.total), "; ".join(each.notes)) for each in done.results]
    return str(Grid(["student", f"of {done.plan.full_marks:g}", "note"], rows))


def _changes(done: Run) -> str:
    lines = [f"Files graded afresh: {done.regraded}. Totals that moved: {len(done.moved)}."]
    if done.moved:
        rows = [(name, _shown(was), _shown(now)) for name, was, now in done.moved]
        lines.append(Grid(["student", "was", "is"], rows).text())
    for each in done.results:
        changed = (note for note in each.notes if note.endswith("since you marked it"))
        lines += [one_line(f"{each.name}: {note}.") for note in changed]
    return "\n".join(lines)


def _shown(total: float | None) -> str:
    return "-" if total is None else f"{total:g}"
