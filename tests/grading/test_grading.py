"""Every declared step, on the solutions or on `--submission DIR`. Choose with `-k upgma`."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from minitext import InputError
from minitext.course import catalogue
from minitext.course.code import read_code_file
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.feedback import explain
from minitext.course.judge.results import StepResult
from minitext.course.workspace import find_work, work_files


def folder_of(config):
    return Path(config.getoption("submission") or catalogue.SOLUTIONS)


def pytest_generate_tests(metafunc):
    folder = folder_of(metafunc.config)
    names = [
        name
        for name in catalogue.assignment_names()
        if folder.is_dir() and work_files(folder, name)
    ]
    if not names:
        pytest.exit(f"{folder} holds no assignment, such as clustering.py", returncode=2)
    steps = [(name, step) for name in names for step in catalogue.assignment(name).steps.values()]
    if metafunc.function is test_worked_examples:
        steps = [(name, step) for name, step in steps if step.examples]
    ids = [f"{name}-{step.name}" for name, step in steps]
    metafunc.parametrize("examiner, step", steps, ids=ids, indirect=["examiner"])


@pytest.fixture(scope="module")
def examiners():
    opened = {}
    yield opened
    for examiner in opened.values():
        examiner.trials.close()


@pytest.fixture
def examiner(request, examiners):
    name = request.param
    if name not in examiners:
        code = read_code_file(find_work(folder_of(request.config), name))
        examiners[name] = Examiner(catalogue.assignment(name), code)
    return examiners[name]


def expect_no(failure, step):
    if failure:
        pytest.fail(explain(StepResult(step.name, "failed", 0, failure)), pytrace=False)


def test_worked_examples(examiner, step):
    expect_no(examiner.trials.attempt(step, step.example_cases()), step)


def test_the_inputs_that_check_and_grade_use(examiner, step):
    expect_no(examiner.result(step.name).failure, step)


def test_any_input_gets_a_right_answer(examiner, step):
    """Hypothesis steers the step's own generator, and shrinks whatever fails."""
    if examiner.result(step.name).status != "passed":
        pytest.fail(explain(examiner.result(step.name)), pytrace=False)

    @settings(
        max_examples=step.generated // 2,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.randoms(use_true_random=False), st.integers(1, step.MAX_SIZE))
    def agrees_with_the_library(rng, size):
        try:
            case = step.case(step.inputs(rng, size))
        except InputError:
            reject()
        expect_no(examiner.trials.attempt(step, [case]), step)

    agrees_with_the_library()
