"""Cutting a text loses nothing and never cuts a word."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import texts

import minitext as mt
from minitext.text.splitting import count_words


def words_of(pieces):
    return [word for piece in pieces for word in mt.tokenize(piece)]


@given(texts, st.integers(1, 6))
def test_equal_parts_lose_nothing_and_differ_by_at_most_one_word(text, parts):
    text += " word" * parts
    pieces = mt.equal_parts(text, parts)
    assert ("".join(pieces), len(pieces)) == (text, parts)
    assert words_of(pieces) == mt.tokenize(text)
    assert max(map(count_words, pieces)) - min(map(count_words, pieces)) <= 1


@given(texts, st.integers(1, 4))
def test_passages_lose_nothing_and_only_the_last_is_short(text, size):
    *full, last = pieces = mt.passages(text, size)
    assert "".join(pieces) == text
    assert words_of(pieces) == mt.tokenize(text)
    assert list(map(count_words, full)) == [size] * len(full)
    assert count_words(last) <= size


@given(texts, st.sampled_from(["lines", "paragraphs", "words:2", "parts:2", "at:^the"]))
def test_every_rule_keeps_the_words_and_the_labels(text, rule):
    whole = mt.Document("book", f"the start\n\n{text}", "Author", "Title")
    pieces = mt.split_documents(mt.split_documents([whole], "parts:1"), rule)
    assert words_of(piece.text for piece in pieces) == mt.tokenize(whole.text)
    assert {(p.work, p.author, p.title) for p in pieces} == {("book", "Author", "Title")}
    assert len({piece.name for piece in pieces}) == len(pieces)


def test_every_kind_of_space_and_a_script_without_any_can_be_cut():
    assert mt.passages("a\u2003b\u3000c\xa0雪降", 1) == ["a\u2003", "b\u3000", "c\xa0", "雪", "降"]


def test_rows_of_stars_give_no_document():
    pieces = mt.split_documents(["one\ntwo\n \n* * *\n\nthree"], "paragraphs")
    assert [piece.text for piece in pieces] == ["one two", "three"]


@pytest.mark.parametrize("rule", ["", "words", "words:-1", "words:0", "parts:x", "at:", "at:("])
def test_a_bad_rule_is_refused(rule):
    with pytest.raises(mt.InputError, match="cannot split|regular expression|at least 1"):
        mt.split_documents(["some words"], rule)
