"""Project Gutenberg's wrapper, in every form that the corpora have."""

import csv
import re

import pytest

import minitext as mt

WRAPPER = re.compile(r"(?i)gutenberg|small print|\be-?(?:text|book)\b|proofread|^produced by")


def test_every_book_has_its_title_and_author_and_no_wrapper(corpora):
    with open(corpora / "SOURCES.tsv", encoding="utf-8") as file:
        titles = {row["file"]: row["title"] for row in csv.DictReader(file, delimiter="\t")}
    books = mt.read_corpus(corpora / "books")
    assert (len(books), len({book.author for book in books})) == (62, 8)
    assert [book.title for book in books] == [titles[f"books/{book.name}.txt"] for book in books]
    marked = [book.name for book in books if WRAPPER.search(book.text[:600] + book.text[-600:])]
    assert marked == ["Dickens/pg786"]  # its last footnote mentions another edition
    for book in books:
        whole = (corpora / "books" / f"{book.name}.txt").read_text(encoding="utf-8")
        before, after = whole.partition(book.text[:500])[0], whole.rpartition(book.text[-500:])[2]
        assert len(before + book.text + after) > len(whole) - 20  # but for mended hyphens
        assert len(before) < 2_000
        assert re.match(r"\s*(End of (the |this )?Project Gutenberg|\*{3} ?END OF)", after, re.I)


@pytest.mark.parametrize(
    ("file", "title", "first", "last"),
    [
        ("smallprint-1994-alice30", "Alice in Wonderland", "alice's", "end"),
        ("header2024-pg73442", "The star-stealers", "the", "stars"),
        ("number-marker-43-0", "The Strange Case Of Dr. Jekyll And Mr. Hyde", "the", "end"),
        ("german-latin1-22367-8", "Die Verwandlung", "die", "dehnte"),
        ("html-note-42671", "Pride and Prejudice", "pride", "printed"),
        ("notices-1787", "The Tragedy of Hamlet, Prince of Denmark", "the", "end"),
        ("smallprint-last-latin1-4688-8", "Pages", "stéphane", "fontaine"),
        ("chinese-27059-0", "Hu Dei Mei", "蝴", "椽"),
        ("greek-noheader-30613-0", "greek-noheader-30613-0", "note", "τομου"),
    ],
)
def test_other_editions(corpora, file, title, first, last):
    encoding = "latin-1" if "latin1" in file else "utf-8"
    (book,) = mt.read_corpus(corpora / "editions" / f"{file}.txt", encoding=encoding)
    words = mt.tokenize(book.text)
    assert (book.title, words[0], words[-1]) == (title, first, last)
    assert "gutenberg" not in words
    counts = mt.count_terms([book])
    assert (counts.terms, counts.values.sum()) == (sorted(set(words)), len(words))


def test_latin_1_is_not_taken_for_utf_8(corpora):
    with pytest.raises(mt.InputError, match="german-latin1.*its encoding"):
        mt.read_corpus(corpora / "editions")


def test_greek_is_not_taken_for_a_text_without_letter_pairs(corpora):
    with pytest.raises(mt.InputError, match="most letters of document greek"):
        mt.count_letter_pairs(mt.read_corpus(corpora / "editions/greek-noheader-30613-0.txt"))
