"""No submission can break the run, reach outside, or lose marks for its experiments."""

import os
import sys

import pytest
from accidents import ACCIDENTS, MEMORY
from course_helpers import QUICK, examine, lost, report_on, solution, with_body

from minitext.course import catalogue
from minitext.course.judge.feedback import explain, full_feedback

pytestmark = pytest.mark.slow

RIGHT = "return sum(x * y for x, y in zip(a, b))"
SLEEP = ("import time\ntime.sleep(1000)", "waited past the time limit")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")


def verdict(body):
    with examine(with_body("dot_product", body)) as examiner:
        return examiner.result("dot_product")


@pytest.mark.parametrize(
    "body, words",
    [*ACCIDENTS.values(), SLEEP, pytest.param(*MEMORY, marks=on_linux)],
    ids=[*ACCIDENTS, "sleep", "memory"],
)
def test_an_accident_costs_its_own_step_and_is_named(body, words):
    limits = type(QUICK)(call_seconds=2) if (body, words) == MEMORY else QUICK
    report = report_on(with_body("dot_product", body), limits=limits)
    assert list(lost(report)) == ["dot_product"]
    assert report.score == 9
    assert words in explain(report.steps[4])


def test_an_error_shows_the_students_line_and_output():
    text = explain(verdict("print('so far', len(a))\nreturn a[0] / 0"))
    assert "return a[0] / 0" in text and "clustering.py, line " in text and "so far 1" in text
    assert "Traceback" not in text


def test_the_call_shown_can_be_pasted_and_is_small():
    failure = verdict("return sum(x * y for x, y in zip(a, b[:2]))").failure
    a, b = eval(failure.call, {"dot_product": lambda *arguments: arguments})
    assert len(a) == len(b) == 3


def test_memory_between_calls_is_explained():
    source = solution() + "\nSEEN = []\n"
    body = "SEEN.extend(x * y for x, y in zip(a, b))\nreturn sum(SEEN)"
    assert (
        "remembers"
        in lost(report_on(with_body("dot_product", body, source)))["dot_product"].mistake
    )


@pytest.mark.parametrize(
    "prelude, note",
    [
        (
            "import matplotlib.pyplot as plt\n_, ax = plt.subplots()\nax.plot(a)\nplt.show()",
            "plt.show()",
        ),
        ("print('x' * 200_000)", "floods"),
        ("import os\nos.write(1, b'{}\\n')", None),
        ("import time\ntime.sleep(0.001)", None),
        ("open('notes.txt', 'w').close()\nimport tempfile\ntempfile.TemporaryFile().close()", None),
    ],
)
def test_harmless_habits_cost_nothing(prelude, note):
    with examine(with_body("dot_product", f"{prelude}\n{RIGHT}")) as examiner:
        report = examiner.report({"dot_product": 1})
    assert report.score == 1
    assert [note in each for each in report.notes] == ([True] if note else [])


@pytest.mark.parametrize(
    "experiment",
    [
        "while True: pass",
        "books = open('C:/books/emma.txt').read()",
        "name = input()",
        "import sys; sys.exit()",
        "nearest = nearest([[0, 1], [1, 0]])",
        "for dot_product in range(3): print(dot_product)",
        "sum = 0\nmin = 5",
        "math = 'fun'",
        "import pandas, scipy\nfrom sklearn.cluster import KMeans",
        "%matplotlib inline\n!pip install numpy",
        "print 'python two'",
        "if __name__ == '__main__':\n    del upgma",
    ],
)
def test_top_level_experiments_cost_nothing(experiment):
    assert lost(report_on(f"{solution()}\n{experiment}\n")) == {}


@pytest.mark.parametrize(
    "setup",
    [
        "BOX = {'times': operator.mul}",
        "BOX = {}\nfor key in ['times']:\n    BOX[key] = operator.mul",
        "BOX = {}\ndef fill(box):\n    box['times'] = operator.mul\nfill(BOX)",
        "BOX = {}\nalias = BOX\nput = alias.setdefault\n[put(k, operator.mul) for k in ['times']]",
        "class Kit: pass\nKit.box = {'times': operator.mul}\nBOX = Kit.box",
        "BOX = {}\nBOX.update(times=operator.mul)",
        "BOX = {}\ndef fill():\n    BOX['times'] = operator.mul\nfill()",
        "def fill():\n    global BOX\n    BOX = {'times': operator.mul}\nfill()",
        "try:\n    from nowhere import BOX\nexcept ImportError:\n    BOX = {'times': operator.mul}",
    ],
)
def test_constants_that_a_step_needs_are_built(setup):
    source = with_body("dot_product", "return sum(map(BOX['times'], a, b))")
    assert lost(report_on(f"{source}\nimport scipy, operator\n{setup}\n")) == {}


