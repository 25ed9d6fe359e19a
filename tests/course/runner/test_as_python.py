"""Python decides what a file means. Only where that fails is a line set aside, and then named."""

import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
from course_helpers import QUICK, RIGHT, examine, lost, report_on, solution, with_body
from hypothesis import given, settings
from hypothesis import strategies as st

from minitext.course.judge.feedback import explain
from minitext.course.judge.sandbox import Limits
from minitext.course.judge.session import CheckerError

DOT = "sum(x * y for x, y in zip(a, b))"


def outcome(body, above="", below="", limits=QUICK):
    source = with_body("dot_product", body).replace(
        "\ndef term_freqs", f"\n{above}\ndef term_freqs"
    )
    report = report_on(f"{source}\n{below}\n", limits=limits)
    return lost(report), "\n".join(report.notes)


@pytest.mark.parametrize(
    "above, body",
    [
        ("W = {}\nfor id in range(3):\n    W[id] = 1", f"return W[2] * {DOT}"),
        ("calls = 0", f"global calls\ncalls += 1\nreturn {DOT}"),
        ("import numpy as np", f"return np.longdouble({DOT})"),
        ("max = 1", f"return max * {DOT}"),
    ],
)
def test_what_is_right_under_python_passes_with_no_note(above, body):
    assert outcome(body, above) == ({}, "")


@pytest.mark.parametrize(
    "above, below, named",
    [
        ("K = 1\nx = 0\nwhile x < 10**12:\n    x += 1", "", "while x < 10**12:"),
        ("K = 1", "K = 2", "K = 2"),
        ("K = 1\nsum = 0", "", "sum = 0\n  because it hides sum"),
        ("K = 1", "dot_product = dot_product([1], [2])", "hides dot_product"),
        ("K = 1", "name = input()", "name = input()"),
        ("K = 1", "import os\nos._exit(0)", "os._exit(0)"),
        ("K = 1", "def dot_product(a, b):\n    raise NotImplementedError", "hides dot_product"),
    ],
)
def test_an_experiment_costs_nothing_and_its_line_is_named(above, below, named):
    failures, notes = outcome(f"return K * {DOT}", above, below)
    assert failures == {} and "Set aside" in notes and named in notes


def test_every_line_that_is_set_aside_is_named():
    notes = "\n".join(report_on("1 / 0\n" * 8 + RIGHT).notes)
    assert all(f"line {number}" in notes for number in range(1, 9))


def test_a_changed_constant_is_put_back():
    report = report_on(solution("prediction") + "\nENDINGS['s'] = 'is'", "prediction")
    assert lost(report) == {} and "ENDINGS['s'] = 'is'" in report.notes[0]


def test_the_file_runs_once_however_many_steps_fail():
    counting = "open('runs', 'a').write('x')\nRUNS = open('runs').read()"
    source = with_body("upgma", "print(RUNS)", with_body("dot_product", "return 0"))
    assert lost(report_on(f"{source}\n{counting}"))["upgma"].printed == "x\n"


def test_a_name_from_the_main_block_is_explained():
    failures, _ = outcome(
        f"return DEBUG or {DOT}", below="if __name__ == '__main__':\n    DEBUG = 0"
    )
    assert "That block is not run" in failures["dot_product"].reason


@pytest.mark.parametrize(
    "damage",
    [
        "math.sqrt = math.log = None",
        "import builtins\nbuiltins.sum = builtins.len = builtins.isinstance = 0",
        "import statistics\nstatistics.fsum = None",
        "globals()['math'] = None",
        "FACTORS.clear()",
        "sys.setrecursionlimit(20)",
    ],
)
def test_one_steps_damage_does_not_reach_the_next(damage):
    source = with_body("all_terms", f"{damage}\nreturn 0") + "\nFACTORS = [1]"
    body = "import statistics\nreturn FACTORS[0] * statistics.fsum(x * y for x, y in zip(a, b))"
    assert list(lost(report_on(with_body("dot_product", body, source)))) == ["all_terms"]


def test_a_broken_step_is_replaced_under_its_other_names_too():
    source = with_body("cosine_sim", "return WAYS['dot'](a, b) / math.hypot(*a) / math.hypot(*b)")
    source = with_body("dot_product", "return 1", source) + "\nWAYS = {'dot': dot_product}"
    assert list(lost(report_on(source))) == ["dot_product"]


