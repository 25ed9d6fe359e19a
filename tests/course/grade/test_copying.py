"""Copies are flagged however they are disguised, and honest answers never are."""

from collections import defaultdict

import pytest
from course_helpers import RIGHT, STUB, with_body
from disguises import DISGUISES, HONEST

from minitext.course import catalogue
from minitext.course.code import Code
from minitext.course.grade.copying import KEY, LIBRARY, similar_pairs


def flagged(sources, partners=()):
    work = {name: Code((source,), ("a.py",)) for name, source in sources.items()}
    return {pair[:2] for pair in similar_pairs(work, "clustering", defaultdict(list, partners))}


@pytest.mark.parametrize("disguise", DISGUISES)
@pytest.mark.parametrize("victim", HONEST)
def test_a_copy_is_flagged_and_nothing_else(victim, disguise):
    assert flagged(HONEST | {"copy": DISGUISES[disguise](HONEST[victim])}) == {(victim, "copy")}


def test_no_honest_pair_is_flagged_even_in_a_class_of_two():
    assert not any(flagged({a: HONEST[a], b: HONEST[b]}) for a in HONEST for b in HONEST if a < b)


def test_stubs_short_steps_and_partners_are_no_cause_for_alarm():
    short = with_body("dot_product", "return sum(x * y for x, y in zip(a, b))", STUB)
    others = {"a": STUB, "b": STUB, "c": short, "d": short, "partner": HONEST["beginner"]}
    assert flagged(HONEST | others, {"beginner": ["partner"]}) == set()


def test_the_key_and_the_library_are_compared_too():
    library = (catalogue.PACKAGE / "clusters/upgma.py").read_text(encoding="utf-8")
    disguise = DISGUISES["all three"]
    copies = {"a": disguise(RIGHT), "b": STUB + "\n" + disguise(library)}
    assert flagged(HONEST | copies) == {("a", KEY), ("b", LIBRARY)}
