"""The whole-array counters give what a plain loop gives, on any text."""

import unicodedata
from collections import Counter
from itertools import groupby
from string import ascii_lowercase
from unittest.mock import patch

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from strategies import corpora, long_text, nonzero_cells, texts, word_lists

import minitext as mt
from minitext.fast import letter_runs, lexicon
from minitext.fast.word_hashing import Numbering
from minitext.text.tokens import fold

many = settings(max_examples=3 * settings().max_examples)
block_sizes = st.sampled_from([1, 7, 30, lexicon._BLOCK_BYTES])


def tiny_blocks(block_bytes):
    """Blocks that end within a text, so that the tables grow many times."""
    return patch.object(lexicon, "_BLOCK_BYTES", block_bytes)


def naive_ngrams(runs, n):
    return Counter(" ".join(run[at : at + n]) for run in runs for at in range(len(run) - n + 1))


def naive_letter_runs(text, length, spaces, alphabet):
    marked = [c if c in alphabet else "?" if c.isalpha() else " " for c in f" {fold(text)} "]
    line = "".join(" " if c == " " else "".join(same) for c, same in groupby(marked))
    if line.count("?") > sum(c in alphabet for c in line):
        return None
    runs = (line[at : at + length] for at in range(len(line) - length + 1))
    return Counter(run for run in runs if "?" not in run and (spaces or " " not in run))


@many
@given(corpora, block_sizes)
@example(["", "abcdefgh abcdefghi abcdefghj", "", "a\0b ", ""], 1)
def test_count_terms_equals_counting_the_tokens(corpus, block_bytes):
    with tiny_blocks(block_bytes):
        counts = mt.count_terms(corpus)
    assert nonzero_cells(counts) == [Counter(mt.tokenize(text)) for text in corpus]
    assert counts.terms == sorted({word for text in corpus for word in mt.tokenize(text)})


@given(corpora)
def test_a_tokenizer_of_ones_own_gives_the_same_table(corpus):
    own, usual = mt.count_terms(corpus, tokenizer=mt.tokenize), mt.count_terms(iter(corpus))
    assert (own.terms, nonzero_cells(own)) == (usual.terms, nonzero_cells(usual))


@many
@given(corpora, block_sizes, st.booleans())
@example(["a\ud800b", "I\u0307#a J\u030c#a A\u0302€b"], 1, True)
def test_count_ngrams_equals_counting_the_sentences(corpus, block_bytes, expand):
    corpus = [*corpus, "word"]
    runs = [run for text in corpus for run in mt.sentences(text, expand=expand)]
    with tiny_blocks(block_bytes):
        ngrams = mt.count_ngrams(corpus, 3, expand=expand)
    for n in (1, 2, 3):
        assert dict(ngrams.most_common(n, None)) == naive_ngrams(runs, n)


def test_long_texts_are_counted_alike_across_full_sized_blocks():
    corpus = ["", long_text(0, 400_000), "a", long_text(1, 500), "x" * 1_100_000 + " y", ""]
    assert len(corpus[1].encode(errors="replace")) > lexicon._BLOCK_BYTES
    assert nonzero_cells(mt.count_terms(corpus)) == [Counter(mt.tokenize(t)) for t in corpus]
    runs = [run for text in corpus for run in mt.sentences(text)]
    assert dict(mt.count_ngrams(corpus, 2).most_common(2, None)) == naive_ngrams(runs, 2)


def test_more_texts_times_words_than_a_32_bit_number_holds():
    words = [f"w{number}" for number in range(25_000)]
    counts = mt.count_terms([" ".join(words), *[""] * 90_000, words[-1]])
    assert mt.most_common(counts, 1) == [(words[-1], 2)]
    assert counts[words[-1]].nonzero()[0].tolist() == [0, 90_001]


@given(word_lists, st.integers(1, 4), st.integers(1, 4))
def test_pruning_keeps_exactly_the_common_ngrams(runs, n, min_count):
    naive, pruned = naive_ngrams(runs, n), mt.count_ngrams(runs).prune(min_count)
    kept = sorted((-times, phrase) for phrase, times in naive.items() if times >= min_count)
    assert pruned.most_common(n, None) == [(phrase, -times) for times, phrase in kept]
    assert all(pruned.count(phrase) == t * (t >= min_count) for phrase, t in naive.items())


@given(word_lists, st.sampled_from([0.25, 0.5, 0.75, 1]))
def test_coverage_is_the_fewest_ngrams_that_reach_the_share(runs, share):
    times = sorted(naive_ngrams(runs, 1).values(), reverse=True)
    needed = mt.count_ngrams(runs).coverage(1, share)
    assert sum(times[: needed - 1]) < share * sum(times) <= sum(times[:needed])


@many
@given(texts, st.integers(1, 4), st.booleans(), st.sampled_from(["", "é", "δοσς한"]))
@example("ΟΔΟΣ", 2, False, "δοσς한")
@example("한한", 2, False, "δοσς한")
def test_count_letter_pairs_equals_a_naive_count_in_any_form(text, length, spaces, extra):
    alphabet = ascii_lowercase + extra
    expected = naive_letter_runs(text, length, spaces, alphabet)
    forms = [text, unicodedata.normalize("NFC", text), unicodedata.normalize("NFD", text)]
    if expected is None:
        with pytest.raises(mt.InputError, match="most letters of document 0"):
            mt.count_letter_pairs(forms, length, spaces, alphabet)
        return
    with patch.object(letter_runs, "_BLOCK", 5):
        counts = mt.count_letter_pairs(forms, length, spaces, alphabet)
    assert nonzero_cells(counts) == [expected] * 3


HALVES = st.lists(st.sampled_from(["a", "abcdefgh", "abcdefg", "é", "!"]), min_size=1, max_size=4)


@many
@given(st.lists(st.lists(HALVES.map("".join))))
def test_chunks_are_numbered_as_by_a_dictionary(blocks):
    numbering, plain = Numbering(), {}
    for chunks in blocks:
        known = len(plain)
        numbers, _, new = numbering.number(" ".join(chunks).encode())
        assert numbers.tolist() == [plain.setdefault(chunk, len(plain)) for chunk in chunks]
        assert new.decode().split() == list(plain)[known:]
