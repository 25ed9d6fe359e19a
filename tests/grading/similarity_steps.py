"""The steps of the similarity assignment."""

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.compare import alike, require, require_same, require_same_items
from minitext.course.steps import Assignment, returns

assignment = Assignment("similarity", number=2)
step = assignment.step

DOGS = ["the dog the dog dog dog dog dog", "the dog " * 5 + "dog dog dog dog dog"]
HALVES = [[0, 1, 4, 5], [1, 0, 3, 4], [4, 3, 0, 3], [5, 4, 3, 0]]
WITH_EQUAL_PARTS = [[0, 0, 2, 0], [0, 0, 2, 0], [2, 2, 0, 2], [0, 0, 2, 0]]
EMPTIED_ON_THE_WAY = [[1.3], [13.3], [16], [39.3], [48.3], [51]], [[-13.9], [20.1], [80.1]]


def count(texts):
    return mt.count_terms(texts, tokenizer=str.split)


def are_the_commonest(call):
    true = dict(most_common(call.arguments[0], 10**6))
    words, counts = [word for word, _ in call.got], [n for _, n in call.got]
    require_same(counts, [n for _, n in call.expected], "the list of counts")
    require(len(set(words)) == len(words), "a word is listed twice")
    for word, n in call.got:
        require_same(n, true.get(word, 0), f"the count of {word!r}")


@step(
    library=["most_common"],
    inputs=lambda rng, size: (" ".join(inputs.texts(rng, size)), rng.randint(1, 5)),
    examples=[((DOGS[0], 2), [("dog", 6), ("the", 2)])],
    judge=are_the_commonest,
    hard=lambda rng: [(inputs.books(rng, 700, 1)[0], 150), ("sea " * 300, 5)],
    growth=lambda rng, words: (inputs.books(rng, words, 1)[0], 10),
    hints=[
        "What does collections.Counter do when you give it a list? And a string?",
        "Give Counter the result of text.split(), and look at its `most_common` method.",
    ],
    mistakes={
        "Keep only the first n.": lambda call: len(call.got) > call.arguments[1],
        "You counted characters. Split the text into words first.": (
            lambda call: any(
                word not in call.arguments[0].split() and len(word) == 1 for word, _ in call.got
            )
        ),
    },
)
def most_common(text, n):
    return mt.most_common(count([text]), n)


def columns_match_their_terms(call):
    terms, rows = call.got
    require_same_items(terms, call.expected[0], "terms")
    require_same(rows, count(call.arguments[0]).with_terms(list(terms)).cells().tolist(), "rows")


@step(
    library=["count_terms"],
    inputs=lambda rng, size: (inputs.texts(rng, size),),
    examples=[((DOGS,), (["the", "dog"], [[2, 6], [5, 10]]))],
    judge=columns_match_their_terms,
    hard=lambda rng: [(inputs.books(rng, 450),), (["sea sky", "sea", "sea sky"] * 7,)],
    growth=lambda rng, words: (inputs.books(rng, words, 2),),
    hints=[
        "Every row needs the same columns. What must you know before you can fill in the first?",
        "Make a Counter for each text, and one sorted list of all their words. A Counter gives 0 "
        "for a word that it lacks, so each row is [counter[term] for term in terms].",
    ],
    mistakes={
        "The rows differ in length. Give every row a count, 0 if need be, for "
        "every term.": lambda call: any(len(row) != len(call.got[0]) for row in call.got[1]),
        "Those only say whether a term occurs. Count how often it does.": lambda call: (
            np.max(call.got[1]) == 1 < np.max(call.expected[1])
        ),
        '`text.count(term)` also counts "sea" inside "season". Count in a list of words.': (
            lambda c: alike(c.got[1], [[t.count(w) for w in c.got[0]] for t in c.arguments[0]])
        ),
    },
)
def document_term_matrix(texts):
    counts = count(texts)
    return counts.terms, counts.cells()


