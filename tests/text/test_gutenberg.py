"""The wrapper goes, in each of its forms, and the book stays."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import texts

import minitext as mt

START = "*** START OF THE PROJECT GUTENBERG EBOOK SNOW ***\n"
END = "*** END OF THE PROJECT GUTENBERG EBOOK SNOW ***\n"
BOOK = "Snow\n\n***\n\nProduced by the cold, it fell.\n\nEnd of the first night."
OPENINGS = [
    START,
    "***START OF THIS PROJECT GUTENBERG EBOOK SNOW, OR\nA LONG TITLE***\n",
    "  *** START OF THE PROJECT GUTENBERG EBOOK 43\n",
    "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n",
    f"{START}\n\nProduced by A. Volunteer\nand friends\n",
    f"{START}\nThis etext was prepared by A. Volunteer\n",
]


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("closing", ["", "End of Project Gutenberg's Snow\n\n"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_book_is_left(opening, closing, newline):
    file = f"Title: Snow\n\n{opening}\n{BOOK}\n\n{closing}{END}Licence".replace("\n", newline)
    assert mt.strip_gutenberg(file) == BOOK.replace("\n", newline)
    assert mt.gutenberg_title(file) == "Snow"


@pytest.mark.parametrize(
    ("header", "title"),
    [
        ("  The Project Gutenberg EBook of Sleet, by Anon\n\n  Title: Sleet\n", "Sleet"),
        ("The Project Gutenberg Etext of Sleet***\n", "Sleet"),
        ("", "Snow"),
    ],
)
def test_the_title_is_the_field_or_else_the_banner_or_else_the_first_line(header, title):
    assert mt.gutenberg_title(f"{header}{START}\n{BOOK}") == title


def test_a_credit_that_runs_into_the_book_is_kept_without_endless_backtracking():
    book = "Produced by A. Volunteer\n" + ("word " * 400 + "\n") * 8 + "The end."
    assert mt.strip_gutenberg(f"{START}\n{book}") == book


@given(texts)
def test_text_without_a_wrapper_is_taken_whole(text):
    assert (mt.strip_gutenberg(text), mt.gutenberg_title(text)) == (text, "")


@given(texts)
def test_any_book_survives_its_wrapper(text):
    assert mt.strip_gutenberg(f"Header\n{START}{text}\n{END}Licence") == text.strip()


@given(st.lists(texts | st.sampled_from([*OPENINGS, END, "\nTitle:", "\n"])).map("".join))
def test_markers_in_any_order_leave_one_stretch_of_the_text(text):
    assert mt.strip_gutenberg(text) in text
    assert mt.gutenberg_title(text) in text
