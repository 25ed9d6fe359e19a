"""The same components, clusters and neighbours as scikit-learn, and maps that are no worse."""

import numpy as np
import pytest

import minitext as mt
from minitext.core.checked import as_sparse

cluster = pytest.importorskip("sklearn.cluster")
decomposition = pytest.importorskip("sklearn.decomposition")
manifold = pytest.importorskip("sklearn.manifold")
neighbors = pytest.importorskip("sklearn.neighbors")


@pytest.fixture(params=[(30, 200), (200, 8)], ids=["wide", "tall"])
def rows(request):
    rng = np.random.default_rng(0)
    count, width = request.param
    return rng.normal(size=(5, width))[np.arange(count) % 5] * 2 + rng.normal(size=(count, width))


def test_pca(rows):
    ours, theirs = mt.pca(rows[1:], 6), decomposition.PCA(6, svd_solver="full").fit(rows[1:])
    signs = np.sign((ours.axes * theirs.components_).sum(axis=1))
    np.testing.assert_allclose(ours.points * signs, theirs.transform(rows[1:]), atol=1e-9)
    np.testing.assert_allclose(ours.project(rows[:1]) * signs, theirs.transform(rows[:1]))
    np.testing.assert_allclose(ours.variances, theirs.explained_variance_)
    np.testing.assert_allclose(ours.explained, theirs.explained_variance_ratio_)


def test_classical_mds_is_pca_up_to_signs(rows):
    ours = mt.mds(mt.euclidean_distances(rows), refine=False).points
    theirs = decomposition.PCA(2, svd_solver="full").fit_transform(rows)
    np.testing.assert_allclose(ours * np.sign(ours[0] * theirs[0]), theirs, atol=1e-9)


def test_smacof_from_the_same_start_ends_no_better_than_ours(rows):
    distances = mt.euclidean_distances(rows)
    start = np.array(mt.mds(distances, refine=False).points)
    theirs, _ = manifold.smacof(np.array(distances), init=start, n_init=1, eps=1e-6)
    assert mt.mds(distances).stress <= mt.stress(distances, theirs) * 1.001


@pytest.mark.parametrize("form", [np.asarray, as_sparse])
def test_lloyds_steps_from_the_same_centres(rows, form):
    ours = mt.kmeans_from(form(rows), rows[:7])
    theirs = cluster.KMeans(7, init=rows[:7], n_init=1, tol=0).fit(rows)
    np.testing.assert_array_equal(ours.labels, theirs.labels_)
    np.testing.assert_allclose(ours.centres, theirs.cluster_centers_)
    assert ours.inertia == pytest.approx(theirs.inertia_)


@pytest.mark.parametrize("groups", [2, 5, 8])
def test_kmeans_inertia_is_within_one_percent(rows, groups):
    theirs = cluster.KMeans(groups, n_init=10, random_state=0).fit(rows)
    assert mt.kmeans(rows, groups).inertia <= 1.01 * theirs.inertia_


@pytest.mark.parametrize("metric", ["cosine", "euclidean"])
def test_neighbours_and_their_votes(rows, metric):
    labels = np.random.default_rng(1).choice(["a", "b"], len(rows))  # three votes cannot tie
    theirs = neighbors.KNeighborsClassifier(3, metric=metric).fit(rows, labels)
    distances, positions = theirs.kneighbors()
    ours = mt.nearest_neighbours(rows, 3, metric)
    np.testing.assert_array_equal(ours.positions, positions)
    np.testing.assert_allclose(ours.distances, distances)
    assert mt.leave_one_out(rows, labels.tolist(), 3, metric) == theirs.predict(None).tolist()
