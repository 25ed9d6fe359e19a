"""The steps of the stylometry assignment."""

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.steps import Assignment, returns
from minitext.studies.calibration import strengths

assignment = Assignment("stylometry", number=3.5)
step = assignment.step

ROWS, AUTHORS = [[60, 3], [66, 5], [54, 4], [62, 1], [68, 2], [56, 0]], list("HHHMMM")
NOBODY = "none of these"


def signed_rows(rng, size):
    rows = inputs.rows(rng, size, 3, 2)
    return rows, rng.sample(
        ["Jay", "Hamilton", *rng.choices(["Jay", "Madison"], k=len(rows) - 2)], len(rows)
    )


def hard_signed_rows(rng):
    rows = inputs.with_repeats(inputs.frequencies(rng, 22, 12))
    return [(rows, list("ABCA" * 6)), ([[1, 2], [4, 8]], ["A", "A"]), ([[1], [2]], ["B", "A"])]


def profiles(rng, size):
    row, *means = (
        [rng.randint(-90, 90) / 10 for _ in range(size + 1)] for _ in range(3 + size // 3)
    )
    return row, dict(zip("DBCA", means))


def passages_of_works(rng, size):
    works = [("x", "A"), ("y", "A"), ("z", "B"), ("w", "B"), ("v", "C")][: 3 + size // 3]
    passages = rng.sample(works * 2 + works[:1], 2 * len(works) + 1)
    rows = [[rng.randint(-90, 90) / 10 for _ in range(2 + size // 4)] for _ in passages]
    names, authors = map(list, zip(*passages))
    return rows, authors, names, rng.choice(["x", "y", "v" if size > 5 else "x"]), size % 2 == 0


def some_distances(rng, size):
    return (dict(zip("DBECA", (n / 16 for n in rng.sample(range(33), 2 + size // 3)))),)


def cosine_distances(row, means, norm):
    return {
        a: mt.cosine_distance(np.subtract(row, norm), np.subtract(m, norm))
        for a, m in means.items()
    }


def from_eigenvalues(within, scale):
    values, vectors = np.linalg.eigh(within)
    return (vectors * scale(values) @ vectors.T).tolist()


@step(
    library=["z_scores"],
    inputs=lambda rng, size: (inputs.rows(rng, size, 2, 2),),
    hard=lambda rng: [(inputs.frequencies(rng, 12, 20),), ([[0.1, 1], [0.1, 2], [0.1, 6]],)],
    examples=[(([[1, 5], [3, 5]],), [[-1, 0], [1, 0]])],
    hints=[
        "Each word is measured against its own usual value, and its own usual scatter.",
        "`mean` and `std` along axis 0 give both. Before you divide, put something harmless, such "
        "as infinity, in place of each tiny deviation.",
    ],
    mistakes={
        "The deviation divides by the number of rows, not by one fewer.": returns(
            lambda rows: np.multiply(z_table(rows), (1 - 1 / len(rows)) ** 0.5).tolist()
        ),
        "A column that does not vary must become zeros.": lambda call: (
            not np.isfinite(call.got).all()
        ),
    },
)
def z_table(rows):
    return mt.z_scores(rows).tolist()


@step(
    library=["group_means"],
    inputs=signed_rows,
    hard=hard_signed_rows,
    examples=[((ROWS, AUTHORS), {"H": [60, 4], "M": [62, 1]})],
    hints=[
        "How would you pick out the rows of just one author?",
        "For each different author, gather their rows and take the mean along axis 0.",
    ],
    mistakes={
        "Those are sums. Divide each by its author's number of rows.": returns(
            lambda rows, authors: {
                a: np.multiply(m, authors.count(a)).tolist()
                for a, m in author_means(rows, authors).items()
            }
        ),
        "That is one mean of all the numbers. Name an axis.": lambda call: (
            np.ndim([*call.got.values()]) == 1
        ),
    },
)
def author_means(rows, authors):
    means = mt.group_means(rows, list(authors))
    return dict(zip(means.names, means.tolist()))


@step(
    library=["Delta.profiles", "cosine_distance"],
    inputs=profiles,
    hard=lambda rng: [
        (inputs.frequencies(rng, 1, 60)[0], dict(zip("ABC", inputs.frequencies(rng, 3, 60))))
    ],
    examples=[(([5, 0], {"A": [3, 0], "B": [1, 0]}), {"A": 0, "B": 2})],
    hints=[
        "Stand at the norm. Do the text and the author lie in the same direction from there?",
        "The norm is the mean, along axis 0, of the list of means. Subtract it from the row and "
        "from each mean, and then use the formula for the cosine.",
    ],
    mistakes={
        "Subtract the norm from the row and from each mean first.": returns(
            lambda row, means: cosine_distances(row, means, 0)
        ),
        "Those are cosines. A distance is 1 minus that.": returns(
            lambda row, means: {a: 1 - d for a, d in delta_distances(row, means).items()}
        ),
    },
)
def delta_distances(row, means):
    return cosine_distances(row, means, np.mean([*means.values()], axis=0))


@step(
    library=["passages"],
    inputs=lambda rng, size: (inputs.words(rng, size), rng.randint(1, 4)),
    hard=lambda rng: [(inputs.prose(rng, 350), 100), (["a"] * 6, 3), (["a", "b"], 1000)],
    examples=[((list("abcde"), 2), [["a", "b"], ["c", "d"]])],
    hints=[
        "How many whole passages fit? Where does the n-th one start?",
        "There are len(words) // size, but at least 1. The n-th is the slice from n * size on.",
    ],
    mistakes={
        "A text that is too short is still one passage.": lambda call: call.got == [],
        "Drop the words that are left over.": lambda call: len(call.got) == len(call.expected) + 1,
    },
)
def cut_passages(words, size):
    pieces = [piece.split() for piece in mt.passages(" ".join(words), size)]
    return [piece for piece in pieces if len(piece) == size] or pieces


@step(
    library=["relative_frequencies"],
    inputs=lambda rng, size: (inputs.words(rng, size), rng.sample(inputs.WORDS, size + 2)),
    hard=lambda rng: [(inputs.prose(rng, 1000), inputs.WORDS), (["sea"] * 3, ["sky"])],
    growth=lambda rng, words: (inputs.prose(rng, words), inputs.prose(rng, words // 4)),
    examples=[((["on", "a", "a", "sea"], ["upon", "on"]), [0, 0.5])],
    hints=[
        "Count the passage once. Then look each word of the vocabulary up.",
        "With counts = Counter(passage), take the root of counts[word] / len(passage).",
    ],
    mistakes={
        "Take the square root of each frequency.": returns(
            lambda p, v: np.square(root_frequencies(p, v)).tolist()
        ),
        "Divide by the length of the passage.": returns(
            lambda p, v: [(p.count(word) / len(v)) ** 0.5 for word in v]
        ),
    },
)
def root_frequencies(passage, vocabulary):
    shares = mt.relative_frequencies(mt.count_terms([" ".join(passage)]))
    return [shares["0", word] ** 0.5 if word in shares.terms else 0.0 for word in vocabulary]


@step(
    library=["within_covariance"],
    needs=["author_means"],
    inputs=signed_rows,
    hard=hard_signed_rows,
    examples=[(([[0], [2], [50], [52], [51]], list("AABBB")), [[1]])],
    hints=[
        "Slide every author's cloud to the origin. What is left is how authors differ from "
        "themselves.",
        "Make X by taking means[author] from each row. Then `X.T @ X`, over rows - 1.",
    ],
    mistakes={
        "That is about the mean of all rows. Use each row's own author's mean.": returns(
            lambda rows, authors: mt.covariance(rows).tolist()
        ),
        "Divide by the number of rows minus 1.": returns(
            lambda rows, a: np.multiply(within_covariance(rows, a), 1 - 1 / len(rows)).tolist()
        ),
    },
)
def within_covariance(rows, authors):
    return mt.within_covariance(rows, list(authors)).tolist()


@step(
    library=["whitening_matrix"],
    inputs=lambda rng, size: (within_covariance(*signed_rows(rng, size)),),
    hard=lambda rng: [(within_covariance(*each),) for each in hard_signed_rows(rng)],
    examples=[(([[3, 0], [0, 0]],), [[0.5, 0], [0, 1]])],
    hints=[
        "A noisy direction should count for less. Along the eigenvectors, that is mere division.",
        "`values, V = np.linalg.eigh(within)`. `np.diag` makes D from 1 / sqrt(values + 1).",
    ],
    mistakes={
        "Take the square root of eigenvalue + 1.": returns(
            lambda s: from_eigenvalues(s, lambda values: 1 / (values + 1))
        ),
        "That stretches the noisy directions. Divide.": returns(
            lambda s: from_eigenvalues(s, lambda values: np.sqrt(values + 1))
        ),
    },
)
def whitening_matrix(within):
    return mt.whitening_matrix(within).tolist()


def judged(rows, authors, works, work, whiten, peeks=()):
    table, names, is_own = np.array(rows), np.array(authors), np.array(works) == work
    learn, average = (~is_own | (part in peeks) for part in ("whitening", "means"))
    if whiten:
        table = table @ whitening_matrix(within_covariance(table[learn], names[learn].tolist()))
    means = author_means(table[average], names[average].tolist())
    return delta_distances(table[is_own].mean(axis=0), means)


@step(
    library=["evaluate_attribution"],
    needs=["author_means", "delta_distances", "within_covariance", "whitening_matrix"],
    inputs=passages_of_works,
    hard=lambda rng: [
        (inputs.frequencies(rng, 24, 12), list("ABCA" * 6), ["w", "z1", "y", "z"] * 6, "z", True)
    ],
    examples=[(([[5], [3], [1]], list("AAB"), list("xyz"), "x", False), {"A": 0, "B": 2})],
    hints=[
        "Pretend that the work has just been found. What may be learned without it?",
        "Part the rows, and the authors, into the work's and the others'. Get W from the others, "
        "and multiply both parts by it. Compare the work's mean with the others' author_means.",
    ],
    mistakes={
        "The work's own rows helped to make the whitening.": returns(
            lambda *a: judged(*a, ["whitening"])
        ),
        "The work's own rows are in its author's mean.": returns(lambda *a: judged(*a, ["means"])),
    },
)
def judge_work(rows, authors, works, work, whiten):
    return judged(rows, authors, works, work, whiten)


@step(
    library=["attribute"],
    inputs=some_distances,
    hard=lambda rng: [
        ({"A": 0.5, "B": 0.5, "C": 1},),
        ({str(n): rng.random() for n in range(40)},),
    ],
    examples=[(({"H": 0.25, "M": 1.0, "J": 1.5},), 1.5)],
    hints=["Only two of the distances matter. Which?", "Sort the values, and take the first two."],
    mistakes={
        "Add the lead over the second.": returns(lambda found: 1 - min(found.values())),
        "Those are the first two in the dictionary. Sort them.": returns(
            lambda found: 1 + np.dot([*found.values()][:2], [-2, 1])
        ),
    },
)
def strength(distances):
    return strengths(1 - np.array([[*distances.values()]])).item()


@step(
    library=["attribute"],
    inputs=lambda rng, size: (
        [rng.randint(-2, 9) / 10 for _ in range(2 * size)],
        rng.randint(2, 5),
    ),
    hard=lambda rng: [([rng.random() for _ in range(60)], 10), ([0.5] * 7, 2), ([0.5], 10)],
    examples=[(([0.1, 0.4, 0.2, 0.3, 0.8, 0.1], 3), 0.3)],
    hints=[
        "Line the strangers up, strongest first. How many may get past you?",
        "Sort from the largest down. If n may be above the cut, it is the one at index n.",
    ],
    mistakes={
        "That counts from the weakest. Count from the strongest.": returns(
            lambda found, one_in: sorted(found)[len(found) // one_in]
        ),
        "That is one place too high.": returns(
            lambda found, one_in: sorted(found)[-(len(found) // one_in)]
        ),
    },
)
def stranger_cut(strengths, one_in):
    return min(s for s in strengths if np.greater(strengths, s).sum() <= len(strengths) // one_in)


@step(
    library=["attribute"],
    needs=["strength"],
    inputs=lambda rng, size: (*some_distances(rng, size), rng.randint(0, 16) / 16),
    hard=lambda rng: [({"A": 1.0, "B": 0.5}, 1.0), ({"A": 1.5, "B": 1.25}, -5)],
    examples=[(({"H": 0.25, "M": 1.0}, 0.3), "H"), (({"H": 0.9, "M": 1.0}, 0.3), NOBODY)],
    hints=[
        "There are two questions: who is nearest, and is that near enough?",
        "`min(distances, key=distances.get)` is the key with the smallest value.",
    ],
    mistakes={
        "A strength that only equals the cut is not above it.": lambda call: (
            strength(call.arguments[0]) == call.arguments[1]
        ),
        "That is the first name in the alphabet, and not the nearest.": lambda call: (
            call.got == min(call.arguments[0]) and call.expected != NOBODY
        ),
    },
)
def verdict(distances, cut):
    names = [*distances, NOBODY]
    return names[np.argmin([*distances.values()]) if strength(distances) > cut else -1]
