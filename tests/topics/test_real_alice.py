"""What the topic assignment prints about its excerpt of Alice."""

import numpy as np
import pytest

import minitext as mt

FIRST = """alice beginning very tired sitting sister bank having nothing once twice peeped into book
    sister reading pictures conversations what book thought alice without pictures conversations"""
SECOND = """could whether rabbit chain stupid pleasure made when considering white would sleepy
    getting mind feel making daisy daisies very close eyes well trouble picking pink suddenly with
    worth"""
THIRD = """seemed seen late then field shall itself looked watch hear curiosity fortunately never
    just waistcoat took natural alice feet occurred actually remarkable down burning with rabbit
    hurried pocket thought have hole across take this when think either after dear under mind
    wondered started there before very afterwards over ought flashed that large hedge quite nothing
    much time"""


def cleanup(text):
    """In the assignment a curly apostrophe splits a word, though a straight one does not."""
    return mt.cleanup(text, tokenizer=lambda raw: mt.tokenize(raw.replace("’", " ")))


@pytest.fixture(scope="module")
def excerpt(corpora):
    return mt.paragraphs((corpora / "alice.txt").read_text(encoding="utf-8"))[11:23]


@pytest.fixture(scope="module")
def counts(excerpt):
    return mt.count_terms(excerpt, tokenizer=cleanup)


def test_550_words_of_which_297_are_distinct(counts):
    assert (counts.values.sum(), len(counts.terms), len(counts.values)) == (550, 297, 462)
    assert (counts > 0).sum(axis=1).tolist() == [4, 20, 28, 57, 11, 24, 59, 27, 56, 56, 74, 46]
    assert counts.row_sums().tolist() == [4, 25, 28, 72, 11, 27, 68, 28, 70, 64, 101, 52]


def test_the_words_of_the_first_three_paragraphs(excerpt):
    assert cleanup(excerpt[1]) == FIRST.split()
    assert set(cleanup(excerpt[2])) == set(SECOND.split())
    assert set(cleanup(excerpt[3])) == set(THIRD.split())
    together = mt.count_terms(excerpt[1:4], tokenizer=cleanup)
    assert together.terms == sorted({*FIRST.split(), *SECOND.split(), *THIRD.split()})


def test_word_appearances(counts):
    assert counts["alice"].tolist() == [0, 2, 0, 2, 1, 1, 0, 1, 2, 0, 2, 2]
    assert counts["upon"].tolist() == [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0]
    assert counts["rabbit"][3] == 4


def test_the_shares_of_the_first_paragraph(excerpt):
    """The topics of its first ten words are printed. The other ten are chosen to fit."""
    topic_of = dict(zip(dict.fromkeys(FIRST.split()), "CADAADDAAE" + "AAAACCDDEE"))
    counts = mt.count_terms(excerpt[1:2], tokenizer=cleanup)
    assignment = ["ABCDE".index(topic_of[term]) for term in counts.terms]
    assert mt.topic_shares(counts, assignment, 5).tolist() == [[2 / 5, 0, 1 / 5, 7 / 25, 3 / 25]]


def test_the_sampler_collapses_to_one_topic(counts):
    sampler, alive = mt.TopicSampler(counts, 10), []
    for steps in (1_000, 9_000, 90_000):
        sampler.run(steps)
        alive.append(np.count_nonzero(sampler.sizes()))
    assert alive[0] >= 9 and 2 <= alive[1] <= 6 and alive[2] == 1
