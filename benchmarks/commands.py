"""The command line's rows: a whole process on each side, from start-up to the printed result."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import gettempdir

import minitext as mt

from .rows import Race, corpus, correlated, equal, ready, row


def python(*words):
    shown = subprocess.run(
        [sys.executable, *map(str, words)], capture_output=True, check=True
    ).stdout
    return json.loads(shown or "null")


def race(ours, theirs, check, peer="scikit-learn"):
    rivals = {peer: ready(python, "-m", "benchmarks.peers", *theirs)}
    return Race(ready(python, "-m", "minitext", *ours, "--json"), rivals, check)


def unchecked(ours, theirs):
    """The two cut the texts differently, so only the library's rows can compare answers."""
    return None, ""


@row("`import minitext`")
def importing(large):
    modules = "feature_extraction.text metrics cluster manifold decomposition neighbors".split()
    theirs = ready(python, "-c", "; ".join(f"import sklearn.{module}" for module in modules))
    return Race(ready(python, "-c", "import minitext"), {"scikit-learn": theirs}, unchecked)


@row("`cluster --weighting tfidf`, 62 books")
def cluster(large):
    def check(ours, theirs):
        return correlated([merge[2] for merge in ours["linkage"]], theirs)

    books = corpus("books", large)
    return race(
        ["cluster", books, "--weighting", "tfidf"],
        ["tree", books],
        check,
        "scikit-learn, fastcluster",
    )


@row("`cluster`, by style, 62 books")
def cluster_by_style(large):
    books = corpus("books", large)
    return race(["cluster", books, "--weighting", "style"], ["style_tree", books], unchecked)


@row("`cluster --plot`, by style, German novels")
def cluster_and_plot(large):
    books, picture = corpus("german-novels.zip", large), Path(gettempdir(), "benchmark-tree.png")
    ours = ["cluster", books, "--weighting", "style", "--plot", picture]
    return race(ours, ["dendrogram", books, picture], unchecked, "scikit-learn, SciPy")


@row("`keywords`, German novels")
def keywords(large):
    books, author = corpus("german-novels.zip", large), "kafka" if large else "Cook"
    return race(["keywords", books, "--of", author], ["keywords", books, author], unchecked)


@row("`concordance`, 62 books")
def concordance(large):
    books = corpus("books", large)
    return race(
        ["concordance", books, "--word", "honey"],
        ["concordance", books, "honey"],
        unchecked,
        "NLTK",
    )


def race_passages(large, job, words, options):
    books, words = corpus("books/Dickens", large), words if large else 100
    return race(
        ["cluster", books, "--split", f"words:{words}", *options], [job, books, words], unchecked
    )


row("`cluster`, 4,000 passages")(partial(race_passages, job="tree", words=550, options=[]))
row("`cluster --kmeans 20`, 4,000 passages")(
    partial(race_passages, job="kmeans", words=550, options=["--kmeans", 20])
)
row("`cluster --map`, 1,000 passages")(
    partial(race_passages, job="mds", words=2200, options=["--map"])
)


@row("`attribute`")
def attribute(large):
    books = corpus("books", large)
    asked = books / "Dickens" / "pg46.txt" if large else mt.SAMPLE / "unsigned.txt"
    return race(
        ["attribute", books, asked, "--method", "whitened"],
        ["discriminant", books, asked],
        lambda ours, theirs: equal(ours["results"][0]["author"], theirs[0]),
    )


@row("`conversion`, 150 novels")
def conversion(large):
    novels, parts = corpus("novel450-en.zip", large), 20 if large else 4
    return race(["conversion", novels, "--parts", parts], ["conversion", novels, parts], unchecked)


@row("`topics`, 10 novels")
def topics(large):
    books, words = corpus("books/Dickens", large), 500 if large else 100
    ours = ["topics", books, "--topics", 20, "--split", f"words:{words}"]
    return race(ours, ["lda", books, words], unchecked)


@row("`predict`, 1,000,000 words")
def predict(large):
    def check(ours, theirs):
        return equal(ours["predictions"][0]["word"], theirs[0])

    lines = corpus("hc", large)
    return race(["predict", lines, "--text", "one of"], ["next", lines, "one of"], check, "nltk.lm")


@row("`predict --evaluate`, the same")
def evaluate(large):
    def check(ours, theirs):
        return abs(
            ours["top5"] - theirs
        ) < 0.02, f"top five {ours['top5']:.1%}, theirs {theirs:.1%}"

    lines = corpus("hc", large)
    ours = ["predict", lines, "--evaluate", "--method", "mle", "--min-count", 1]
    return race([*ours, "--keep-contractions"], ["evaluate", lines], check, "nltk.lm")


@row("`predict --generate 1000`, the same")
def generate(large):
    lines = corpus("hc", large)
    ours = ["predict", lines, "--generate", 1000, "--method", "mle"]
    return race(ours, ["generate", lines], unchecked, "nltk.lm")
