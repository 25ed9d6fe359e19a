"""Each shortcut gives what the plain form gives."""

from unittest.mock import patch

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from strategies import contexts, count_tables, forms, long_text, naive_euclidean, seeds, word_lists

import minitext as mt
from minitext.core.checked import as_sparse, as_vectors
from minitext.fast import lda_updates, running_sums
from minitext.fast.smacof_step import improve
from minitext.fast.translating import translate
from minitext.text.tokens import _alphabet


@given(seeds, st.sampled_from(["", ".-"]))
def test_translating(seed, keep):
    text = long_text(seed, 1_500)
    assert translate(text, _alphabet(keep)) == text.translate(_alphabet(keep))


@given(count_tables(), forms)
def test_blocks_of_distances(counts, form):
    for metric, formula in [("cosine", mt.cosine_distance), ("euclidean", mt.euclidean_distance)]:
        plain = [[formula(a, b) for b in counts] for a in counts]
        np.testing.assert_allclose(mt.pairwise_distances(form(counts), metric), plain, atol=1e-12)


@given(seeds, forms, st.sampled_from([0, 8_000]))
def test_running_sums(seed, form, stored):
    rows = np.random.default_rng(seed).normal(size=(60, 8))
    start = np.asarray(mt.assign_to_centres(rows, rows[:3]))
    with patch.object(running_sums, "_MAX_STORED", stored):
        [quick] = running_sums.RunningSums(as_vectors(form(rows)), 3, 1).tightest([start])
    plain = mt.kmeans_from(rows, rows[:3]).labels
    assert len(set(zip(quick, plain))) == 3


@given(seeds)
def test_a_step_of_smacof(seed):
    rng = np.random.default_rng(seed)
    true, points = naive_euclidean(rng.random((9, 5))), mt.centre(rng.random((9, 2))).values
    drawn = naive_euclidean(points)
    pulls = (points[:, None] - points) * (true / (drawn + np.eye(9)))[:, :, None]
    moved, misfit = improve(true, points, np.sum(true**2))
    np.testing.assert_allclose(moved, pulls.mean(axis=1), atol=1e-8)
    np.testing.assert_allclose(misfit, np.sum((true - drawn) ** 2), rtol=1e-6)


@given(count_tables(), seeds)
def test_an_update_of_lda(counts, seed):
    table, priors = as_sparse(counts), np.array([0.5, 0.1])
    first = np.random.default_rng(seed).random((counts.shape[1], 2)) + 0.1
    shares = lda_updates.Shares(table, first, priors, 0.01)
    old, (by_word, by_document) = shares.shares.astype(float), shares.recount()
    plain = (by_document[table.rows] + priors - old) * (by_word[table.columns] + 0.01 - old)
    plain /= by_word.sum(axis=0) + 0.01 * len(by_word)
    shares.update()
    np.testing.assert_allclose(shares.shares, plain / plain.sum(axis=1, keepdims=True), atol=1e-4)


@given(word_lists, st.sampled_from(["mle", "kneser-ney"]), st.lists(contexts, min_size=2))
def test_a_batch_of_suggestions(runs, method, many):
    model = mt.NgramModel(runs, 3, method, min_count=2)
    assert model.predict_many(many, 3) == [model.predict(context, 3) for context in many]


TYPED = st.lists(st.sampled_from([*"ab .!\n\r'-2Σ", "don’t ", "@a", "www.a", "shit", "Mr."]))


@given(st.lists(TYPED.map("".join) | contexts), st.integers(1, 3))
def test_texts_that_are_cleaned_together_do_not_touch(many, order):
    model = mt.NgramModel(["A b. B a b don't a", "Mr. B a a"], order)
    assert model.predict_many(many) == [model.predict(text) for text in many]


@given(word_lists, st.sampled_from(["mle", "kneser-ney"]), contexts | st.just("Hello. "))
def test_all_words_at_once(runs, method, context):
    model = mt.NgramModel(runs, 3, method)
    one_by_one = [model.probability(word, context) for word in [*model.ngrams.words, "!"]]
    assert model.chances(context).tolist() == one_by_one
