"""Assignment 3: who wrote it? The handout is authorship.md.

Check your work with `minitext check authorship`.
Run the study with `python authorship.py [CORPUS [FILE]]`.

Matrices arrive as lists of rows, a row for each book; np.array(rows) makes an array of one, and
you may return lists or arrays.
"""

import math
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

Vector = list[float]
Matrix = list[list[float]]

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
LETTER_PAIRS = [first + second for first in ALPHABET for second in ALPHABET]


def is_marker(line: str, keyword: str) -> bool:
    """Ready-made: is this Project Gutenberg's line for "START", or for "END"?"""
    return any(f"{keyword} OF {the} PROJECT GUTENBERG" in line for the in ("THE", "THIS"))


def get_book_title(lines: list[str]) -> str:
    """Return the rest of the first line that starts with "Title:", without spaces at its ends.

    Return "" if no line starts so.

    >>> get_book_title(["An eBook", "Title:  Kim: A Novel ", "Author: Rudyard Kipling"])
    'Kim: A Novel'
    """
    for line in lines:
        if line.startswith("Title:"):
            return line.removeprefix("Title:").strip()
    return ""


def clean_text(lines: list[str]) -> str:
    """Return the lines between the START and END markers as one string, joined by spaces.

    Leave out the marker lines. Without a START line, begin at the first line; without an END
    line, go on to the last. Put letters (see str.isalpha) in lower case, and turn every other
    character into a space. How many spaces stand in a row does not matter.

    >>> clean_text(["Licence", "*** START OF THE PROJECT GUTENBERG EBOOK ***", "It's", "Kim!"])
    'it s kim '
    """
    body: list[str] = []
    for line in lines:
        if is_marker(line, "END"):
            break
        body.append(line)
        if is_marker(line, "START"):
            body = []
    return "".join(c if c.isalpha() else " " for c in " ".join(body).lower())


def count_bigrams(text: str) -> dict[str, int]:
    """Return {pair: count} for the pairs of neighbouring characters that are both in ALPHABET.

    The text is in lower case. Pairs overlap, and pairs that never occur are left out.

    >>> count_bigrams("the hen")
    {'th': 1, 'he': 2, 'en': 1}
    """
    pairs = Counter(first + second for first, second in zip(text, text[1:]))
    return {pair: n for pair, n in pairs.items() if pair[0] in ALPHABET and pair[1] in ALPHABET}


def book_bigrams(text: str, pairs: list[str]) -> list[int]:
    """Return the text's count of each of `pairs`, in that order; 0 for one that never occurs.

    >>> book_bigrams("the hen", ["he", "qz", "th"])
    [2, 0, 1]
    """
    counts = count_bigrams(text)
    return [counts.get(pair, 0) for pair in pairs]


def most_used_bigrams(rows: list[list[int]], n: int) -> list[int]:
    """Return the numbers of the n columns with the largest totals, in any order.

    There are at least n columns. Of columns with equal totals any will do.

    >>> sorted(most_used_bigrams([[1, 9, 0], [1, 0, 5]], 2))
    [1, 2]
    """
    totals = [sum(column) for column in zip(*rows)]
    return sorted(range(len(totals)), key=lambda column: -totals[column])[:n]


def choose_bigrams(row: list[int], columns: list[int]) -> list[int]:
    """Return the row's values in these columns, in the order of `columns`.

    >>> choose_bigrams([10, 20, 30], [2, 0])
    [30, 10]
    """
    return [row[column] for column in columns]


def normalize(xs: list[int]) -> Vector:
    """Return a new list of the counts divided by their total, which is never 0.

    >>> normalize([1, 3])
    [0.25, 0.75]
    """
    total = sum(xs)
    return [x / total for x in xs]


def center(rows: Matrix) -> Matrix:
    """Return a new matrix in which each value has had the mean of its column subtracted.

    >>> center([[1, 10], [3, 30]])
    [[-1.0, -10.0], [1.0, 10.0]]
    """
    centered: Matrix = (rows - np.mean(rows, axis=0)).tolist()
    return centered


