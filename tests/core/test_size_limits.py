"""Asking for more than there is, or for more than the stated limits."""

import tracemalloc

import numpy as np
import pytest

import minitext as mt
from minitext.core.sparse import SparseTable
from minitext.text import corpus

LINE = [[0, 0], [1, 1], [1, 1], [3, 3]]
COUNTS = [[1, 2], [3, 1]]
MODEL = mt.NgramModel(["one of us"], 2)

TOO_MANY = {
    "4 groups from 3 distinct points": lambda: mt.kmeans(LINE, 4),
    "4 groups from 3 distinct documents": lambda: mt.upgma(mt.euclidean_distances(LINE)).cut(4),
    "2 components: the documents span only 1": lambda: mt.pca(LINE, 2),
    "has no 3 eigenvectors": lambda: mt.eigenvectors(np.eye(2), 3),
    "4 neighbours among 3": lambda: mt.nearest_neighbours(LINE, 4),
    "5 neighbours among 4": lambda: mt.nearest_neighbours([[0, 0]], 5, among=LINE),
    "2 words into 3 parts": lambda: mt.equal_parts("wet snow", 3),
    "poem: cannot cut 2 words into 20": lambda: mt.rank_conversion([mt.Document("poem", "a b")]),
    "parts must be a whole number of at least 4": lambda: mt.in_half_distance([[0, 1], [1, 0]]),
    "3 topics among 2 different words": lambda: mt.lda(COUNTS, 3),
    "2 background topics leave none": lambda: mt.lda(COUNTS, 2, background=2),
    "cannot sample 3 of 2": lambda: mt.sample_lines(["a", "b"], 3),
    "needs more than 2 lines": lambda: mt.hold_out(["a", "b"]),
    "3-grams were not counted": lambda: MODEL.ngrams.count("one of us"),
}
TAKING_A_COUNT = {
    "most_common": lambda n: mt.most_common(COUNTS, n),
    "keep_commonest": lambda n: mt.keep_commonest(COUNTS, n),
    "cut": lambda n: mt.upgma([[0, 1], [1, 0]]).cut(n),
    "groups": lambda n: mt.kmeans(LINE, n),
    "restarts": lambda n: mt.kmeans(LINE, 2, n),
    "seed": lambda n: mt.kmeans(LINE, 2, seed=n),
    "pca": lambda n: mt.pca(LINE, n),
    "mds": lambda n: mt.mds([[0]], n),
    "nearest_neighbours": lambda n: mt.nearest_neighbours(LINE, n),
    "passages": lambda n: mt.passages("a b", n),
    "count_letter_pairs": lambda n: mt.count_letter_pairs(["a"], n),
    "Delta": lambda n: mt.Delta(COUNTS, n),
    "lda": lambda n: mt.lda(COUNTS, n),
    "random_topics": lambda n: mt.random_topics(n, 2),
    "topic_shares": lambda n: mt.topic_shares(COUNTS, [0, 0], n),
    "topic_letter": mt.topic_letter,
    "steps": lambda n: mt.TopicSampler(COUNTS, 2).run(n),
    "order": lambda n: mt.NgramModel(["a"], n),
    "predict": lambda n: MODEL.predict("", n),
}


@pytest.mark.parametrize("cause", TOO_MANY)
def test_more_than_the_data_holds(cause):
    with pytest.raises(mt.InputError, match=cause):
        TOO_MANY[cause]()


@pytest.mark.parametrize("name", TAKING_A_COUNT)
def test_a_count_is_a_whole_number(name):
    for count in (-1, 1.5, "2"):
        with pytest.raises(mt.InputError, match="must be a whole number"):
            TAKING_A_COUNT[name](count)


def diagonal(size):
    """Tiny while it is sparse, and enormous once it is dense."""
    names, numbers = list(map(str, range(size))), np.arange(size + 1)
    return SparseTable(names, names, numbers, numbers[:-1], np.ones(size))


def zero_distances(size):
    return mt.Distances(np.broadcast_to(0.0, (size, size)), list(map(str, range(size))))


def signed(size):
    return [mt.Document(str(number), "word", "AB"[number % 2]) for number in range(size)]


@pytest.mark.parametrize(
    ("function", "make", "size", "limit"),
    [
        (mt.cosine_distances, diagonal, 10_001, "10,000 documents"),
        (mt.euclidean_distances, diagonal, 10_001, "10,000 documents"),
        (mt.document_vectors, signed, 10_001, "10,000 documents"),
        (mt.upgma, lambda size: np.broadcast_to(0.0, (size, size)), 10_001, "10,000 documents"),
        (mt.mds, zero_distances, 5_001, "5,000 documents"),
        (mt.pca, diagonal, 5_001, "side 5,000"),
        (mt.covariance, diagonal, 5_001, "side 5,000"),
        (lambda x: mt.eigenvectors(x, 1), zero_distances, 5_001, "side 5,000"),
        (np.asarray, diagonal, 16_000, "250,000,000 cells"),
        (mt.nearest_neighbours, diagonal, 200_001, "200,000 documents"),
        (mt.evaluate_attribution, signed, 2_001, "2,000 documents"),
        (lambda x: mt.lda(x, 20_000), diagonal, 30_000, "500,000,000"),
        (lambda x: mt.TopicSampler(x, 1_001), diagonal, 10_000, "1,000 topics"),
        (lambda x: mt.count_ngrams(x, 11), signed, 1, "limited to 10"),
    ],
)
def test_work_past_a_limit_is_refused_before_memory_is_spent(function, make, size, limit):
    argument = make(size)
    tracemalloc.start()
    try:
        with pytest.raises(mt.InputError, match=limit):
            function(argument)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10_000_000


def test_a_corpus_past_the_limit_is_refused_before_it_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "MAX_CORPUS_BYTES", 99)
    (tmp_path / "unreadable.txt").write_bytes(b"\xff" * 100)
    with pytest.raises(mt.InputError, match="over the limit of 99 bytes"):
        mt.read_corpus(tmp_path)
