"""Which texts are the same text, in another edition or in part?

Two texts that share many runs of 32 letters did not come by them by chance. We compare only one
run in 64, chosen by its own first letters, so that both texts choose the same ones.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from minitext.core.arrays import Array

_RUN = 32
_LOWER = bytes(range(256)).lower()
# All of ASCII but its letters, and the bytes of curly quotes and dashes.
_IGNORED = bytes(code for code in range(128) if not chr(code).isalpha()) + "‘’“”–—".encode()
_SHARED = 0.3  # of the shorter text's runs
_MAX_HOLDERS = 20  # a run that more texts have is a formula


def find_copies(texts: Sequence[str]) -> list[tuple[int, int]]:
    """The pairs of positions, of which one text is largely within the other.

    >>> from minitext import SAMPLE, read_corpus
    >>> bees, bread = (each.text for each in read_corpus(SAMPLE / "prose")[:2])
    >>> find_copies([bees, bread, bees.upper()[:2000]])
    [(0, 2)]
    """
    runs = [_sampled_runs(text) for text in texts]
    owners = np.repeat(np.arange(len(runs)), [len(each) for each in runs])
    order = np.argsort(every := np.concatenate(runs), kind="stable")
    _, starts, holders = np.unique(every[order], return_index=True, return_counts=True)
    shared: Counter[tuple[int, int]] = Counter()
    for start, count in zip(
        starts[holders > 1].tolist(), holders[holders > 1].tolist(), strict=True
    ):
        if count <= _MAX_HOLDERS:
            shared.update(combinations(owners[order[start : start + count]].tolist(), 2))
    return sorted(
        (a, b)
        for (a, b), count in shared.items()
        if count >= _SHARED * min(len(runs[a]), len(runs[b]))
    )


def _sampled_runs(text: str) -> Array:
    """A number for each chosen run. A text too short to sample counts as one run."""
    letters = text.encode(errors="replace").translate(_LOWER, _IGNORED)
    codes = np.frombuffer(letters, np.uint8)[: max(0, len(letters) - _RUN)]
    starts = np.flatnonzero((codes[:-2] * 5 + codes[1:-1] * 17 + codes[2:] * 3) & 63 == 0)
    if len(starts) < 4:
        return np.array([hash(letters or text) % 2**64], np.uint64)
    eight_from = np.ndarray(len(letters) - 7, "<u8", letters, strides=1)
    numbers = np.zeros(len(starts), np.uint64)
    for offset in range(0, _RUN, 8):
        numbers = numbers * np.uint64(1_000_003) + eight_from[starts + offset]
    numbers.sort()
    return np.asarray(numbers[np.append(True, numbers[1:] != numbers[:-1])])
