"""Assignment 0: tables of numbers, and the widest direction. The handout is warmup.md.

Check your work with `minitext check warmup`.
Run the study with `python warmup.py [CORPUS]`.
"""

import math
import sys
from typing import Any

import numpy as np

Array = Any  # it arrives as a list, or a list of rows, and you may return a list or a NumPy array


def table_shape(table: Array) -> Array:
    """Return (the number of documents, the number of terms). There is a row for each document.

    >>> table_shape([[2, 0, 1], [1, 1, 0]])
    (2, 3)
    """
    return np.array(table).shape


def corner(table: Array, rows: int, columns: int) -> Array:
    """Return the table's first `rows` rows, with only their last `columns` columns.

    Both numbers are at least 1, and at most what the table has.

    >>> np.array(corner([[1, 2, 3], [4, 5, 6]], 1, 2)).tolist()
    [[2, 3]]
    """
    return np.array(table)[:rows, -columns:]


def term_totals(table: Array) -> Array:
    """Return the sum of each column.

    >>> np.array(term_totals([[2, 0, 1], [1, 1, 0]])).tolist()
    [3, 1, 1]
    """
    return np.array(table).sum(axis=0)


def row_shares(table: Array) -> Array:
    """Return the table with each number divided by the sum of its row, which is above 0.

    >>> np.array(row_shares([[3, 1], [0, 2]])).tolist()
    [[0.75, 0.25], [0.0, 1.0]]
    """
    counts = np.array(table)
    return counts / counts.sum(axis=1, keepdims=True)


def subtract_means(table: Array) -> Array:
    """Return the table with each column's mean taken from every number in that column.

    >>> np.array(subtract_means([[1, 10], [2, 20]])).tolist()
    [[-0.5, -5.0], [0.5, 5.0]]
    """
    return table - np.mean(table, axis=0)


def unit(vector: Array) -> Array:
    """Return the vector divided by its length. It is not all zeros.

    >>> np.array(unit([3, -4])).tolist()
    [0.6, -0.8]
    """
    return vector / np.linalg.norm(vector)


def shadows(points: Array, direction: Array) -> Array:
    """Return each row's dot product with the `unit` vector of `direction`.

    >>> np.array(shadows([[1, 2], [3, -4]], [0, 5])).tolist()
    [2.0, -4.0]
    """
    return np.dot(points, unit(direction))


def spread(points: Array, direction: Array) -> float:
    """Return the sum of the squared `shadows` of the centred points, divided by (rows - 1).

    The points are not centred yet. There are at least two.

    >>> float(spread([[0, 7], [2, 7], [4, 7]], [1, 0]))
    4.0
    """
    along = shadows(subtract_means(points), direction)
    return float(np.dot(along, along) / (len(points) - 1))


def widest_angle(points: Array, tries: int) -> float:
    """Return the angle, in degrees, whose direction has the largest `spread`.

    The points have two columns. Try the angles 180 * i / tries, for i from 0 to tries - 1. The
    direction of an angle is (its cosine, its sine). Of equally wide angles, any will do.

    >>> widest_angle([[0, 0], [1, 1], [2, 2]], 4)
    45.0
    """

    def width(angle: float) -> float:
        return spread(points, [math.cos(math.radians(angle)), math.sin(math.radians(angle))])

    return max((180 * i / tries for i in range(tries)), key=width)


def pull(points: Array, direction: Array) -> Array:
    """Return the sum of (its shadow times the point) over the centred points, over (rows - 1).

    The points are not centred yet. There are at least two.

    >>> np.array(pull([[0, 0], [2, 4]], [1, 0])).tolist()
    [2.0, 4.0]
    """
    centred = subtract_means(points)
    return np.dot(shadows(centred, direction), centred) / (len(points) - 1)


def power_iteration(points: Array, start: Array, rounds: int) -> Array:
    """Return the direction after exactly `rounds` turns of: `pull`, and then make it `unit`.

    There is at least one round, and no pull is all zeros. Do not change the result's sign.

    >>> np.array(power_iteration([[0, 0], [3, 4]], [1, 0], 1)).round(6).tolist()
    [0.6, 0.8]
    """
    direction = start
    for _ in range(rounds):
        direction = unit(pull(points, direction))
    return direction


def study(corpus: str | None = None) -> dict[str, Any]:
    """Ready-made: with your functions, find the way in which some texts differ most."""
    import minitext as mt
    from minitext.course.studies import show, study_texts

    texts = study_texts(corpus, least=3)
    counts = mt.keep_commonest(mt.count_terms(texts), 30)
    shares = np.array(row_shares(counts.tolist()))
    print("{} documents and {} terms".format(*table_shape(shares)))

    pair = shares[:, np.argsort(-shares.var(axis=0))[:2]]
    x, y = power_iteration(pair, [1, 1], 50)
    print(
        f"On the two most varied words, trying angles gives {widest_angle(pair, 180):.0f} degrees,"
    )
    print(f"and power iteration gives {math.degrees(math.atan2(y, x)) % 180:.1f}.")

    direction = np.array(power_iteration(shares, np.arange(len(counts.terms)) + 1, 100))
    words = [counts.terms[column] for column in np.argsort(direction)]
    components = mt.pca(mt.relative_frequencies(counts), 2)
    print(f"\nOn all the words, the widest way is from {words[:3]} to {words[:-4:-1]}.")
    print(f"Its spread is {spread(shares, direction):.6f}.")
    print(f"The library's first eigenvalue is {components.variances[0]:.6f}.")
    show("warmup", lambda plots: plots.pca_scatter(components, [text.author for text in texts]))
    return {"shares": shares, "terms": counts.terms, "direction": direction}


if __name__ == "__main__":
    study(*sys.argv[1:])
