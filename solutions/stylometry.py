"""Assignment 3b: who wrote it, or was it none of these? The handout is stylometry.md.

Check your work with `minitext check stylometry`.
Run the study with `python stylometry.py [CORPUS]`.
"""

import math
import sys
from collections import Counter
from typing import Any

import numpy as np

Array = Any  # it may arrive as a list, or a list of rows, and you may return a list or an array


def z_table(rows: Array) -> Array:
    """Return (each number - its column's mean) / its column's standard deviation.

    The deviation divides by the number of rows. A column whose deviation is below 1e-12 does not
    vary, and becomes all zeros.

    >>> np.array(z_table([[1, 5], [3, 5]])).tolist()
    [[-1.0, 0.0], [1.0, 0.0]]
    """
    deviations = np.std(rows, axis=0)
    return (rows - np.mean(rows, axis=0)) / np.where(deviations < 1e-12, np.inf, deviations)


def author_means(rows: Array, authors: list[str]) -> dict[str, Array]:
    """Return {author: the mean of that author's rows}. authors[i] wrote rows[i].

    >>> np.array(author_means([[1, 2], [9, 9], [3, 6]], ["A", "B", "A"])["A"]).tolist()
    [2.0, 4.0]
    """
    table, names = np.array(rows), np.array(authors)
    return {author: table[names == author].mean(axis=0) for author in authors}


def delta_distances(row: Array, means: dict[str, Array]) -> dict[str, float]:
    """Return {author: 1 - the cosine between the row and that author's mean}.

    First subtract the norm, which is the mean of all the authors' means, from the row and from
    each mean. There are two authors or more, and nothing equals the norm.

    >>> delta_distances([5, 0], {"A": [3, 0], "B": [1, 0]})
    {'A': 0.0, 'B': 2.0}
    """
    norm = np.mean(list(means.values()), axis=0)
    text, distances = row - norm, {}
    for author, mean in means.items():
        own = mean - norm
        distances[author] = float(1 - text @ own / (np.linalg.norm(text) * np.linalg.norm(own)))
    return distances


