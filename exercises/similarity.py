"""Assignment 2: does a book change at its middle? The handout is similarity.md.

Check your work with `minitext check similarity`.
Run the study with `python similarity.py [CORPUS]`.

Every text here is a string of lower-case words with white space between them. Matrices arrive as
lists of rows; np.array(rows) makes an array of one, and you may return lists or arrays.
"""

import math
import random
import sys
from collections import Counter
from typing import Any

import numpy as np

Vector = list[float]
Matrix = list[list[float]]


def most_common(text: str, n: int) -> list[tuple[str, int]]:
    """Return the n commonest words as (word, count), commonest first; all, if there are fewer.

    Words with equal counts may come in any order.

    >>> most_common("the dog the cat the dog", 2)
    [('the', 3), ('dog', 2)]
    """
    raise NotImplementedError


def document_term_matrix(texts: list[str]) -> tuple[list[str], Matrix]:
    """Return (terms, rows), where rows[i][j] is how often terms[j] occurs in texts[i].

    `terms` lists every word of the texts once, in any order.

    >>> document_term_matrix(["the dog dog", "the cat"])
    (['cat', 'dog', 'the'], [[0, 2, 1], [1, 0, 1]])
    """
    raise NotImplementedError


def relative_frequencies(rows: Matrix) -> Matrix:
    """Return a new matrix in which each count is divided by its row's total, which is never 0.

    >>> relative_frequencies([[1, 3], [5, 5]])
    [[0.25, 0.75], [0.5, 0.5]]
    """
    raise NotImplementedError


def kept_columns(terms: list[str], rows: Matrix, stop_words: list[str], min_df: float) -> list[int]:
    """Return the numbers of the columns to keep, from low to high.

    Keep a term that is no stop word, and is above 0 in at least the share `min_df` of the rows.

    >>> kept_columns(["cat", "dog", "the"], [[0, 2, 1], [1, 1, 1]], ["the"], 0.6)
    [1]
    """
    raise NotImplementedError


def euclidean(a: Vector, b: Vector) -> float:
    """Return the straight-line distance between two lists of numbers of one length.

    >>> euclidean([2, 6], [5, 10])
    5.0
    """
    raise NotImplementedError


def cosine_distance(a: Vector, b: Vector) -> float:
    """Return 1 minus the cosine of the angle between two vectors. Neither is all zeros.

    >>> cosine_distance([3, 0], [0, 2])
    1.0
    """
    raise NotImplementedError


def pairwise_distances(rows: Matrix, metric: str) -> Matrix:
    """Return the square matrix of distances between rows. `metric` is "euclidean" or "cosine".

    >>> pairwise_distances([[2, 6], [5, 10]], "euclidean")
    [[0.0, 5.0], [5.0, 0.0]]
    """
    raise NotImplementedError


def double_center(matrix: Matrix) -> Matrix:
    """Return B, where B[i][j] = -(S[i][j] - mean of row i - mean of column j + mean of all) / 2.

    S holds the squares of the distances in `matrix`, and all three means are of S.

    >>> double_center([[0, 2], [2, 0]])
    [[1.0, -1.0], [-1.0, 1.0]]
    """
    raise NotImplementedError


def mds(matrix: Matrix) -> Matrix:
    """Return an [x, y] point for each of three or more documents, from their distance matrix.

    The x values are the unit eigenvector of double_center(matrix) with the largest eigenvalue,
    times the square root of that eigenvalue; the y values, likewise for the second largest. Use
    np.linalg.eigh. Rounding can leave an eigenvalue just below 0; count that as 0.
    A mirrored or turned map is just as right.

    >>> points = mds([[0, 3, 4], [3, 0, 5], [4, 5, 0]])
    >>> round(euclidean(points[1], points[2]), 6)
    5.0
    """
    raise NotImplementedError


def assign_clusters(points: Matrix, centers: Matrix) -> list[int]:
    """Return, for each point, the index of the center at the least Euclidean distance from it.

    Of equally near centers any will do.

    >>> assign_clusters([[0, 0], [4, 0], [9, 0]], [[8, 0], [1, 0]])
    [1, 1, 0]
    """
    raise NotImplementedError


def move_centers(points: Matrix, labels: list[int], centers: Matrix) -> Matrix:
    """Return a new list of centers: center k is the mean of the points whose label is k.

    A center that has no points stays where it was.

    >>> move_centers([[0, 0], [4, 2]], [0, 0], [[1, 1], [7, 7]])
    [[2.0, 1.0], [7, 7]]
    """
    raise NotImplementedError


def kmeans(points: Matrix, centers: Matrix) -> list[int]:
    """From these centers, assign and move until no label changes. Return the final labels.

    >>> kmeans([[0], [2], [10], [12]], [[0], [3]])
    [0, 0, 1, 1]
    """
    raise NotImplementedError


