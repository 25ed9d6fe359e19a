"""With default settings, real shelves get answers that can be defended."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import minitext as mt
from minitext.cli import main
from minitext.text.posts import is_one_post_a_line

pytestmark = pytest.mark.slow


def test_strangers_are_not_named_and_a_true_excerpt_is(corpora):
    books = mt.read_corpus(corpora / "books")
    novels = mt.read_corpus(corpora / "novel450-en.zip")
    strangers = [novel for novel in novels if "Trollope,Anthony" in novel.name]
    strangers += mt.read_corpus(corpora / "editions/chinese-27059-0.txt")
    kim = next(book for book in books if book.title == "Kim")
    *others, excerpt = mt.attribute(books, [*strangers, mt.Document("x", kim.text[90_000:110_000])])
    assert len(others) > 1 and {each.author for each in others} == {None}
    assert (excerpt.author, list(excerpt.left_out)) == ("Kipling", [kim.name])
    strangers_named, names_right = map(int, re.findall(r"(\d+)%", excerpt.account))
    assert strangers_named <= 10 and names_right >= 90


def test_the_federalist_example(corpora):
    example = Path(__file__).parents[2] / "examples/federalist.py"
    command = [sys.executable, example, corpora / "federalist.txt"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    right, _, total = lines[0].split()[:3]
    assert int(right) >= 69 and total == "71"
    assert sum(line.split()[2:4] == ["MADISON", "MADISON"] for line in lines) == 11
    assert sum("decided by" in line and "upon" in line.split() for line in lines) > 5


@pytest.mark.parametrize(("shelf", "least"), [("books", 0.95), ("german-novels.zip", 0.85)])
def test_the_default_tree_finds_the_authors(corpora, shelf, least, capsys):
    metrics = pytest.importorskip("sklearn.metrics")
    authors = [book.author for book in mt.read_corpus(corpora / shelf)]
    assert main(["cluster", str(corpora / shelf), "--cut", str(len(set(authors))), "--json"]) == 0
    groups = json.loads(capsys.readouterr().out)["cut"]
    assert metrics.adjusted_rand_score(authors, groups) >= least


@pytest.mark.parametrize(
    ("shelf", "gone", "kept"),
    [
        ("books", "holmes pickwick mowgli tess emma the", "money door ship"),
        ("german-novels.zip", "effi innstetten gregor und nicht", "geld meer wald"),
        ("hc", "the", "obama chicago twitter"),
    ],
)
def test_names_go_from_novels_and_stay_in_posts(corpora, shelf, gone, kept):
    terms = set(mt.lda_counts(mt.topic_passages(mt.read_corpus(corpora / shelf))).terms)
    assert terms & {*gone.split(), *kept.split()} == set(kept.split())


def test_posts_are_not_glued_together(corpora):
    (tweets,) = mt.read_corpus(corpora / "hc/en_US.twitter.sample.txt")
    assert not any("\n" in each.text for each in mt.topic_passages([tweets]))


def test_no_novel_is_taken_for_posts_and_no_run_of_posts_for_a_novel(corpora):
    novels = mt.read_corpus(corpora / "novel450-en.zip", corpora / "german-novels.zip")
    assert [each.name for each in novels if is_one_post_a_line(each.text)] == []
    for each in mt.read_corpus(corpora / "hc"):
        lines = mt.text_lines([each])
        for size in (150, 500, 2_000):
            for start in range(0, 3 * size, size):
                assert is_one_post_a_line("\n".join(lines[start : start + size]))