def covariance_matrix(centered: Matrix) -> Matrix:
    """Return S, where S[i][j] = (the sum over the N rows of row[i] * row[j]) / (N - 1).

    The rows are already centered. There are at least two rows, and at least two columns.

    >>> covariance_matrix([[-1, -10], [1, 10]])
    [[2.0, 20.0], [20.0, 200.0]]
    """
    x = np.array(centered)
    covariance: Matrix = (x.T @ x / (len(x) - 1)).tolist()
    return covariance


def eigenvectors(covariance: Matrix, d: int) -> Matrix:
    """Return the unit eigenvectors with the d largest eigenvalues, one a ROW, largest first.

    Use np.linalg.eigh. An eigenvector may point either way.

    >>> eigenvectors([[2, 0], [0, 5]], 1)
    [[0.0, 1.0]]
    """
    _, vectors = np.linalg.eigh(covariance)  # smallest first, one a column
    axes: Matrix = vectors.T[::-1][:d].tolist()
    return axes


def projection(centered: Matrix, axes: Matrix) -> Matrix:
    """Return a matrix whose [i][k] is the dot product of centered[i] with axes[k].

    >>> projection([[3, 4], [-3, -4]], [[0, 1]])
    [[4], [-4]]
    """
    points: Matrix = (np.array(centered) @ np.array(axes).T).tolist()
    return points


def k_nearest(points: Matrix, index: int, k: int) -> list[tuple[int, float]]:
    """Return the k other points nearest to points[index] as (its index, distance), nearest first.

    The distance is Euclidean, not squared. There are at least k other points. Another point may
    lie in the very same place. Equally near points may come in any order.

    >>> k_nearest([[0, 0], [6, 8], [3, 4]], 0, 2)
    [(2, 5.0), (1, 10.0)]
    """
    others = [(i, math.dist(point, points[index])) for i, point in enumerate(points) if i != index]
    return sorted(others, key=lambda pair: pair[1])[:k]


def vote(authors: list[str]) -> str:
    """Return the author who occurs most often in the list. Of tied authors any will do.

    >>> vote(["Doyle", "Dickens", "Dickens"])
    'Dickens'
    """
    return max(authors, key=authors.count)


def study(corpus: str | None = None, questioned: str | None = None) -> dict[str, Any]:
    """Ready-made: with your functions, test the method on a folder, and attribute one file."""
    import minitext as mt
    from minitext.course.studies import show, study_texts

    if corpus is None:
        corpus, questioned = str(mt.SAMPLE / "prose"), str(mt.SAMPLE / "unsigned.txt")
    books = [(book.author, book.title, book.text.split("\n")) for book in study_texts(corpus, 5)]
    if questioned:  # this one is read raw, wrapper and all, for your own functions to open
        bare = study_texts(questioned)[0].text.split("\n")
        lines = Path(questioned).read_text(encoding="utf-8-sig").splitlines()
        books = [book for book in books if book[2] != bare]
        books.append(("", get_book_title(lines) or Path(questioned).name, lines))
    authors, titles, texts = zip(*books)

    counts = [book_bigrams(clean_text(text), LETTER_PAIRS) for text in texts]
    columns = most_used_bigrams(counts, 400)
    centered = center([normalize(choose_bigrams(row, columns)) for row in counts])
    points = projection(centered, eigenvectors(covariance_matrix(centered), 20))

    signed = points[: len(books) - bool(questioned)]
    guesses = [vote([authors[j] for j, _ in k_nearest(signed, i, 3)]) for i in range(len(signed))]
    right = sum(guess == author for guess, author in zip(guesses, authors))
    print(f"Left out in turn, {right} of {len(signed)} texts go to their own author.")
    if questioned:
        neighbours = k_nearest(points, len(books) - 1, 3)
        print(f"\nNearest to {titles[-1]}:")
        for j, distance in neighbours:
            print(f"  {distance:.4f}  {titles[j]} ({authors[j]})")
        print("The vote goes to", vote([authors[j] for j, _ in neighbours]))
    asked = [len(books) - 1] if questioned else []
    placed = mt.pca(mt.Table(points, titles), 2)  # it leaves your first two axes as they are
    show("authorship", lambda plots: plots.pca_scatter(placed, authors, asked))
    return {"counts": counts[: len(signed)], "authors": authors[: len(signed)], "points": signed}


if __name__ == "__main__":
    study(*sys.argv[1:])
