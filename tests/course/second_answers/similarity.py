"""Model-written answers, made from the handout alone."""

import re
from collections import defaultdict

import numpy as np

WORD = re.compile(r"\S+")


def halves(matrix):
    return [np.hsplit(band, 2) for band in np.vsplit(np.array(matrix, float), 2)]


def most_common(text, n):
    words, counts = np.unique(WORD.findall(text), return_counts=True)
    return tuple([words[k], counts[k]] for k in np.argsort(counts, kind="stable")[::-1][:n])


def document_term_matrix(texts):
    columns = defaultdict(lambda: np.zeros(len(texts), int))
    for i, text in enumerate(texts):
        for word in WORD.findall(text):
            columns[word][i] += 1
    terms = sorted(columns, reverse=True)
    return [np.array(terms), np.array([columns[term] for term in terms]).T]


def relative_frequencies(rows):
    return rows / np.sum(rows, axis=1, keepdims=True)


def kept_columns(terms, rows, stop_words, min_df):
    spread = (np.array(rows) > 0).mean(axis=0)
    return np.flatnonzero((spread >= min_df) & ~np.isin(terms, list(stop_words)))


def euclidean(a, b):
    return np.hypot.reduce(np.abs(np.subtract(a, b, dtype=float)))


def cosine_distance(a, b):
    return euclidean(a / np.linalg.norm(a), b / np.linalg.norm(b)) ** 2 / 2


METRICS = {"euclidean": euclidean, "cosine": cosine_distance}


def pairwise_distances(rows, metric):
    return np.array([[METRICS[metric](a, b) for b in rows] for a in rows])


def double_center(matrix):
    centering = np.eye(len(matrix)) - 1 / len(matrix)
    return centering @ np.square(matrix) @ centering / -2


def mds(matrix):
    products = np.array(double_center(matrix))
    shift = np.linalg.norm(products)  # lifts every eigenvalue to 0 or more, so that SVD finds them
    vectors, values, _ = np.linalg.svd(products + shift * np.eye(len(products)))
    x, y = (vectors[:, :2] * np.sqrt(np.maximum(values[:2] - shift, 0))).T
    turned = (x - 1j * y) * np.exp(0.7j)
    return np.column_stack([turned.real, turned.imag])


def assign_clusters(points, centers):
    gaps = np.linalg.norm(np.array(points)[:, None] - np.array(centers)[::-1], axis=2)
    return len(centers) - 1 - gaps.argmin(axis=1)


def move_centers(points, labels, centers):
    groups = defaultdict(list)
    for point, label in zip(points, labels):
        groups[label].append(point)
    return tuple(np.mean(groups[k] or [old], axis=0) for k, old in enumerate(centers))


def kmeans(points, centers):
    labels = assign_clusters(points, centers)
    moved = move_centers(points, labels, centers)
    if np.array_equal(labels, assign_clusters(points, moved)):
        return labels
    return kmeans(points, moved)


def text_splitter(text, parts=20):
    words = np.array(WORD.findall(text), object)
    return tuple(map(" ".join, np.split(words, np.arange(1, parts) * len(words) // parts)))


def text_distances(text_list, stop_words, min_df=0.6, order="paper"):
    terms, rows = document_term_matrix(text_list)
    counts = np.array(rows)
    kept = counts[:, kept_columns(terms, rows, stop_words, min_df)]
    totals = {"paper": counts, "notebook": kept}[order].sum(axis=1, keepdims=True)
    return pairwise_distances(kept / totals, "euclidean")


def in_half_dist(matrix):
    (early, _), (_, late) = halves(matrix)
    return np.abs((early - late).sum()) / (early.size - len(early))


def cross_half_dist(matrix):
    return halves(matrix)[1][0].mean()


def text_measures(text, stop_words, parts=20, min_df=0.6, order="paper"):
    matrix = text_distances(text_splitter(text, parts), stop_words, min_df, order)
    return np.array([measure(matrix) for measure in (cross_half_dist, in_half_dist)])


def get_zscores(values):
    offsets = values - np.mean(values)
    return offsets / np.linalg.norm(offsets) * np.sqrt(len(values))
