"""The same numbers as SciPy, and as fastcluster."""

import numpy as np
import pytest

import minitext as mt
from minitext.core.checked import as_sparse

hierarchy = pytest.importorskip("scipy.cluster.hierarchy")
distance = pytest.importorskip("scipy.spatial.distance")
stats = pytest.importorskip("scipy.stats")


@pytest.fixture(params=[(2, 3), (40, 300), (300, 5)], ids=str)
def rows(request):
    return np.random.default_rng(0).normal(size=request.param)


@pytest.mark.parametrize("metric", ["cosine", "euclidean"])
@pytest.mark.parametrize("form", [np.asarray, as_sparse])
def test_distances(rows, metric, form):
    expected = distance.squareform(distance.pdist(rows, metric))
    np.testing.assert_allclose(mt.pairwise_distances(form(rows), metric), expected, atol=1e-12)


def test_linkage_leaf_order_and_cuts(rows):
    tree = mt.upgma(mt.euclidean_distances(rows))
    expected = hierarchy.linkage(rows, "average")
    np.testing.assert_allclose(tree, expected)
    assert tree.leaf_order() == hierarchy.leaves_list(expected).tolist()
    for groups in range(1, min(8, len(rows))):
        labels = hierarchy.fcluster(expected, groups, "maxclust")
        assert len(set(zip(tree.cut(groups), labels))) == len(set(labels)) == groups


@pytest.mark.parametrize("seed", range(10))
def test_linkage_breaks_ties_as_scipy_does(seed):
    condensed = np.random.default_rng(seed).integers(1, 4, size=30 * 29 // 2).astype(float)
    tree = np.asarray(mt.upgma(distance.squareform(condensed)))
    assert hierarchy.is_valid_linkage(tree)
    np.testing.assert_allclose(tree, hierarchy.linkage(condensed, "average"))


def test_linkage_equals_fastclusters(rows):
    expected = pytest.importorskip("fastcluster").linkage(rows, "average")
    np.testing.assert_allclose(mt.upgma(mt.euclidean_distances(rows)), expected)


def test_z_scores(rows):
    np.testing.assert_allclose(mt.z_scores(rows[:, 0]), stats.zscore(rows[:, 0]))