def cut_passages(words: list[str], size: int) -> list[list[str]]:
    """Return the first `size` words, the next `size`, and so on. Drop what is left over.

    A text of fewer than `size` words is one passage. There is at least one word.

    >>> cut_passages(["a", "b", "c", "d", "e"], 2)
    [['a', 'b'], ['c', 'd']]
    """
    return [words[n * size : (n + 1) * size] for n in range(max(1, len(words) // size))]


def root_frequencies(passage: list[str], vocabulary: list[str]) -> Array:
    """Return sqrt(its count / the passage's length) for each word of `vocabulary`, in order.

    The passage is not empty. Its length counts all its words, in the vocabulary or not.

    >>> root_frequencies(["on", "a", "a", "sea"], ["upon", "on"])
    [0.0, 0.5]
    """
    counts = Counter(passage)
    return [math.sqrt(counts[word] / len(passage)) for word in vocabulary]


def within_covariance(rows: Array, authors: list[str]) -> Array:
    """Return (X transposed) times X / (rows - 1), where X has each row minus its author's mean.

    There are at least two rows.

    >>> np.array(within_covariance([[0], [2], [50], [52], [51]], list("AABBB"))).tolist()
    [[1.0]]
    """
    means = author_means(rows, authors)
    scatter = np.subtract(rows, [means[author] for author in authors])
    return scatter.T @ scatter / (len(rows) - 1)


def whitening_matrix(within: Array) -> Array:
    """Return V times D times (V transposed), for a matrix from `within_covariance`.

    V has its unit eigenvectors as columns, and D is diagonal, with 1 / sqrt(eigenvalue + 1).

    >>> np.array(whitening_matrix([[3, 0], [0, 0]])).tolist()
    [[0.5, 0.0], [0.0, 1.0]]
    """
    values, vectors = np.linalg.eigh(within)
    return vectors / np.sqrt(values + 1) @ vectors.T


def judge_work(
    rows: Array, authors: list[str], works: list[str], work: str, whiten: bool
) -> dict[str, float]:
    """Return the `delta_distances` of one work's mean row, by the rows of all the other works.

    rows[i] is a passage of works[i], by authors[i]. The other works have two authors or more. If
    `whiten` is true, first multiply all rows by the `whitening_matrix` of the other works' rows.

    >>> judge_work([[5], [3], [1]], ["A", "A", "B"], ["x", "y", "z"], "x", False)
    {'A': 0.0, 'B': 2.0}
    """
    table, is_known = np.array(rows), np.array(works) != work
    names = [author for author, known in zip(authors, is_known) if known]
    if whiten:
        table = table @ whitening_matrix(within_covariance(table[is_known], names))
    return delta_distances(table[~is_known].mean(axis=0), author_means(table[is_known], names))


def strength(distances: dict[str, float]) -> float:
    """Return (1 - the smallest distance) + (the second smallest - the smallest).

    There are at least two.

    >>> strength({"A": 1.0, "B": 0.5, "C": 0.75})
    0.75
    """
    best, second, *_ = sorted(distances.values())
    return (1 - best) + (second - best)


def stranger_cut(strengths: list[float], one_in: int) -> float:
    """Return the smallest of the strengths that at most len(strengths) // one_in are above.

    There is at least one strength, and `one_in` is at least 2.

    >>> stranger_cut([0.2, 0.9, 0.1, 0.3], 4)
    0.3
    """
    return sorted(strengths, reverse=True)[len(strengths) // one_in]


def verdict(distances: dict[str, float], cut: float) -> str:
    """Return the nearest author if the `strength` is above the cut, or else "none of these".

    No two authors are equally near.

    >>> verdict({"A": 1.0, "B": 0.5}, 0.9), verdict({"A": 1.0, "B": 0.5}, 1.0)
    ('B', 'none of these')
    """
    if strength(distances) > cut:
        return min(distances, key=distances.__getitem__)
    return "none of these"


def study(corpus: str | None = None) -> dict[str, Any]:
    """Ready-made: score each method with your functions, and judge the unsigned texts."""
    import minitext as mt
    from minitext.course.studies import scoreboard, study_authors

    signed, unsigned = study_authors(corpus)
    words = {text.name: mt.tokenize(text.text) for text in signed + unsigned}
    tally = Counter(word for text in signed for word in words[text.name][:20_000])
    vocabulary = [word for word, _ in tally.most_common(400)]
    whole = np.square([root_frequencies(words[text.name], vocabulary) for text in signed])
    roots, authors, works = [], [], []
    for text in signed + unsigned:
        passages = cut_passages(words[text.name], 1000)
        for passage in passages[:: 1 + len(passages) // 20]:
            roots.append(root_frequencies(passage, vocabulary))
            authors.append(text.author)
            works.append(text.name)
    rows = np.array(z_table(roots))

    def judged(work: str, whiten: bool, absent: str = "") -> dict[str, float]:
        """By the signed works, but for those of the `absent` author."""
        kept = [i for i, name in enumerate(works) if name == work or authors[i] not in ("", absent)]
        return judge_work(
            rows[kept], [authors[i] for i in kept], [works[i] for i in kept], work, whiten
        )

    def hits(results: list[dict[str, float]]) -> int:
        return sum(verdict(found, -math.inf) == text.author for found, text in zip(results, signed))

    names, truth = [text.name for text in signed], [text.author for text in signed]
    scores, present = z_table(whole), [judged(name, True) for name in names]
    board = {
        "letter pairs (assignment 3)": mt.evaluate_attribution(signed, "bigram-pca").correct,
        "your Delta": hits([judge_work(scores, truth, names, name, False) for name in names]),
        "with passages and roots": hits([judged(name, False) for name in names]),
        "and whitened": hits(present),
        "the library": mt.evaluate_attribution(signed).correct,
    }
    scoreboard("stylometry", f"Texts given to their own author, of {len(signed)}", board)

    cut, strangers = -math.inf, []
    if len(set(truth)) >= 5:
        strangers = [strength(judged(text.name, True, text.author)) for text in signed]
        cut = stranger_cut(strangers, 10)
        named = sum(verdict(found, cut) == author for found, author in zip(present, truth))
        print(
            f"\nOne stranger in ten is above {cut:.2f}. With that cut, {named} are rightly named."
        )
    else:
        print("\nThere are too few authors to set a cut, so these are only the nearest.")
    verdicts = {text.name: verdict(judged(text.name, True), cut) for text in unsigned}
    for name, author in verdicts.items():
        print(f"{name}: {author}")
    found = {"board": board, "verdicts": verdicts, "present": present, "strangers": strangers}
    return found | {"rows": rows, "authors": authors, "works": works, "vocabulary": vocabulary}


if __name__ == "__main__":
    study(*sys.argv[1:])
