"""Keywords, concordances, the words behind a merge, and the passages behind a topic."""

import csv

import numpy as np
import pytest

import minitext as mt
from minitext.cli import main

PROSE = mt.read_corpus(mt.SAMPLE / "prose")


def test_log_likelihood_equals_scipys():
    stats = pytest.importorskip("scipy.stats")
    expected = stats.chi2_contingency([[30, 70], [12, 188]], False, "log-likelihood").statistic
    found = mt.log_likelihood([[10, 50], [20, 20], [12, 188]], [True, True, False])
    assert found.tolist() == pytest.approx([expected, -expected])


def test_zeta_prefers_the_steady_word_to_the_burst():
    texts = [("whale " * 50 + "upon a", "Ann"), ("upon a", "Ann"), ("on a " * 20, "Bo")]
    books = [mt.Document(str(at), *each) for at, each in enumerate(texts)]
    assert mt.keywords(books, "Ann")[0].word == "whale"
    assert mt.keywords(books, "Ann", method="zeta")[0].word == "upon"


@pytest.mark.parametrize("word", ["the", "it", "it's", "bees", "don"])
def test_a_concordance_has_each_use_that_is_counted(word):
    uses = sum(mt.tokenize(each.text).count(word) for each in PROSE)
    assert len(mt.concordance(PROSE, word)) == uses


def test_a_phrase_is_found_across_lines():
    (line,) = mt.concordance(["Oh, the White\nRabbit’s gone; white rabbit!"], "white rabbit's")
    assert line[1:] == ("Oh, the ", "White Rabbit’s", " gone; white rabbit!")


def test_a_merge_shows_the_words_that_made_it():
    vectors = mt.document_vectors(["helen sea sea", "helen sky", "rain wet", "snow ice"])
    assert mt.merge_words(mt.upgma(mt.cosine_distances(vectors)), vectors)[0] == ["helen"]


def test_a_new_text_goes_to_the_topic_of_its_subject():
    topics = mt.lda(mt.lda_counts(mt.topic_passages(PROSE)), 4, background=0)
    (mixture,) = topics.mixtures_of(mt.count_terms(["Honey from the hive, and a swarm of bees."]))
    letter = topics.words.names[np.argmax(mixture)]
    assert sum(mixture) == pytest.approx(1)
    assert all("bees" in name for name in topics.passages(letter, 2))


@pytest.mark.parametrize(
    "words",
    ["cluster --cut 2", "attribute --evaluate", "topics", "keywords --of =Cook",
     "concordance --word the"],
)  # fmt: skip
def test_results_go_out_as_a_table_whose_text_stays_text(words, tmp_path):
    table, out = tmp_path / "texts.csv", tmp_path / "out.csv"
    with table.open("w", newline="", encoding="utf-8") as file:
        rows = [(f"={each.author}", each.text.replace(" the ", " =the ")) for each in PROSE]
        csv.writer(file).writerows([("author", "text"), *rows])
    assert main([*words.split(), str(table), "--text-column", "text", "--csv", str(out)]) == 0
    header, *rows = csv.reader(out.read_text(encoding="utf-8-sig").splitlines(keepends=True))
    assert len(rows) > 2 and {len(row) for row in rows} == {len(header)}
    assert not any(cell.startswith("=") for row in rows for cell in row)


@pytest.mark.parametrize("query", ["love*", "love|hate", "Chapter 12"])
def test_a_concordance_does_not_search_for_less_than_was_asked(query):
    with pytest.raises(mt.InputError, match="no numbers or patterns"):
        mt.concordance(["Chapter 1. Love"], query)
