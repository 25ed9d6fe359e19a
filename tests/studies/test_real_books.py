"""Trees, authors and topics of the 62 books, and the authors of the Federalist papers."""

import re

import numpy as np
import pytest

import minitext as mt


@pytest.fixture(scope="module")
def books(corpora):
    return mt.read_corpus(corpora / "books")


@pytest.fixture(scope="module")
def carol(corpora):
    return mt.read_corpus(corpora / "books/Dickens/pg46.txt")


def test_the_linkage_equals_scipys(books):
    hierarchy = pytest.importorskip("scipy.cluster.hierarchy")
    distances = mt.cosine_distances(mt.document_vectors(books, "tfidf"))
    expected = hierarchy.linkage(distances[np.triu_indices(62, 1)], "average")
    np.testing.assert_allclose(mt.upgma(distances), expected, rtol=1e-12)


def test_the_carols_commonest_pairs(corpora, carol):
    assert mt.most_common(mt.count_letter_pairs(carol), 3) == [
        ("th", 3648), ("he", 3531), ("in", 2155),
    ]  # fmt: skip
    # The published counts take in the START marker and the closing line.
    whole = (corpora / "books/Dickens/pg46.txt").read_text(encoding="utf-8")
    published = whole[whole.index("*** START OF") : whole.index("*** END OF")]
    assert mt.most_common(mt.count_letter_pairs([published]), 3) == [
        ("th", 3650), ("he", 3532), ("in", 2155),
    ]  # fmt: skip


def test_the_carols_neighbours(books, carol):
    (found,) = mt.attribute(books, carol, "bigram-pca")
    assert found.author == "Dickens"
    assert [(each.title, round(each.distance**2, 6)) for each in found.neighbours] == [
        ("Oliver Twist", 0.000181),
        ("A Tale of Two Cities", 0.000195),
        ("The Sign of the Four", 0.000225),
    ]


def test_letter_pairs_get_57_of_62(books):
    evaluation = mt.evaluate_attribution(books, "bigram-pca")
    assert (evaluation.correct, evaluation.total) == (57, 62)


@pytest.mark.parametrize("method", ["whitened", "delta"])
def test_only_the_author_with_one_book_is_missed(books, method):
    misses = mt.evaluate_attribution(books, method).misses
    assert misses == [("EBronte/pg768", "EBronte", "CBronte")]


def test_delta_gives_the_disputed_federalist_papers_to_madison(corpora):
    papers = []
    for piece in mt.read_corpus(corpora / "federalist.txt", split="at:^FEDERALIST"):
        _, signature, body = re.split(r"(?m)^((?:HAMILTON|MADISON|JAY).*)", piece.text)
        papers.append(mt.Document(piece.name, body, signature.strip()))
    known = [paper for paper in papers if paper.author in ("HAMILTON", "MADISON", "JAY")]
    disputed = [paper for paper in papers if paper.author == "HAMILTON OR MADISON"]
    assert [found.author for found in mt.attribute(known, disputed, "delta")] == ["MADISON"] * 11


def test_lda_is_more_coherent_than_scikit_learns(books):
    decomposition = pytest.importorskip("sklearn.decomposition")
    sparse = pytest.importorskip("scipy.sparse")
    one_each = {book.author: book for book in reversed(books)}
    counts = mt.lda_counts(mt.topic_passages(reversed(one_each.values())))
    matrix = sparse.csr_matrix((counts.values, counts.columns, counts.starts), counts.shape)
    weights = decomposition.LatentDirichletAllocation(20, random_state=0).fit(matrix).components_
    words = [[counts.terms[term] for term in np.argsort(-row)[:10]] for row in weights]
    assert mt.lda(counts, 20).coherence() >= 1.2 * mt.npmi(counts, words).mean() > 0
