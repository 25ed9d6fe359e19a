"""Numbers that cannot give an answer are refused by every function that takes numbers."""

import os

import numpy as np
import pytest

import minitext as mt

GOOD = [[0, 1], [1, 0]]
OF_COUNTS = {
    "idf": mt.idf,
    "tfidf": mt.tfidf,
    "relative_frequencies": mt.relative_frequencies,
    "document_frequencies": mt.document_frequencies,
    "most_common": mt.most_common,
    "keep_commonest": lambda x: mt.keep_commonest(x, 1),
    "keep_widespread": lambda x: mt.keep_widespread(x, 0.5),
    "drop_terms": lambda x: mt.drop_terms(x, ["the"]),
    "part_distances": mt.part_distances,
    "Delta": mt.Delta,
    "TopicSampler": lambda x: mt.TopicSampler(x, 2),
    "topic_counts": lambda x: mt.topic_counts(x, [0, 1], 2),
    "topic_shares": lambda x: mt.topic_shares(x, [0, 1], 2),
    "lda": lambda x: mt.lda(x, 2),
    "npmi": lambda x: mt.npmi(x, [["0", "1"]]),
    "write_counts": lambda x: mt.write_counts(x, os.path.join("no such folder", "counts.csv")),
}
OF_DISTANCES = {
    "upgma": mt.upgma,
    "nearest_pair": mt.nearest_pair,
    "mds": mt.mds,
    "double_centre": mt.double_centre,
    "stress": lambda x: mt.stress(x, GOOD),
    "cross_half_distance": mt.cross_half_distance,
    "in_half_distance": mt.in_half_distance,
}
OF_ROWS = {
    "unit_rows": mt.unit_rows,
    "cosine_distances": mt.cosine_distances,
    "euclidean_distances": mt.euclidean_distances,
    "nearest_neighbours": lambda x: mt.nearest_neighbours(x, 1),
    "among": lambda x: mt.nearest_neighbours(GOOD, 1, among=x),
    "leave_one_out": lambda x: mt.leave_one_out(x, ["a", "b"], 1),
    "kmeans": lambda x: mt.kmeans(x, 2),
    "kmeans_from": lambda x: mt.kmeans_from(GOOD, x),
    "assign_to_centres": lambda x: mt.assign_to_centres(x, GOOD),
    "group_means": lambda x: mt.group_means(x, [0, 1]),
    "centre": mt.centre,
    "covariance": mt.covariance,
    "eigenvectors": lambda x: mt.eigenvectors(x, 1),
    "project": lambda x: mt.project(x, GOOD),
    "pca": mt.pca,
    "Components.project": lambda x: mt.pca(GOOD).project(x),
    "points of stress": lambda x: mt.stress(GOOD, x),
}
OF_A_VECTOR = {
    "dot_product": lambda x: mt.dot_product([1, 1], x),
    "cosine_similarity": lambda x: mt.cosine_similarity(x, [1, 1]),
    "cosine_distance": lambda x: mt.cosine_distance([1, 1], x),
    "euclidean_distance": lambda x: mt.euclidean_distance(x, [1, 1]),
    "word_percentages": mt.word_percentages,
    "biased_select": mt.biased_select,
    "topic_probabilities": lambda x: mt.topic_probabilities(x, GOOD),
    "labels": lambda x: mt.group_means(GOOD, x),
    "assignment": lambda x: mt.topic_counts(GOOD, x, 2),
}
UNUSABLE = [np.nan, np.inf, -np.inf, 1e300]


def each_of(functions):
    return pytest.mark.parametrize("function", functions.values(), ids=list(functions))


def named(values):
    return mt.Table(values, ["Emma", "Kim"])


@each_of(OF_COUNTS | OF_DISTANCES | OF_ROWS)
def test_tables_must_be_rows_of_usable_numbers(function):
    for value in UNUSABLE:
        with pytest.raises(mt.InputError, match=r"\[1, 0\], in document Kim, is .* not a usable"):
            function(named([[0, 1], [value, 0]]))
    complex_numbers = np.array(GOOD) * 1j
    for table in [[[0, 1], [1]], [], [[]], [0, 1], ["wet snow"], "snow", 7, complex_numbers]:
        with pytest.raises(mt.InputError, match="expected rows of numbers"):
            function(table)
    with pytest.raises(mt.InputError, match="no documents|expected rows of numbers"):
        function(mt.count_terms(["snow"]).take_rows([]))


