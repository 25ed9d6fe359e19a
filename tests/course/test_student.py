"""A student's loop, through the command line."""

import json
import os
import subprocess
import sys

import pytest
from course_helpers import NAMES, solution, with_body

from minitext.cli import main
from minitext.course import catalogue
from minitext.course.weaving import make_notebook


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a fresh student's folder, and gives its status and all its output."""
    monkeypatch.chdir(tmp_path)
    main(["start", "."])

    def run(*words):
        capsys.readouterr()
        return main(words), "".join(capsys.readouterr())

    return run


def save(folder, source, name="clustering.py"):
    (folder / name).write_text(source, encoding="utf-8")


def test_a_fresh_folder_scores_nothing_and_says_what_to_do_first(run, tmp_path):
    assert {path.name for path in tmp_path.iterdir()} == {
        n + s for n in NAMES for s in (".py", ".md")
    } | {"figures"}
    status, text = run("check")
    assert status == 1 and "0 of 10 points" in text and "table_shape is not written yet" in text


def test_full_marks_exit_with_0(run, tmp_path):
    save(tmp_path, solution())
    assert run("check", "clustering")[0] == run("check", "clustering", "upgma")[0] == 0
    status, text = run("check")
    assert status == 1 and "most_common is not written yet" in text


def test_json_has_all_four_statuses_and_text_explains_only_the_first(run, tmp_path):
    save(
        tmp_path,
        with_body("dot_product", "return 0", with_body("upgma", "raise NotImplementedError")),
    )
    result = json.loads(run("check", "clustering", "--json")[1])
    assert (result["score"], result["max_score"]) == (8, 10)
    statuses = [step["status"] for step in result["steps"]]
    assert statuses[3:] == ["passed", "failed", "blocked", "blocked", "passed", "passed", "todo"]
    text = run("check")[1]
    assert text.count("  expected  ") == 1 and "right once dot_product is right" in text
    assert "only because of an earlier step" in run("check", "cosine_sim")[1]


def test_hints_come_one_at_a_time(run, tmp_path):
    hints = catalogue.assignment("clustering").steps["term_freqs"].hints
    save(tmp_path, with_body("term_freqs", "return {}"))
    for shown in (1, 2, 3, 3):
        text = " ".join(run("hint", *["term_freqs"][: shown - 1])[1].split())
        assert [hint in text for hint in hints] == [n < shown for n in range(3)]
    assert run("hint", "upgam") == (
        2,
        "minitext: no assignment has a step 'upgam'; did you mean upgma?\n",
    )


def test_start_never_loses_work(run, tmp_path):
    for attempt in ("first", "second"):
        save(tmp_path, attempt)
        run("start", ".")
        assert (tmp_path / "clustering.py").read_text() == attempt
        run("start", ".", "--restore", "clustering")
        assert (tmp_path / "clustering.py").read_text(encoding="utf-8") == catalogue.stub(
            "clustering"
        )
    assert [path.read_text() for path in sorted(tmp_path.glob("*.bak"))] == ["first", "second"]


def test_of_a_script_and_a_notebook_the_worked_one_counts(run, tmp_path):
    run("start", ".", "--notebooks")
    save(tmp_path, make_notebook("clustering", solution()), "clustering.ipynb")
    assert run("check", "clustering")[0] == 0
    save(tmp_path, with_body("upgma", "pass"))
    assert "worked in both" in run("check", "clustering")[1]
    assert (run("check", "clustering.ipynb")[0], run("check", "clustering.py")[0]) == (0, 1)


@pytest.mark.parametrize("words", [["nope"], ["clustering", "nope"], ["--dir", "nope"], ["x.py"]])
def test_a_slip_is_one_sentence(run, words):
    status, text = run("check", *words)
    assert status == 2 and len(text.splitlines()) == 1


def test_watch_checks_again_on_save(run, tmp_path):
    command = [sys.executable, "-m", "minitext", "check", "clustering", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:
        try:
            assert "0 of 10" in watcher.stdout.readline()
            save(tmp_path, solution())
            assert any("10 of 10" in line for line in watcher.stdout)
        finally:
            watcher.terminate()


def test_pytest_grades_a_folder_and_ignores_its_conftest(tmp_path):
    save(tmp_path, with_body("upgma", "return []"))
    save(tmp_path, "raise SystemExit('ran the conftest')", "conftest.py")
    command = [sys.executable, "-m", "pytest", "-q", catalogue.GRADING, "--submission", tmp_path]
    shown = subprocess.run(
        [*command, "-p", "no:cacheprovider"], capture_output=True, text=True
    ).stdout
    assert "3 failed, 27 passed" in shown


@pytest.mark.parametrize("name", ["clustering (1).ipynb", "clustering-Copy1.ipynb", "hw1.py"])
def test_a_file_of_any_name_is_checked(run, tmp_path, name):
    save(tmp_path, make_notebook("clustering", solution()) if "nb" in name else solution(), name)
    assert "clustering  [##########]" in run("check", name)[1]


def test_restoring_in_a_folder_of_notebooks_restores_the_notebook(run, tmp_path):
    run("start", "nb", "--notebooks")
    save(tmp_path / "nb", make_notebook("clustering", solution()), "clustering.ipynb")
    run("start", "nb", "--restore", "clustering")
    assert "0 of 10" in run("check", "clustering", "--dir", "nb")[1]
    assert not list(tmp_path.glob("nb/*.py")) and list(tmp_path.glob("nb/*.ipynb.1.bak"))


def test_a_hint_is_for_the_assignment_that_is_named(run):
    status, text = run("hint", "similarity", "upgma")
    assert status == 2 and "no similarity step 'upgma'" in text


def test_a_random_py_in_the_folder_is_not_taken_for_pythons(tmp_path):
    save(tmp_path, solution())
    for name in ("random.py", "numpy.py", "json.py"):
        save(tmp_path, "raise SystemExit('mine')", name)
    command = [sys.executable, "-m", "minitext", "check", "clustering", "nearest"]
    assert b"1 of 1" in subprocess.run(command, cwd=tmp_path, capture_output=True).stdout


def test_a_long_study_says_which_step_it_is_in_and_writes_utf_8_anywhere(tmp_path):
    slow = solution().replace("    tf = {}\n", "    tf = {}\n    __import__('time').sleep(0.5)\n")
    hurried = "import minitext.course.studies as s\ns._QUIET_SECONDS = 0.05\n"
    save(tmp_path, slow.replace("import math\n", f"import math\n{hurried}"))
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [sys.executable, "clustering.py"], cwd=tmp_path, capture_output=True, env=environment
    )
    assert b"in term_freqs" in done.stderr and "─ Cook_bees" in done.stdout.decode()


def test_source_shows_the_librarys_file(run):
    assert "def upgma(" in run("source", "new_dist")[1]
    assert run("source", "upgam")[0] == 2
