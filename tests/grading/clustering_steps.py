"""The steps of the clustering assignment."""

import math
from collections import Counter

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.compare import alike, require, require_same, require_same_items
from minitext.course.steps import Assignment, returns

assignment = Assignment("clustering", number=1)
step = assignment.step

SNOW = [
    "wet snow falls in winter snow falls",
    "cold and wet in winter",
    "cold wet snow packs best best",
    "cold snow is cold and wet",
]
TERMS = ["packs", "wet", "and", "snow", "winter", "falls", "in", "best", "cold", "is"]
TF = {
    "A": {"falls": 2, "in": 1, "snow": 2, "wet": 1, "winter": 1},
    "B": {"and": 1, "cold": 1, "in": 1, "wet": 1, "winter": 1},
    "C": {"best": 2, "cold": 1, "packs": 1, "snow": 1, "wet": 1},
    "D": {"and": 1, "cold": 2, "is": 1, "snow": 1, "wet": 1},
}
ONE, TWO, THREE = 1.3862943611198906, 0.6931471805599453, 0.28768207245178085  # holders of four
IDF = dict(zip(TERMS, [ONE, 0.0, TWO, THREE, TWO, ONE, TWO, ONE, THREE, ONE]))
TFIDF = [
    [0, 0, 0, 2 * THREE, TWO, 2 * ONE, TWO, 0, 0, 0],
    [0, 0, TWO, 0, TWO, 0, TWO, 0, THREE, 0],
    [ONE, 0, 0, THREE, 0, 0, 0, 2 * ONE, THREE, 0],
    [0, 0, TWO, THREE, 0, 0, 0, 0, 2 * THREE, ONE],
]
# The lab prints these to three decimals.
AB, AC, AD, BC, BD, CD = (
    0.740251794,
    0.982331987,
    0.967083390,
    0.978557920,
    0.688194060,
    0.952676590,
)
DISTANCES = [[0, AB, AC, AD], [AB, 0, BC, BD], [AC, BC, 0, CD], [AD, BD, CD, 0]]
PAIRS = [([1, 2, 3], b) for b in ([4, 8, 12], [4, 5, 6], [1, 1, 1], [3, 2, 1])]
PAIRS.append(([3, 0, 3], [0, 3, 0]))


def named_texts(rng, size):
    text = inputs.texts(rng, size)
    text += text[:1] * (size == 3)  # two documents may be identical
    return text, rng.sample("ABCDEFGH", len(text))


@step(
    library=["count_terms"],
    inputs=named_texts,
    examples=[((SNOW, list("ABCD")), TF)],
    hard=lambda rng: [
        ([*inputs.books(rng, 450), "the " * 300], list("DCBA")),
        (["sea"] * 12, list("ABCDEFGHIJKL")),
    ],
    growth=lambda rng, words: (inputs.books(rng, words, 1), ["A"]),
    hints=[
        "How would you count the words of just one document? Get that working first.",
        "`document.split()` gives the words, and `zip(names, text)` pairs each name with its text.",
        "For each name and document: start a new empty dictionary; for each word, store "
        "counts.get(word, 0) + 1; then file that dictionary under the name.",
    ],
    mistakes={
        "Every count is 1. Add 1 to the count that the word already has.": lambda call: all(
            set(tf.values()) == {1} for tf in call.got.values()
        ),
        "A name is missing. `text.index(document)` finds the first of two equal documents: "
        "use zip.": lambda call: (
            0 < len(call.got) < len(call.expected) and len(set(call.arguments[0])) == len(call.got)
        ),
        'Use split() with no argument. split(" ") trips over line breaks and double spaces.': (
            lambda call: any(w.split() != [w] for tf in call.got.values() for w in tf)
        ),
        "Every document has the same counts. Start a new dictionary inside the loop.": (
            lambda call: len(call.got) > 1 and len(set(map(repr, call.got.values()))) == 1
        ),
    },
)
def term_freqs(text, names):
    counts = mt.count_terms(text, names, tokenizer=str.split)
    return {name: {t: n for t, n in zip(counts.terms, counts.row(name)) if n} for name in names}


