"""k-means, whether it stores all dot products or works them out from dense or sparse rows."""

from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import naive_euclidean, seeds, tables

import minitext as mt
from minitext.core.checked import as_sparse
from minitext.fast import running_sums

every_path = pytest.mark.parametrize(
    ("form", "stored"),
    [(np.asarray, 8_000), (as_sparse, 8_000), (np.asarray, 0), (as_sparse, 0)],
    ids=["stored from dense", "stored from sparse", "dense", "sparse"],
)
tenths = tables(low=-2, high=2, max_rows=10).map(lambda rows: rows / 10)


def distinct(rows):
    return len(np.unique(rows, axis=0))


def assert_fixed_point(result, rows, groups):
    assert set(result.labels.tolist()) == set(range(groups))
    means = np.array([rows[result.labels == group].mean(axis=0) for group in range(groups)])
    np.testing.assert_allclose(result.centres, means, atol=1e-12)
    gaps = naive_euclidean(rows, means) ** 2
    own = gaps[np.arange(len(rows)), result.labels]
    np.testing.assert_allclose(own, gaps.min(axis=1), atol=1e-9)
    assert result.inertia == pytest.approx(own.sum(), abs=1e-9)


@every_path
@given(tenths, seeds, st.data())
def test_kmeans_is_a_fixed_point_with_no_empty_cluster(form, stored, rows, seed, data):
    groups = data.draw(st.integers(1, distinct(rows)))
    with patch.object(running_sums, "_MAX_STORED", stored):
        result = mt.kmeans(form(rows), groups, restarts=2, seed=seed)
        with pytest.raises(mt.InputError, match=f"from {distinct(rows)} distinct points"):
            mt.kmeans(form(rows), distinct(rows) + 1, seed=seed)
    assert_fixed_point(result, rows, groups)
    assert list(dict.fromkeys(result.labels)) == list(range(groups))


@every_path
@given(tenths, st.data())
def test_centres_that_attract_nothing_are_put_to_use(form, stored, rows, data):
    groups = data.draw(st.integers(1, distinct(rows)))
    with patch.object(running_sums, "_MAX_STORED", stored):
        result = mt.kmeans_from(form(rows), np.full((groups, rows.shape[1]), 9))
        with pytest.raises(mt.InputError, match="fewer distinct points"):
            mt.kmeans_from(form(rows), np.full((distinct(rows) + 1, rows.shape[1]), 9))
    assert_fixed_point(result, rows, groups)


@every_path
def test_many_rounds_of_updates_do_not_drift(form, stored):
    rows = np.random.default_rng(0).normal(size=(250, 30))
    with patch.object(running_sums, "_MAX_STORED", stored):
        assert_fixed_point(mt.kmeans(form(rows), 6, restarts=1), rows, 6)


@given(seeds)
def test_more_restarts_never_do_worse(seed):
    rows = np.random.default_rng(seed).random((20, 2))
    assert mt.kmeans(rows, 4, 3, seed).inertia <= mt.kmeans(rows, 4, 1, seed).inertia


@given(seeds)
def test_distant_clumps_are_found(seed):
    planted = np.tile(np.arange(4), 5)
    rows = np.eye(4)[planted] * 100 + np.random.default_rng(seed).random((20, 4))
    np.testing.assert_array_equal(mt.kmeans(rows, 4, 2, seed).labels, planted)


@given(seeds)
def test_stepping_shows_rounds_that_only_tighten_and_end_where_a_run_does(seed):
    rows = np.random.default_rng(seed).random((30, 2))
    states = list(mt.kmeans_steps(rows, rows[:4]))
    assert (np.diff([state.inertia for state in states]) < 0).all()
    assert_fixed_point(states[-1], rows, 4)
