"""PCA and MDS."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from strategies import forms, naive_euclidean, tables

import minitext as mt

spread_out = tables().filter(lambda rows: (rows != rows[0]).any())


@given(spread_out, forms)
def test_a_full_pca_keeps_distances(rows, form):
    result = mt.pca(form(rows))
    np.testing.assert_allclose(naive_euclidean(result.points[:]), naive_euclidean(rows), atol=1e-9)
    assert len(result.axes) == np.linalg.matrix_rank(rows - rows[0])
    assert result.explained.sum() == pytest.approx(1)


@given(spread_out)
def test_axes_are_orthonormal_and_coordinates_uncorrelated_with_falling_variance(rows):
    result = mt.pca(rows)
    np.testing.assert_allclose(result.axes @ result.axes.T, np.eye(len(result.axes)), atol=1e-9)
    np.testing.assert_allclose(mt.covariance(result.points), np.diag(result.variances), atol=1e-9)
    assert (np.diff(result.variances) <= 0).all()


@given(spread_out)
def test_an_axis_points_the_way_of_its_largest_entry(rows):
    axes = mt.pca(rows).axes
    np.testing.assert_allclose(axes.max(axis=1), abs(axes).max(axis=1))


@given(spread_out)
def test_projecting_a_known_row_gives_its_point(rows):
    result = mt.pca(rows, 1)
    np.testing.assert_allclose(result.project(rows[-1:]), result.points[-1:], atol=1e-9)


def test_a_new_text_is_matched_by_its_terms():
    result = mt.pca(mt.count_terms(["cold wet", "wet wet snow", "snow"]))
    placed = result.project(mt.count_terms(["a wet wet snow"]))
    np.testing.assert_allclose(placed[0], result.points[1])


@given(tables(columns=2), st.booleans(), st.integers(-9, 9))
def test_mds_recovers_points_in_a_plane_at_any_scale(points, refine, power):
    true = naive_euclidean(points)
    result = mt.mds(true * 10.0**power, refine=refine)
    np.testing.assert_allclose(naive_euclidean(result.points / 10.0**power), true, atol=1e-7)
    assert result.stress < 1e-6


@given(tables(), st.integers(1, 3), st.sampled_from([0.5, 1, 2]))
def test_refining_never_raises_stress(rows, dimensions, power):
    distances = naive_euclidean(rows) ** power  # squared distances fit in no space at all
    assume(distances.any())
    classical, refined = (mt.mds(distances, dimensions, refine) for refine in (False, True))
    assert refined.stress <= classical.stress + 1e-7
    misfit = np.linalg.norm(distances - naive_euclidean(refined.points[:]))
    assert refined.stress == pytest.approx(misfit / np.linalg.norm(distances), abs=1e-6)


@given(tables())
def test_double_centring_recovers_the_centred_dot_products(rows):
    centred = mt.centre(rows)
    found = mt.double_centre(naive_euclidean(rows))
    np.testing.assert_allclose(found, centred @ centred.T, atol=1e-9)
