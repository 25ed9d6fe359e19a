"""The steps of the warmup assignment."""

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.compare import alike, require
from minitext.course.steps import Assignment, returns

assignment = Assignment("warmup", number=0)
step = assignment.step

TABLE = [[4, 1], [2, 2], [0, 6]]
CENTRE_FIRST = "Centre the points first, with subtract_means."


def tables(rng, size):
    return (inputs.rows(rng, size, 2, 2),)


def hard_tables(rng):
    return [(inputs.frequencies(rng, 12, 30),), ([[3, 1]],), ([[1, 2], [4, 7]],), ([[2], [5]],)]


def with_direction(rng, size):
    (points,) = tables(rng, size)
    return points, [rng.choice([-3, -1, 0.5, 2, 4]) for _ in points[0]]


def hard_directions(rng):
    rows = inputs.with_repeats(inputs.frequencies(rng, 12, 20))
    return [(rows, [rng.uniform(-1, 1) for _ in range(20)]), ([[1, 2], [4, 7]], [0, 2])]


def a_corner(rng, size):
    (table,) = tables(rng, size)
    return table, rng.randint(1, len(table)), rng.randint(1, len(table[0]))


def uncentred(points):
    return np.transpose(points) @ points / (len(points) - 1)


@step(
    library=["Table"],
    inputs=tables,
    hard=hard_tables,
    examples=[((TABLE,), (3, 2))],
    hints=["What does an array know about itself?", "Make an array, and return its `.shape`."],
    mistakes={"The rows come first.": returns(lambda table: np.shape(table)[::-1])},
)
def table_shape(table):
    return mt.Table(table).shape


@step(
    library=["SparseTable.take_rows", "SparseTable.take_columns"],
    inputs=a_corner,
    hard=lambda rng: [(inputs.frequencies(rng, 12, 30), 11, 30), ([[5]], 1, 1)],
    examples=[((TABLE, 2, 1), [[1], [2]])],
    hints=[
        "Which slice of a list gives its first three items? And its last three?",
        "Put both slices in one pair of brackets, with a comma between them: rows first.",
    ],
    mistakes={
        "Those are the first columns. The last ones start at -columns.": returns(
            lambda table, rows, columns: [row[:columns] for row in table[:rows]]
        ),
        "[a][b] slices the rows twice. Write [a, b].": returns(
            lambda table, rows, columns: table[:rows][-columns:]
        ),
    },
)
def corner(table, rows, columns):
    return [row[len(row) - columns :] for row in mt.Table(table).tolist()[:rows]]


@step(
    library=["Table.sum"],
    inputs=tables,
    hard=hard_tables,
    examples=[((TABLE,), [6, 9])],
    hints=[
        "The axis that you name disappears. Should the rows go, or the columns?",
        "Make an array, and sum it along axis 0.",
    ],
    mistakes={
        "Those are the sums of the rows.": returns(lambda table: np.sum(table, 1).tolist()),
        "That is the sum of everything. Name an axis.": returns(lambda table: np.sum(table)),
    },
)
def term_totals(table):
    return mt.Table(table).sum(axis=0).tolist()


@step(
    library=["relative_frequencies"],
    inputs=lambda rng, size: ([[n + 1 for n in row] for row in inputs.counts(rng, size)],),
    hard=lambda rng: [*hard_tables(rng), ([[0, 2], [3, 1]],)],
    examples=[((TABLE,), [[0.8, 0.2], [0.5, 0.5], [0, 1]])],
    hints=[
        "What shape must the totals have, to stand beside the rows that they belong to?",
        "Sum along axis 1 with keepdims=True, and divide the array by that.",
    ],
    mistakes={
        "Each column adds up to 1, where each row should.": returns(
            lambda table: (table / np.sum(table, 0)).tolist()
        ),
        "The totals were laid across the columns. Use keepdims=True.": returns(
            lambda table: (table / np.sum(table, 1)).tolist()
        ),
    },
)
def row_shares(table):
    return mt.relative_frequencies(table).tolist()


@step(
    library=["centre"],
    inputs=tables,
    hard=hard_tables,
    examples=[((TABLE,), [[2, -2], [0, -1], [-2, 3]])],
    hints=[
        "Where is the middle of the cloud? It is itself a point, with a number for each column.",
        "`mean` takes an axis, as `sum` does. Subtract the means along axis 0 from the array.",
    ],
    mistakes={
        "That takes away one mean of everything. Each column has its own.": returns(
            lambda table: (table - np.mean(table)).tolist()
        ),
        "That takes away the mean of each row.": returns(
            lambda table: (table - np.mean(table, 1, keepdims=True)).tolist()
        ),
    },
)
def subtract_means(table):
    return mt.centre(table).tolist()


@step(
    library=["unit_rows"],
    inputs=lambda rng, size: with_direction(rng, size)[1:],
    hard=lambda rng: [(inputs.frequencies(rng, 1, 200)[0],), ([0, -7],)],
    examples=[(([3, 4],), [0.6, 0.8])],
    hints=[
        "How long is the vector? Pythagoras knows, in any number of columns.",
        "Square the array, add it up and take the root. Divide the array by that.",
    ],
    mistakes={
        "That divides by the sum, and not by the length.": returns(
            lambda vector: (vector / np.sum(vector)).tolist()
        ),
        "The length needs its square root.": returns(
            lambda vector: (vector / np.dot(vector, vector)).tolist()
        ),
    },
)
def unit(vector):
    return mt.unit_rows([vector]).tolist()[0]


