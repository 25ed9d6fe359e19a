"""Grade a class into DIR, where class.html shows the results and marks.csv takes your own marks.
Run it again to take those in: the settings are remembered."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.core.printing import Grid, one_line
from minitext.course.grade.run import grade_class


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
    if done.regraded is None:
        rows = [(each.name, _shown(each.total), "; ".join(each.notes)) for each in done.results]
        print(Grid(["student", f"of {done.plan.full_marks:g}", "note"], rows))
    else:
        print(f"Files graded afresh: {done.regraded}. Totals that moved: {len(done.moved)}.")
        if done.moved:
            print(
                Grid(
                    ["student", "was", "is"], [(n, *map(_shown, both)) for n, *both in done.moved]
                ).text()
            )
        for each in done.results:
            for note in (note for note in each.notes if note.endswith("since you marked it")):
                print(one_line(f"{each.name}: {note}."))
    without = sum(each.total is None for each in done.results)
    print(
        f"\nGraded {len(done.results) - without} of {len(done.results)}. Open {out / 'class.html'}."
    )
    if without:
        print(
            f"{without} got no mark, and are in no upload; the notes say why. Settle them "
            f"in {done.marks}."
        )
    if done.pairs:
        print(f"Pairs with similar code: {len(done.pairs)}.")


def _shown(total: float | None) -> str:
    return "-" if total is None else f"{total:g}"