@step(
    library=["relative_frequencies"],
    inputs=lambda rng, size: (inputs.counts(rng, size),),
    examples=[(([[2, 6], [5, 10]],), [[1 / 4, 3 / 4], [1 / 3, 2 / 3]])],
    hard=lambda rng: [
        (inputs.with_repeats([[rng.randint(0, 900) for _ in range(700)] for _ in range(2)]),),
        ([[1, 90_000]] * 25,),
    ],
    growth=lambda rng, words: ([[rng.randint(1, 9) for _ in range(words)]],),
    hints=[
        "What should each row of the answer add up to?",
        "For each row, take total = sum(row) once, and build a new row of count / total.",
    ],
    mistakes={
        "You divided by the total of the whole table. Each row has its own.": lambda call: (
            len(call.got) > 1 and alike(np.sum(call.got).item(), 1)
        ),
        "You divided by the totals of the columns. Each row, a document, should sum to 1.": (
            lambda call: (
                np.allclose(np.nansum(call.got, axis=0).max(), 1)
                and alike(
                    call.got[0][0], call.arguments[0][0][0] / np.sum(call.arguments[0], 0)[0].item()
                )
            )
        ),
    },
)
def relative_frequencies(rows):
    return mt.relative_frequencies(rows).cells()


def columns_to_judge(rng, size):
    terms, rows = document_term_matrix(inputs.texts(rng, size, least=2))
    rows = mt.relative_frequencies(rows).cells().round(2) if size % 3 == 0 else rows
    return terms, rows.tolist(), rng.sample(inputs.WORDS, 3), rng.choice([0, 0.5, 0.6, 0.75, 1])


@step(
    library=["keep_widespread", "drop_terms"],
    inputs=columns_to_judge,
    examples=[((["a", "b"], [[1, 1], [4, 1], [0, 1], [0, 0], [0, 0]], [], 0.6), [1])],
    hard=lambda rng: [
        (
            [f"w{n}" for n in range(150)],
            [[0.0001 * (n % 21 > row) for n in range(150)] for row in range(20)],
            ["w20"],
            0.6,
        ),
        (["sea", "sky"], [[1, 1]] * 3, ["sea", "sky"], 0.6),
    ],
    hints=[
        "A word is used 50 times, all in one of 20 parts. In what share of the rows is it?",
        "For each column, count the rows whose value there is above 0. Keep the column's number "
        "if that count / len(rows) >= min_df and its term is not a stop word.",
    ],
    mistakes={
        "Count the rows that have the term, not how often it occurs.": returns(
            lambda terms, rows, stop, min_df: [
                n
                for n, total in enumerate(np.sum(rows, 0))
                if total / len(rows) >= min_df and terms[n] not in stop
            ]
        ),
        "Return the numbers of the columns, not their terms.": lambda c: isinstance(c.got[0], str),
        "A term in exactly min_df of the rows is kept: compare with >=.": returns(
            lambda terms, rows, stop, min_df: (
                kept_columns(terms, rows, stop, min_df + 1e-9) if min_df < 1 else []
            )
        ),
    },
)
def kept_columns(terms, rows, stop_words, min_df):
    kept = mt.drop_terms(mt.keep_widespread(mt.Table(rows, terms=terms), min_df), stop_words)
    return [terms.index(term) for term in kept.terms]


@step(
    library=["euclidean_distance"],
    inputs=inputs.vector_pair,
    examples=[(([2, 6], [5, 10]), 5), (([2, 6, 15], [5, 10, 3]), 13)],
    hard=lambda rng: [
        inputs.frequencies(rng, 2, 300),
        ([0.002, 0.001],) * 2,
        ([40_000, 0, 7], [90_000, 3, 0]),
    ],
    hints=[
        "How does Pythagoras's theorem go on when there are more than two sides to square?",
        "Add up (x - y) ** 2 for x, y in zip(a, b), and take the square root of the total.",
    ],
    mistakes={
        "That is the square of the distance. Take its root.": lambda c: alike(c.got, c.expected**2),
        "That is the sum of the gaps, as along city blocks. Square them, add, and take the root.": (
            returns(lambda a, b: abs(np.subtract(a, b)).sum())
        ),
    },
)
def euclidean(a, b):
    return mt.euclidean_distance(a, b)