def text_splitter(text: str, parts: int = 20) -> list[str]:
    """Return `parts` strings that share out the text's n words in order, and lose none.

    Part i starts at word number i * n // parts. There are at least as many words as parts.

    >>> text_splitter("a b c d e", 2)
    ['a b', 'c d e']
    """
    raise NotImplementedError


def text_distances(
    text_list: list[str], stop_words: list[str], min_df: float = 0.6, order: str = "paper"
) -> Matrix:
    """Return the Euclidean distances between the parts in `text_list`, on the `kept_columns`.

    With the order "paper", take relative frequencies first, and then drop the other columns.
    With "notebook", drop first; every part then still has at least one word.

    >>> text_distances(["the the the sea", "sea sea"], ["the"])
    [[0.0, 0.75], [0.75, 0.0]]
    """
    raise NotImplementedError


def in_half_dist(matrix: Matrix) -> float:
    """Return |mean distance within the first half - mean distance within the second half|.

    Each mean is over pairs of different parts. The number of parts is even, and at least 4.

    >>> in_half_dist([[0, 1, 4, 5], [1, 0, 3, 4], [4, 3, 0, 3], [5, 4, 3, 0]])
    2.0
    """
    raise NotImplementedError


def cross_half_dist(matrix: Matrix) -> float:
    """Return the mean distance from a part of the first half to a part of the second half.

    The number of parts is even.

    >>> cross_half_dist([[0, 1, 4, 5], [1, 0, 3, 4], [4, 3, 0, 3], [5, 4, 3, 0]])
    4.0
    """
    raise NotImplementedError


def text_measures(
    text: str, stop_words: list[str], parts: int = 20, min_df: float = 0.6, order: str = "paper"
) -> tuple[float, float]:
    """Return (cross-half distance, in-half distance) for a whole text cut into `parts`.

    >>> text_measures("sea sea sky sky", [], 4, 0.5)
    (1.4142135623730951, 0.0)
    """
    raise NotImplementedError


def get_zscores(values: Vector) -> Vector:
    """Return (x - mean) / standard deviation for each value. The values are not all equal.

    The standard deviation divides by the number of values, not by one less.

    >>> get_zscores([10, 30])
    [-1.0, 1.0]
    """
    raise NotImplementedError


def best_kmeans(points: Matrix, k: int, restarts: int = 20) -> list[int]:
    """Ready-made: run your kmeans from random points, and keep the tightest clusters."""
    rng, runs = random.Random(0), []
    for _ in range(restarts):
        centers = rng.sample(list(points), k)
        labels = list(kmeans(points, centers))
        centers = move_centers(points, labels, centers)
        spread = sum(euclidean(point, centers[label]) ** 2 for point, label in zip(points, labels))
        runs.append((spread, labels))
    return min(runs)[1]


def study(corpus: str | None = None) -> dict[str, Any]:
    """Ready-made: rank a folder of works with your functions, and map the parts of the first."""
    import minitext as mt
    from minitext.course.studies import show, study_texts

    works = study_texts(corpus)
    texts = {work.name: " ".join(mt.tokenize(work.text)) for work in works}
    stop_words = sorted(mt.STOP_WORDS)
    parts = 20 if min(map(len, texts.values())) > 20_000 else 6  # short texts need fewer
    cross, within = zip(*(text_measures(text, stop_words, parts) for text in texts.values()))
    scores = np.add(get_zscores(list(cross)), get_zscores(list(within))) if works[1:] else [0]
    ranking = sorted(zip(scores, texts, cross, within), reverse=True)
    print("sum of z  cross-half  in-half")
    for score, name, cross_half, in_half in ranking[:20]:
        print(f"{score:8.2f}  {cross_half:10.4f}  {in_half:7.4f}  {name}")

    top = ranking[0][1]
    print(f"\nThe commonest words of {top}:", most_common(texts[top], 5))
    distances = text_distances(text_splitter(texts[top], parts), stop_words)
    points, labels = np.array(mds(distances)), best_kmeans(distances, 2)
    print("\npart        x        y  cluster")
    for part, ((x, y), label) in enumerate(zip(points, labels), 1):
        print(f"{part:4}  {x:7.4f}  {y:7.4f}  {label:7}")
    placed = mt.Map(mt.Table(points), mt.stress(distances, points))
    numbers, groups = [str(n + 1) for n in range(parts)], [f"cluster {n}" for n in labels]
    show("similarity", lambda plots: plots.mds_map(placed, numbers, groups, title=top))
    return {"texts": texts, "stop_words": stop_words, "parts": parts, "ranking": ranking}


if __name__ == "__main__":
    study(*sys.argv[1:])
