"""Texts of the wrong type, and corpora with too little in them."""

import math

import numpy as np
import pytest

import minitext as mt

MODEL = mt.NgramModel(["one of the best", "one of us"])
KNOWN = mt.read_corpus(mt.SAMPLE / "prose")
PLAIN = mt.Document("plain", "the cold sea and the wet sky " * 10, "A")
DIGITS = mt.Document("digits", "12 345 " * 20, "B")
STOPS = mt.Document("stops", "of the and it " * 20, "B")
GREEK = mt.Document("greek", "άνδρα μοι έννεπε μούσα " * 20, "B")

OF_TEXTS = {
    "count_terms": mt.count_terms,
    "vocabulary": mt.vocabulary,
    "count_letter_pairs": mt.count_letter_pairs,
    "count_ngrams": mt.count_ngrams,
    "NgramModel": mt.NgramModel,
    "accuracy": MODEL.accuracy,
    "perplexity": MODEL.perplexity,
    "document_vectors": mt.document_vectors,
    "rank_conversion": mt.rank_conversion,
    "attribute by": lambda texts: mt.attribute(texts, [PLAIN]),
    "attribute": lambda texts: mt.attribute(KNOWN, texts),
    "evaluate_attribution": mt.evaluate_attribution,
    "lda_counts": mt.lda_counts,
    "classroom_counts": mt.classroom_counts,
}
FINE_WITH_NONE = {
    "split_documents": lambda texts: mt.split_documents(texts, "lines"),
    "topic_passages": mt.topic_passages,
    "text_lines": mt.text_lines,
    "corpus_sizes": mt.corpus_sizes,
}
OF_WORDS = {
    "drop_terms": lambda words: mt.drop_terms([[1]], words),
    "cleanup": lambda words: mt.cleanup("some text", words),
    "document_vectors": lambda words: mt.document_vectors(["a", "b"], stop_words=words),
    "rank_conversion": lambda words: mt.rank_conversion([PLAIN], stop_words=words),
    "lda_counts": lambda words: mt.lda_counts([PLAIN], words),
    "classroom_counts": lambda words: mt.classroom_counts([PLAIN], words),
    "sentences": lambda words: mt.sentences("some text", words),
    "NgramModel": lambda words: mt.NgramModel([PLAIN], profanity=words),
    "tokenizer": lambda words: mt.count_terms([PLAIN], tokenizer=lambda _: words),
    "vote": mt.vote,
    "leave_one_out": lambda words: mt.leave_one_out([[0], [1], [2]], words, 1),
    "npmi": lambda words: mt.npmi([[1]], [words]),
    "hold_out": lambda lines: mt.hold_out(lines, 2),
    "sample_lines": lambda lines: mt.sample_lines(lines, 2),
}
OF_ONE_TEXT = {
    function.__name__: function
    for function in [
        mt.tokenize, mt.cleanup, mt.clean_text, mt.sentences, mt.paragraphs, mt.equal_parts,
        mt.strip_gutenberg, mt.gutenberg_title, MODEL.complete,
    ]
}  # fmt: skip


def each_of(functions):
    return pytest.mark.parametrize("function", functions.values(), ids=list(functions))


@each_of(OF_TEXTS | FINE_WITH_NONE)
def test_only_a_list_of_texts_is_taken_for_one(function):
    for texts, cause in [
        ("wet snow", "single string"),
        (b"wet snow", "single string"),
        (PLAIN, "got one Document"),
        ({"name": "wet snow"}, "got one dict"),
        (["wet snow", None], "text 1 is of type NoneType"),
    ]:
        with pytest.raises(mt.InputError, match=cause):
            function(texts)


@each_of(OF_TEXTS)
def test_no_texts_at_all(function):
    with pytest.raises(mt.InputError, match="no text|no words|no two words|found none"):
        function([])


@each_of(OF_WORDS)
def test_a_single_string_is_not_a_list_of_words(function):
    with pytest.raises(mt.InputError, match="single string"):
        function("the")


@each_of(OF_ONE_TEXT)
def test_a_list_is_not_a_single_string(function):
    with pytest.raises(mt.InputError, match="expected one string but got a list"):
        function(["wet snow"])


def weights(*texts):
    return mt.tfidf(mt.count_terms(texts))


def twins():
    return mt.count_terms([PLAIN, PLAIN, PLAIN], ["a", "b", "c"])