@step(
    library=["cosine_distance"],
    inputs=inputs.vector_pair,
    examples=[(([2, 6], [5, 10]), 1 - 70 / 5000**0.5)],
    hard=lambda rng: [
        inputs.frequencies(rng, 2, 300),
        ([0.002, 0.001],) * 2,
        ([40_000, 0, 7], [90_000, 3, 0]),
    ],
    hints=[
        "What should the answer be for [1, 2] and [2, 4], which point the same way?",
        "You need three sums: of x * y, of x * x and of y * y. The cosine is the first over the "
        "square root of the other two multiplied. Return 1 minus that.",
    ],
    mistakes={
        "The square root is missing: a length is the root of a . a.": returns(
            lambda a, b: 1 - np.dot(a, b) / np.dot(a, a) / np.dot(b, b)
        ),
        "That is the similarity. A distance is 1 minus it.": returns(mt.cosine_similarity),
    },
)
def cosine_distance(a, b):
    return mt.cosine_distance(a, b)


@step(
    library=["pairwise_distances"],
    needs=["euclidean", "cosine_distance"],
    inputs=lambda rng, size: (inputs.rows(rng, size, 2, 2), rng.choice(["euclidean", "cosine"])),
    examples=[
        (
            ([[2, 6], [5, 10], [14, 11]], "euclidean"),
            [[0, 5, 13], [5, 0, 82**0.5], [13, 82**0.5, 0]],
        )
    ],
    hard=lambda rng: [
        (inputs.with_repeats(inputs.frequencies(rng, height, width)), metric)
        for metric in ("euclidean", "cosine")
        for height, width in [(2, 120), (20, 3)]
    ],
    hints=[
        "A function can be stored in a variable. How could that spare you writing two loops twice?",
        "Set `distance` to one of your two functions. Then, for each a in rows, build the row "
        "[distance(a, b) for b in rows].",
    ],
    mistakes={
        "Keep the diagonal: each row is 0 from itself.": lambda call: (
            len(call.got[0]) == len(call.got) - 1
        ),
        "That is the other metric.": returns(
            lambda rows, m: pairwise_distances(
                rows, "euclidean" if m == "cosine" else "cosine"
            ).tolist()
        ),
    },
)
def pairwise_distances(rows, metric):
    return mt.pairwise_distances(rows, metric)


