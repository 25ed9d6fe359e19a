"""`python -m benchmarks.grading [N]`: `minitext grade` against pytest on each in turn."""

import csv
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from minitext.course import catalogue

_SAMPLE = 13  # pytest is timed on every 13th, and that is scaled up to the class
BUGS = [
    ("math.log(", "math.log10("),
    ("1 - cosine_sim(a, b)", "cosine_sim(a, b)"),
    ("x * y for", "x + y for"),
    ("new_dist(a_size, b_size,", "new_dist(1, 1,"),
    ("counts.get(term, 0)", "counts[term]"),
]


def write_class(folder, size):
    """Half are right. The rest have a bug or two, and no two files are the same."""
    right = (catalogue.SOLUTIONS / "clustering.py").read_text(encoding="utf-8")
    for number in range(size):
        source = f"{right}\nSTUDENT = {number}\n"
        for old, new in [BUGS[number // 2 % 5], BUGS[number // 10 % 5]] * (number % 2):
            source = source.replace(old, new)
        (folder / f"s{number:03}").mkdir(parents=True)
        (folder / f"s{number:03}" / "clustering.py").write_text(source, encoding="utf-8")


def timed(*words):
    start = time.perf_counter()
    shown = subprocess.run([sys.executable, "-m", *words], capture_output=True, text=True).stdout
    return time.perf_counter() - start, shown


def main(size=200):
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "class"), Path(scratch, "out")
        write_class(folder, int(size))
        ours, _ = timed("minitext", "grade", "clustering", folder, "--out", out)
        again, _ = timed("minitext", "grade", "clustering", "--out", out)
        with open(out / "grades.csv", encoding="utf-8") as file:
            totals = {row["student"]: int(row["total"]) for row in csv.DictReader(file)}
        theirs = 0
        for student, total in list(totals.items())[::_SAMPLE]:
            time_taken, shown = timed(
                "pytest", "-q", catalogue.GRADING, "--submission", folder / student
            )
            theirs += time_taken * len(totals) / len(list(totals)[::_SAMPLE])
            failed = re.findall(r"^FAILED .*check_and_grade_use", shown, re.MULTILINE)
            if " passed" not in shown or 10 - len(failed) != total:
                sys.exit(f"the two disagree about {student}")
        for words in (["clustering"], ["clustering", "new_dist"]):
            checks = [
                timed("minitext", "check", *words, "--dir", folder / "s000") for _ in range(3)
            ]
            print(f"check {' '.join(words)}: {min(checks)[0]:.2f} s")
    print(f"A rerun with nothing changed: {again:.1f} s")
    print(f"{size} submissions: grade {ours:.1f} s, pytest {theirs:.0f} s, {theirs / ours:.0f}x")


if __name__ == "__main__":
    main(*sys.argv[1:])