def test_an_exception_that_cannot_describe_itself_is_named():
    above = "class Odd(Exception):\n    def __str__(self):\n        raise self"
    assert outcome("raise Odd", above)[0]["dot_product"].reason == "it raised Odd"


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_numpy_may_be_installed_as_a_link_for_each_file(tmp_path):
    for folder in Path(np.__file__).parents[1].glob("numpy*"):
        shutil.copytree(
            folder, tmp_path / folder.name, copy_function=lambda a, b: Path(b).symlink_to(a)
        )
    with patch.object(np, "__path__", [str(tmp_path / "numpy")]):
        assert lost(report_on(solution("authorship"), "authorship", limits=Limits())) == {}


def test_a_checker_that_cannot_load_numpy_gives_no_mark(tmp_path):
    with patch.object(np, "__path__", [str(tmp_path)]), pytest.raises(CheckerError, match="NumPy"):
        report_on(solution("authorship"), "authorship")


def test_a_right_but_quadratic_step_keeps_its_point_and_is_told():
    body = "return {n: {w: t.split().count(w) for w in t.split()} for n, t in zip(names, text)}"
    with examine(with_body("term_freqs", body)) as examiner:
        report = examiner.report({"term_freqs": 1, "all_terms": 1})
    assert report.score == 2
    assert [note.split()[0] for note in report.notes if "too slow for books" in note] == [
        "term_freqs"
    ]


@pytest.mark.parametrize("body", ["sum((x - y) ^ 2 for", "sum(int(x - y) ^ 2 for"])
def test_a_caret_is_named_whether_or_not_it_raises(body):
    source = with_body(
        "euclidean", f"return abs({body} x, y in zip(a, b))) ** 0.5", solution("similarity")
    )
    with examine(source, "similarity") as examiner:
        assert "not ^" in explain(examiner.result("euclidean"))


PIECES = [
    "K = 1", "K = 2", "K += 1", "K -= 1", "del K", "W = {}", "W = {2: 1}", "W[2] = 5",
    "for id in range(3):\n    W[id] = 1", "for K in range(2):\n    pass", "sum = 0", "del sum",
    "zip = lambda *rows, z=zip: z(*rows)", "from math import *", "from builtins import sum",
    "def helper(x):\n    return x", "def helper(x):\n    return x * K", "helper = abs",
    "def reset():\n    global K\n    K = 1\nreset()", "class Box:\n    K = 1\nK = Box.K",
    "dot_product = logged(dot_product)", "dot_product = dot_product([1], [1])",
    "result = dot_product([1], [2])", "print(calls)", "calls = 0", "x = [K for K in range(3)]",
    "if __name__ == '__main__':\n    K = 7", "try:\n    1 / 0\nexcept Exception:\n    K = 1",
]  # fmt: skip
OPENING = """K, W, calls = 1, {2: 1}, 0
def helper(x):
    return x
def logged(function):
    def wrapper(*arguments):
        global calls
        calls += 1
        return function(*arguments)
    return wrapper"""
STEP = f"@logged\ndef dot_product(a, b):\n    return helper(K * W[2] * {DOT})"
ORACLE = """import sys
module = {"__name__": "submission"}
try:
    exec(sys.argv[1], module)
except Exception:
    sys.exit(2)
sys.exit(int([module["dot_product"]([1, -2], [3, b]) for b in (1, 4)] != [1, -5]))"""


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=7), st.integers(0, 7))
@pytest.mark.slow
def test_a_messy_file_is_held_to_plain_python(pieces, place):
    source = "\n".join([OPENING, *pieces[:place], STEP, *pieces[place:]])
    python = subprocess.run([sys.executable, "-S", "-c", ORACLE, source], capture_output=True)
    with examine(source) as examiner:
        report = examiner.report({"dot_product": 1})
    has_set_aside = any("Set aside" in note for note in report.notes)
    if python.returncode == 0:
        assert report.score == 1 and not has_set_aside
    else:  # it passes only by setting something aside, and then it says so
        assert report.score == 0 or has_set_aside