@step(
    library=["project"],
    needs=["unit"],
    inputs=with_direction,
    hard=hard_directions,
    examples=[((TABLE, [3, 4]), [3.2, 2.8, 4.8])],
    hints=[
        "A ruler's marks are 1 apart, however long the arrow that points along it.",
        "Make the direction a unit vector. Then `@` gives every row's dot product with it.",
    ],
    mistakes={
        "Make the direction a unit vector first.": returns(lambda p, d: np.dot(p, d).tolist()),
        "`*` multiplies, but does not add up. Use `@`.": returns(
            lambda p, d: np.multiply(p, unit(d)).tolist()
        ),
    },
)
def shadows(points, direction):
    return [row[0] for row in mt.project(points, [unit(direction)]).tolist()]


@step(
    library=["covariance"],
    needs=["subtract_means", "shadows"],
    inputs=with_direction,
    hard=hard_directions,
    examples=[((TABLE, [1, 0]), 4), ((TABLE, [0, 1]), 7)],
    hints=[
        "Once the cloud is centred, a shadow is a distance from the middle. How large are those?",
        "Centre the points, take their shadows, square and add them, and divide by rows - 1.",
    ],
    mistakes={
        CENTRE_FIRST: returns(lambda p, d: unit(d) @ uncentred(p) @ unit(d)),
        "Divide by the number of rows minus 1.": returns(lambda p, d: np.var(shadows(p, d))),
    },
)
def spread(points, direction):
    return unit(direction) @ mt.covariance(points).values @ unit(direction)


def widths(points, tries):
    angles = np.arange(tries) * np.pi / tries
    return np.array([spread(points, [np.cos(angle), np.sin(angle)]) for angle in angles])


def is_a_widest_angle(call):
    points, tries = call.arguments
    found = [at for at in range(tries) if alike(call.got, 180 * at / tries)]
    require(found, f"that is not one of the angles to try, and it should be {call.expected:g}")
    each = widths(points, tries)
    require(each[found[0]] >= each.max() * (1 - 1e-9), f"{call.expected:g} degrees is wider")


@step(
    library=["pca"],
    needs=["spread"],
    inputs=lambda rng, size: (
        [inputs.vector(rng, 2, -9) for _ in range(size + 1)],
        rng.randint(1, 4 * size),
    ),
    hard=lambda rng: [(inputs.frequencies(rng, 20, 2), 180), ([[1, 1], [1, 1]], 4)],
    examples=[((TABLE, 180), 127)],
    judge=is_a_widest_angle,
    hints=[
        "Which arrow points at a given angle? How wide is the cloud along it?",
        "For each angle, make [cos, sin] of its radians and get the spread. Keep the best angle.",
    ],
    mistakes={
        "That is the narrowest.": returns(lambda p, n: 180 * widths(p, n).argmin() / n),
        "math.cos and math.sin want radians.": returns(
            lambda p, n: max(
                np.arange(n) * 180 / n, key=lambda a: spread(p, [np.cos(a), np.sin(a)])
            )
        ),
    },
)
def widest_angle(points, tries):
    return 180 * int(widths(points, tries).argmax()) / tries


@step(
    library=["covariance"],
    needs=["subtract_means", "shadows"],
    inputs=with_direction,
    hard=hard_directions,
    examples=[((TABLE, [1, 0]), [4, -5])],
    hints=[
        "It is a vote among the points, in which those far along the ruler count most.",
        "With the centred points X and their shadows s, `s @ X` adds up each row times its shadow.",
    ],
    mistakes={
        CENTRE_FIRST: returns(lambda p, d: (uncentred(p) @ unit(d)).tolist()),
        "Divide by the number of rows minus 1.": returns(
            lambda p, d: np.multiply(pull(p, d), (len(p) - 1) / len(p)).tolist()
        ),
    },
)
def pull(points, direction):
    return (mt.covariance(points).values @ unit(direction)).tolist()


@step(
    library=["power_iteration"],
    needs=["unit", "pull"],
    inputs=lambda rng, size: (*with_direction(rng, size), rng.randint(1, 4)),
    hard=lambda rng: [
        *((*each, 25) for each in hard_directions(rng)),
        ([[1, 0], [-1, 0], [0, 0.9999], [0, -0.9999]], [1, 1], 25),  # it turns very slowly
    ],
    examples=[(([[0, 0], [3, 4]], [1, 0], 1), [0.6, 0.8])],
    hints=[
        "Each round starts from where the last one left the ruler.",
        "Keep one direction. So many times over, replace it with the unit vector of its pull.",
    ],
    mistakes={
        "That is one round short.": returns(
            lambda p, s, n: power_iteration(p, s, n - 1) if n > 1 else s
        ),
        "Every round begins from `start` again.": returns(lambda p, s, n: power_iteration(p, s, 1)),
    },
)
def power_iteration(points, start, rounds):
    return mt.power_iteration(mt.covariance(points), start, rounds).tolist()
