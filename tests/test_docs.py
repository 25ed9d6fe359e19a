"""The docs and examples do what they say."""

import doctest
import operator
import re
import subprocess
import sys
from pathlib import Path

import pytest

import minitext as mt
from minitext.course import catalogue, stubs

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_tour_runs(tmp_path, monkeypatch):
    pytest.importorskip("matplotlib")
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / "library.md").read_text(encoding="utf-8").replace("```", "\n")
    outcome = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "tour", None, 0)
    )
    assert outcome.failed == 0 < outcome.attempted


def test_the_table_of_steps_is_current_and_names_real_calls():
    assert stubs.STEP_TABLE.read_text(encoding="utf-8") == stubs.step_table()
    for name in catalogue.assignment_names():
        for step in catalogue.assignment(name).steps.values():
            assert all(callable(operator.attrgetter(call)(mt)) for call in step.library)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "name, shows",
    [
        ("clustering", "13 documents, by tf-idf"),
        ("similarity", "The words of Keeper_winter"),
        ("authorship", "The vote for unsigned: Cook"),
        ("topics", "After 100,000 steps"),
        ("prediction", "After 'of': the"),
    ],
)
def test_an_example_replays_its_study(name, shows):
    command = [sys.executable, "-X", "utf8", "-W", "error", ROOT / "examples" / f"{name}.py"]
    assert shows.encode() in subprocess.run(command, capture_output=True, check=True).stdout
