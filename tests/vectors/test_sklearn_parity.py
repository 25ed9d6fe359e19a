"""The same counts and weights as scikit-learn, on the sample."""

import numpy as np
import pytest

import minitext as mt

text = pytest.importorskip("sklearn.feature_extraction.text")
metrics = pytest.importorskip("sklearn.metrics")

TEXTS = [document.text for document in mt.read_corpus(mt.SAMPLE)]


def assert_same_table(counts, vectorizer):
    expected = vectorizer.fit_transform(TEXTS).toarray()
    assert counts.terms == vectorizer.get_feature_names_out().tolist()
    np.testing.assert_array_equal(counts, expected)


def test_counts_with_our_words_and_with_theirs():
    assert_same_table(mt.count_terms(TEXTS), text.CountVectorizer(analyzer=mt.tokenize))
    theirs = text.CountVectorizer()
    assert_same_table(mt.count_terms(TEXTS, tokenizer=theirs.build_analyzer()), theirs)


@pytest.mark.parametrize(("low", "high"), [(0.6, 1.0), (0.1, 0.5)])
def test_document_frequency_limits(low, high):
    theirs = text.CountVectorizer(analyzer=mt.tokenize, min_df=low, max_df=high)
    assert_same_table(mt.keep_widespread(mt.count_terms(TEXTS), low, high), theirs)


@pytest.mark.parametrize("length", [1, 2, 3])
def test_letter_runs(length):
    ours = mt.count_letter_pairs(TEXTS, length)
    theirs = text.CountVectorizer(
        analyzer="char", ngram_range=(length, length), vocabulary=ours.terms
    )
    assert_same_table(ours, theirs)


def test_weights():
    counts = mt.count_terms(TEXTS)
    dense = np.asarray(counts)
    fitted = text.TfidfTransformer(norm=None, smooth_idf=False).fit(dense)
    np.testing.assert_allclose(mt.idf(counts) + 1, fitted.idf_)  # scikit-learn adds 1
    np.testing.assert_allclose(mt.tfidf(counts) + dense, fitted.transform(dense).toarray())
    for ours, norm in [(mt.relative_frequencies, "l1"), (mt.unit_rows, "l2")]:
        theirs = text.TfidfTransformer(norm=norm, use_idf=False).fit_transform(dense)
        np.testing.assert_allclose(ours(counts), theirs.toarray())


def test_the_notebooks_distances_between_parts():
    stop_words = text.ENGLISH_STOP_WORDS | mt.ARCHAIC_STOP_WORDS
    parts = mt.equal_parts(" ".join(TEXTS), 6)
    theirs = text.TfidfVectorizer(stop_words=list(stop_words), min_df=0.6, norm="l1", use_idf=False)
    counts = mt.count_terms(parts, tokenizer=text.CountVectorizer().build_analyzer())
    np.testing.assert_allclose(
        mt.part_distances(counts, stop_words, order="notebook"),
        metrics.pairwise_distances(theirs.fit_transform(parts)),
    )
