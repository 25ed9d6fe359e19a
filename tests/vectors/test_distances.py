"""Distances and nearest neighbours, dense and sparse, in one block and in many."""

from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import count_tables, forms, naive_euclidean, tables

import minitext as mt
from minitext.core.checked import as_sparse
from minitext.fast import dot_products as products

metrics = st.sampled_from(["cosine", "euclidean"])
block_cells = st.sampled_from([1, 25, products._BLOCK_CELLS])


def naive_cosine(rows):
    units = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return 1 - units @ units.T


@given(count_tables(), forms, metrics, block_cells, st.sampled_from([0, 0.5, 1]))
def test_distances_are_symmetric_and_follow_their_formula(counts, form, metric, cells, common):
    rows = counts / 7
    with patch.multiple(products, _BLOCK_CELLS=cells, _COMMON=common):
        found = np.asarray(mt.pairwise_distances(form(rows), metric))
    naive = naive_cosine(rows) if metric == "cosine" else naive_euclidean(rows)
    np.testing.assert_allclose(found, naive, atol=1e-12)
    np.testing.assert_array_equal(found, found.T)
    assert not found[naive < 1e-12].any()  # equal documents are exactly 0 apart


@given(tables(), forms)
def test_no_detour_is_shorter(rows, form):
    d = np.asarray(mt.euclidean_distances(form(rows)))
    assert (d[:, None, :] <= d[:, :, None] + d[None] + 1e-12).all()


@given(tables())
def test_euclidean_distances_ignore_the_origin(rows):
    np.testing.assert_array_equal(mt.euclidean_distances(rows + 1e12), naive_euclidean(rows))


@given(count_tables(), st.integers(-30, 30))
def test_cosine_distances_ignore_length(counts, power):
    stretched = counts * np.arange(1, len(counts) + 1)[:, None] * 10.0**power
    np.testing.assert_allclose(mt.cosine_distances(stretched), naive_cosine(counts), atol=1e-12)


@given(tables(), forms, block_cells, st.data())
def test_neighbours_are_the_head_of_a_stable_sort(rows, form, cells, data):
    k = data.draw(st.integers(1, len(rows) - 1))
    naive = naive_euclidean(rows) + np.diag([np.inf] * len(rows))
    with patch.object(products, "_BLOCK_CELLS", cells):
        found = mt.nearest_neighbours(form(rows), k)
    np.testing.assert_array_equal(found.positions, naive.argsort(axis=1, kind="stable")[:, :k])
    np.testing.assert_allclose(found.distances, np.sort(naive, axis=1)[:, :k])


@given(tables(columns=3), tables(columns=3), forms, forms)
def test_each_row_goes_to_its_first_nearest_centre(rows, centres, form, other_form):
    found = mt.assign_to_centres(form(rows), other_form(centres))
    np.testing.assert_array_equal(found, naive_euclidean(rows, centres).argmin(axis=1))


@given(st.lists(st.sampled_from("abc"), min_size=1))
def test_a_vote_goes_to_the_nearest_of_the_commonest_labels(labels):
    most = max(map(labels.count, labels))
    assert mt.vote(labels) == next(label for label in labels if labels.count(label) == most)


def test_rare_and_common_terms_add_up_in_a_realistic_table():
    rng = np.random.default_rng(0)
    counts = rng.poisson(3 / np.arange(1, 501), size=(200, 500))
    np.testing.assert_allclose(
        mt.cosine_distances(as_sparse(counts)), naive_cosine(counts), atol=1e-12
    )


def test_checked_distances_cannot_be_spoiled():
    with pytest.raises(ValueError, match="read-only"):
        np.asarray(mt.euclidean_distances([[0], [1]]))[0, 1] = -1


@given(tables(), forms, st.sampled_from([1e4, 1e8, 1e14]))
def test_one_far_point_does_not_blur_the_others(rows, form, far):
    rows = np.vstack([np.full(rows.shape[1], far), rows, rows + far])
    np.testing.assert_allclose(mt.euclidean_distances(form(rows)), naive_euclidean(rows), rtol=1e-9)


def test_neighbours_and_centres_beside_a_far_point():
    assert mt.assign_to_centres([[0], [9]], [[1e9], [0], [10]]).tolist() == [1, 2]
    assert mt.kmeans([[1e9], [0], [1], [10], [11]], 3).labels.tolist() == [0, 1, 1, 2, 2]


@given(count_tables(), st.integers(1, 2))
def test_distances_that_are_equal_on_paper_go_to_the_earlier_row(counts, k):
    rows = np.vstack([counts[0] * 3, counts[0], counts[0] * 7, counts[1]])
    assert mt.nearest_neighbours(rows, k, "cosine").positions[3].tolist() == [0, 1][:k]
    found = mt.nearest_neighbours([[3, 2, 2], [9, 6, 6], [4, 3, 3]], 1, "cosine")
    assert found.positions.ravel().tolist() == [1, 0, 0]
