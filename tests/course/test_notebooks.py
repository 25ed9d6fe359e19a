"""In a real kernel, the check agrees with the saved file's grade or says why not."""

import json
import re

import pytest
from course_helpers import RIGHT, lost, notebook_of

from minitext.course import catalogue
from minitext.course.code import read_code
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.feedback import full_feedback
from minitext.course.weaving import make_notebook, stub_of

pytestmark = pytest.mark.slow

CELLS = [
    "".join(cell["source"])
    for cell in json.loads(make_notebook("clustering", RIGHT))["cells"]
    if cell["cell_type"] == "code"
    and not "".join(cell["source"]).startswith(("%minitext", "found = "))
]
[GOOD] = [cell for cell in CELLS if cell.startswith("def dot_product")]
OTHERS = [cell for cell in CELLS if cell != GOOD]
WRONG = "def dot_product(a, b):\n    return 0"
WITH_IMPORT = "def dot_product(a, b):\n    return sum(map(operator.mul, a, b))"
DIFFERS = "The saved notebook, which is what gets graded, differs in dot_product."


@pytest.fixture(scope="module")
def kernel():
    manager, client = pytest.importorskip("jupyter_client.manager").start_new_kernel()
    yield client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def run(kernel, tmp_path):
    """Runs cells in a kernel that has forgotten all earlier ones, and gives what the last shows."""

    def run(*cells):
        for cell in cells:
            messages = []
            reply = kernel.execute_interactive(cell, output_hook=messages.append, timeout=120)
        offered = [each["text"] for each in reply["content"].get("payload", []) if "text" in each]
        return "".join([*(message["content"].get("text", "") for message in messages), *offered])

    run(f"import os; os.chdir({str(tmp_path)!r}); get_ipython().reset()", "")
    return run


def graded(text):
    with Examiner(catalogue.assignment("clustering"), read_code(text.encode(), "n.ipynb")) as each:
        return each.report()


@pytest.mark.parametrize(
    "typed, saved, score, says",
    [
        ([GOOD, WRONG, GOOD], [GOOD, WRONG], 9, "dot_product is defined twice: in hw.ipynb, cell"),
        (["import operator", WITH_IMPORT], [WITH_IMPORT], 9, "name 'operator' is not defined"),
        ([GOOD], [WRONG], 9, "hw.ipynb, cell 12, line 1: def dot_product"),
        ([GOOD], [stub_of("clustering", "dot_product")], 9, "Save the notebook"),
        ([GOOD], [GOOD, stub_of("clustering", "dot_product"), "def dot_product(a,"], 10, ""),
        *(
            ([WRONG, f"%%{m}\n{GOOD}"], [f"%%{m}\n{GOOD}"], 10, "")
            for m in ("time", "capture", "prun")
        ),
    ],
)
def test_the_check_agrees_with_the_grade_or_says_why_not(run, tmp_path, typed, saved, score, says):
    text = notebook_of(*OTHERS, *saved)
    (tmp_path / "hw.ipynb").write_text(text)
    shown = run(*OTHERS, *typed, "%minitext check clustering")
    assert "10 of 10" in shown and graded(text).score == score
    assert (DIFFERS in shown) == (score != 10) and says in shown


@pytest.mark.parametrize(
    "cells",
    [
        ["def dot_product(a, b):\n    display(0)\n    return sum(x * y for x, y in zip(a, b))"],
        ["%time K = 1", "def dot_product(a, b):\n    return K * sum(x * y for x, y in zip(a, b))"],
        [GOOD, f"%%writefile other.py\n{WRONG}"],
        [GOOD, "len?", "! echo", "x = !echo", "cd .", ">>> 1 + 1\n2", "%%bash\necho def"],
        [GOOD, "check = 5"],
    ],
)
def test_jupyters_own_syntax_means_the_same_to_the_grader(run, tmp_path, cells):
    (tmp_path / "hw.ipynb").write_text(text := notebook_of(*OTHERS, *cells))
    shown = run(*OTHERS, *cells, "%minitext check dot_product")
    assert shown == "dot_product passes.\n"
    report = graded(text)
    assert lost(report) == {} and not any("Set aside" in note for note in report.notes), (
        full_feedback(report)
    )


def test_hints_and_restoring_work_from_a_cell(run):
    assert "%minitext hint clustering dot_product" in run(
        *OTHERS, WRONG, "%minitext check dot_product"
    )
    assert "1. The answer is one number" in run("%minitext hint dot_product")
    assert run("%minitext restore dot_product") == stub_of("clustering", "dot_product")


def test_the_check_cells_of_the_first_release_still_work(run):
    opening = "from minitext.course.notebooks import check"
    cells = [opening, *CELLS, 'check("clustering", In, "upgma")', 'check("clustering", In)']
    assert "10 of 10" in run(*cells)
    report = graded(notebook_of(*cells, "study()"))
    assert (report.score, report.notes) == (10, [])


@pytest.mark.parametrize("name", catalogue.assignment_names())
def test_a_notebook_is_valid_and_sends_nobody_to_a_terminal(name):
    nbformat = pytest.importorskip("nbformat")
    nbformat.validate(nbformat.reads(text := make_notebook(name), 4))
    assert re.findall(r"`(?:minitext|python) [^`]*`", text) == []