@each_of(OF_A_VECTOR)
def test_vectors_must_be_lists_of_usable_numbers(function):
    for value in UNUSABLE:
        with pytest.raises(mt.InputError, match=r"at \[1\] is .* not a usable number"):
            function([1, value])
    for vector in [[], [[1], [1, 2]], GOOD, "12", [1, 10**400]]:
        with pytest.raises(mt.InputError, match="expected a list of numbers"):
            function(vector)


@each_of(OF_COUNTS)
def test_counts_cannot_be_negative(function):
    with pytest.raises(mt.InputError, match="negative, but document Kim"):
        function(named([[1, 1], [2, -1]]))


@each_of(OF_DISTANCES)
def test_distances_must_be_square_symmetric_and_not_negative(function):
    for values, cause in [
        ([[0, 1, 2], [1, 0, 3]], "must be square"),
        ([[0, 1], [2, 0]], "symmetric, but from Emma to Kim is 1.0 and back is 2.0"),
        ([[0, -1], [-1, 0]], "from Emma to Kim is negative"),
        ([[1, 0.5], [0.5, 1]], "from Emma to itself is not 0"),
    ]:
        with pytest.raises(mt.InputError, match=cause):
            function(named(values))


def test_rounding_error_in_distances_is_forgiven():
    assert mt.upgma([[-2e-16, 1], [1 - 1e-16, 2e-16]]).linkage.tolist() == [[0, 1, 1, 2]]


@pytest.mark.parametrize("probabilities", [[0.5, 0.4], [0.7, 0.7], [1.5, -0.5], [0, 0]])
def test_probabilities_must_sum_to_one(probabilities):
    for call in [
        lambda: mt.biased_select(probabilities),
        lambda: mt.topic_probabilities(probabilities, GOOD),
        lambda: mt.topic_probabilities([1], [probabilities]),
    ]:
        with pytest.raises(mt.InputError, match="must sum to 1"):
            call()


MISFITS = {
    "differ in length": lambda: mt.dot_product([1], [1, 2]),
    "differ in length: 1 and 2": lambda: mt.cosine_distance([1], [1, 2]),
    "rows of a table": lambda: mt.Table([[1], [1, 2]]),
    "do not fit values": lambda: mt.Table(GOOD, ["Emma"]),
    "do not fit 2 columns": lambda: mt.project([[1]], GOOD),
    "different columns": lambda: mt.assign_to_centres(*map(mt.count_terms, [["a"], ["b"]])),
    "2 documents but 1 points": lambda: mt.stress(GOOD, [[0]]),
    "2 documents but 1 labels": lambda: mt.upgma(GOOD).text(["Emma"]),
    "2 rows but 1 labels": lambda: mt.leave_one_out(GOOD, ["Emma"], 1),
    "without a gap": lambda: mt.group_means(GOOD, [0, 2]),
    "square, symmetric": lambda: mt.eigenvectors([[0, 1], [2, 0]], 1),
    "is nan": lambda: mt.merged_distance(1, 1, np.nan, 1),
    "sizes must be positive": lambda: mt.merged_distance(0, 0, 1, 1),
    "needs a topic below 2": lambda: mt.topic_counts(GOOD, [0, 2], 2),
    "one percentage and one row": lambda: mt.topic_probabilities([1], GOOD),
    "needs whole counts": lambda: mt.lda([[0.5, 1]], 1),
    "not weights": lambda: mt.TopicSampler([[0.5, 1]], 1),
    "no topic number 5": lambda: mt.TopicSampler(GOOD, 2).move(0, 5),
    "no term number -1": lambda: mt.TopicSampler(GOOD, 2).probabilities(-1),
    "each once": lambda: mt.npmi(GOOD, [["0", "0"]]),
    "0.5 and 60": lambda: mt.keep_widespread(GOOD, 0.5, 60),
    "no metric 'taxi'; choose from cosine": lambda: mt.pairwise_distances(GOOD, "taxi"),
    "0 was modelled": lambda: mt.mixtures_by_work(mt.lda(GOOD, 1), []),
}


@pytest.mark.parametrize("cause", MISFITS)
def test_arguments_that_do_not_fit_together(cause):
    with pytest.raises(mt.InputError, match=cause):
        MISFITS[cause]()
