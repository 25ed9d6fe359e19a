"""Whitening against its formula, and its quick leave-one-out against doing it all again."""

import numpy as np
import pytest

import minitext as mt
from minitext.fast.leaving_out import LeavingOut

AUTHORS = np.repeat([0, 1, 2, 3], [7, 5, 6, 4])


def passages(seed):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(len(AUTHORS), 9)) @ rng.normal(size=(9, 9)) + AUTHORS[:, None]


def means_of(rows, authors):
    return np.array([rows[authors == author].mean(axis=0) for author in np.unique(authors)])


def test_whitening_is_the_inverse_root_of_s_plus_i():
    rows = passages(0)
    within = np.cov((rows - means_of(rows, AUTHORS)[AUTHORS]).T)
    white = np.asarray(mt.whiten(rows, AUTHORS))
    np.testing.assert_allclose(white @ white.T, rows @ np.linalg.inv(within + np.eye(9)) @ rows.T)


@pytest.mark.parametrize("gone", [[], [0], [1, 2, 3], [18, 19, 20, 21], [0, 8, 9]])
def test_leaving_out_equals_whitening_again(gone):
    rows, kept = passages(1), np.setdiff1d(np.arange(len(AUTHORS)), gone)
    white = np.asarray(mt.whiten(rows, AUTHORS))
    left, means, points = LeavingOut(white, AUTHORS).without(np.array(gone, int), white)

    authors, numbers = np.unique(AUTHORS[kept], return_inverse=True)
    plain_means = means_of(rows[kept], numbers)
    scatter = rows[kept] - plain_means[numbers]
    inverse = np.linalg.inv(scatter.T @ scatter / (len(rows) - 1) + np.eye(9))
    centre = plain_means.mean(axis=0)
    assert left.tolist() == authors.tolist()
    np.testing.assert_allclose(
        points @ means.T, (rows - centre) @ inverse @ (plain_means - centre).T
    )
