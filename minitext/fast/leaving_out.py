"""Whitened cosines as they would be without some passages, and with no new eigenvectors.

Leaving out k passages takes a matrix U^T U of rank k + 1 from the covariance. In whitened
coordinates what is left is I - U^T U, whose inverse is I + U^T (I - U U^T)^-1 U (Woodbury), and
that needs only a system of side k + 1.
"""

import numpy as np

from minitext.core.arrays import Floats, Ints


class LeavingOut:
    """Whitened passages, and the number of each one's author."""

    def __init__(self, passages: Floats, authors: Ints) -> None:
        self._passages, self._authors = passages, authors
        self._sizes = np.bincount(authors)
        self._sums = (authors == np.arange(len(self._sizes))[:, None]) @ passages

    def without(self, rows: Ints, vectors: Floats) -> tuple[Ints, Floats, Floats]:
        """The authors who are left; and their means and these vectors, ready for dot products.

        Both are centred on the mean of the means, and have extra columns for the correction.
        """
        sizes, sums, removed = (
            self._sizes.copy(),
            self._sums.copy(),
            [np.empty((0, vectors.shape[1]))],
        )
        for author in np.unique(self._authors[rows]):
            gone = self._passages[rows[self._authors[rows] == author]]
            size, mean = sizes[author], gone.mean(axis=0)
            removed.append(gone - mean)
            if size > len(gone):  # the author's mean moves too
                weight = np.sqrt(len(gone) * size / (size - len(gone)))
                removed.append(weight * (mean - sums[author] / size)[None])
            sizes[author] -= len(gone)
            sums[author] -= gone.sum(axis=0)
        left = np.flatnonzero(sizes)
        means = sums[left] / sizes[left, None]
        points = np.vstack([means, vectors]) - means.mean(axis=0)
        u = np.vstack(removed) / np.sqrt(len(self._passages) - 1)
        if len(u):
            root = np.linalg.cholesky(np.eye(len(u)) - u @ u.T)
            points = np.hstack([points, np.linalg.solve(root, u @ points.T).T])
        return left, points[: len(left)], points[len(left) :]