@step(
    library=["vocabulary"],
    inputs=lambda rng, size: (inputs.texts(rng, size),),
    examples=[((SNOW,), TERMS)],
    judge=lambda call: require_same_items(call.got, call.expected),
    hard=lambda rng: [(inputs.books(rng, 600, 30),), (["sea sea"] * 3,)],
    growth=lambda rng, words: (inputs.books(rng, words),),
    hints=[
        "Which of Python's containers refuses to hold the same thing twice?",
        "Make one empty set, `update` it with each document's words, and return it as a list.",
    ],
    mistakes={
        "A word is listed more than once. A set holds each thing once.": lambda call: (
            set(call.got) == set(call.expected) and len(call.got) > len(call.expected)
        ),
        "Those are letters. Looping over a string gives its characters: split it first.": (
            lambda call: set(call.got) == set("".join(call.arguments[0]))
        ),
    },
)
def all_terms(text):
    return mt.count_terms(text, tokenizer=str.split).terms


def texts_and_terms(rng, size):
    text = inputs.texts(rng, size)
    terms = all_terms(text)
    return text, rng.sample(terms, max(1, len(terms) - size % 2))


def with_its_terms(text):
    return text, all_terms(text)


def idf_in_base(base):
    return returns(lambda *args: {t: x / math.log(base) for t, x in inv_doc_freqs(*args).items()})


@step(
    library=["idf"],
    inputs=texts_and_terms,
    examples=[((SNOW, TERMS), IDF)],
    hard=lambda rng: [with_its_terms(inputs.books(rng, 240, 120)), (["sea sea"] * 3, ["sea"])],
    growth=lambda rng, words: with_its_terms(inputs.books(rng, words)),
    hints=[
        'A document says "snow" three times. How much does it add to the divisor?',
        "Turn each document into a set of its words, once. `term in words` is then exact and fast.",
        "For each term: count the sets that hold it, and store math.log(len(text) / that count).",
    ],
    mistakes={
        "Nothing is added to the divisor here: a word in every document gets exactly 0.": returns(
            lambda text, terms: {
                t: math.log(len(text) / (1 + sum(t in d.split() for d in text))) for t in terms
            }
        ),
        "That is the logarithm to base 10. Use the natural one, math.log(x).": idf_in_base(10),
        "That is the logarithm to base 2. Use the natural one, math.log(x).": idf_in_base(2),
        '`term in document` also finds "sea" inside "season". Search a set of its words.': returns(
            lambda text, terms: {t: -math.log(np.mean([t in d for d in text])) for t in terms}
        ),
    },
)
def inv_doc_freqs(text, terms):
    return dict(zip(terms, mt.idf(mt.count_terms(text, tokenizer=str.split).with_terms(terms))))


def many_terms(rng):
    text, terms = with_its_terms(inputs.books(rng, 200, 2))
    tf = {name: dict(Counter(document.split())) for name, document in zip("BA", text)}
    return tf, {term: rng.uniform(0, 0.0002) for term in terms}, terms[::-1]


def tf_idf_terms(rng, size):
    text, names = named_texts(rng, size)
    idf = {term: rng.randint(0, 20) / 10 for term in all_terms(text)}
    tf = {
        name: {t: int(n) for t, n in row.items()} for name, row in term_freqs(text, names).items()
    }
    return tf, idf, rng.sample(list(idf), len(idf))


@step(
    library=["tfidf"],
    inputs=tf_idf_terms,
    examples=[((TF, IDF, TERMS), TFIDF)],
    hard=lambda rng: [many_terms(rng)],
    hints=[
        "Which argument decides the rows, and which the columns? What if a document lacks a term?",
        "For each dictionary in tf.values(), build a row: for each term in `terms`, "
        "counts.get(term, 0) times idf[term].",
    ],
    mistakes={
        "The columns must be in the order of `terms`, which need not be sorted.": returns(
            lambda tf, idf, terms: find_tfidf(tf, idf, sorted(terms)).tolist()
        ),
        "The rows must be in the order of `tf`, which need not be sorted.": returns(
            lambda tf, idf, terms: find_tfidf(dict(sorted(tf.items())), idf, terms).tolist()
        ),
    },
)
def find_tfidf(tf, idf, terms):
    counts = mt.count_terms([" ".join(Counter(row).elements()) for row in tf.values()])
    return counts.with_terms(terms) * np.array([idf[term] for term in terms])


@step(
    library=["dot_product"],
    inputs=inputs.vector_pair,
    examples=list(zip(PAIRS, [56, 32, 6, 10, 0])),
    hard=lambda rng: [
        inputs.frequencies(rng, 2, 300),
        ([0.002, 0.001],) * 2,
        ([40_000, 0, 7], [90_000, 3, 0]),
    ],
    hints=[
        "The answer is one number. Which entries are multiplied, and what becomes of the products?",
        "Start a total at 0, and for each x, y in zip(a, b) add x * y to it.",
    ],
    mistakes={
        "Those are the products. Add them up.": returns(lambda a, b: np.multiply(a, b).tolist())
    },
)
def dot_product(a, b):
    return mt.dot_product(a, b)


