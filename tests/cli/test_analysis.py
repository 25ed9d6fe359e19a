"""The analysis commands give the library's results, and a mistake gets one sentence."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

import minitext as mt
from minitext.cli import COMMANDS, main

PROSE, UNSIGNED = str(mt.SAMPLE / "prose"), str(mt.SAMPLE / "unsigned.txt")


@pytest.fixture
def as_json(capsys):
    def run(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_cluster(as_json):
    result = as_json("cluster", PROSE, "--cut", 5, "--kmeans", 5, "--map")
    tree = mt.upgma(mt.cosine_distances(mt.tfidf(mt.count_terms(mt.read_corpus(PROSE)))))
    assert result["names"] == tree.names and np.allclose(result["linkage"], tree)
    subjects = [name.partition("_")[2] for name in result["names"]]
    assert len(set(zip(subjects, result["cut"], result["kmeans"]))) == 5
    assert len(result["x"]) == 13 and 0 < result["stress"] < 1


def test_cluster_by_raw_counts_without_stop_words(as_json, tmp_path):
    for name, text in {
        "a": "the sea",
        "b": "sea sea sea sea sky sky sky sky",
        "stop": "The",
    }.items():
        (tmp_path / name).write_text(text)
    options = ["--weighting", "tf", "--metric", "euclidean", "--stop-words", tmp_path / "stop"]
    assert as_json("cluster", tmp_path / "a", tmp_path / "b", *options)["linkage"] == [[0, 1, 5, 2]]


@pytest.mark.parametrize("method", ["delta", "bigram-pca"])
def test_attribute(as_json, method):
    own = f"{PROSE}/Keeper_bees.txt"
    unsigned, keeper = as_json("attribute", PROSE, "--method", method, UNSIGNED, own)["results"]
    assert (unsigned["author"], keeper["author"]) == ("Cook", "Keeper")
    assert set(keeper["neighbours"][0]) == {"name", "title", "author", "distance"}
    assert "Keeper_bees" not in [neighbour["name"] for neighbour in keeper["neighbours"]]
    evaluation = as_json("attribute", PROSE, "--evaluate", "--method", method)
    assert evaluation["correct"] == evaluation["total"] == 13


def test_conversion_with_metadata(as_json, tmp_path):
    rows = [f"{each.name}.txt,{each.author}" for each in mt.read_corpus(PROSE)]
    (tmp_path / "m.csv").write_text("\n".join(["filename,voice", *rows]))
    options = ["--parts", 6, "--metadata", tmp_path / "m.csv", "--where", "voice=keeper"]
    works = as_json("conversion", PROSE, *options)["works"]
    assert [work["metadata"]["voice"] for work in works] == ["Keeper"] * 5
    assert max(works, key=lambda work: work["cross_half"])["name"] == "Keeper_winter"
    sums = [work["cross_z"] + work["in_z"] for work in works]
    assert sums == sorted(sums, reverse=True)


def test_topics(as_json):
    found = [set(topic["words"]) for topic in as_json("topics", PROSE, "--topics", 5)["topics"]]
    for pair in ({"hive", "honey"}, {"dough", "flour"}, {"ferry", "deck"}, {"wind", "rain"}):
        assert any(pair <= words for words in found)
    first, again, other = (
        as_json("topics", PROSE, "--method", "classroom", "--seed", s) for s in "112"
    )
    assert first == again != other and len(first["topics"]) == 10


@pytest.mark.parametrize("method", ["kneser-ney", "mle"])
def test_predict(as_json, method):
    predictions = as_json("predict", PROSE, "--text", "So I DID", "--method", method)["predictions"]
    assert len(predictions) == 5 and predictions[0]["word"] == "not"
    scores = as_json("predict", PROSE, "--evaluate", "--method", method)
    assert 0 < scores["top1"] < scores["top5"] < 1
    assert (scores["perplexity"] is None) == (method == "mle")


def test_predict_completes_a_word(as_json):
    assert (
        as_json("predict", PROSE, "--text", "the hiv", "--complete")["predictions"][0]["word"]
        == "hive"
    )


def test_demo_shows_five_studies_in_two_screens(capsys):
    assert main(["demo"]) == 0
    shown = capsys.readouterr().out
    assert all(f"\n{n}. " in shown for n in range(1, 6)) and len(shown.splitlines()) < 60
    assert "Common words: Cook" in shown


@pytest.mark.parametrize(
    "words",
    [
        "cluster --picture tree", "cluster --map --kmeans 3", "cluster --picture heat",
        "attribute --evaluate", "attribute --evaluate --method bigram-pca --picture variance",
        "conversion --parts 6", "conversion --parts 6 --picture map",
        "topics", "topics --method classroom", "topics --picture cloud",
        "predict", "predict --picture ranks", "predict --picture cloud",
    ],
)  # fmt: skip
def test_every_picture_is_drawn(words, tmp_path, capsys):
    pytest.importorskip("matplotlib")
    assert main([*words.split(), PROSE, "--plot", str(tmp_path / "p.png")]) == 0
    assert (tmp_path / "p.png").read_bytes().startswith(b"\x89PNG") and capsys.readouterr().out


@pytest.mark.parametrize(
    "words, cause",
    [
        ("cluster nowhere", "nowhere does not exist"),
        ("cluster empty", "no .txt files"),
        ("cluster UNSIGNED", "only document"),
        ("cluster latin", "--encoding"),
        ("cluster twins", "only words that every document has"),
        ("cluster digits", "document b"),
        ("cluster PROSE --split words:0", "at least 1"),
        ("cluster PROSE --split at:(", "not a regular expression"),
        ("cluster PROSE --split words:1", "limited to 10,000"),
        ("cluster PROSE --split words:1 --map", "a map is limited to 5,000"),
        ("cluster PROSE --kmeans 14", "14 groups"),
        ("cluster PROSE --cut 0", "at least 1"),
        ("cluster PROSE --seed -1", "seed"),
        ("cluster PROSE --encoding klingon", "klingon"),
        ("cluster PROSE --stop-words nowhere", "nowhere"),
        ("cluster PROSE --picture heat", "--plot"),
        ("cluster PROSE --wrong", "--wrong"),
        ("attribute PROSE", "name a FILE"),
        ("attribute twins UNSIGNED", "two authors"),
        ("attribute PROSE UNSIGNED --pairs 5", "only to --method bigram-pca"),
        ("attribute PROSE UNSIGNED --method bigram-pca --components 50", "50 components"),
        ("attribute PROSE UNSIGNED --method bigram-pca --neighbours 50", "50 neighbours"),
        ("attribute PROSE UNSIGNED --picture timeline --plot a.png", "--split"),
        ("keywords PROSE --of Nobody", "Nobody"),
        ("conversion twins", "cannot cut 2 words into 20 parts"),
        ("conversion PROSE --where a=b", "--metadata"),
        ("topics PROSE --topics 0", "at least 1"),
        ("topics digits/b.txt", "b"),
        ("predict digits/b.txt --text a", "no words"),
        ("predict twins --evaluate", "lines"),
        ("predict PROSE --order 0", "at least 1"),
        ("frobnicate", "invalid choice"),
    ],
)
def test_a_mistake_is_one_sentence(words, cause, tmp_path, monkeypatch, capsys):
    files = {"latin/a": b"caf\xe9", "twins/a": b"wet snow", "twins/b": b"wet snow"}
    files |= {"digits/a": b"snow", "digits/b": b"1 2 3"}
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.txt").write_bytes(data)
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    assert main([{"PROSE": PROSE, "UNSIGNED": UNSIGNED}.get(w, w) for w in words.split()]) == 2
    out, err = capsys.readouterr()
    assert out == "" and len(err.splitlines()) == 1 and cause in err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: minitext {command}" in capsys.readouterr().out


def test_an_ascii_locale_and_names_in_other_scripts(tmp_path):
    for name in ("καλή μέρα", "two words"):
        (tmp_path / f"{name}.TXT").write_text(name, encoding="utf-8")
    plain = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "minitext", "cluster", tmp_path]
    assert "─ καλή μέρα" in subprocess.run(command, env=plain, capture_output=True).stdout.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
def test_a_closed_pipe_is_no_error():
    command = [sys.executable, "-m", "minitext", "cluster", PROSE, "--split", "words:10"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
@pytest.mark.parametrize(
    "words", ["cluster", "attribute --evaluate", "conversion --parts 6", "topics", "predict"]
)
def test_a_closed_pipe_does_not_cost_the_picture(words, tmp_path):
    pytest.importorskip("matplotlib")
    picture = tmp_path / "picture.svg"
    command = [sys.executable, "-u", "-m", "minitext", *words.split(), PROSE, "--plot", picture]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == 141 and picture.read_bytes().endswith(b"</svg>\n")


def test_progress_shows_on_a_terminal_and_clears_itself(monkeypatch, capsys):
    monkeypatch.setattr("minitext.cli.terminal._QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["cluster", PROSE])
    shown = capsys.readouterr().err
    assert "reading: 0 of 13" in shown and shown.endswith(" \r")
