"""Inputs for the properties: awkward text, and small tables that are full of ties."""

import numpy as np
from hypothesis import strategies as st

from minitext.core.checked import as_sparse

# Random characters alone would hardly ever form a link, a contraction or a loose accent.
FRAGMENTS = [
    *" \n\t\r\0\x1c\x7f\x85\xa0\u2028\u3000", *"'’‘ʼ-–—_.!?…,#@/:+=*\"", *"aAzZ019",
    "the", "The", "abcdefg", "abcdefgh", "abcdefghi", "n't", "'s", "'ll", "can't", "it", "Mr.",
    "st", "http://", "WWW.", "x@y.z", "shit", "â€™", "â€", "é", "É", "e\u0301", "\u0301", "≠", "ß",
    "İ", "ſ", "\u212a", "ﬁ", "\xad", "\u200d", "\ufeff", "Σ", "ΟΔΟΣ", "ς", "я", "हिन्दी", "\u093f",
    "雪", "が", "한", "ไม่", "。", "²", "٣", "🙂", "\ud800",
]  # fmt: skip
characters = st.characters(exclude_categories=())
texts = st.lists(st.sampled_from(FRAGMENTS) | characters, max_size=25).map("".join)
corpora = st.lists(texts, min_size=1, max_size=5)

seeds = st.integers(0, 2**32)
WORDS = ["a", "ab", "b", "c", "d"]
word_lists = st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=8), min_size=1)
contexts = st.lists(st.sampled_from([*WORDS, "unseen"]), max_size=5)


@st.composite
def tables(draw, low=-5, high=5, min_rows=2, max_rows=12, columns=None):
    """Whole numbers, so that equal distances are exactly equal."""
    width = columns or draw(st.integers(1, 6))
    row = st.lists(st.integers(low, high), min_size=width, max_size=width)
    return np.array(draw(st.lists(row, min_size=min_rows, max_size=max_rows)))


@st.composite
def count_tables(draw):
    """Counts in which no document is empty, though a term may be unused."""
    counts = draw(tables(low=0, high=3))
    counts[~counts.any(axis=1), 0] = 1
    return counts


forms = st.sampled_from([np.asarray, as_sparse])


def naive_euclidean(rows, others=None):
    others = rows if others is None else others
    return np.sqrt(((rows[:, None] - others[None]) ** 2).sum(axis=2))


def nonzero_cells(table):
    """A dictionary of counts for each row."""
    return [{term: n for term, n in zip(table.terms, row.tolist()) if n} for row in table]


def long_text(seed, pieces):
    rng = np.random.default_rng(seed)
    pool = FRAGMENTS + [" "] * 30 + [f"w{number}x " for number in range(40)]
    return "".join(pool[at] for at in rng.integers(len(pool), size=pieces))
