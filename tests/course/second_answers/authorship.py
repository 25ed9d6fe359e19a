"""Model-written answers, made from the handout alone."""

import re
from collections import defaultdict
from itertools import groupby

import numpy as np

MARKER = "{} OF TH(?:E|IS) PROJECT GUTENBERG"
PAIR = re.compile(r"(?=([a-z]{2}))")
TITLE = re.compile(r"Title:(.*)")


def find_marker(lines, keyword, default):
    pattern = re.compile(MARKER.format(keyword))
    return next((i for i, line in enumerate(lines) if pattern.search(line)), default)


def get_book_title(lines):
    return next((found[1].strip() for found in map(TITLE.match, lines) if found), "")


def clean_text(lines):
    body = lines[find_marker(lines, "START", -1) + 1 : find_marker(lines, "END", None)]
    runs = groupby(" ".join(body), str.isalpha)
    return " ".join("".join(run).lower() for letters, run in runs if letters)


def count_bigrams(text):
    counts = defaultdict(int)
    for pair in PAIR.findall(text):
        counts[pair] += 1
    return counts


def book_bigrams(text, pairs):
    counts = count_bigrams(text)
    return np.array([counts.get(pair, 0) for pair in pairs])


def most_used_bigrams(rows, n):
    return set(np.argsort(np.sum(rows, axis=0), kind="stable")[::-1][:n])


def choose_bigrams(row, columns):
    return np.take(row, list(columns))


def normalize(xs):
    return xs / np.sum(xs)


def center(rows):
    return (np.eye(len(rows)) - 1 / len(rows)) @ rows


def covariance_matrix(centered):
    return np.cov(centered, rowvar=False)


def eigenvectors(covariance, d):
    return -np.linalg.svd(covariance)[2][:d]


def projection(centered, axes):
    return np.inner(centered, axes)


def k_nearest(points, index, k):
    gaps = np.linalg.norm(np.subtract(points, points[index]), axis=1)
    order = np.lexsort((-np.arange(len(gaps)), gaps))
    return tuple([j, gaps[j]] for j in order[order != index][:k])


def vote(authors):
    names, counts = np.unique(authors, return_counts=True)
    return names[counts == counts.max()][-1]