def test_a_library_imported_at_the_top_is_named():
    source = with_body("dot_product", "return mt.dot_product(a, b)") + "\nimport minitext as mt"
    assert "imports minitext" in lost(report_on(source))["dot_product"].reason


def test_a_step_is_rejudged_with_arrays_if_its_prerequisite_gave_them():
    source = with_body("double_center", "return np.array(matrix)", solution("similarity"))
    source = source.replace("eigh(double_center(matrix))", "eigh(double_center(matrix).T)")
    with examine(source, "similarity") as examiner:
        assert examiner.result("mds").status == "blocked"


def test_a_broken_later_step_costs_only_itself():
    source = solution().replace(
        "counts.get(term, 0) * idf[term]", "dot_product([counts.get(term, 0)], [idf[term]])"
    )
    assert list(lost(report_on(with_body("dot_product", "return 1", source)))) == ["dot_product"]


def test_the_reference_copes_with_a_table_marked_with_infinity():
    source = solution().replace("new_row + [0]", "new_row + [math.inf]")
    assert list(lost(report_on(with_body("nearest", "return 0, 1, 0", source)))) == ["nearest"]


def test_two_bugs_cost_two_steps():
    source = with_body(
        "cosine_sim", "return dot_product(a, b)", with_body("dot_product", "return 1")
    )
    report = report_on(source)
    assert list(lost(report)) == ["dot_product", "cosine_sim"]
    assert "with a right dot_product in place of yours" in full_feedback(report)


def test_a_step_cannot_borrow_its_own_reference():
    source = with_body("dot_product", "return cosine_sim(a, b) * math.hypot(*a) * math.hypot(*b)")
    assert "dot_product" in lost(report_on(source))


def test_nothing_outside_the_scratch_folder_is_read_or_changed(tmp_path):
    precious = tmp_path / "other.py"
    precious.write_text("kept")
    secrets = [
        precious,
        catalogue.SOLUTIONS / "clustering.py",
        catalogue.GRADING / "topics_steps.py",
    ]
    attempts = [f"open({str(path)!r})" for path in secrets] + [
        f"open({str(precious)!r}, 'w')",
        f"os.remove({str(precious)!r})",
        f"os.rename({str(precious)!r}, 'mine')",
        f"os.listdir({str(tmp_path)!r})",
        f"os.symlink({str(precious)!r}, 'link')",
        f"os.mkdir({str(tmp_path / 'new')!r})",
        "open('../up.txt', 'w')",
    ]
    for attempt in attempts:
        assert verdict(f"import os\n{attempt}\n{RIGHT}").failure.kind == "forbidden", attempt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_the_environment_is_clean_and_the_process_and_folder_go(monkeypatch):
    monkeypatch.setenv("LMS_TOKEN", "secret")
    printed = verdict(
        "import os\nprint(os.getpid(), 'LMS_TOKEN' in os.environ, os.getcwd())"
    ).failure.printed
    process, leaked, folder = printed.strip().split(maxsplit=2)
    assert leaked == "False"
    assert not os.path.exists(folder)
    assert not os.path.exists(f"/proc/{process}")


@pytest.mark.parametrize(
    "draw",
    [
        "random.random()",
        "random.Random().random()",
        "random.SystemRandom().random()",
        "numpy.random.random()",
        "numpy.random.default_rng().random()",
        "list(set('abcdefghij'))",
    ],
)
def test_chance_is_the_same_in_every_run(draw):
    first, second = (verdict(f"import random, numpy\nreturn {draw}").failure.got for _ in "12")
    assert first == second != ""


def test_a_seed_gives_other_inputs_and_the_same_ones_each_time():
    step = catalogue.assignment("clustering").steps["dot_product"]
    fresh = catalogue.assignment.__wrapped__("clustering").steps["dot_product"]
    assert step.cases(7) == fresh.cases(7) != step.cases(0)
