"""Next words and neighbours in 42,000 blog, news and Twitter posts."""

import math
import tracemalloc
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

import minitext as mt


@pytest.fixture(scope="module")
def posts(corpora):
    return mt.text_lines(mt.read_corpus(corpora / "hc"))


@pytest.fixture(scope="module")
def models(posts):
    training, _ = mt.hold_out(posts)
    return mt.NgramModel(training, method="mle"), mt.NgramModel(training)


def test_of_is_followed_by_the_a_my_his(posts):
    for method in ("mle", "kneser-ney"):
        model = mt.NgramModel(posts, 2, method)
        assert [word for word, _ in model.predict("of", 4)] == ["the", "a", "my", "his"]


def test_the_fast_counter_equals_a_plain_one_on_real_posts(posts):
    runs = mt.sentences("\n".join(posts[::10]))
    plain = Counter(" ".join(pair) for run in runs for pair in pairwise(run))
    assert dict(mt.count_ngrams(posts[::10], 2).most_common(2, None)) == plain


def test_kneser_ney_beats_maximum_likelihood(posts, models):
    held = mt.hold_out(posts)[1][::5]
    mle, kneser_ney = (model.accuracy(held) for model in models)
    assert kneser_ney.top1 > mle.top1 > 0.12
    assert kneser_ney.top5 > mle.top5 > 0.25
    assert models[1].perplexity(held) < 1_000 < models[0].perplexity(held) == math.inf


@pytest.mark.parametrize("context", ["", "of", "one of the", "thanks for zzyzx", "zzyzx of"])
def test_probabilities_sum_to_one(models, context):
    for model in models:
        assert math.fsum(model.distribution(context).values()) == pytest.approx(1, abs=1e-12)


def test_counts_weights_and_neighbours_never_build_a_dense_table(posts):
    """Dense, the counts would take 17 GB and the distances 14 GB.

    The search takes a few rows at a time, so 2,000 of them show the memory that all would need.
    """
    tracemalloc.start()
    try:
        weights = mt.tfidf(mt.count_terms(posts))
        weights = weights.take_rows(np.flatnonzero(weights.row_sums()))
        asked = weights.take_rows(np.arange(2_000))
        found = mt.nearest_neighbours(asked, 2, "cosine", among=weights)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(weights) > 42_000
    assert peak < 250_000_000
    assert not found.distances[:, 0].any()  # each post finds itself
    pair = weights.take_rows(found.positions[-1])
    assert found.distances[-1, 1] == pytest.approx(mt.cosine_distance(*pair))
