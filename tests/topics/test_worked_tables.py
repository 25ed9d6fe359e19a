"""The topic assignment's printed tables for Alice, which came from random topics.

We rebuild a state that prints as they do, and test what must follow from it.
"""

from fractions import Fraction

import numpy as np
import pytest

import minitext as mt

LENGTHS = [4, 25, 28, 72, 11, 27, 68, 28, 70, 64, 101, 52]
ALICE = [0, 2, 0, 2, 1, 1, 0, 1, 2, 0, 2, 2]
FIVE_TOPICS = """
    1/4 1/2 1/4 0 0
    12/25 0 1/5 3/25 1/5
    2/7 2/7 1/7 1/4 1/28
    19/72 23/72 1/6 1/6 1/12
    3/11 2/11 4/11 0 2/11
    4/27 1/9 2/9 11/27 1/9
    9/68 15/68 13/68 9/34 13/68
    5/28 1/7 3/14 2/7 5/28
    4/35 17/70 11/70 5/14 9/70
    15/64 7/32 3/16 7/32 9/64
    19/101 24/101 23/101 20/101 15/101
    9/52 1/4 3/13 1/4 5/52"""
SIX_TOPICS = """
    0 1/4 0 0 1/4 1/2
    1/5 6/25 1/5 2/25 4/25 3/25
    1/7 2/7 3/14 3/28 1/14 5/28
    13/72 5/18 13/72 1/18 11/72 11/72
    0 1/11 4/11 2/11 2/11 2/11
    2/9 7/27 4/27 1/9 2/27 5/27
    7/34 7/34 7/34 3/34 5/68 15/68
    3/28 1/4 2/7 1/14 1/7 1/7
    6/35 2/7 4/35 11/70 3/70 8/35
    3/32 5/32 7/32 5/32 3/16 3/16
    17/101 21/101 15/101 12/101 15/101 21/101
    7/26 3/13 5/52 5/26 3/52 2/13"""
EXACT = "207335563/887161275 394393/2022020 5031337/23657634 30173/136350 32477339/236576340"
INEXACT = [
    0.23370673274709833, 0.19504901039554504, 0.21267287337355884, 0.2212907957462413,
    0.1372805877375565,
]  # fmt: skip


def fractions(table):
    return [list(map(Fraction, line.split())) for line in table.strip().splitlines()]


def rebuild(table, lengths, word, topic):
    """A sampler whose term 0 is the word. One more term a topic stands for all the others."""
    rest = np.array([[int(f * n) for f in row] for row, n in zip(fractions(table), lengths)])
    rest[:, topic] -= word
    topics = rest.shape[1]
    counts = np.column_stack([word, rest])
    sampler = mt.TopicSampler(counts, topics, assignment=[topic, *range(topics)])
    assert shares(sampler) == fractions(table)
    return sampler


def shares(sampler):
    return [[Fraction(n, sum(row)) for n in row] for row in sampler.table.tolist()]


def test_percentages_of_alice():
    printed = fractions("0 2/13 0 2/13 1/13 1/13 0 1/13 2/13 0 2/13 2/13")[0]
    assert mt.word_percentages(ALICE).tolist() == list(map(float, printed))


def test_exact_topic_probabilities_of_alice():
    found = mt.topic_probabilities([Fraction(n, 13) for n in ALICE], fractions(FIVE_TOPICS))
    assert found.tolist() == fractions(EXACT)[0]
    assert list(map(float, found)) == INEXACT
    assert sum(found) == 1


def test_the_sampler_finds_the_same_probabilities_and_selects_by_them():
    found = rebuild(FIVE_TOPICS, LENGTHS, ALICE, topic=0).probabilities(0)
    assert found == pytest.approx(INEXACT, rel=1e-14)
    assert np.bincount(mt.biased_select(found, 100_000)) / 1e5 == pytest.approx(INEXACT, abs=0.007)


def test_shares_of_the_first_ten_words():
    assignment = ["ABCDE".index(letter) for letter in "CADAADDAAE"]
    assert mt.topic_shares([[1] * 10], assignment, 5).tolist() == [[0.5, 0, 0.1, 0.3, 0.1]]


@pytest.mark.parametrize(
    ("before", "length", "times", "old", "new", "after"),
    [
        ("3/25 1/5 4/25 9/25 2/25 2/25", 25, 2, 3, 2, "3/25 1/5 6/25 7/25 2/25 2/25"),
        ("13/72 13/72 1/8 11/72 1/6 7/36", 72, 4, 1, 4, "13/72 1/8 1/8 11/72 2/9 7/36"),
    ],
    ids=["alice from D to C", "rabbit from B to E"],
)
def test_updating_one_text(before, length, times, old, new, after):
    sampler = rebuild(before, [length], [times], old)
    sampler.move(0, new)
    assert shares(sampler) == fractions(after)


def test_moving_upon_from_c_to_e_changes_only_two_texts():
    sampler = rebuild(SIX_TOPICS, LENGTHS, [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0], topic=2)
    sampler.move(0, 4)
    expected = fractions(SIX_TOPICS)
    (expected[6],) = fractions("7/34 7/34 13/68 3/34 3/34 15/68")
    (expected[10],) = fractions("17/101 21/101 14/101 12/101 16/101 21/101")
    assert shares(sampler) == expected
