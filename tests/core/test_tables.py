"""Dense and sparse tables answer the same calls, and labels travel with their numbers."""

import pickle

import numpy as np
import pytest
from hypothesis import given
from strategies import tables

import minitext as mt
from minitext.core.checked import as_sparse

BOOKS = [
    mt.Document("Austen/pg158", "wet snow wet", "Austen", "Emma"),
    mt.Document("Kipling/pg2226", "cold snow", "Kipling", "Kim"),
]
COUNTS = mt.count_terms(BOOKS)
both = pytest.mark.parametrize("table", [COUNTS, mt.Table(COUNTS, COUNTS.names, COUNTS.terms)])


@given(tables())
def test_both_kinds_answer_as_the_array_does(rows):
    array = rows / 7
    for table in (mt.Table(array), as_sparse(array)):
        assert table.T.tolist() == array.T.tolist()
        assert table.round(2).tolist() == np.round(table, 2).tolist() == array.round(2).tolist()
        assert table.max() == array.max()
        for axis in (None, 0, 1, -1):
            np.testing.assert_allclose(table.sum(axis), array.sum(axis), atol=1e-12)
            np.testing.assert_allclose(np.mean(table, axis), array.mean(axis), atol=1e-12)


@both
def test_one_number_a_document_or_a_term_keeps_its_label(table):
    assert (
        table.sum(axis=0)["snow"] == table.sum(axis=1)["Kim"] == table.T["wet", "Austen/pg158"] == 2
    )
    assert table["wet"]["Emma"] == table.row("Emma")["wet"] == 2
    assert mt.idf(table).round(2)["cold"] == 0.69 and mt.document_frequencies(table)["snow"] == 2
    assert mt.z_scores(table["wet"])["Kim"] == -1 == mt.z_scores(table)["Kim", "wet"]
    assert mt.kmeans(table, 2).labels["Kim"] == mt.upgma(mt.cosine_distances(table)).cut(2)["Kim"]


def test_a_column_is_an_array_whose_labels_never_go_stale():
    column = COUNTS.row("Emma")
    assert type(column * 2) is type(column[::-1]) is np.ndarray and type(column.max()) is np.int64
    assert pickle.loads(pickle.dumps(column))["wet"] == 2
    column.sort()
    for rearranged in (column, np.sort(COUNTS.row("Kim"))):
        with pytest.raises(mt.InputError, match="no label 'wet'"):
            rearranged["wet"]


@both
def test_labels_reach_pandas_and_come_back(table):
    pytest.importorskip("pandas")
    frame = table.to_pandas()
    assert frame.loc["Austen/pg158", "wet"] == table["wet"].to_pandas()["Austen/pg158"] == 2
    assert (mt.tfidf(frame).names, mt.tfidf(frame).terms) == (table.names, table.terms)
    with pytest.raises(mt.InputError, match="choose its column of text"):
        mt.count_terms(frame)


def test_labelled_columns_are_matched_by_term_and_never_by_position():
    axes = mt.Table([[1, 0]], terms=["cold", "wet"])
    assert mt.project(mt.Table([[5, 7]], terms=["wet", "cold"]), axes).tolist() == [[7]]
    assert mt.project(mt.Table([[5, 7]], terms=["wet", "dry"]), axes).tolist() == [[0]]
    strangers = mt.Table([[1, 2, 3]], terms="xyz")
    for call in (lambda: mt.project(strangers, axes), lambda: mt.pca(COUNTS).project(strangers)):
        with pytest.raises(mt.InputError, match="not one term in common"):
            call()


def test_groups_may_be_named():
    means = mt.group_means([[0], [4], [9]], ["Wells", "Wells", "Austen"])
    assert (means.names, means.tolist()) == (["Austen", "Wells"], [[9], [2]])
    with pytest.raises(mt.InputError, match="is one of them missing"):
        mt.group_means([[0], [4]], ["Wells", np.nan])