@step(
    library=["cosine_similarity"],
    needs=["dot_product"],
    inputs=inputs.vector_pair,
    examples=list(zip(PAIRS, [1.0, 0.9746318461970762, 0.9258200997725515, 0.7142857142857143, 0])),
    hard=lambda rng: [
        inputs.frequencies(rng, 2, 300),
        ([0.002, 0.001],) * 2,
        ([40_000, 0, 7], [90_000, 3, 0]),
    ],
    hints=[
        "The formula holds three dot products. Can you find them?",
        "The length of a is math.sqrt(dot_product(a, a)). Divide dot_product(a, b) by the two "
        "lengths multiplied, in brackets.",
    ],
    mistakes={
        "A cosine can be negative: do not take its absolute value.": lambda call: alike(
            call.got, -call.expected
        ),
        "That is the distance, 1 - cosine. This step returns the cosine.": returns(
            mt.cosine_distance
        ),
        "The square roots are missing: a length is the root of a . a.": returns(
            lambda a, b: np.dot(a, b) / np.dot(a, a) / np.dot(b, b)
        ),
        "x / y * z divides by y only. Put the two lengths in brackets.": returns(
            lambda a, b: mt.cosine_similarity(a, b) * np.dot(b, b)
        ),
    },
)
def cosine_sim(a, b):
    return mt.cosine_similarity(a, b)


@step(
    library=["cosine_distances"],
    needs=["cosine_sim"],
    inputs=lambda rng, size: (inputs.rows(rng, size, least=2, least_width=2),),
    examples=[((TFIDF,), DISTANCES)],
    hard=lambda rng: [
        (inputs.with_repeats(inputs.frequencies(rng, 3, 120)),),
        ([[1, 2], [3, 1], [1, 2], [2, 4]],),
        (inputs.frequencies(rng, 12, 2),),
    ],
    hints=[
        "With 4 vectors, how many rows and columns has the answer? What is on its diagonal?",
        "Use two loops over `vecs`, one inside the other. The inner one builds a new row of "
        "1 - cosine_sim(a, b).",
    ],
    mistakes={
        "Two documents may have equal vectors, and `vecs.index(a)` finds only the first. Loop"
        " over the positions.": lambda call: (
            len(set(map(tuple, call.arguments[0]))) < len(call.got)
            and not any(call.got[-1])
            or [0] * len(call.got) in call.got
        ),
        "Those are similarities. A distance is 1 minus the similarity.": returns(
            lambda vecs: (1 - mt.cosine_distances(vecs)).tolist()
        ),
        "All the rows are one and the same list, as [[0] * n] * n makes them. Build each anew.": (
            lambda call: alike(call.got, [call.expected[-1]] * len(call.expected))
        ),
    },
)
def dist_matrix(vecs):
    return mt.cosine_distances(vecs)


def equal_distances(count, distance):
    return (distance * (1 - np.eye(count))).tolist()


