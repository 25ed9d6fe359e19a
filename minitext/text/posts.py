"""Is a file one text, or a heap of posts, a line each?"""

from __future__ import annotations

import re
from collections import defaultdict
from itertools import combinations

import numpy as np

_LINES = 2_000
_RARE, _NEAR = 20, 2  # in so many lines at most; so many lines apart at most
_LONG_WORD = re.compile(r"[^\W\d_]{5,}")


def is_one_post_a_line(text: str) -> bool:
    """True if the uses of a rare word are close together hardly more often than by chance.

    A novel may have a paragraph on each line too, but it keeps to its subject from one to the next.
    """
    lines = [line for line in text[: 2**20].split("\n") if line.strip()][:_LINES]
    if len(lines) < 100 or not 85 < np.quantile([len(line) for line in lines], 0.95) < 2_000:
        return False  # the lines are wrapped, or far too long for posts
    lines_of = defaultdict(list)
    for number, line in enumerate(lines):
        for word in set(_LONG_WORD.findall(line.lower())):
            lines_of[word].append(number)
    rare = [at for at in lines_of.values() if len(at) <= _RARE]
    is_near = [second - first <= _NEAR for at in rare for first, second in combinations(at, 2)]
    by_chance = len(is_near) * 2 * _NEAR / len(lines)
    return bool(sum(is_near) < by_chance + 3.5 * by_chance**0.5)  # standard deviations of a count
