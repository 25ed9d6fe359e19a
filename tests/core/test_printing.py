"""Every public result is fit for a lecture: in a terminal, in a notebook and in `help`."""

import pydoc
import re
from dataclasses import replace

import pytest

import minitext as mt

HOSTILE = "<b>A Long $Title$ " + "of many words " * 8
BOOKS = mt.Corpus(
    replace(each, name=f"pg{number}", title=f"{HOSTILE}{number}")
    for number, each in enumerate(
        mt.split_documents(mt.read_corpus(mt.SAMPLE / "prose"), "parts:9")
    )
)
BOOKS[:] = [replace(each, part_of="") for each in BOOKS]
COUNTS, MODEL = mt.count_terms(BOOKS), mt.NgramModel(BOOKS)
DISTANCES = mt.cosine_distances(mt.tfidf(COUNTS))
RESULTS = {
    "corpus": lambda: BOOKS,
    "pieces": lambda: mt.topic_passages(BOOKS),
    "passages": lambda: mt.passages(BOOKS[0].text, 2),
    "vocabulary": lambda: mt.vocabulary(BOOKS),
    "counts": lambda: COUNTS,
    "weights": lambda: mt.tfidf(COUNTS),
    "idf": lambda: mt.idf(COUNTS),
    "column": lambda: COUNTS["the"],
    "distances": lambda: DISTANCES,
    "tree": lambda: mt.upgma(DISTANCES),
    "merge": lambda: next(mt.upgma_steps(DISTANCES)),
    "groups": lambda: mt.kmeans(COUNTS, 4, 1),
    "map": lambda: mt.mds(DISTANCES, refine=False),
    "components": lambda: mt.pca(COUNTS),
    "neighbours": lambda: mt.nearest_neighbours(COUNTS),
    "ranking": lambda: mt.rank_conversion(BOOKS, 4, min_share=0.2),
    "verdict": lambda: mt.attribute(BOOKS[1:], BOOKS[:1], "delta"),
    "verdicts": lambda: mt.attribute(BOOKS[::2], BOOKS[1::2], "delta"),
    "evaluation": lambda: mt.evaluate_attribution(BOOKS, "bigram-pca"),
    "topics": lambda: mt.lda(mt.lda_counts(BOOKS), 5),
    "sampler": lambda: mt.TopicSampler(COUNTS, 10),
    "model": lambda: MODEL,
    "predictions": lambda: MODEL.predict("of"),
    "distribution": lambda: MODEL.distribution("of"),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_neither_wraps_nor_floods_and_its_text_stays_text(name):
    result = RESULTS[name]()
    lines, page = repr(result).split("\n"), result._repr_html_()
    assert 1 < len(lines) <= 45 and max(map(len, lines)) <= 100
    assert re.search("<table>|<pre", page) and not re.search(r"<b>|\$Title", page)
    assert name in ("corpus", "pieces") or not re.search(r"pg\d", page)


def test_counts_show_their_commonest_words():
    assert repr(mt.count_terms(mt.read_corpus(mt.SAMPLE / "prose"))).split("\n")[1].split()[
        1:4:2
    ] == ["and", "the"]


def test_a_toy_table_is_shown_whole_even_if_it_is_wide():
    words = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
    shown = repr(mt.tfidf(mt.count_terms([" ".join(words), words[0]])))
    assert all(word in shown for word in words) and max(map(len, shown.split("\n"))) <= 100


def test_two_editions_are_told_apart():
    twins = [mt.Document(name, "wet", "Austen", "Emma") for name in ("old", "new")]
    assert "Austen: Emma (old)" in repr(mt.count_terms(twins))


@pytest.mark.parametrize("name", [name for name in mt.__all__ if callable(getattr(mt, name))])
def test_help_is_readable(name):
    text = pydoc.render_doc(getattr(mt, name))
    assert "numpy._typing" not in text and "Union[" not in text
    assert mt.PROFANITY.isdisjoint(re.findall(r"\w+", text)) and "'whilst'" not in text
