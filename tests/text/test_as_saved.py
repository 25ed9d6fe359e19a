"""Books and tables as they are really found."""

import os

import pytest

import minitext as mt
from minitext.cli import main


@pytest.fixture
def read(tmp_path):
    def saved(text, name="a.txt", **options):
        (tmp_path / name).write_bytes(text.encode())
        return mt.read_corpus(tmp_path / name, **options)

    return saved


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("co\xad\noperate", "cooperate"),
        ("inter-\nnational and international", "international and international"),
        ("well-\nknown", "well known"),
        ("Paradiſe Loſt, don´t", "paradise lost don't"),
        ("l'histoire d'abord qu'il aujourd'hui dell'arte",
         "l histoire d abord qu il aujourd'hui dell arte"),
    ],
)  # fmt: skip
def test_words_as_printed(read, newline, text, words):
    (book,) = read(text.replace("\n", newline))
    assert [word.rstrip("'") for word in mt.tokenize(book.text)] == words.split()
    assert mt.count_terms([book]).terms == sorted(set(mt.tokenize(book.text)))


@pytest.mark.parametrize("length", [1, 20_000])
def test_two_books_in_one_file(read, length):
    wrapped = (
        "Title: {0}\n*** START OF THE PROJECT GUTENBERG EBOOK {0} ***\n\n{1}\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK {0} ***\nThe licence.\n"
    )
    (book,) = read(wrapped.format("A", "snow " * length) + wrapped.format("B", "rain " * length))
    assert mt.tokenize(book.text) == ["snow"] * length + ["rain"] * length


def test_a_table_is_not_taken_for_prose(read):
    with pytest.raises(mt.InputError, match="column"):
        read("who,said\nAnn,wet snow\n", "speeches.csv")


@pytest.mark.parametrize("row", ["{},{}\n", "{};{}\r\n", "{}\t{}\n", "{},{},\n"])
def test_a_table_of_texts(read, row):
    rows = [("\ufeffwho", "said"), ("Ann", '"wet\nsnow"'), ("Bo", "rain")]
    table = "".join(row.format(*cells) for cells in rows)
    found = read(table, "speeches.csv", text_column="said", group_by="who")
    assert [(each.author, each.text) for each in found] == [("Ann", "wet\nsnow"), ("Bo", "rain")]


def test_metadata_gives_the_author_and_a_choice(tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text("snow")
    table = tmp_path / "about.csv"
    table.write_text("filename;author;year\na.txt;Ann;1800\nb.txt;Bo;1800\nc.txt;Bo;1900\n")
    found = mt.read_corpus(tmp_path, metadata=table, where={"year": "1800"})
    assert [(each.name, each.author) for each in found] == [("a", "Ann"), ("b", "Bo")]


def test_the_author_is_above_the_genre(tmp_path):
    for name in ["Ann/verse/a", "Ann/prose/b", "Bo/verse/c"]:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / f"{name}.txt").write_text("snow")
    assert [each.author for each in mt.read_corpus(tmp_path)] == ["Ann", "Ann", "Bo"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_passed_over(tmp_path):
    (tmp_path / "a.txt").write_text("snow")
    os.mkfifo(tmp_path / "p.txt")
    assert [each.name for each in mt.read_corpus(tmp_path)] == ["a"]


def test_a_hyphenated_entry_does_not_remove_its_halves(tmp_path):
    (tmp_path / "list.txt").write_text("well-hung\n")
    assert "well" not in mt.read_word_list(tmp_path / "list.txt")


def test_a_file_of_stop_words_adds_to_the_default(tmp_path, capsys):
    (tmp_path / "more.txt").write_text("bread\n")
    assert (
        main(["topics", str(mt.SAMPLE / "prose"), "--stop-words", str(tmp_path / "more.txt")]) == 0
    )
    topics = capsys.readouterr().out.partition("Coherence")[0]
    assert {"bread", "the"}.isdisjoint(topics.split()) and "ferry" in topics
