"""The steps of the eigenvector blog post. Its printed numbers need the real books."""

from itertools import product
from string import ascii_lowercase

import numpy as np

import minitext as mt


def test_the_columns_are_all_676_pairs_in_order():
    pairs = mt.count_letter_pairs(["Bah!"])
    assert pairs.terms == list(map("".join, product(ascii_lowercase, repeat=2)))
    assert mt.most_common(pairs) == [("ah", 1), ("ba", 1)]


def test_two_of_three_neighbours_carry_the_vote():
    assert mt.vote(["Dickens", "Dickens", "Doyle"]) == "Dickens"


def test_the_study_is_400_pairs_then_components_then_three_neighbours():
    known = mt.read_corpus(mt.SAMPLE / "prose", split="parts:2")
    unsigned = mt.read_corpus(mt.SAMPLE / "unsigned.txt")
    counts = np.asarray(mt.count_letter_pairs(known + unsigned))
    kept = counts[:, np.argsort(-counts.sum(axis=0), kind="stable")[:400]]
    shares = kept / kept.sum(axis=1, keepdims=True)
    centred = shares - shares.mean(axis=0)
    points = centred @ np.linalg.eigh(centred.T @ centred).eigenvectors[:, -20:]
    distances = np.linalg.norm(points[:-1] - points[-1], axis=1)
    nearest = distances.argsort()[:3]

    (found,) = mt.attribute(known, unsigned, "bigram-pca")
    assert [each.name for each in found.neighbours] == [known[row].name for row in nearest]
    np.testing.assert_allclose([each.distance for each in found.neighbours], distances[nearest])
    assert found.author == mt.vote(known[row].author for row in nearest)
