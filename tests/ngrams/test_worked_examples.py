"""The steps and the one example of the next-word report."""

import numpy as np
import pytest

import minitext as mt

AFTER_OF = {"the": 2427, "a": 444, "my": 277, "his": 187, "our": 131}


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("I'll say I'm not, don't", "i will say i am not do not"),
        ("he'dn't've won't Tom's", "he would not have will not tom's"),
        ("see https://example.org/a?b=c or me@example.org now", "see | or | now"),
        ("this/that|other", "this that other"),
        ("donâ€™t won’t", "do not will not"),
        ("A CAFÉ", "a café"),
        ("a well-known 2nd   try, 42 -- twice", "a well-known | try | twice"),
        ("thanks @some_one for #ThisTag today", "thanks | for | today"),
        ("no shit in Scunthorpe", "no | in scunthorpe"),
        ("Mr. Hyde ran. Did he?\nYes", "mr hyde ran | did he | yes"),
        ("the cats were running", "the cats were running"),  # no stop list, and no stemming
    ],
)
def test_cleaning_steps(raw, clean):
    assert mt.sentences(raw) == [run.split() for run in clean.split("|")]


def test_the_five_words_after_of():
    lines = [f"of {word}" for word, times in {**AFTER_OF, "us": 34}.items() for _ in range(times)]
    model = mt.NgramModel(lines, method="mle")
    assert model.predict("of") == [(word, times / 3500) for word, times in AFTER_OF.items()]
    assert model.ngrams.most_common(2, 5) == [(f"of {word}", n) for word, n in AFTER_OF.items()]


@pytest.mark.parametrize("method", ["mle", "kneser-ney"])
def test_a_bigram_model_looks_only_at_the_last_word(method):
    model = mt.NgramModel(["transparent that we see", "that the sea", "that the sky"], 2, method)
    long = model.probability("the", "its water is so transparent that")
    assert long == model.probability("the", "that") > model.probability("the")


def test_only_ngrams_seen_four_times_are_suggested_before_backing_off():
    lines = ["one of us"] * 4 + ["one of them"] * 3 + ["of course"] * 5
    assert mt.NgramModel(lines, method="mle").predict("ONE of", 3) == [
        ("us", 4 / 7),
        ("course", 5 / 12),
        ("of", 12 / 31),
    ]


def test_the_dictionary_summary_gives_occurrences_as_a_share_of_the_words():
    assert mt.count_ngrams(["a b a b a", "a b c"]).summary() == [
        (1, 3, 8, 1),
        (2, 3, 6, 6 / 8),
        (3, 3, 4, 4 / 8),
        (4, 2, 2, 2 / 8),
    ]


def test_a_sample_takes_every_line_equally_often_and_keeps_their_order():
    samples = np.array([mt.sample_lines(range(10), 3, seed) for seed in range(2_000)])
    assert (np.diff(samples) > 0).all()
    assert np.bincount(samples.ravel()) / len(samples) == pytest.approx([0.3] * 10, abs=0.045)


def test_every_tenth_line_is_held_out():
    training, held = mt.hold_out(range(1, 26))
    assert held == [10, 20]
    assert sorted(training + held) == list(range(1, 26))
