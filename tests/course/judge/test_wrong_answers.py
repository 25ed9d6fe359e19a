"""Every realistic mistake is caught and named, and costs only its own step."""

from collections import Counter

import pytest
from course_helpers import examine, patched, solution, with_body
from wrong_answers import WRONG_ANSWERS

from minitext.course import catalogue
from minitext.course.judge.feedback import explain
from minitext.course.judge.sandbox import Limits

pytestmark = pytest.mark.slow

MISTAKES = [(name, *mistake) for name, mistakes in WRONG_ANSWERS.items() for mistake in mistakes]
STEPS = [(name, step) for name in WRONG_ANSWERS for step in catalogue.assignment(name).steps]


def test_every_step_has_two():
    tally = Counter(mistake[:2] for mistake in MISTAKES)
    assert [step for step in STEPS if tally[step] < 2] == []


@pytest.mark.parametrize("name, step, old, new, advice", MISTAKES, ids=lambda text: text[:22])
def test_a_mistake_fails_its_step_alone(name, step, old, new, advice):
    steps = catalogue.assignment(name).steps
    with examine(patched(solution(name), step, old, new), name, Limits()) as examiner:
        result = examiner.result(step)
        assert result.status == "failed"
        assert advice and advice in explain(result).replace("\n", " ")
        for later in steps.values():
            if step in later.needs:
                assert examiner.result(later.name).score == 1, explain(examiner.result(later.name))


@pytest.mark.parametrize("name, step", STEPS)
def test_returning_the_worked_examples_fails(name, step):
    declared = catalogue.assignment(name).steps[step]
    known = {repr(list(case.arguments)): case.expected for case in declared.example_cases()}
    given = f"repr([{', '.join(declared.parameters)}])"
    otherwise = [*known.values(), 0][0]
    body = f"from fractions import Fraction\nreturn {known!r}.get({given}, {otherwise!r})"
    with examine(with_body(step, body, solution(name)), name) as examiner:
        assert examiner.result(step).status == "failed"
