"""UPGMA against its definition, above all where distances tie."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import seeds

import minitext as mt


def symmetric(values):
    upper = np.triu(values, 1)
    return upper + upper.T


@st.composite
def tied_distances(draw):
    """Tenths, whose means are equal on paper but not always after rounding."""
    size, kinds = draw(st.integers(2, 16)), draw(st.integers(1, 4))
    rng = np.random.default_rng(draw(seeds))
    return symmetric((rng.integers(kinds, size=(size, size)) + draw(st.integers(0, 1))) / 10)


def mean_distances(distances, clusters):
    pairs = combinations(clusters, 2)
    return {(a, b): distances[np.ix_(clusters[a], clusters[b])].mean() for a, b in pairs}


@given(seeds, st.integers(2, 14))
def test_upgma_equals_a_naive_version(seed, size):
    distances = symmetric(np.random.default_rng(seed).random((size, size)))
    clusters, merges = {leaf: [leaf] for leaf in range(size)}, []
    while len(clusters) > 1:
        means = mean_distances(distances, clusters)
        a, b = min(means, key=means.get)
        joined = clusters[size + len(merges)] = clusters.pop(a) + clusters.pop(b)
        merges.append([a, b, means[a, b], len(joined)])
    np.testing.assert_allclose(mt.upgma(distances), merges)
    assert mt.nearest_pair(distances) == tuple(merges[0][:3])


@given(tied_distances())
def test_under_heavy_ties_each_merge_is_one_that_a_naive_version_could_make(distances):
    clusters = {leaf: [leaf] for leaf in range(len(distances))}
    for number, (a, b, height, size) in enumerate(mt.upgma(distances).linkage, len(distances)):
        means = mean_distances(distances, clusters)
        assert (means[a, b], min(means.values())) == pytest.approx((height, height))
        clusters[number] = clusters.pop(a) + clusters.pop(b)
        assert len(clusters[number]) == size
    assert len(clusters) == 1


@given(tied_distances())
def test_merge_heights_never_fall_and_the_input_is_left_alone(distances):
    before = distances.copy()
    assert (np.diff(mt.upgma(distances).linkage[:, 2]) >= 0).all()
    np.testing.assert_array_equal(distances, before)


@given(tied_distances())
def test_each_cut_splits_one_group_and_keeps_groups_side_by_side(distances):
    tree = mt.upgma(distances)
    coarser = np.zeros(len(distances))
    for groups in range(1, 2 + np.count_nonzero(tree.linkage[:, 2])):
        labels = tree.cut(groups)
        assert list(dict.fromkeys(labels)) == list(range(groups))
        assert len(set(zip(labels, coarser))) == groups
        assert np.count_nonzero(np.diff(labels[tree.leaf_order()])) == groups - 1
        coarser = labels


@given(tied_distances())
def test_the_printed_tree_names_each_document_once(distances):
    lines = mt.upgma(distances).text().splitlines()[1:]
    assert sorted(int(line.split()[-1]) for line in lines) == list(range(len(distances)))


def test_a_tree_deeper_than_the_recursion_limit():
    numbers = np.arange(1_100)
    tree = mt.upgma(symmetric(np.maximum.outer(numbers, numbers)))
    assert tree.linkage[:, 3].tolist() == list(range(2, 1_101))
    assert len(tree.text().splitlines()) == 1_101


@given(seeds, st.integers(2, 9))
def test_stepping_shows_each_merge_of_the_tree_and_the_distances_after_it(seed, size):
    distances = symmetric(np.random.default_rng(seed).random((size, size)))
    states = list(mt.upgma_steps(distances))
    np.testing.assert_allclose(mt.Tree.of(states[-1].merges, list("x" * size)), mt.upgma(distances))
    for state in states:
        clusters = dict(enumerate([list(map(int, names)) for names in state.clusters]))
        for pair, mean in mean_distances(distances, clusters).items():
            assert state.distances[pair] == pytest.approx(mean)
