"""Sparse tables behave as their dense forms do, and weights follow their formulas."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from strategies import count_tables, tables

import minitext as mt
from minitext.core.checked import as_sparse


@given(tables(), st.data())
def test_a_sparse_table_equals_its_dense_form(rows, data):
    table = as_sparse(rows)
    some_rows = data.draw(st.lists(st.integers(0, len(rows) - 1)))
    columns = np.array(data.draw(st.lists(st.integers(0, rows.shape[1] - 1), unique=True)), int)
    np.testing.assert_array_equal(table.T, rows.T)
    np.testing.assert_array_equal(table.take_rows(some_rows), rows[some_rows])
    np.testing.assert_array_equal(table.take_columns(columns), rows[:, columns])
    np.testing.assert_array_equal(table.row_sums(), rows.sum(axis=1))
    np.testing.assert_array_equal(table.column_sums(), rows.sum(axis=0))


def test_cells_are_found_by_name():
    counts = mt.count_terms(["wet snow wet", "snow"], ["A", "B"])
    assert (counts["A", "wet"], counts.row("B").tolist(), "rain" in counts) == (2, [1, 0], False)
    assert (counts * 2).tolist() == [[2, 4], [2, 0]]


@given(count_tables())
def test_tfidf_is_zero_exactly_for_absent_and_universal_terms(counts):
    weights = np.asarray(mt.tfidf(counts))
    np.testing.assert_array_equal(weights > 0, (counts > 0) & ~counts.all(axis=0))


@given(count_tables())
def test_doubling_the_corpus_leaves_idf_unchanged(counts):
    np.testing.assert_allclose(mt.idf(np.vstack([counts, counts])), mt.idf(counts))


@given(count_tables())
def test_frequencies_sum_to_one_and_unit_rows_have_length_one(counts):
    np.testing.assert_allclose(mt.relative_frequencies(counts) * counts.sum(1)[:, None], counts)
    np.testing.assert_allclose(np.linalg.norm(mt.unit_rows(counts), axis=1), 1)


@given(count_tables(), st.integers(1, 8))
def test_the_commonest_terms_are_kept_and_ties_go_to_the_earlier(counts, how_many):
    totals = counts.sum(axis=0)
    ranked = sorted(range(len(totals)), key=lambda term: -totals[term])[:how_many]
    assert mt.most_common(counts, how_many) == [(str(t), totals[t]) for t in ranked if totals[t]]
    np.testing.assert_array_equal(mt.keep_commonest(counts, how_many), counts[:, sorted(ranked)])


@given(st.lists(st.integers(-99, 99), min_size=2), st.integers(1, 9), st.integers(-999, 999))
def test_z_scores_have_mean_0_and_deviation_1_in_any_unit(values, scale, shift):
    assume(len(set(values)) > 1)
    scores = mt.z_scores(values)
    assert (scores.mean(), scores.std()) == pytest.approx((0, 1))
    np.testing.assert_allclose(mt.z_scores(np.array(values) * scale + shift), scores, atol=1e-9)
