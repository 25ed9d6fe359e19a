"""For whoever writes an assignment: its answer key, stub, handout and declaration agree."""

import ast
import doctest
import re
import runpy

import pytest

from minitext.course import catalogue
from minitext.course.steps import Call
from minitext.course.stubs import current_stub


@pytest.fixture(params=catalogue.assignment_names())
def name(request):
    if request.config.getoption("submission") or not catalogue.SOLUTIONS.is_dir():
        pytest.skip("this is about the answer key, not a submission")
    return request.param


def solution(name):
    return (catalogue.SOLUTIONS / f"{name}.py").read_text(encoding="utf-8")


def test_the_stub_is_up_to_date(name):
    assert catalogue.stub(name) == current_stub(name), "run: python -m minitext.course.stubs"


def test_references_have_the_solutions_parameters_and_order(name):
    steps = catalogue.assignment(name).steps
    written = [n for n in ast.parse(solution(name)).body if getattr(n, "name", "") in steps]
    assert [(n.name, [a.arg for a in n.args.args]) for n in written] == [
        (step.name, step.parameters) for step in steps.values()
    ]
    assert all(2 <= len(step.hints) <= 3 for step in steps.values())


def test_needs_are_what_the_solution_calls(name):
    steps = catalogue.assignment(name).steps
    for node in ast.parse(solution(name)).body:
        if getattr(node, "name", "") in steps:
            called = {n.id for n in ast.walk(node) if isinstance(n, ast.Name)} & set(steps)
            assert called - {node.name} == set(steps[node.name].needs)


def test_the_handout_teaches_each_step_with_true_examples(name):
    text = catalogue.handout(name)
    headings = re.findall(r"^### Step (\d+): `(\w+)`", text, re.MULTILINE)
    assert headings == [
        (str(n), step) for n, step in enumerate(catalogue.assignment(name).steps, 1)
    ]
    examples = doctest.DocTestParser().get_doctest(
        text.replace("```", "\n"),
        runpy.run_path(str(catalogue.SOLUTIONS / f"{name}.py")),
        name,
        None,
        0,
    )
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_each_judge_accepts_its_reference(name):
    """A slip in a judge shows its traceback here, where elsewhere it would fail the student."""
    for step in catalogue.assignment(name).steps.values():
        for case in step.cases():
            if step.repeats == 1 and (case.expected is not None or step.changes):
                step.judge(Call(case, [(case.expected, case.expected_after)], ""))
