"""Saved counts, word lists and metadata tables."""

import numpy as np
import pytest

import minitext as mt

WORKS = [mt.Document("old/a", "sea sky " * 8), mt.Document("b", "sea sea sky " * 8)]


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "table.csv").write_bytes(text.encode())
        return tmp_path / "table.csv"

    return write


@pytest.mark.parametrize("weigh", [lambda counts: counts, mt.tfidf])
def test_saved_counts_come_back_unchanged(tmp_path, weigh):
    names = ['Tess, "a pure woman"', "=1+1", "'雪'"]
    table = weigh(mt.count_terms(["don't café", "", "café 'tis -1"], names, str.split))
    mt.write_counts(table, tmp_path / "counts.csv")
    back = mt.read_counts(tmp_path / "counts.csv")
    assert (back.names, back.terms, back.values.dtype) == (names, table.terms, table.values.dtype)
    np.testing.assert_array_equal(back, table)
    assert [path.name for path in tmp_path.iterdir()] == ["counts.csv"]


def test_only_the_spaces_that_belong_to_a_term_are_kept(file):
    padded = mt.read_counts(file(' document , a , "b,c"\n Emma , 1 , 2\n'))
    assert (padded.names, padded.terms, padded[0].tolist()) == (["Emma"], ["a", "b,c"], [1, 2])
    pairs, path = mt.count_letter_pairs(["a b"], spaces=True), file("")
    mt.write_counts(pairs, path)
    assert {"a ", " b"} < set(pairs.terms) and mt.read_counts(path).terms == pairs.terms


def test_a_side_file_in_another_encoding_is_not_sent_to_the_texts_option(tmp_path):
    (tmp_path / "stop.txt").write_bytes("the".encode("utf-16-le"))
    with pytest.raises(mt.InputError, match=r"holds a NUL character\); save it as UTF-8$"):
        mt.read_word_list(tmp_path / "stop.txt")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs a header"),
        ("document\nEmma", "a header row with terms"),
        ("document,a,a\nEmma,1,2", "every column after the first, once"),
        ("document,a,b\nEmma,1", "'Emma' has 2 cells"),
        ("document,a\nEmma,many", "row 'Emma'"),
        ("document,a\nEmma,nan", "document Emma, is nan"),
        ("document,a\nEmma,-1", "negative, but document Emma"),
    ],
)
def test_a_bad_table_of_counts_is_refused(file, text, cause):
    with pytest.raises(mt.InputError, match=cause):
        mt.read_counts(file(text))


@pytest.mark.parametrize("read", [mt.read_counts, mt.read_word_list])
def test_a_missing_file_is_named(tmp_path, read):
    with pytest.raises(mt.InputError, match="cannot read .*absent"):
        read(tmp_path / "absent")


def test_a_word_list_is_tokenized_as_the_texts_are(file):
    words = mt.read_word_list(file("\ufeff# not these\r\nThe\r\ndon’t, of\r\n"))
    assert words == {"the", "don't", "of"}
    with pytest.raises(mt.InputError, match="holds no words"):
        mt.read_word_list(file("# nothing"))


def test_metadata_filters_the_ranking_and_prints_beside_it(file):
    path = file("Filename,Language,date\na.txt,English,1818\nb,German,1774\n")
    ranking = mt.rank_conversion(
        WORKS, 4, metadata=mt.join_metadata(WORKS, path, {"language": "english"})
    )
    assert [work.name for work in ranking.works] == ["old/a"]
    assert ranking.text(["date"]).endswith("1818")
    with pytest.raises(mt.InputError, match="no metadata column 'year'"):
        ranking.text(["year"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title,date\na,1", "no metadata column 'filename'"),
        ("filename,date\na,1", "0 rows for b"),
        ("filename,date\na,1\nb,1\nb.txt,2", "2 rows for b"),
        ("filename,date\na,2\nb,2", "no work has date=1"),
    ],
)
def test_metadata_that_does_not_fit_is_refused(file, text, cause):
    with pytest.raises(mt.InputError, match=cause):
        mt.join_metadata(WORKS, file(text), {"date": "1"})
