"""Whitening: listen to the differences between authors, and not to those within one.

Delta gives every word an equal and separate say. But words move together: dialogue brings "I",
"you" and "said" at once, whoever wrote it, and that noise drowns a short text. So we find the
directions in which one author's passages scatter, and shrink each by how much they do.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from minitext.clusters.groups import number_groups
from minitext.clusters.kmeans import group_means
from minitext.core.checked import Vectors, as_table
from minitext.core.tables import Table
from minitext.projections.pca import covariance, eigenvectors, project


def within_covariance(vectors: Vectors, groups: ArrayLike) -> Table:
    """S: the `covariance` of the rows about the mean of their own group, such as their author.

    >>> within_covariance([[0], [2], [50], [52], [51]], ["A", "A", "B", "B", "B"]).tolist()
    [[1.0]]
    """
    table = as_table(vectors)
    _, group_of_row = number_groups(groups, len(table))
    own_means = group_means(table, groups).values[group_of_row]
    return covariance(table.with_values(table.values - own_means))


def whitening_matrix(within: Vectors) -> Table:
    """(S + I)^(-1/2): turn to the eigenvectors of S, divide by sqrt(eigenvalue + 1), turn back.

    Without the 1, a direction in which the few known passages happen not to scatter at all would
    be trusted without limit. Turning back leaves each column standing for its own word.

    >>> whitening_matrix([[3, 0], [0, 0]]).tolist()
    [[0.5, 0.0], [0.0, 1.0]]
    """
    table = as_table(within)
    variances, axes = eigenvectors(table, len(table))
    shrunk = axes / np.sqrt(np.maximum(variances, 0) + 1)[:, None]
    return Table(axes.T @ shrunk, table.terms, table.terms)


def whiten(vectors: Vectors, groups: ArrayLike) -> Table:
    """The rows, times the `whitening_matrix` of their `within_covariance`."""
    return project(vectors, whitening_matrix(within_covariance(vectors, groups)))