def a_distance_matrix(rng, size):
    matrix = inputs.distances(rng, rng.randint(2 + size // 3, 2 + size // 2 + size // 4))
    return (np.multiply(matrix, 1e10 if size == 3 else 1).round(2).tolist(),)


def is_a_nearest_pair(call):
    (matrix,), (i, j, distance) = call.arguments, call.got
    require(i != j, "a document cannot be paired with itself")
    require(min(i, j) >= 0 and alike(matrix[i][j], call.expected[2]), "another pair is nearer")
    require_same(distance, call.expected[2], "the distance")


@step(
    library=["nearest_pair"],
    inputs=a_distance_matrix,
    examples=[((DISTANCES,), (1, 3, 0.6881940602419325))],
    judge=is_a_nearest_pair,
    hard=lambda rng: [
        (inputs.small_distances(rng, 25),),
        (equal_distances(4, 1.0),),
        (equal_distances(3, 0.0),),
        ([[0, 5e9], [5e9, 0]],),
    ],
    hints=[
        "Where in a distance matrix is the smallest number of all, and why is it not the answer?",
        "Look only at the pairs with i < j. Keep the best so far, starting from math.inf.",
    ],
    mistakes={
        "That is the farthest pair.": lambda call: call.got[2] == np.max(call.arguments[0]),
        "A distance can be larger than the number that you start from. Start from "
        "math.inf.": lambda call: 0 < call.got[2] < call.expected[2],
        "The diagonal is always 0. Skip the cells where i == j.": lambda c: c.got[0] == c.got[1],
        "Two different documents can be 0 apart. Skip the diagonal by index, not by value.": (
            lambda call: call.expected[2] == 0 < call.got[2]
        ),
    },
)
def nearest(matrix):
    # A student's upgma may mark the rows that it has merged, or the diagonal, as infinite.
    upper = np.triu(np.minimum(matrix, 1e99), 1)
    return mt.nearest_pair(upper + upper.T)


@step(
    library=["merged_distance"],
    inputs=lambda rng, size: (
        *(rng.randint(1, size + 1) for _ in "ab"),
        *(rng.randint(0, 100) / 100 for _ in "ab"),
    ),
    examples=[
        ((1, 1, 0.740, 0.967), 0.8534999999999999),
        ((2, 1, 0.740, 0.967), 0.8156666666666667),
    ],
    hard=lambda rng: [(3000, 1, 0.00123457, 0.00198765), (7, 7, 0.0, 0.0)],
    hints=[
        "If A holds nine documents and B one, should the answer lie nearer d_a_x or d_b_x?",
        "Multiply each distance by its own cluster's size, add, and divide by the two sizes added.",
    ],
    mistakes={
        "x / a + b divides by a only. Put the two sizes in brackets.": returns(
            lambda a, b, x, y: (a * x + b * y) / a + b
        ),
        "That is the plain mean of the two distances. Weigh each by its cluster's size.": returns(
            lambda a_size, b_size, d_a_x, d_b_x: (d_a_x + d_b_x) / 2
        ),
    },
)
def new_dist(a_size, b_size, d_a_x, d_b_x):
    return mt.merged_distance(a_size, b_size, d_a_x, d_b_x)


def joins_the_nearest_each_time(call, by_size=True):
    """Replay the student's own merges, so that any way to break a tie passes."""
    matrix = np.array(call.arguments[0])
    n = len(matrix)
    require(len(call.got) == n - 1, f"{n} documents need {n - 1} merges, not {len(call.got)}")
    live = dict(enumerate(np.eye(n)))  # each cluster's weight on each document
    for k, (a, b, distance, size) in enumerate(call.got):
        require(
            a != b and a in live and b in live,
            f"merge {k} joins {a} and {b}, but the clusters left to join are {list(live)}",
        )
        between = {(x, y): live[x] @ matrix @ live[y] for x in live for y in live if x != y}
        x, y = min(between, key=between.get)
        require(
            alike(between[a, b], between[x, y]), f"merge {k} should join {x} and {y}, the nearest"
        )
        require_same(distance, float(between[a, b]), f"the distance of merge {k}")
        halves = [live.pop(a), live.pop(b)]
        sizes = np.count_nonzero(halves, axis=1)
        require_same(size, int(sizes.sum()), f"the size of merge {k}")
        live[n + k] = np.average(halves, axis=0, weights=sizes if by_size else None)


@step(
    library=["upgma"],
    needs=["nearest", "new_dist"],
    inputs=a_distance_matrix,
    examples=[
        (
            (DISTANCES,),
            [
                [1, 3, 0.6881940602419325, 2],
                [0, 4, 0.8536675922317023, 3],
                [2, 5, 0.9711888322946779, 4],
            ],
        )
    ],
    judge=joins_the_nearest_each_time,
    hard=lambda rng: [
        (inputs.small_distances(rng, 13),),
        (equal_distances(5, 1.0),),
        (equal_distances(3, 0.0),),
    ],
    hints=[
        "After a merge, row 2 of your table may no longer be cluster 2. How will you know which "
        "cluster each row is, and how big?",
        "Keep a list `live` of the cluster number in each row. Each round, build a new, smaller "
        "table: the rows that were not joined, and then one for the new cluster.",
        "While len(live) > 1: i, j, d = nearest(table); record [live[i], live[j], d, size]; let "
        "`others` be the rows but i and j; work out new_dist from the new cluster to each of "
        "them; rebuild `table` and `live` from `others`, with the new cluster last.",
    ],
    mistakes={
        "Those are rows of your shrinking table. Record the clusters' own numbers: a new one "
        "is n + k.": lambda call: (
            max(max(merge[:2]) for merge in call.got) < len(call.arguments[0])
        ),
        "You take the plain mean of the two old distances, or give new_dist the wrong sizes. A "
        "bigger cluster must count for more.": lambda call: (
            not joins_the_nearest_each_time(call, False)
        ),
        "Return only the merges, without the clusters that init_clusters made.": (
            lambda call: len(call.got) == 2 * len(call.expected) + 1
        ),
    },
)
def upgma(m):
    return [[int(a), int(b), d, int(size)] for a, b, d, size in mt.upgma(m).linkage]
