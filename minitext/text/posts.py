"""Is a file one text, or a heap of posts, a line each?"""

from __future__ import annotations

import re

import numpy as np

_LINES = 1_200
_LONG_WORD = re.compile(r"[^\W\d_]{5,}")


def is_one_post_a_line(text: str) -> bool:
    """True if neighbouring lines have hardly more words in common than distant lines do.

    A novel may have a paragraph on each line too, but it keeps to its subject from one to the next.
    """
    lines = [line for line in text[: 2**20].split("\n") if line.strip()]
    if len(lines) < 100 or np.quantile([len(line) for line in lines], 0.95) < 85:  # wrapped
        return False
    start = max(0, len(lines) - _LINES) // 2
    words = [set(_LONG_WORD.findall(line.lower())) for line in lines[start : start + _LINES]]

    def overlap(gaps: range) -> float:
        pairs = ((a, words[(at + gap) % len(words)]) for gap in gaps for at, a in enumerate(words))
        return sum(len(a & b) / (len(a) * len(b)) ** 0.5 for a, b in pairs if a and b) / len(gaps)

    third = len(words) // 3
    return overlap(range(1, 3)) < 1.35 * overlap(range(third, third + 6))
