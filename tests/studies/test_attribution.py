"""Cosine Delta against its formula, and what leaving a work out must hide."""

from dataclasses import replace

import numpy as np
import pytest

import minitext as mt

KNOWN = mt.read_corpus(mt.SAMPLE / "prose")
UNSIGNED = mt.read_corpus(mt.SAMPLE / "unsigned.txt")
both_methods = pytest.mark.parametrize("method", ["delta", "bigram-pca"])


def test_delta_equals_its_formula():
    counts = np.asarray(mt.count_terms(KNOWN + UNSIGNED))
    commonest = np.argsort(-counts[:-1].sum(axis=0), kind="stable")[:100]
    shares = (counts / counts.sum(axis=1, keepdims=True))[:, commonest]
    scores = (shares - shares[:-1].mean(axis=0)) / shares[:-1].std(axis=0)
    authors = np.array([document.author for document in KNOWN])
    (best, winner), (second, runner_up), _ = sorted(
        (mt.cosine_distance(scores[-1], scores[:-1][authors == author].mean(axis=0)), author)
        for author in set(authors)
    )
    (found,) = mt.attribute(KNOWN, UNSIGNED, mt.CosineDelta(words=100))
    assert (found.author, found.verdict.runner_up) == (winner, runner_up)
    assert (found.verdict.distance, found.verdict.margin) == pytest.approx((best, second - best))
    assert f"runner-up {runner_up}" in str(found)
    assert found.verdict.clues[0].word in str(found)


@both_methods
def test_leave_one_out_equals_attributing_each_work_alone(method):
    evaluation = mt.evaluate_attribution(KNOWN, method)
    for document, found in zip(KNOWN, evaluation.attributions, strict=True):
        (alone,) = mt.attribute(KNOWN, [document], method)
        assert found.author == alone.author
        distances = {each.name: each.distance for each in found.neighbours}
        assert distances == pytest.approx({each.name: each.distance for each in alone.neighbours})
        assert document.name not in distances
    right = sum(found.author == true.author for found, true in zip(evaluation.attributions, KNOWN))
    assert (evaluation.correct, evaluation.total) == (right, len(KNOWN))


@both_methods
def test_no_piece_is_judged_by_another_piece_of_its_work(method):
    for found in mt.evaluate_attribution(mt.split_documents(KNOWN, "parts:2"), method).attributions:
        assert found.name[:-2] not in [neighbour.name[:-2] for neighbour in found.neighbours]


@both_methods
def test_one_questioned_text_does_not_sway_another(method):
    other = mt.Document("other", "the the the zebra " * 500)
    (alone,), (_, together) = (mt.attribute(KNOWN, x + UNSIGNED, method) for x in ([], [other]))
    assert str(together) == str(alone)


@both_methods
def test_unsigned_texts_in_the_corpus_have_no_say(method):
    loose = replace(UNSIGNED[0], name="loose", author="", text=UNSIGNED[0].text + " more")
    assert mt.attribute([*KNOWN, loose], UNSIGNED, method) == mt.attribute(KNOWN, UNSIGNED, method)
