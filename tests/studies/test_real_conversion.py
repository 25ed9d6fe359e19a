"""The Confessions, and Piper's Table 1."""

import re

import pytest

import minitext as mt

CROSS_HALF = {
    "NightmareAbbey": 0.0224,
    "Pembroke": 0.0209,
    "WhiteFang": 0.0198,
    "HeadlongHall": 0.0186,
    "CastleRackrent": 0.0198,
    "TheTimeMachine": 0.0168,
    "ThisSideofParadise": 0.0151,
}


def notebook_words(text):
    return re.findall(r"\w\w+", text.lower())


def by_title(ranking):
    return {work.name.split("_")[3]: work for work in ranking.works[:10]}


@pytest.fixture(scope="module")
def thirteen_books(corpora):
    return mt.read_corpus(corpora / "confessions.txt", split=r"at:\n{6}")


@pytest.fixture(scope="module")
def novels(corpora):
    return mt.read_corpus(corpora / "novel450-en.zip")


def test_the_share_of_abandoned(thirteen_books):
    shares = mt.relative_frequencies(mt.count_terms(thirteen_books, tokenizer=notebook_words))
    assert len(shares["read"]) == 13
    assert (100 * shares["abandoned"][:2]).round(7).tolist() == [0.0147406, 0.0277855]


@pytest.mark.parametrize("tokenizer", [None, notebook_words])
def test_two_means_separates_books_11_and_12(thirteen_books, tokenizer):
    counts = mt.drop_terms(mt.count_terms(thirteen_books, tokenizer=tokenizer), mt.STOP_WORDS)
    distances = mt.euclidean_distances(mt.relative_frequencies(counts))
    for seed in range(10):
        assert mt.kmeans(distances, 2, seed=seed).labels.tolist() == [0] * 10 + [1, 1, 0]


def test_the_measures_of_the_confessions(corpora):
    whole = mt.read_corpus(corpora / "confessions.txt")
    (paper,), (notebook,) = (
        mt.rank_conversion(whole, order=o).works for o in ("paper", "notebook")
    )
    assert 0.016 < paper.cross_half < 0.018
    assert round(paper.in_half, 3) == 0.008
    assert 5 < notebook.cross_half / paper.cross_half < 14


def test_pipers_seven_novels_are_in_the_top_ten(corpora, novels):
    metadata = mt.join_metadata(novels, corpora / "novel450-en.zip", {"language": "English"})
    ranking = mt.rank_conversion(novels, metadata=metadata)
    top = by_title(ranking)
    assert len(ranking.works) == 150
    assert {title: top[title].cross_half for title in CROSS_HALF} == pytest.approx(
        CROSS_HALF, rel=0.1
    )
    assert top["WhiteFang"].metadata["date"] == "1906"


def test_the_notebooks_order_finds_only_five_of_them(novels):
    top = by_title(mt.rank_conversion(novels, order="notebook"))
    assert CROSS_HALF.keys() - top.keys() == {"Pembroke", "ThisSideofParadise"}
