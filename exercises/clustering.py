"""Assignment 1: which documents belong together? The handout is clustering.md.

Check your work with `minitext check clustering`.
Run the study with `python clustering.py [CORPUS]`.
"""

import math
import sys
from typing import Any

Vector = list[float]
Matrix = list[list[float]]  # a list of rows


def term_freqs(text: list[str], names: list[str]) -> dict[str, dict[str, int]]:
    """Return {name: {word: how often it occurs}}, with only the words that each document has.

    `text` is a list of documents, and names[i] is the name of text[i]. A document is a string of
    lower-case words with white space (one or more spaces or line breaks) between them.

    >>> term_freqs(["wet wet snow", "cold"], ["A", "B"])
    {'A': {'wet': 2, 'snow': 1}, 'B': {'cold': 1}}
    """
    raise NotImplementedError


def all_terms(text: list[str]) -> list[str]:
    """Return a list of the words in the documents, each word once, in any order.

    >>> sorted(all_terms(["wet wet snow", "cold snow"]))
    ['cold', 'snow', 'wet']
    """
    raise NotImplementedError


def inv_doc_freqs(text: list[str], terms: list[str]) -> dict[str, float]:
    """Return {term: ln(number of documents / number of documents with that word)}.

    The keys are exactly `terms`. Each of them is a whole word of at least one document.

    >>> inv_doc_freqs(["wet wet snow", "cold snow"], ["snow", "wet"])
    {'snow': 0.0, 'wet': 0.6931471805599453}
    """
    raise NotImplementedError


def find_tfidf(tf: dict[str, dict[str, int]], idf: dict[str, float], terms: list[str]) -> Matrix:
    """Return a matrix of count * idf, which is 0 where a document lacks the term.

    It has a row for each document, in the order of `tf`, and a column for each of `terms`, in
    that order.

    >>> find_tfidf({"A": {"wet": 2}, "B": {"ice": 1}}, {"wet": 0.5, "ice": 3.0}, ["ice", "wet"])
    [[0.0, 1.0], [3.0, 0.0]]
    """
    raise NotImplementedError


def dot_product(a: Vector, b: Vector) -> float:
    """Return a[0] * b[0] + a[1] * b[1] + ... for two lists of numbers of one length.

    >>> dot_product([1, 2, 3], [4, 5, 6])
    32
    """
    raise NotImplementedError


def cosine_sim(a: Vector, b: Vector) -> float:
    """Return the cosine of the angle between two vectors. Neither is all zeros.

    >>> cosine_sim([3, 4], [4, 3])
    0.96
    """
    raise NotImplementedError


def dist_matrix(vecs: Matrix) -> Matrix:
    """Return the square matrix whose [i][j] is 1 - cosine_sim(vecs[i], vecs[j]).

    No vector is all zeros.

    >>> dist_matrix([[2, 0], [0, 5]])
    [[0.0, 1.0], [1.0, 0.0]]
    """
    raise NotImplementedError


def nearest(matrix: Matrix) -> tuple[int, int, float]:
    """Return (i, j, matrix[i][j]) for the two different documents that are nearest each other.

    The matrix is symmetric, with two rows or more. A distance may be any number from 0 up.
    Either index may come first, and of equally near pairs any will do.

    >>> nearest([[0, 5, 2], [5, 0, 4], [2, 4, 0]])
    (0, 2, 2)
    """
    raise NotImplementedError


def new_dist(a_size: int, b_size: int, d_a_x: float, d_b_x: float) -> float:
    """Return the distance to a cluster X from the cluster made by joining A and B.

    >>> new_dist(3, 1, 0.5, 1.0)
    0.625
    """
    raise NotImplementedError


def init_clusters(matrix: Matrix) -> list[list[float]]:
    """Ready-made: a cluster for each document, as [first child, second child, distance, size]."""
    return [[i, i, 0, 1] for i in range(len(matrix))]


def upgma(m: Matrix) -> list[list[float]]:
    """Return the n - 1 merges of n documents, each as [child, child, distance, size], in order.

    `m` is a distance matrix as for `nearest`; do not change it. The documents are clusters 0 to
    n - 1, and the k-th merge (counting from 0) makes cluster n + k. Either child may come first,
    and of equally near pairs any may be joined.

    >>> upgma([[0, 5, 2], [5, 0, 4], [2, 4, 0]])
    [[0, 2, 2, 2], [1, 3, 4.5, 3]]
    """
    raise NotImplementedError


def study(corpus: str | None = None) -> dict[str, Any]:
    """Ready-made: cluster a folder of texts with your functions, by tf alone and by tf-idf."""
    import numpy as np

    import minitext as mt
    from minitext.course.studies import show, study_texts

    books = study_texts(corpus, least=2)
    names = [book.label for book in books]
    documents = [" ".join(mt.tokenize(book.text)) for book in books]
    tf = term_freqs(documents, names)
    terms = all_terms(documents)
    weightings = {"tf": dict.fromkeys(terms, 1.0), "tf-idf": inv_doc_freqs(documents, terms)}
    trees = {}
    for title, idf in weightings.items():
        vectors = find_tfidf(tf, idf, terms)
        distances = dist_matrix(vectors)
        i, j, distance = nearest(distances)
        print(f"\nBy {title}, the nearest pair is {names[i]} and {names[j]}, at {distance:.3f}.")
        trees[title] = mt.Tree(np.array(upgma(distances), float), names)
        print(trees[title], "\n\nThe heaviest words:")
        for name, vector in zip(names, vectors):
            print(f"  {name}:", *(terms[column] for column in np.argsort(vector)[:-6:-1]))
    show("clustering", lambda plots: plots.dendrogram(trees["tf-idf"]))
    return {"names": names, "terms": terms, "tf": tf, "idf": weightings["tf-idf"], "trees": trees}


if __name__ == "__main__":
    study(*sys.argv[1:])
