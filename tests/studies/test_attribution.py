"""The methods against their formulas, who gets no name, and what leaving a work out must hide."""

from dataclasses import replace

import numpy as np
import pytest

import minitext as mt

KNOWN = mt.read_corpus(mt.SAMPLE / "prose")
UNSIGNED = mt.read_corpus(mt.SAMPLE / "unsigned.txt")
every_method = pytest.mark.parametrize("method", ["whitened", "delta", "bigram-pca"])


@pytest.mark.parametrize("norm", ["authors", "texts"])
def test_delta_equals_its_formula(norm):
    counts = np.asarray(mt.count_terms(KNOWN + UNSIGNED))
    commonest = np.argsort(-counts[:-1].sum(axis=0), kind="stable")[:100]
    shares = (counts / counts.sum(axis=1, keepdims=True))[:, commonest]
    authors = np.array([document.author for document in KNOWN])
    means = [shares[:-1][authors == author].mean(axis=0) for author in set(authors)]
    centre = np.mean(means if norm == "authors" else shares[:-1], axis=0)
    scores = (shares - centre) / shares[:-1].std(axis=0)
    (best, winner), (second, runner_up), _ = sorted(
        (mt.cosine_distance(scores[-1], scores[:-1][authors == author].mean(axis=0)), author)
        for author in set(authors)
    )
    (found,) = mt.attribute(KNOWN, UNSIGNED, mt.CosineDelta(words=100, norm=norm))
    assert (found.author, found.verdict.runner_up) == (winner, runner_up)
    assert (found.verdict.distance, found.verdict.margin) == pytest.approx((best, second - best))
    assert [each.author for each in found.candidates[:2]] == [winner, runner_up]
    assert found.verdict.clues[0].word in str(found)


@pytest.mark.parametrize("method", ["delta", "bigram-pca"])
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


@every_method
def test_no_piece_is_judged_by_another_piece_of_its_work(method):
    for found in mt.evaluate_attribution(mt.split_documents(KNOWN, "parts:2"), method).attributions:
        assert found.name[:-2] not in [neighbour.name[:-2] for neighbour in found.neighbours]


@every_method
def test_one_questioned_text_does_not_sway_another(method):
    other = mt.Document("other", "the the the zebra " * 500)
    (alone,), (_, together) = (mt.attribute(KNOWN, x + UNSIGNED, method) for x in ([], [other]))
    assert str(together) == str(alone)


@every_method
def test_unsigned_texts_in_the_corpus_have_no_say(method):
    loose = replace(UNSIGNED[0], name="loose", author="", text=UNSIGNED[0].text + " more")
    assert mt.attribute([*KNOWN, loose], UNSIGNED, method) == mt.attribute(KNOWN, UNSIGNED, method)


@every_method
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("the cat sat on the mat", "too short"),
        ("1 2 3", "too short"),
        ("καλή μέρα " * 99, "language"),
    ],
)
def test_some_texts_are_named_for_nobody(method, text, reason):
    (found,) = mt.attribute(KNOWN, [text], method)
    assert found.author is None and found.nearest is None
    assert reason in str(found)


def test_a_small_corpus_names_the_nearest_and_says_so():
    (found,) = mt.attribute(KNOWN, UNSIGNED)
    assert found.author == "Cook"
    assert "too few to tell" in found.account


@every_method
@pytest.mark.parametrize("edit", [lambda t: t + "\n", lambda t: "A preface. " + t.upper()])
def test_another_edition_does_not_vote_for_itself(method, edit):
    (found,) = mt.attribute(KNOWN, [edit(KNOWN[0].text)], method)
    assert list(found.left_out) == [KNOWN[0].name]
    assert KNOWN[0].name not in [each.name for each in found.neighbours]
    assert "Left out" in str(found)


def test_an_empty_cell_of_pandas_is_no_author():
    with pytest.raises(mt.InputError, match="nan"):
        mt.attribute([*KNOWN, mt.Document("x", "snow", float("nan"))], UNSIGNED)