REFUSED = [
    # One document.
    ("plain is the only document", lambda: mt.document_vectors([PLAIN])),
    ("plain is alone", lambda: mt.upgma(mt.euclidean_distances(weights(PLAIN)))),
    ("plain is alone", lambda: mt.nearest_pair(mt.euclidean_distances(weights(PLAIN)))),
    ("plain is alone", lambda: mt.pca(weights(PLAIN))),
    ("plain is alone", lambda: mt.covariance(weights(PLAIN))),
    ("two authors or more", lambda: mt.attribute([PLAIN], ["sea"])),
    ("an author with two works", lambda: mt.evaluate_attribution([PLAIN, STOPS])),
    # Identical documents, and rows of zeros under tf-idf.
    ("document a has a vector of zeros", lambda: mt.cosine_distances(mt.tfidf(twins()))),
    ("document 1 has a vector of zeros", lambda: mt.unit_rows(weights("wet snow", "snow"))),
    ("vector of zeros", lambda: mt.cosine_similarity([0, 0], [1, 2])),
    ("1 has a vector of zeros", lambda: mt.nearest_neighbours(weights("a b", "b"), 1, "cosine")),
    ("all alike", lambda: mt.pca(mt.relative_frequencies(twins()))),
    ("2 groups from 1 distinct", lambda: mt.kmeans(twins(), 2)),
    ("2 groups from 1 distinct", lambda: mt.upgma(mt.cosine_distances(twins())).cut(2)),
    ("equally often", lambda: mt.Delta(twins()).profiles([0, 1])),
    ("all equal", lambda: mt.z_scores([0.1] * 7)),
    ("all equal", lambda: mt.z_scores([0.1 + 0.2, 0.3])),
    # Only digits, or only stop words.
    ("digits has none", lambda: mt.document_vectors([PLAIN, DIGITS])),
    ("stops has none", lambda: mt.document_vectors([PLAIN, STOPS], "tf", mt.STOP_WORDS)),
    ("digits has a vector of zeros", lambda: mt.cosine_distances(weights(PLAIN, DIGITS))),
    ("term left, from digits", lambda: mt.pca(weights(DIGITS, DIGITS))),
    ("digits: it has no words", lambda: mt.rank_conversion([PLAIN, DIGITS], 4)),
    ("stops: no word but stop words", lambda: mt.rank_conversion([PLAIN, STOPS], 4)),
    ("digits has none", lambda: mt.lda(mt.count_terms([PLAIN, DIGITS]), 2)),
    ("digits has none", lambda: mt.TopicSampler(mt.count_terms([PLAIN, DIGITS]), 2)),
    ("left to model, from stops", lambda: mt.lda_counts([STOPS])),
    ("left to model, from digits", lambda: mt.classroom_counts([DIGITS])),
    ("no words to count", lambda: mt.NgramModel([DIGITS])),
    ("no two words in a row", lambda: MODEL.perplexity([DIGITS])),
    # A script that the method cannot see.
    ("document greek are not among", lambda: mt.count_letter_pairs([PLAIN, GREEK])),
    # Unseen words, and things that are not words.
    ("no column 'rain'", lambda: twins()["rain"]),
    ("no row 'd'", lambda: twins().row("d")),
    ("no column 'rain'", lambda: mt.npmi(twins(), [["sea", "rain"]])),
    ("not all zero", lambda: mt.word_percentages([0, 0])),
    ("no document holds the term '1'", lambda: mt.TopicSampler([[1, 0]], 2).probabilities(1)),
    ("NUL", lambda: mt.count_terms(["a \0 b"], tokenizer=str.split)),
    ("must be a string, unlike 7", lambda: mt.count_ngrams([[7, 8]])),
    ("not a bytes", lambda: MODEL.predict(b"one of")),
    ("2 texts but 1 names", lambda: mt.count_terms(["a", "b"], ["A"])),
]


@pytest.mark.parametrize(("cause", "call"), REFUSED, ids=[cause for cause, _ in REFUSED])
def test_a_corpus_that_has_no_answer_is_told_why(cause, call):
    with pytest.raises(mt.InputError, match=cause):
        call()


def test_one_document_has_an_answer_where_one_exists():
    counts = mt.count_terms([PLAIN])
    assert mt.cosine_distances(counts).tolist() == [[0]]
    assert mt.mds([[0]]).points.tolist() == [[0, 0]]
    assert mt.kmeans(counts, 1).inertia == 0
    assert mt.lda(counts, 1).top_words(1) == [["the"]]
    assert mt.rank_conversion([PLAIN], 4).works[0][3:5] == (0, 0)


def test_identical_documents_have_an_answer_where_one_exists():
    distances = mt.cosine_distances(twins())
    assert mt.upgma(distances).linkage[:, 2].tolist() == [0, 0]
    assert (mt.mds(distances).stress, mt.mds(distances).points.any()) == (0, False)
    assert mt.nearest_neighbours(twins(), 1).positions.tolist() == [[1], [0], [0]]
    assert [work[3:5] for work in mt.rank_conversion([PLAIN] * 3, 4).works] == [(0, 0)] * 3
    np.testing.assert_allclose(np.ptp(mt.lda(twins(), 2).mixtures[:], axis=0), 0, atol=1e-6)


def test_topic_models_leave_out_a_document_with_nothing_to_model():
    assert mt.lda_counts([STOPS, PLAIN, DIGITS]).names == ["plain"]
    assert mt.classroom_counts([STOPS, PLAIN, DIGITS]).names == ["plain"]


def test_another_script_is_counted_with_its_own_alphabet():
    assert mt.count_letter_pairs([GREEK], alphabet="αάδεέιμνοπρσύ")["μο"].tolist() == [40]


def test_an_unseen_context_falls_back_and_an_unseen_word_keeps_a_chance():
    assert MODEL.predict("never seen") == MODEL.predict([])
    assert MODEL.probability("zebra", "one of") == MODEL.distribution("one of")[mt.UNKNOWN] > 0
    assert 1 < MODEL.perplexity(["never seen before"]) < math.inf
    assert (MODEL.ngrams.count("one zebra"), MODEL.complete("one of z")) == (0, [])
