"""Model-written from the handout alone."""

import math
from collections import Counter

import numpy as np


def z_table(rows):
    a = np.array(rows, dtype=float)
    out = np.zeros(a.shape)
    for j in range(a.shape[1]):
        column = a[:, j]
        if column.std() >= 1e-12:
            out[:, j] = (column - column.mean()) / column.std()
    return out


def author_means(rows, authors):
    groups = {}
    for row, name in zip(rows, authors):
        groups.setdefault(name, []).append(row)
    return {name: np.mean(group, axis=0) for name, group in groups.items()}


def delta_distances(row, means):
    centre = np.mean(list(means.values()), axis=0)
    x = np.array(row) - centre
    out = {}
    for name in means:
        m = np.array(means[name]) - centre
        out[name] = float(1 - x @ m / math.sqrt((x @ x) * (m @ m)))
    return out


def cut_passages(words, size):
    n = max(1, len(words) // size)
    return [words[i * size : (i + 1) * size] for i in range(n)]


def root_frequencies(passage, vocabulary):
    seen = Counter(passage)
    return [math.sqrt(seen[w] / len(passage)) for w in vocabulary]


def within_covariance(rows, authors):
    means = author_means(rows, authors)
    x = np.array(rows) - np.array([means[name] for name in authors])
    return x.T @ x / (len(x) - 1)


def whitening_matrix(within):
    values, v = np.linalg.eigh(within)
    return v @ np.diag(1 / np.sqrt(values + 1)) @ v.T


def judge_work(rows, authors, works, work, whiten):
    a = np.array(rows, dtype=float)
    mine = [i for i, w in enumerate(works) if w == work]
    rest = [i for i, w in enumerate(works) if w != work]
    names = [authors[i] for i in rest]
    if whiten:
        a = a @ whitening_matrix(within_covariance(a[rest], names))
    return delta_distances(a[mine].mean(axis=0), author_means(a[rest], names))


def strength(distances):
    d = sorted(distances.values())
    return (1 - d[0]) + (d[1] - d[0])


def stranger_cut(strengths, one_in):
    allowed = len(strengths) // one_in
    for cut in sorted(strengths):
        if sum(s > cut for s in strengths) <= allowed:
            return cut


def verdict(distances, cut):
    if strength(distances) > cut:
        return min(distances, key=distances.get)
    return "none of these"
