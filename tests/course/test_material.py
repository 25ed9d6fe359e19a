"""The solutions, stubs, handouts, notebooks and declarations agree with each other."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from course_helpers import NAMES, lost, report_on, solution

import minitext as mt
from minitext.course import catalogue
from minitext.course.code import read_code
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.sandbox import Limits
from minitext.course.weaving import make_notebook

each_assignment = pytest.mark.parametrize("name", NAMES)


def functions_of(name):
    return runpy.run_path(str(catalogue.SOLUTIONS / f"{name}.py"))


@each_assignment
@pytest.mark.parametrize("form", [".py", ".ipynb"])
@pytest.mark.parametrize("source, status", [(catalogue.stub, "todo"), (solution, "passed")])
def test_stubs_score_nothing_and_solutions_everything(name, form, source, status):
    text = source(name) if form == ".py" else make_notebook(name, source(name))
    with Examiner(catalogue.assignment(name), read_code(text.encode(), name + form)) as examiner:
        report = examiner.report()
    assert {step.status for step in report.steps} == {status}
    assert report.score == (report.max_score if status == "passed" else 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("second_answers/*.py")), ids=lambda p: p.stem
)
def test_answers_in_another_style_get_full_marks(path):
    source = path.read_text(encoding="utf-8")
    assert lost(report_on(source, path.stem, limits=Limits(), seed=1)) == {}


@pytest.mark.slow
@each_assignment
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_solutions_pass_under_other_seeds(name, seed):
    assert lost(report_on(solution(name), name, limits=Limits(), seed=seed)) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    "name, shows",
    [
        ("clustering", "By tf-idf, the nearest pair is Cook_bread and Keeper_bread"),
        ("similarity", "The commonest words of Keeper_winter"),
        ("authorship", "The vote goes to Cook"),
        ("topics", "After 10,000 iterations"),
        ("prediction", "of -> the"),
    ],
)
def test_a_finished_file_performs_its_study(name, shows, tmp_path):
    command = [sys.executable, catalogue.SOLUTIONS / f"{name}.py"]
    assert (
        shows.encode()
        in subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
    )


def test_the_students_predictor_agrees_with_the_librarys():
    student, lines = functions_of("prediction"), mt.text_lines(mt.read_corpus(mt.SAMPLE / "prose"))
    sentences = mt.sentences("\n".join(lines))
    tables = [dict(sorted(student["count_ngrams"](sentences, n).items())) for n in (1, 2, 3, 4)]
    model = mt.NgramModel(lines, method="mle", min_count=1)
    for words in sentences[::40]:
        assert student["predict"](tables, words[:3]) == [w for w, _ in model.predict(words[:3])]


@pytest.mark.slow
@each_assignment
def test_every_snippet_runs_as_pasted_and_the_study_draws(name, tmp_path, monkeypatch):
    pytest.importorskip("matplotlib")
    monkeypatch.chdir(tmp_path)
    snippets = re.findall(r"(?s)```python\n(?!>>>)(.*?)```", catalogue.handout(name))
    for snippet in snippets:
        exec(snippet, functions_of(name))
    assert snippets and (tmp_path / f"{name}-study.png").exists()


@each_assignment
def test_a_handout_has_figures_and_says_what_it_needs(name):
    shown = re.findall(r"!\[.{20,}\]\((.*)\)", catalogue.handout(name))
    assert shown and set(shown) == set(catalogue.figures(name)) and all(catalogue.outline(name))
