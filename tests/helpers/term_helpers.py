"""A handout of two steps and a question, and a student who fills it in."""

import csv
import io
import zipfile
from pathlib import Path

from course_helpers import with_body

CONFIG = "[points]\ndot_product = 1\ndist_matrix = 3\n[written]\nwhy = 4 Why divide; by lengths?\n"
DOT = "return sum(x * y for x, y in zip(a, b))"
MATRIX = "return [[1 - cosine_sim(a, b) for b in vecs] for a in vecs]"


def handed_out(run, options=""):
    run(f"handout clustering --config c.ini --out h.zip --overwrite {options}")
    with zipfile.ZipFile("h.zip") as archive:
        archive.extractall()
        return Path(archive.namelist()[0]).parent


def answered(stub, matrix=MATRIX, answer="So that length is nothing."):
    script = with_body("dist_matrix", matrix, with_body("dot_product", DOT, stub))
    return script.replace("## Answer why\n", f"## Answer why\n{answer}\n")


def rows_of(path):
    return list(csv.reader(io.StringIO(Path(path).read_text(encoding="utf-8-sig"))))
