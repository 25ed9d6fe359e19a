"""The same n-gram counts and probabilities as NLTK. None of this needs its data files."""

from unittest.mock import patch

import numpy as np
import pytest

import minitext as mt
from minitext.ngrams import kneser_ney as smoothing

nltk = pytest.importorskip("nltk")
lm = pytest.importorskip("nltk.lm")

TEXTS = [document.text for document in mt.read_corpus(mt.SAMPLE / "prose")]
RUNS = [run for text in TEXTS for run in mt.sentences(text)]


def fitted(model, runs):
    model.fit(
        [nltk.everygrams(run, max_len=model.order) for run in runs],
        [word for run in runs for word in run],
    )
    return model


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_ngram_counts(n):
    theirs = nltk.FreqDist(" ".join(gram) for run in RUNS for gram in nltk.ngrams(run, n))
    assert dict(mt.count_ngrams(TEXTS).most_common(n, None)) == dict(theirs)


def test_maximum_likelihood_probabilities_and_perplexity():
    ours, theirs = mt.NgramModel(TEXTS, 3, "mle"), fitted(lm.MLE(3), RUNS)
    grams = [run[max(0, at - 2) : at + 1] for run in RUNS[:40] for at in range(1, len(run))]
    for *context, word in grams:
        assert ours.probability(word, context) == pytest.approx(theirs.score(word, context))
    held = [" ".join(run) for run in RUNS[:40]]
    assert ours.perplexity(held) == pytest.approx(theirs.perplexity(grams))


def test_kneser_neys_top_level_with_one_fixed_discount():
    """NLTK does not discount single words, so each model's share from below is taken away."""
    with patch.object(smoothing, "discounts", lambda _: np.array([0, 0.75, 0.75, 0.75])):
        ours = mt.NgramModel(TEXTS, 2)
    theirs = fitted(lm.KneserNeyInterpolated(2, discount=0.75), RUNS)
    for first, second in nltk.bigrams(max(RUNS, key=len)):
        spare = ours.probability(mt.UNKNOWN, [first]) / ours.probability(mt.UNKNOWN)
        own = ours.probability(second, [first]) - spare * ours.probability(second)
        assert (own, spare) == pytest.approx(theirs.estimator.alpha_gamma(second, (first,)))
