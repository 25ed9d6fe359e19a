"""The steps of the authorship assignment."""

import re
from collections import Counter

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.compare import alike, require, require_same
from minitext.course.steps import Assignment, returns

assignment = Assignment("authorship", number=3)
step = assignment.step

START, END = (f"*** {word} OF THIS PROJECT GUTENBERG EBOOK KIM ***" for word in ("START", "END"))
SCRAPS = ["Marley", "was", "dead:", "it's", "1843", "_No_", "so--so", "Café", "THE END", "START"]


def scraps(rng, size):
    return [
        " ".join(rng.sample(SCRAPS, rng.randint(1, 2)))
        for _ in range(rng.randint(1, 1 + size // 3))
    ]


def a_header(rng, size):
    titles = [
        "Title: Kim",
        "Title:  Little Dorrit ",
        "Title: Tess: A Pure Woman",
        "Title:The Title: A Play",
    ]
    lines = ["Author: Anon", "The Title: none", "", *rng.sample(titles, rng.randint(0, 2))]
    return (rng.sample(lines, rng.randint(1, min(size + 1, len(lines)))),)


@step(
    library=["gutenberg_title"],
    inputs=a_header,
    examples=[((["An eBook", "Title: A Christmas Carol"],), "A Christmas Carol")],
    hard=lambda rng: [(["Licence"] * 150 + ["Title: Kim", "Title: Tess"],), ([],), (["Title:"],)],
    hints=[
        "What should happen as soon as you find the line? And if you never do?",
        'Loop over the lines. If line.startswith("Title:"), return line[6:].strip(). After the '
        'loop, return "".',
    ],
    mistakes={
        'The line must start with "Title:". Use startswith, not `in`.': lambda call: (
            "none" in call.got
        ),
        'Part of the title is missing. It may hold a colon of its own, and strip("Title:") '
        "removes letters, not a prefix: slice instead.": lambda c: (
            c.got != "" and c.got in c.expected
        ),
    },
)
def get_book_title(lines):
    header = [line for line in lines if line.startswith("Title:")]
    return mt.gutenberg_title("\n".join([*header, START]))


def a_book(rng, size):
    start, end = (line.replace("THIS", rng.choice(["THIS", "THE"])) for line in (START, END))
    before = [*scraps(rng, 1), start] if rng.randint(0, 2) else []
    after = [end, *scraps(rng, 1)] if rng.randint(0, 2) else []
    return ([*before, *scraps(rng, size), *after],)


@step(
    library=["strip_gutenberg", "tokenize"],
    inputs=a_book,
    examples=[
        (
            (["Licence", START, "Marley was dead:", "it's so.", END, "Fin"],),
            "marley was dead it s so",
        )
    ],
    judge=lambda call: require_same(" ".join(call.got.split()), call.expected),
    hard=lambda rng: [
        (["Licence"] * 110 + [START] + inputs.books(rng, 480, 120) + [END, "Fin"],),
        ([START, END],),
        (["So", "So", START, "So", "", "So"],),
    ],
    hints=[
        "There are two jobs: choosing the lines, and cleaning the characters. Which is first?",
        "Collect lines in a list. On the START marker, empty the list; on the END marker, stop.",
        'Join the list with " " and lower it. Then keep each c if c.isalpha(), or else put " ".',
    ],
    mistakes={
        "Digits become spaces too. Test with isalpha, not isalnum.": lambda call: any(
            c.isdigit() for c in call.got
        ),
        "A marker line is in the result. Both are left out.": lambda c: (
            "gutenberg" in c.got.lower()
        ),
        "Words have run together. Turn other characters, and line ends, into spaces.": (
            lambda call: "".join(call.got.split()) == "".join(call.expected.split())
        ),
    },
)
def clean_text(lines):
    return " ".join(mt.tokenize(re.sub(r"[\d']", " ", mt.strip_gutenberg("\n".join(lines)))))


def every_pair():
    return mt.count_letter_pairs(["a"]).terms


def some_letters(rng, size):
    words = ["the", "hen", "a", "then", "café", "naïve", "eee", "anna", "zaz"]
    return " ".join(rng.choice(words) for _ in range(rng.randint(1, size)))


@step(
    library=["count_letter_pairs"],
    inputs=lambda rng, size: (some_letters(rng, size),),
    examples=[(("the theme",), {"th": 2, "he": 2, "em": 1, "me": 1})],
    hard=lambda rng: [(inputs.books(rng, 500, 1)[0],), ("e" * 300,), ("a",)],
    hints=[
        'How many pairs are there in "then"? At which positions do they start?',
        "zip(text, text[1:]) gives every character with the next. Count a pair if both are in "
        "ALPHABET.",
    ],
    mistakes={
        'Pairs overlap: "the" has th and he. Step by one character, not by two.': returns(
            lambda text: Counter(p for p in re.findall("..", text) if re.fullmatch("[a-z]+", p))
        ),
        "A pair has a space or an accented letter in it. Both must be in ALPHABET.": (
            lambda call: any(len(p) == 2 and not re.fullmatch("[a-z]+", p) for p in call.got)
        ),
    },
)
def count_bigrams(text):
    return dict(mt.most_common(mt.count_letter_pairs([text]), 676))


@step(
    library=["SparseTable.with_terms"],
    needs=["count_bigrams"],
    inputs=lambda rng, size: (
        some_letters(rng, size + 1),
        rng.sample(["th", "he", "ee", "an", "en", "qz", "ea", "za"], rng.randint(1, size)),
    ),
    examples=[(("the theme", ["he", "me", "in"]), [2, 1, 0])],
    hard=lambda rng: [(inputs.books(rng, 500, 1)[0], every_pair()), ("a", ["th"])],
    growth=lambda rng, words: (inputs.books(rng, words // 8, 1)[0], every_pair()[: words // 10]),
    hints=[
        "Why must every book list its counts in the same order, zeros included?",
        "Call count_bigrams once, and then take counts.get(pair, 0) for each of `pairs`.",
    ],
    mistakes={
        "A pair that never occurs still has its place, with a 0.": lambda call: (
            call.got == [n for n in call.expected if n]
        ),
        'str.count skips pairs that overlap, as in "eee". Use your count_bigrams.': returns(
            lambda text, pairs: [text.count(pair) for pair in pairs]
        ),
    },
)
def book_bigrams(text, pairs):
    return mt.count_letter_pairs([text]).with_terms(pairs)[0]


def counts_and_how_many(rng, size):
    rows = inputs.counts(rng, size)
    return rows, rng.randint(1, len(rows[0]))


def have_the_largest_totals(call):
    rows, n = call.arguments
    totals = np.sum(rows, axis=0)
    require(len(set(call.got)) == len(call.got) == n, f"there should be {n} different columns")
    require(set(call.got) <= set(range(len(totals))), "the result should hold numbers of columns")
    require(
        sum(totals[int(column)] for column in call.got) == totals[call.expected].sum(),
        f"another column has a larger total; the totals are {totals.tolist()}",
    )


@step(
    library=["keep_commonest"],
    inputs=counts_and_how_many,
    examples=[(([[3, 0, 4, 1], [3, 1, 1, 1]], 2), [0, 2])],
    judge=have_the_largest_totals,
    hard=lambda rng: [
        ([[rng.randint(0, 4000) for _ in range(676)] for _ in range(2)], 400),
        ([[5, 5, 5, 1]] * 12, 3),
    ],
    hints=[
        "You want to sort the columns' numbers, but by what?",
        "Add up each column. Then sorted(range(len(totals)), key=..., reverse=True) ranks their "
        "numbers; keep the first n.",
    ],
    mistakes={
        "Those have the smallest totals. Sort from the largest down.": lambda call: (
            sorted(np.sum(call.arguments[0], 0)[call.got])
            == sorted(np.sum(call.arguments[0], 0))[: len(call.got)]
        ),
        "A column is there twice. `totals.index(total)` finds only the first of two equal "
        "totals.": lambda call: len(set(call.got)) < len(call.got),
    },
)
def most_used_bigrams(rows, n):
    return [int(column) for column in mt.keep_commonest(rows, n).terms]


def a_row_and_columns(rng, size):
    row = [rng.randint(0, 20) for _ in range(size + 1)]
    return row, rng.sample(range(len(row)), rng.randint(1, len(row)))


@step(
    library=["SparseTable.take_columns"],
    inputs=a_row_and_columns,
    examples=[(([3, 0, 4, 1], [0, 2]), [3, 4])],
    hard=lambda rng: [([rng.randint(0, 9) for _ in range(676)], rng.sample(range(676), 400))],
    hints=[
        "Which of the two lists should your loop run over?",
        "Take row[c] for each c in columns.",
    ],
    mistakes={
        "Columns are numbered from 0.": returns(
            lambda row, columns: [row[column - 1] for column in columns]
        ),
        "Keep the order of `columns`, not of the row.": returns(
            lambda row, columns: choose_bigrams(row, sorted(columns)).tolist()
        ),
    },
)
def choose_bigrams(row, columns):
    return mt.Table([row]).cells(columns=np.array(list(columns)))[0]


@step(
    library=["relative_frequencies"],
    inputs=lambda rng, size: (inputs.counts(rng, size)[0],),
    examples=[(([3, 4, 1],), [0.375, 0.5, 0.125])],
    hard=lambda rng: [([rng.randint(0, 4000) for _ in range(400)],), ([7] * 9,)],
    growth=lambda rng, words: ([rng.randint(1, 9) for _ in range(words)],),
    hints=[
        "What should the result add up to?",
        "Take total = sum(xs) once, and divide each x by it.",
    ],
    mistakes={
        "You divided by the vector's length. Divide by the sum.": returns(
            lambda xs: mt.unit_rows([xs])[0].tolist()
        )
    },
)
def normalize(xs):
    return mt.relative_frequencies([xs])[0]


@step(
    library=["centre"],
    inputs=lambda rng, size: (inputs.rows(rng, size),),
    examples=[(([[1, 2], [4, 6], [7, 10]],), [[-3, -4], [0, 0], [3, 4]])],
    hard=lambda rng: [
        (inputs.frequencies(rng, 62, 3),),
        (inputs.with_repeats(inputs.frequencies(rng, 2, 120)),),
        ([[1, 2], [2, 2]],),
    ],
    hints=[
        "Afterwards, should each row sum to 0, or each column?",
        "np.mean(rows, axis=0) is the mean row. Subtract it from np.array(rows).",
    ],
    mistakes={
        "You subtracted each row's mean. Subtract each column's: axis=0.": returns(
            lambda rows: mt.centre(np.transpose(rows)).T.tolist()
        ),
        "You subtracted one mean from everything. Each column has its own: axis=0.": returns(
            lambda rows: (rows - np.mean(rows)).tolist()
        ),
    },
)
def center(rows):
    return mt.centre(rows)


def centered_frequencies(rng, height, width):
    return mt.centre(inputs.frequencies(rng, height, width)).tolist()


def centered_rows(rng, size):
    rows = np.array(inputs.rows(rng, size, least_width=2)) - 4
    return np.vstack([rows, -rows.sum(axis=0)]).round(1).tolist()


@step(
    library=["covariance"],
    inputs=lambda rng, size: (centered_rows(rng, size),),
    examples=[(([[-3, -4], [0, 0], [3, 4]],), [[9, 12], [12, 16]])],
    hard=lambda rng: [
        (centered_frequencies(rng, 62, 4),),
        (centered_frequencies(rng, 3, 25),),
        ([[1, 0], [1, 0], [-2, 0]],),
    ],
    hints=[
        "With 62 books and 400 pairs, should the answer be 62 by 62, or 400 by 400?",
        "With X = np.array(centered), X.T @ X holds all of the sums at once. Divide by len(X) - 1.",
    ],
    mistakes={
        "Divide by N - 1, not by N.": returns(
            lambda rows: (mt.covariance(rows) * (1 - 1 / len(rows))).tolist()
        ),
        "Divide the sums by N - 1.": returns(lambda x: (mt.covariance(x) * (len(x) - 1)).tolist()),
        "That compares books with books. The covariance compares columns: X.T @ X.": returns(
            lambda rows: (np.inner(rows, rows) / (len(rows) - 1)).tolist()
        ),
    },
)
def covariance_matrix(centered):
    return mt.covariance(centered)


def a_covariance(rng, size):
    rows = np.array(centered_rows(rng, size)).round()
    return (rows.T @ rows).tolist(), rng.randint(1, rows.shape[1])


def are_eigenvectors(call, smallest=False):
    """Tested by the definition, so that either sign passes, and any basis of a tied eigenvalue."""
    matrix, d = np.array(call.arguments[0]), call.arguments[1]
    require(np.shape(call.got) == (d, len(matrix)), f"the result should be {d} by {len(matrix)}")
    got, values = np.array(call.got, float), mt.eigenvectors(matrix, len(matrix))[0]
    for k, (vector, value) in enumerate(zip(got, values[::-1] if smallest else values)):
        require(alike(vector @ vector, 1), f"row {k} should have length 1")
        require(
            abs(matrix @ vector - value * vector).max() <= 1e-5 * (values[0] or 1),
            f"row {k} should be an eigenvector for the eigenvalue {value:.4g}",
        )
    require(np.linalg.matrix_rank(got, 1e-6) == d, "two rows point the same way")


@step(
    library=["eigenvectors"],
    inputs=a_covariance,
    examples=[(([[9, 12], [12, 16]], 1), [[0.6, 0.8]])],
    judge=are_eigenvectors,
    hard=lambda rng: [
        (mt.covariance(centered_frequencies(rng, 62, 25)).tolist(), 20),
        ([[2, 0, 0], [0, 2, 0], [0, 0, 0]], 3),
    ],
    hints=[
        "Try np.linalg.eigh([[9, 12], [12, 16]]). In what order do the eigenvalues come, and "
        "where is [0.6, 0.8]?",
        "The eigenvectors are columns, smallest first. Transpose, reverse with [::-1], and keep d.",
    ],
    mistakes={
        "eigh gives the eigenvectors as columns, and you took its rows. "
        "Transpose first.": lambda call: np.allclose(
            np.abs(call.got), abs(np.linalg.eigh(call.arguments[0])[1][::-1][: len(call.got)])
        ),
        "Those are the right eigenvectors, but the largest must come first.": lambda call: (
            np.allclose(np.abs(call.got)[::-1], np.abs(call.expected))
        ),
        "Those have the smallest eigenvalues. eigh puts the largest last.": (
            lambda call: not are_eigenvectors(call, smallest=True)
        ),
        "eigh gives the eigenvectors as columns. Return them as rows.": (
            lambda call: np.allclose(np.abs(call.got).T, np.abs(call.expected))
        ),
    },
)
def eigenvectors(covariance, d):
    return mt.eigenvectors(covariance, d)[1]


def rows_and_axes(rng, size):
    rows = centered_rows(rng, size)
    return rows, [inputs.vector(rng, len(rows[0]), -3) for _ in range(rng.randint(1, 3))]


@step(
    library=["project", "pca"],
    inputs=rows_and_axes,
    examples=[(([[-3, -4], [0, 0], [3, 4]], [[0.6, 0.8]]), [[-5], [0], [5]])],
    hard=lambda rng: [
        (
            inputs.with_repeats(centered_frequencies(rng, height, width)),
            np.linalg.qr(inputs.frequencies(rng, width, 2))[0].T.tolist(),
        )
        for height, width in [(60, 3), (2, 120)]
    ],
    hints=[
        "With 62 books and 20 axes, what shape should the answer have?",
        "A @ B takes the rows of A with the columns of B, so transpose the axes.",
    ],
    mistakes={
        "Rows and columns are swapped. A row is a book.": (
            lambda call: alike(call.got, np.transpose(call.expected).tolist())
        )
    },
)
def projection(centered, axes):
    return mt.project(centered, axes)


def points_to_search(rng, size):
    points = inputs.rows(rng, size, least=2)
    points += points[:1] * (size % 2)  # a twin, at distance 0
    return points, rng.randrange(len(points)), rng.randint(1, len(points) - 1)


def are_the_nearest(call):
    points, index, _ = call.arguments
    others, distances = [i for i, _ in call.got], [d for _, d in call.got]
    require(index not in others, "a point is not its own neighbour")
    require_same(distances, [d for _, d in call.expected], "the list of distances")
    require(
        len(set(others) & set(range(len(points)))) == len(others), "an index is wrong or repeated"
    )
    for i, distance in call.got:
        true = mt.euclidean_distance(points[int(i)], points[index])
        require_same(distance, true, f"the distance to point {i}")


@step(
    library=["nearest_neighbours"],
    inputs=points_to_search,
    examples=[(([[-5], [0], [4], [6]], 1, 2), [(2, 4), (0, 5)])],
    judge=are_the_nearest,
    hard=lambda rng: [
        (inputs.with_repeats(inputs.frequencies(rng, 110, 3)), 111, 12),
        ([[1, 1]] * 4, 2, 3),
    ],
    hints=[
        "Which point is always nearest to points[index], and how will you be sure to skip just it?",
        "List (i, distance) for every i != index; math.dist gives the distance. Sort by the "
        "distance, and keep the first k.",
    ],
    mistakes={
        "Those distances are squared. Take their roots.": (
            lambda call: (
                call.expected[-1][1] > 1 and alike(call.got[-1][1], call.expected[-1][1] ** 2)
            )
        ),
        "Skip the point by its index. It need not be first when another lies in the same place.": (
            lambda call: call.arguments[1] in [i for i, _ in call.got]
        ),
    },
)
def k_nearest(points, index, k):
    found = mt.nearest_neighbours(points, k)
    return list(zip(found.positions[index], found.distances[index]))


def has_the_most_votes(call):
    votes = Counter(call.arguments[0])
    require(votes[call.got] == votes[call.expected], f"{call.expected!r} has more votes")


@step(
    library=["vote"],
    inputs=lambda rng, size: ([rng.choice(["Hardy", "Austen", "Wells"]) for _ in range(size + 1)],),
    examples=[((["Dickens", "Dickens", "Doyle"],), "Dickens")],
    judge=has_the_most_votes,
    hard=lambda rng: [(["Wells", "Hardy"] * 60 + ["Austen"] * 61,), (["Hardy"],)],
    hints=[
        "max(authors) gives the last in the alphabet. How can you tell max what to compare?",
        "authors.count is a function from an author to their votes. Give it to max as the key.",
    ],
    mistakes={
        "That is the last in the alphabet. Give max a key that counts the votes.": lambda call: (
            call.got == max(call.arguments[0])
        ),
        "That is only the nearest neighbour. Count them all.": lambda call: (
            call.got == call.arguments[0][0]
        ),
    },
)
def vote(authors):
    return mt.vote(authors)
