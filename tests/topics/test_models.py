"""The classroom sampler, LDA and coherence."""

from itertools import combinations
from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import count_tables, seeds

import minitext as mt


@given(count_tables(), st.integers(1, 4), seeds, st.integers(0, 30))
def test_an_update_equals_a_recount(counts, topics, seed, steps):
    sampler = mt.TopicSampler(counts, topics, seed)
    found = sampler.run(steps)
    recount = counts @ np.eye(topics)[sampler.assignment]
    np.testing.assert_array_equal(sampler.table, recount)
    np.testing.assert_allclose(found.mixtures, recount / counts.sum(axis=1, keepdims=True))
    np.testing.assert_array_equal(sampler.history[steps], sampler.sizes())


@given(count_tables(), st.integers(1, 4), seeds)
def test_a_words_probabilities_sum_to_one_and_follow_the_assignments_steps(counts, topics, seed):
    sampler = mt.TopicSampler(counts, topics, seed)
    shares = mt.topic_shares(counts, sampler.assignment, topics)
    for term in np.flatnonzero(counts.any(axis=0)):
        by_steps = mt.topic_probabilities(mt.word_percentages(counts[:, term]), shares)
        np.testing.assert_allclose(sampler.probabilities(term), by_steps)
        assert by_steps.sum() == pytest.approx(1)


@given(st.lists(st.integers(0, 2), min_size=1).filter(any), seeds)
def test_what_has_no_chance_is_never_selected(weights, seed):
    drawn = mt.biased_select(np.array(weights) / sum(weights), 50, seed)
    assert all(weights[position] for position in drawn)


def test_the_sampler_ends_with_one_topic():
    sampler = mt.TopicSampler(np.random.default_rng(0).integers(1, 4, size=(5, 12)), 4)
    sampler.run(2_000)
    alive = [np.count_nonzero(sizes) for sizes in sampler.history.values()]
    assert alive == sorted(alive, reverse=True)
    assert alive[0] > alive[-1] == 1


@given(count_tables(), seeds, st.data())
def test_lda_shares_out_every_use_of_every_word(counts, seed, data):
    found = mt.lda(counts, data.draw(st.integers(1, counts.shape[1])), seed)
    np.testing.assert_allclose(found.words.sum(axis=0), counts.sum(axis=0), rtol=1e-5)
    np.testing.assert_allclose(found.mixtures.sum(axis=1), 1)
    np.testing.assert_allclose(counts.sum(axis=1) @ found.mixtures, found.words.sum(1), rtol=1e-5)
    assert found.mixtures.min() >= 0
    assert (np.diff(found.words.sum(axis=1)) <= 1e-9).all()


@pytest.mark.parametrize("topics", [2, 5, 12])
@pytest.mark.parametrize("seed", range(3))
def test_lda_recovers_planted_topics(topics, seed):
    rng = np.random.default_rng(seed)
    mixtures = rng.dirichlet([0.1] * topics, size=400)
    counts = rng.poisson(6 * mixtures.repeat(10, axis=1) + 0.01)  # ten words a topic
    found = mt.lda(counts, topics, seed, background=0)
    planted = [{int(word) // 10 for word in words} for words in found.top_words(10)]
    assert sorted(map(sorted, planted)) == [[topic] for topic in range(topics)]
    assert abs(found.mixtures - mixtures[:, [min(each) for each in planted]]).mean() < 0.03


@given(count_tables().filter(lambda counts: counts.shape[1] > 1))
def test_npmi_equals_its_formula(counts):
    holds, scores = counts > 0, []
    for a, b in combinations(holds.T, 2):
        both = (a & b).mean()
        chance = a.mean() * b.mean()
        scores.append(log(both / chance) / -log(both) if 0 < both < 1 else 2 * both - 1)
    words = [str(term) for term in reversed(range(counts.shape[1]))]
    assert mt.npmi(counts, [words]) == pytest.approx([np.mean(scores)])


def test_passages_keep_every_word_and_add_up_to_their_works():
    works = mt.read_corpus(mt.SAMPLE / "prose")
    pieces = mt.topic_passages(works)
    assert len(pieces) > len(works)
    assert "".join(piece.text for piece in pieces) == "".join(work.text for work in works)
    topics = mt.lda(mt.lda_counts(pieces), 4)
    by_work = mt.mixtures_by_work(topics, pieces)
    assert by_work.names == [work.name for work in works]
    own = [name.startswith(f"{works[0].name}#") for name in topics.counts.names]
    expected = np.average(topics.mixtures[own], axis=0, weights=topics.counts.row_sums()[own])
    np.testing.assert_allclose(by_work[0], expected)


def test_stepping_through_the_sampler_ends_where_a_run_does():
    counts = np.random.default_rng(0).integers(1, 4, size=(4, 9))
    states = list(mt.TopicSampler(counts, 3).rounds(5, steps=4))
    assert len(states) == 5 and states[0].words.tolist() != states[-1].words.tolist()
    assert states[-1].words.tolist() == mt.TopicSampler(counts, 3).run(20).words.tolist()
