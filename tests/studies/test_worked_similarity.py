"""The examples of the textual similarity notebook. It prints no outputs, only formulas."""

from math import sqrt

import numpy as np
import pytest

import minitext as mt

ARCHAIC = """thou thy thee thine ye hath hast wilt aught art dost doth shall shalt tis canst
    thyself didst yea wert"""


def test_the_two_dog_documents_are_the_two_points():
    counts = mt.count_terms(["the dog " * 2 + "dog " * 4, "the dog " * 5 + "dog " * 5])
    assert np.asarray(counts.with_terms(["the", "dog"])).tolist() == [[2, 6], [5, 10]]
    assert mt.euclidean_distances(counts)[0, 1] == 5


@pytest.mark.parametrize(
    ("a", "b", "euclidean", "cosine"),
    [
        ((2, 6), (5, 10), 5, 1 - 70 / sqrt(40 * 125)),
        ((2, 6, 15), (5, 10, 3), 13, 1 - 115 / sqrt(265 * 134)),
    ],
)
def test_distances_between_two_points(a, b, euclidean, cosine):
    assert mt.euclidean_distance(a, b) == euclidean
    assert mt.cosine_distance(a, b) == pytest.approx(cosine)


def test_three_texts():
    found = mt.pairwise_distances([(2, 6), (5, 10), (14, 11)], "euclidean")
    np.testing.assert_allclose(found, [[0, 5, 13], [5, 0, sqrt(82)], [13, sqrt(82), 0]])


def test_same_perpendicular_and_opposite_directions():
    assert [mt.cosine_similarity((2, 0), b) for b in [(5, 0), (0, 5), (-5, 0)]] == [1, 0, -1]


def test_the_archaic_forms_are_stop_words():
    assert set(ARCHAIC.split()) <= mt.STOP_WORDS


def test_sixty_percent_is_twelve_of_twenty_parts():
    counts = mt.count_terms(["twelve eleven all"] * 11 + ["twelve all"] + ["all"] * 8)
    assert mt.keep_widespread(counts, 0.6).terms == ["all", "twelve"]


def test_half_distances_of_twenty_parts_average_100_and_45_pairs():
    distances = mt.euclidean_distances(np.random.default_rng(0).random((20, 3)))
    across = sum(distances[i, j] for i in range(10) for j in range(10, 20))
    first, second = (
        sum(distances[i, j] for i in half for j in half if i < j)
        for half in (range(10), range(10, 20))
    )
    assert mt.cross_half_distance(distances) == pytest.approx(across / 100)
    assert mt.in_half_distance(distances) == pytest.approx(abs(first - second) / 45)


def test_the_paper_divides_before_dropping_and_the_notebook_after():
    counts = mt.count_terms(["the the sea sea sea sky rare the", "the sea sky sky"])
    paper = mt.euclidean_distance([3 / 8, 1 / 8], [1 / 4, 2 / 4])
    notebook = mt.euclidean_distance([3 / 4, 1 / 4], [1 / 3, 2 / 3])
    assert mt.part_distances(counts)[0, 1] == pytest.approx(paper)
    assert mt.part_distances(counts, order="notebook")[0, 1] == pytest.approx(notebook)


def test_works_are_ranked_by_the_sum_of_their_z_scores():
    steady = "sea sky " * 8
    turning = "sea sea sea sky " * 2 + "sky sky sky sea " * 2
    unsettled = "sea sky " * 4 + "sea sea sea sky sky sky sky sea"
    works = mt.rank_conversion([steady, turning, unsettled], parts=4).works
    assert [work.name for work in works] == ["2", "1", "0"]
    step = sqrt(2) / 4
    np.testing.assert_allclose(
        [work[1:5] for work in works],
        [
            [step, 2 * step, 0, sqrt(2)],
            [2 * step, 0, sqrt(1.5), -sqrt(0.5)],
            [0, 0, -sqrt(1.5), -sqrt(0.5)],
        ],
        atol=1e-12,
    )
