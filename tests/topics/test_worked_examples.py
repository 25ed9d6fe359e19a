"""The short examples of the topic modelling assignment."""

from fractions import Fraction

import numpy as np
import pytest

import minitext as mt

HENRY = "Henry the heroic frog heard that a ferocious dragon visited a happy and handsome frog."
PRINCESS = """Once upon a time, there lived a princess and a frog. The princess was very happy.
    And when I say that they lived, I don't mean that they lived together. The princess knew not
    the frog, and the frog knew not the princess."""
FROG_SHARES = [[0.5, 0.2, 0.3], [0.1, 0.7, 0.2], [0.3, 0.35, 0.35], [0.1, 0.1, 0.8]]


def shares_of(text, words_by_topic):
    topic_of = {word: k for k, words in enumerate(words_by_topic) for word in words.split()}
    counts = mt.classroom_counts([text], {"that"})
    assignment = [topic_of[term] for term in counts.terms]
    return mt.topic_shares(counts, assignment, len(words_by_topic))[0].tolist()


def frog_sampler():
    """Texts of 10, 25, 20 and 10 words. Term 0 is "frog"; terms 1 to 3 fill up each topic."""
    frog = [2, 5, 2, 1]
    rest = [[5, 2, 1], [2.5, 17.5, 0], [6, 7, 5], [1, 1, 7]]  # doubled below, to be whole
    return mt.TopicSampler(np.column_stack([frog, rest]) * 2, 3, assignment=[2, 0, 1, 2])


def test_cleanup():
    kept = "henry heroic frog heard ferocious dragon visited happy handsome frog"
    assert mt.cleanup(HENRY, {"that"}) == kept.split()


def test_distinct_words_keep_the_contraction_whole():
    printed = """when mean very knew princess frog there once don't upon that together happy they
        lived time"""
    assert sorted(set(mt.cleanup(PRINCESS))) == sorted(printed.split())
    assert mt.classroom_counts([PRINCESS]).terms == sorted(printed.split())


def test_topic_shares_of_henry():
    topics = ["handsome happy heard henry heroic", "ferocious visited", "dragon frog"]
    assert shares_of(HENRY, topics) == [0.5, 0.2, 0.3]


def test_topic_shares_of_word_lists():
    topics = ["pizza", "dragon ferocious fish handsome science", "computer frog happy"]
    assert shares_of("computer science pizza ferocious computer pizza", topics) == [1 / 3] * 3
    assert shares_of("fish fish frog ferocious handsome", topics) == [0, 4 / 5, 1 / 5]


def test_word_appearances_and_percentages():
    texts = ["frog frog funny frog", "happy frog", "pizza computer pizza", "ferocious frog"]
    appearances = mt.classroom_counts(texts)["frog"]
    assert appearances.tolist() == [3, 1, 0, 1]
    assert mt.word_percentages(appearances).tolist() == [3 / 5, 1 / 5, 0, 1 / 5]


def test_frog_probabilities():
    found = mt.topic_probabilities(mt.word_percentages([2, 5, 2, 1]), FROG_SHARES)
    assert found == pytest.approx([0.22, 0.47, 0.31])
    assert frog_sampler().probabilities(0) == pytest.approx([0.22, 0.47, 0.31])


def test_fractions_stay_exact():
    shares = [[Fraction(str(share)) for share in row] for row in FROG_SHARES]
    found = mt.topic_probabilities([Fraction(n, 10) for n in (2, 5, 2, 1)], shares)
    assert found.tolist() == [Fraction(22, 100), Fraction(47, 100), Fraction(31, 100)]


def test_moving_the_frog_to_topic_b():
    sampler = frog_sampler()
    np.testing.assert_allclose(mt.relative_frequencies(sampler.table), FROG_SHARES)
    sampler.move(0, 1)
    moved = [[0.5, 0.4, 0.1], [0.1, 0.9, 0], [0.3, 0.45, 0.25], [0.1, 0.2, 0.7]]
    np.testing.assert_allclose(mt.relative_frequencies(sampler.table), moved)


def test_biased_selection_follows_the_probabilities():
    drawn = mt.biased_select([0.22, 0.47, 0.31], draws=100_000)
    assert np.bincount(drawn) / len(drawn) == pytest.approx([0.22, 0.47, 0.31], abs=0.007)


@pytest.mark.parametrize("topics", [1, 2, 3, 26])
def test_random_topics_are_equally_likely(topics):
    drawn = mt.random_topics(100_000, topics)
    assert np.bincount(drawn) / len(drawn) == pytest.approx([1 / topics] * topics, rel=0.07)


def test_a_step_picks_any_word_and_draws_its_topic_by_its_probabilities():
    sampler, trials = frog_sampler(), 8_000
    start, moves = sampler.assignment.copy(), np.zeros((4, 3))
    expected = np.array([sampler.probabilities(term) for term in range(4)]) / 4
    expected[np.arange(4), start] = 0  # staying put cannot be seen
    for _ in range(trials):
        sampler.improve()
        for term in np.flatnonzero(sampler.assignment != start):
            moves[term, sampler.assignment[term]] += 1
            sampler.move(term, start[term])
    np.testing.assert_allclose(moves / trials, expected, atol=0.015)


def test_inverted_topics():
    words = "alice castle frog happy princess rabbit wonder".split()
    assert mt.invert_topics(dict(zip(words, "ABCBACB"))) == {
        "A": ["alice", "princess"],
        "B": ["castle", "happy", "wonder"],
        "C": ["frog", "rabbit"],
    }


def test_displayed_topics_and_the_filter_for_rare_words():
    counts = mt.classroom_counts(["alice castle frog happy princess rabbit wonder"] * 2 + ["frog"])
    topics = mt.TopicSampler(counts, 3, assignment=[2, 0, 0, 0, 1, 2, 0]).run(0)
    assert str(topics).splitlines()[1:] == [
        "A      0.600  frog castle happy wonder",
        "B      0.133  princess",
        "C      0.267  alice rabbit",
    ]
    assert topics.top_words(min_count=3) == [["frog"], [], []]