@step(
    library=["double_centre"],
    inputs=lambda rng, size: (inputs.distances(rng, rng.randint(2, 3 + size // 2)),),
    examples=[
        (([[0, 1, 3], [1, 0, 2], [3, 2, 0]],), (np.outer([4, 1, -5], [4, 1, -5]) / 9).tolist())
    ],
    hard=lambda rng: [
        (inputs.small_distances(rng, 20),),
        ([[0, 0, 3], [0, 0, 3], [3, 3, 0]],),
        ([[0, 0], [0, 0]],),
    ],
    hints=[
        "What must happen to every distance before you take any mean?",
        "With S = np.array(matrix) ** 2, the means are S.mean(axis=1, keepdims=True), "
        "S.mean(axis=0) and S.mean(). NumPy stretches each of them to the shape of S.",
    ],
    mistakes={
        "Square the distances first.": returns(lambda m: mt.double_centre(np.sqrt(m)).tolist()),
        "The sign is the wrong way round.": returns(lambda m: (-mt.double_centre(m)).tolist()),
    },
)
def double_center(matrix):
    return mt.double_centre(matrix)


def a_matrix_to_map(rng, size):
    if size % 4 == 0:  # these need not fit any space, so the second eigenvalue may be about 0
        return ((np.array(inputs.distances(rng, 3)) % 10).round(2).tolist(),)
    return (mt.euclidean_distances(inputs.rows(rng, size, least=3)).round(2).tolist(),)


def from_rows_of_eigh(call):
    values, vectors = np.linalg.eigh(mt.double_centre(*call.arguments))
    taken = vectors[[-1, -2]].T * np.sqrt(np.maximum(values[[-1, -2]], 0))
    return np.allclose(np.abs(call.got), abs(taken), atol=1e-6)


def shows_the_same_distances(call):
    shape = (len(call.expected), 2)
    require(np.shape(call.got) == shape, f"the result should be {shape[0]} points [x, y]")
    require(np.isfinite(call.got).all(), "a coordinate is not a number. Is an eigenvalue below 0?")
    got, true = (mt.euclidean_distances(points) for points in (call.got, call.expected))
    i, j = divmod(abs(got - true).argmax(), len(true))
    require(
        abs(got - true).max() < 1e-5 * min(1, 10 * true.max() or 1),
        f"points {i} and {j} should be {true[i, j]:.6g} apart, not {got[i, j]:.6g}",
    )


@step(
    library=["classical_mds", "mds"],
    needs=["double_center"],
    inputs=a_matrix_to_map,
    examples=[(([[0, 3, 4], [3, 0, 5], [4, 5, 0]],), [[0, 0], [3, 0], [0, 4]])],
    judge=shows_the_same_distances,
    hard=lambda rng: [
        (inputs.small_distances(rng, 20),),
        ([[0, 0, 3], [0, 0, 3], [3, 3, 0]],),
        ([[0, 1, 3], [1, 0, 2], [3, 2, 0]],),
    ],
    hints=[
        "Try np.linalg.eigh([[2, 0], [0, 5]]). Where is the largest eigenvalue, and is its "
        "eigenvector a row or a column?",
        "The two that you want are the last two columns. Multiply each by "
        "math.sqrt(max(its eigenvalue, 0)); they are then the x values and the y values.",
    ],
    mistakes={
        "eigh gives the eigenvectors as columns: take vectors[:, -1], not "
        "vectors[-1].": lambda call: from_rows_of_eigh(call),
        "Those are the smallest eigenvalues. eigh puts the largest last.": lambda call: (
            np.std(call.got[:], axis=0)[0] < 1e-6 < np.std(call.expected, axis=0)[0]
        ),
        "Your points all coincide, so you took the smallest eigenvalues. eigh puts the largest "
        "last.": lambda call: mt.euclidean_distances(call.got).max() < 1e-3,
        "Multiply each eigenvector by the square root of its eigenvalue.": (
            lambda call: np.allclose(np.linalg.norm(call.got, axis=0), 1)
        ),
    },
)
def mds(matrix):
    first, second, third = mt.eigenvectors(mt.double_centre(matrix), 3)[0]
    if second > 1e-10 * first and second - third < 1e-4 * first:
        raise mt.InputError("two different maps would be equally good")
    return mt.mds(matrix, refine=False).points


def points_and_centers(rng, size):
    points = inputs.rows(rng, size + 4, least=2)
    return points, [inputs.vector(rng, len(points[0])) for _ in range(rng.randint(1, 3))]


def each_has_a_nearest_center(call):
    points, centers = call.arguments
    require(len(call.got) == len(points), "there should be one label for each point")
    for point, label, best in zip(points, call.got, call.expected):
        require(
            label in range(len(centers))
            and alike(*(euclidean(point, centers[int(k)]) for k in (label, best))),
            f"the point {point} is nearest to center {best}, not {label}",
        )


@step(
    library=["assign_to_centres"],
    needs=["euclidean"],
    inputs=points_and_centers,
    examples=[(([[2, 6], [5, 10], [14, 11]], [[14, 11], [2, 6]]), [1, 1, 0])],
    judge=each_has_a_nearest_center,
    hard=lambda rng: [
        (inputs.with_repeats(inputs.frequencies(rng, 110, 2)), inputs.frequencies(rng, 12, 2)),
        ([[5e6], [9e6]], [[0], [1e6]]),
    ],
    hints=[
        "For one point, what list would tell you its label?",
        "List the point's distance to each center. distances.index(min(distances)) is its label.",
    ],
    mistakes={
        "Those are the farthest centers.": lambda call: (
            call.got
            == [
                max(range(len(call.arguments[1])), key=lambda k: euclidean(p, call.arguments[1][k]))
                for p in call.arguments[0]
            ]
        ),
    },
)
def assign_clusters(points, centers):
    return mt.assign_to_centres(points, centers)


def labelled_points(rng, size):
    points, centers = points_and_centers(rng, size)
    return points, [rng.randrange(len(centers)) for _ in points], centers


@step(
    library=["group_means"],
    inputs=labelled_points,
    examples=[(([[2, 6], [5, 10], [14, 11]], [1, 1, 0], [[0, 0], [0, 0]]), [[14, 11], [3.5, 8]])],
    hard=lambda rng: [
        (
            inputs.with_repeats(inputs.frequencies(rng, 110, 2)),
            [n % 3 * 5 for n in range(112)],
            inputs.frequencies(rng, 12, 2),
        ),
        ([[1], [1], [1], [4]], [0, 0, 1, 1], [[0], [0]]),
    ],
    hints=[
        "The mean of [0, 0] and [4, 2] is [2, 1]. What was added up, and what was it divided by?",
        "For each k, collect the points whose label is k. With none, keep centers[k]; otherwise "
        "np.mean(members, axis=0) averages each coordinate.",
    ],
    mistakes={
        "Divide by the number of points in that cluster, not by the number of "
        "all points.": lambda call: alike(
            np.sum([call.got[k] for k in set(call.arguments[1])], 0).tolist(),
            np.mean(call.arguments[0], 0).tolist(),
        ),
        "A center with no points should stay where it was.": (
            lambda c: (
                all(alike(c.got[k], c.expected[k]) for k in c.arguments[1])
                and len(set(c.arguments[1])) < len(c.expected)
            )
        ),
    },
)
def move_centers(points, labels, centers):
    used, renumbered = np.unique(labels, return_inverse=True)
    moved = np.array(centers, float)
    moved[used] = mt.group_means(points, renumbered)
    return moved


def labels_of_each_round(points, centers):
    rounds = []
    while len(rounds) < 2 or rounds[-1] != rounds[-2]:
        near = mt.nearest_neighbours(points, 2, among=centers)
        if (near.distances[:, 1] <= near.distances[:, 0] * (1 + 1e-6)).any():
            raise mt.InputError("a tie on the way would allow other right answers")
        rounds.append(near.positions[:, 0].tolist())
        centers = move_centers(points, rounds[-1], centers)
    return rounds[:-1]


def a_start_for_kmeans(rng, size):
    width = rng.randint(1, 2)
    points = [[rng.randint(0, 99) for _ in range(width)] for _ in range(3 + 2 * size)]
    if size == 8:  # this one creeps along for a dozen rounds or more
        points = [[x] for x in rng.sample(range(1000), 40)]
        return points, sorted(points)[:6]
    return points, sorted(points)[: rng.randint(2, 3)]  # a poor start takes several rounds


@step(
    library=["kmeans_from", "kmeans"],
    needs=["assign_clusters", "move_centers"],
    inputs=a_start_for_kmeans,
    examples=[(([[2, 6], [5, 10], [14, 11]], [[2, 6], [14, 11]]), [0, 0, 1])],
    hard=lambda rng: [
        EMPTIED_ON_THE_WAY,
        (inputs.with_repeats(inputs.frequencies(rng, 110, 2)), inputs.frequencies(rng, 3, 2)),
        ([[n**1.1] for n in range(60)], [[n] for n in range(7)]),
    ],
    hints=[
        "How can you tell that another round would change nothing?",
        "Assign once. Then loop: move the centers, assign again, and return if the new labels "
        "equal the old. For arrays, compare with np.array_equal.",
    ],
    mistakes={
        "You stop after a fixed number of rounds. Go on until no label changes.": lambda call: (
            call.got in labels_of_each_round(*call.arguments)[1:-1]
        ),
        "A cluster was emptied on the way. Its center stays where it last was, so give "
        "move_centers the latest centers, not the first ones.": lambda call: (
            call.arguments == EMPTIED_ON_THE_WAY and call.got == [0, 1, 1, 2, 2, 2]
        ),
        "Those are the labels after the first round. Go on until no label changes.": returns(
            lambda points, centers: assign_clusters(points, centers).tolist()
        ),
    },
)
def kmeans(points, centers):
    return labels_of_each_round(points, centers)[-1]


def a_text_to_split(rng, size):
    parts = 20 if size == 8 else rng.randint(1, size + 1)
    text = " ".join(inputs.words(rng, size, least=parts + size))
    return (text,) if size == 8 else (text, parts)


@step(
    library=["equal_parts"],
    inputs=a_text_to_split,
    examples=[
        (("a b c d e f g", 3), ["a b", "c d", "e f g"]),
        (("a b c d e f g h i j k l m n o", 11), "a,b,c d,e,f,g h,i,j,k l,m,n o".split(",")),
    ],
    judge=lambda call: require_same(
        *([" ".join(p.split()) for p in each] for each in (call.got, call.expected))
    ),
    hard=lambda rng: [(inputs.books(rng, 1013, 1)[0],), ("sea sky " * 3, 6), ("sea\nsky  gull", 1)],
    hints=[
        "With 7 words and 3 parts, what goes missing if every part gets 7 // 3 words?",
        "Split into words. Part i is words[i * n // parts : (i + 1) * n // "
        "parts], joined by spaces.",
    ],
    mistakes={
        "Work out each start as i * n // parts, in whole numbers. Floats round the "
        "wrong way.": lambda call: " ".join(call.got).split() == call.arguments[0].split(),
        "Some words are lost or cut in two. Slice the list of words, and multiply before you "
        "divide.": lambda call: " ".join(call.got).split() != call.arguments[0].split(),
    },
)
def text_splitter(text, parts=20):
    return [part.strip() for part in mt.equal_parts(text, parts)]


def some_words(rng, how_many):
    return " ".join(
        rng.choice("the the sea sea sea sky sky gull a".split()) for _ in range(how_many)
    )


def settings(rng, size):
    """Stop words, and then none, one or both of the arguments that have defaults."""
    optional = [rng.choice([0, 0.5, 0.75, 1]), rng.choice(["paper", "notebook", "notebook"])]
    return rng.choice([["the"], ["the", "a"], []]), *optional[: min(size % 4, 2)]


def parts_to_compare(rng, size):
    parts = [some_words(rng, rng.randint(2, 6)) for _ in range(rng.randint(2, 2 + size // 2))]
    return parts, *settings(rng, size)


def in_the_other_order(text_list, stop_words, min_df=0.6, order="paper"):
    other = "notebook" if order == "paper" else "paper"
    return text_distances(text_list, stop_words, min_df, other).tolist()


@step(
    library=["part_distances"],
    needs=["document_term_matrix", "relative_frequencies", "kept_columns", "pairwise_distances"],
    inputs=parts_to_compare,
    examples=[((DOGS, ["the"]), [[0, 1 / 12], [1 / 12, 0]])],
    hard=lambda rng: (
        [(inputs.books(rng, 1200, 20), ["the"], 0.6, order) for order in ("paper", "notebook")]
        + [(["sea sky the", "sea sea", "sea sky the"], ["the"])]
    ),
    hints=[
        "You have written all four pieces. In what order does the data pass through them?",
        "Build the matrix and find the kept columns. Then there are two things to do, dividing "
        "and cutting each row down to those columns, and `order` says which comes first.",
    ],
    mistakes={
        "Pass `min_df` on to kept_columns.": returns(
            lambda parts, stop, min_df=0.6, order="paper": text_distances(
                parts, stop, 0.6, order
            ).tolist()
        ),
        "That is the other order. The paper divides by a part's full length, before it drops "
        "any word.": returns(in_the_other_order),
    },
)
def text_distances(text_list, stop_words, min_df=0.6, order="paper"):
    return mt.part_distances(count(text_list), stop_words, min_df, order)


def an_even_matrix(rng, size):
    return (inputs.distances(rng, 2 * rng.randint(2, 2 + size // 3)),)


@step(
    library=["in_half_distance"],
    inputs=an_even_matrix,
    examples=[((HALVES,), 2)],
    hard=lambda rng: [(inputs.small_distances(rng, 20),), (WITH_EQUAL_PARTS,)],
    hints=[
        "A half has 10 parts. How many pairs of different parts is that?",
        "With half = len(matrix) // 2, average matrix[i][j] over j < i < half. Do the same for "
        "matrix[half + i][half + j], and return the absolute difference.",
    ],
    mistakes={
        "Take the absolute value.": lambda call: alike(call.got, -call.expected),
        "Your means count the zeros on the diagonal. A part makes no pair with itself.": returns(
            lambda matrix: in_half_dist(matrix) * (1 - 2 / len(matrix))
        ),
    },
)
def in_half_dist(matrix):
    return mt.in_half_distance(matrix)


@step(
    library=["cross_half_distance"],
    inputs=an_even_matrix,
    examples=[((HALVES,), 4)],
    hard=lambda rng: [(inputs.small_distances(rng, 20),), (WITH_EQUAL_PARTS,)],
    hints=[
        "Draw the matrix and cut it into four squares. Which one pairs the "
        "first half with the second?",
        "Average matrix[i][j] for i in range(half) and j in range(half, len(matrix)).",
    ],
    mistakes={
        "There are half * half such pairs. Divide by that.": returns(
            lambda matrix: cross_half_dist(matrix) * len(matrix) / 2
        ),
        "That is the mean of the whole matrix.": returns(np.mean),
    },
)
def cross_half_dist(matrix):
    return mt.cross_half_distance(matrix)


def a_work_to_measure(rng, size):
    if size == 8:
        return some_words(rng, 70), ["the"]
    parts = rng.choice([4, 6])
    stop_words, *optional = settings(rng, size)
    return some_words(rng, 3 * parts + size), stop_words, parts, *optional


@step(
    library=["rank_conversion"],
    needs=["text_splitter", "text_distances", "in_half_dist", "cross_half_dist"],
    inputs=a_work_to_measure,
    hard=lambda rng: [(inputs.books(rng, 1213, 1)[0], ["the"]), ("sea sky " * 8, [], 4)],
    hints=[
        "Which of your functions takes a whole text, and which takes what that one returns?",
        "Split, find the distances, and return both measures. Pass on every "
        "argument you are given.",
    ],
    mistakes={
        "Pass `order` on to text_distances.": returns(
            lambda *arguments: text_measures(*arguments[:4])
        ),
        "The cross-half distance comes first.": lambda c: alike(c.got, c.expected[::-1]),
    },
)
def text_measures(text, stop_words, parts=20, min_df=0.6, order="paper"):
    matrix = mt.part_distances(count(mt.equal_parts(text, parts)), stop_words, min_df, order)
    return mt.cross_half_distance(matrix), mt.in_half_distance(matrix)


@step(
    library=["z_scores"],
    inputs=lambda rng, size: (inputs.vector(rng, rng.randint(2, size + 2)),),
    examples=[(([2, 4, 4, 4, 5, 5, 7, 9],), [-1.5, -0.5, -0.5, -0.5, 0, 0, 1, 2])],
    hard=lambda rng: [(inputs.frequencies(rng, 1, 150)[0],), ([0.02] * 30 + [0.0201],)],
    growth=lambda rng, words: (inputs.frequencies(rng, 1, words // 4)[0],),
    hints=[
        "Which two numbers describe the whole list, and can be worked out once before the loop?",
        "The deviation is the square root of the mean of (x - mean) ** 2.",
    ],
    mistakes={
        "Your deviation divides by n - 1, as statistics.stdev does. Divide by n.": returns(
            lambda values: (mt.z_scores(values) * (1 - 1 / len(values)) ** 0.5).tolist()
        ),
        "You divided by the variance. The deviation is its square root.": returns(
            lambda values: (mt.z_scores(values) / np.std(values)).tolist()
        ),
    },
)
def get_zscores(values):
    return mt.z_scores(values)
