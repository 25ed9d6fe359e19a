"""What only a new interpreter can show: imports, hash seeds and locales."""

import os
import pickle
import pkgutil
import random
import subprocess
import sys
from pathlib import Path

import numpy as np

import minitext as mt

EVERYTHING = """
import minitext as mt
books = mt.read_corpus(mt.SAMPLE / "prose")
vectors = mt.document_vectors(books, stop_words=mt.STOP_WORDS)
distances = mt.cosine_distances(vectors)
pieces, lines = mt.topic_passages(books), mt.text_lines(books)
results = [
    mt.upgma(distances).linkage.tolist(),
    mt.mds(distances).points.tolist(),
    mt.pca(vectors).points.tolist(),
    mt.kmeans(vectors, 5, 1, seed=3).labels.tolist(),
    mt.rank_conversion(books, 4, min_share=0.5).works,
    mt.evaluate_attribution(books).attributions,
    mt.evaluate_attribution(books, "bigram-pca").attributions,
    mt.lda(mt.lda_counts(pieces), 4, seed=3).mixtures.tolist(),
    mt.TopicSampler(mt.classroom_counts(pieces), 4, seed=3).run(200).top_words(),
    mt.sample_lines(lines, 3, seed=3),
    mt.NgramModel(lines).predict("of the", 20),
    mt.NgramModel(lines, method="mle").predict("of the", 20),
]
print(ascii(results))
"""


def run(code, *arguments, **environment):
    return subprocess.run(
        [sys.executable, "-W", "error", "-c", code, *arguments],
        env=os.environ | {"PYTHONPATH": str(Path(mt.__file__).parents[1])} | environment,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout.strip()


def test_the_same_seed_gives_the_same_results_under_any_hash_seed():
    first, second = (run(EVERYTHING, PYTHONHASHSEED=seed) for seed in "12")
    assert first == second != ""


def test_seeds_matter_and_global_state_is_left_alone():
    rows = np.random.default_rng(0).integers(1, 9, size=(30, 6))
    before = pickle.dumps([random.getstate(), np.random.get_state()])
    for draw in [
        lambda seed: mt.kmeans(rows, 8, 1, seed).labels,
        lambda seed: mt.lda(rows, 4, seed).mixtures,
        lambda seed: mt.TopicSampler(rows, 4, seed).run(5).mixtures,
        lambda seed: mt.random_topics(30, 4, seed),
        lambda seed: mt.biased_select([0.5, 0.5], 30, seed),
        lambda seed: mt.sample_lines(range(30), 5, seed),
    ]:
        assert np.array_equal(draw(1), draw(1))
        assert not np.array_equal(draw(1), draw(2))
    assert before == pickle.dumps([random.getstate(), np.random.get_state()])


def test_importing_loads_only_numpy_and_the_standard_library():
    code = (
        "import sys, numpy; old = set(sys.modules); import minitext; print(*set(sys.modules) - old)"
    )
    loaded = set(run(code).split())
    packages = {name.partition(".")[0] for name in loaded}
    assert packages - sys.stdlib_module_names - {"numpy"} == {"minitext"}
    assert loaded.isdisjoint({"minitext.cli", "minitext.course", "minitext.display"})


def test_an_ascii_locale_reads_the_same_names_and_text(tmp_path):
    (tmp_path / "Brontë_雪.txt").write_text("café", encoding="utf-8")
    code = "import sys, minitext; print(ascii(vars(*minitext.read_corpus(sys.argv[1]))))"
    found = run(code, tmp_path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert found == ascii(vars(mt.Document("Brontë_雪", "café", "Brontë", "Brontë_雪")))


def test_no_module_has_the_name_of_something_exported():
    modules = {module.name for module in pkgutil.iter_modules(mt.__path__)}
    assert modules.isdisjoint(mt.__all__)
    public = {name for name in vars(mt) if not name.startswith("_")} - modules
    assert public == {*mt.__all__, "load_ipython_extension"}
