"""The values printed in the document clustering lab."""

import numpy as np
import pytest
from strategies import nonzero_cells

import minitext as mt

SNOW = [
    "wet snow falls in winter snow falls",
    "cold and wet in winter",
    "cold wet snow packs best best",
    "cold snow is cold and wet",
]
TERMS = "packs wet and snow winter falls in best cold is".split()
COUNTS = mt.count_terms(SNOW, names=["A", "B", "C", "D"])


def snow_distances():
    return mt.cosine_distances(mt.tfidf(COUNTS))


def test_term_frequencies():
    assert nonzero_cells(COUNTS) == [
        {"falls": 2, "in": 1, "snow": 2, "wet": 1, "winter": 1},
        {"and": 1, "cold": 1, "in": 1, "wet": 1, "winter": 1},
        {"best": 2, "cold": 1, "packs": 1, "snow": 1, "wet": 1},
        {"and": 1, "cold": 2, "is": 1, "snow": 1, "wet": 1},
    ]


def test_vocabulary():
    assert mt.vocabulary(SNOW) == sorted(TERMS)


def test_inverse_document_frequencies():
    one, two, three = 1.3862943611198906, 0.6931471805599453, 0.28768207245178085
    printed = dict(zip(TERMS, [one, 0.0, two, three, two, one, two, one, three, one]))
    assert dict(zip(COUNTS.terms, mt.idf(COUNTS))) == pytest.approx(printed, rel=1e-14)


def test_tfidf_table():
    assert np.asarray(mt.tfidf(COUNTS).with_terms(TERMS)).round(3).tolist() == [
        [0, 0, 0, 0.575, 0.693, 2.773, 0.693, 0, 0, 0],
        [0, 0, 0.693, 0, 0.693, 0, 0.693, 0, 0.288, 0],
        [1.386, 0, 0, 0.288, 0, 0, 0, 2.773, 0.288, 0],
        [0, 0, 0.693, 0.288, 0, 0, 0, 0, 0.575, 1.386],
    ]


@pytest.mark.parametrize(
    ("a", "b", "dot", "cosine"),
    [
        ([1, 2, 3], [4, 8, 12], 56, 1.0),
        ([1, 2, 3], [4, 5, 6], 32, 0.9746318461970762),
        ([1, 2, 3], [1, 1, 1], 6, 0.9258200997725515),
        ([1, 2, 3], [3, 2, 1], 10, 0.7142857142857143),
        ([3, 0, 3], [0, 3, 0], 0, 0.0),
    ],
)
def test_dot_products_and_cosines(a, b, dot, cosine):
    assert mt.dot_product(a, b) == dot
    assert mt.cosine_similarity(a, b) == pytest.approx(cosine, rel=1e-14)


def test_distance_table_has_no_negative_zero():
    assert str(snow_distances()).splitlines() == [
        "       A      B      C      D",
        "A  0.000  0.740  0.982  0.967",
        "B  0.740  0.000  0.979  0.688",
        "C  0.982  0.979  0.000  0.953",
        "D  0.967  0.688  0.953  0.000",
    ]
    assert not np.signbit(snow_distances()).any()


def test_nearest_pair():
    assert mt.nearest_pair(snow_distances()) == pytest.approx((1, 3, 0.6881940602419325), rel=1e-14)


def test_merged_distances():
    assert mt.merged_distance(1, 1, 0.740, 0.967) == 0.8534999999999999
    assert mt.merged_distance(2, 1, 0.740, 0.967) == 0.8156666666666667


def test_tree():
    tree = mt.upgma(snow_distances())
    printed = [
        [1, 3, 0.6881940602419325, 2],
        [0, 4, 0.8536675922317023, 3],
        [2, 5, 0.9711888322946779, 4],
    ]
    np.testing.assert_allclose(tree, printed, rtol=1e-14)
    assert [line[-1] for line in tree.text().splitlines()[1:]] == ["C", "A", "B", "D"]
    assert tree.cut(4).tolist() == [0, 1, 2, 3]  # the leaves that the lab starts from
    assert tree.cut(3).tolist() == [0, 1, 2, 1]


def test_the_study_takes_the_same_steps():
    np.testing.assert_array_equal(mt.document_vectors(SNOW), mt.tfidf(COUNTS))
    np.testing.assert_array_equal(mt.document_vectors(SNOW, "tf"), COUNTS)
