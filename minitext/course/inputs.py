"""Small random inputs that several assignments need. Each grows with `size`, from 1 up."""

import math
from random import Random

WORDS = "sea sky salt rope wind gull tide lamp sail season a the".split()


def words(rng: Random, size: int, least: int = 1) -> list[str]:
    """A few words, with repeats. One of them ("sea") hides inside another."""
    pool = rng.sample(WORDS, min(size + 1, len(WORDS))) + ["sea", "season"] * (size > 3)
    return [rng.choice(pool) for _ in range(rng.randint(least, least + size + 1))]


def texts(rng: Random, size: int, least: int = 1) -> list[str]:
    """Documents of lower-case words. Larger ones have odd white space too."""
    gaps = [" "] * 6 + ["  ", "\n"] * (size > 4)
    return [
        "".join(word + rng.choice(gaps) for word in words(rng, size)).strip()
        for _ in range(rng.randint(least, least + (size + 1) // 2))
    ]


def vector(rng: Random, length: int, low: int = 0) -> list[float]:
    """Whole numbers or tenths from `low` to 9."""
    if rng.randint(0, 2):
        return [rng.randint(low, 9) for _ in range(length)]
    return [rng.randint(10 * low, 90) / 10 for _ in range(length)]


def vector_pair(rng: Random, size: int) -> tuple[list[float], list[float]]:
    """Two vectors of one length. Larger ones may have negative entries."""
    length, low = rng.randint(1, size + 1), -5 if size > 3 else 0
    return vector(rng, length, low), vector(rng, length, low)


def rows(rng: Random, size: int, least: int = 1, least_width: int = 1) -> list[list[float]]:
    """A table that is seldom square."""
    width = rng.randint(least_width, least_width + size // 2 + 1)
    return [vector(rng, width) for _ in range(rng.randint(least, least + size // 2 + 1))]


def counts(rng: Random, size: int) -> list[list[int]]:
    """A table of small counts, many of them zero."""
    width, height = rng.randint(1, size + 1), rng.randint(1, min(size + 1, 5))
    return [[rng.choice([0, 0, 1, 2, 3, 7]) for _ in range(width)] for _ in range(height)]


def distances(rng: Random, count: int) -> list[list[float]]:
    """A distance matrix: of small whole numbers, with ties and zeros; of fractions; or large."""
    low, high, divisor = rng.choice([(0, 4, 1), (1, 99, 100), (1, 99, 100), (1000, 9000, 1)])
    matrix = [[0.0] * count for _ in range(count)]
    for i in range(count):
        for j in range(i):
            matrix[i][j] = matrix[j][i] = rng.randint(low, high) / divisor
    return matrix


# The rest are for a step's `hard` and `growth`: inputs like those that real books give.


def prose(rng: Random, length: int) -> list[str]:
    """So many words, of which a few are common and many occur once."""
    return [rng.choice(WORDS) if rng.random() < 0.4 else rare_word(rng) for _ in range(length)]


def rare_word(rng: Random) -> str:
    """Five letters, and so hardly ever the same twice."""
    return "".join(rng.choices("abcdefghilmnoprstu", k=5))


def books(rng: Random, length: int, how_many: int = 3) -> list[str]:
    """Documents that share out so many words of `prose`."""
    return [" ".join(prose(rng, length // how_many)) for _ in range(how_many)]


def frequencies(rng: Random, height: int, width: int) -> list[list[float]]:
    """Rows of relative frequencies, which are near 0.001 and differ by less."""
    return [[rng.uniform(0.0005, 0.0015) for _ in range(width)] for _ in range(height)]


def with_repeats(rows: list[list[float]]) -> list[list[float]]:
    """The same rows, and copies of the first two further down."""
    return [*rows, list(rows[1]), list(rows[0])]


def small_distances(rng: Random, count: int) -> list[list[float]]:
    """The distances between rows of `frequencies`."""
    rows = frequencies(rng, count, 6)
    return [[math.dist(a, b) for b in rows] for a in rows]
