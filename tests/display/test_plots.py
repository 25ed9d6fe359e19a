"""The pictures show the data that they were given, whatever it is called."""

import pickle
import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest

import minitext as mt
from minitext.display import plots
from minitext.studies.conversion import Ranking, Work

pytest.importorskip("matplotlib")

NAMES = ["Emma", "Persuasion", "Kim", "Tess"]
AUTHORS = ["Austen", "Austen", "Kipling", "Hardy"]
VECTORS = mt.Table([[0.0, 0, 1], [1, 0, 0], [5, 4, 2], [9, 1, 7]], NAMES)
DISTANCES = mt.euclidean_distances(VECTORS)
TREE, COMPONENTS, MAP = mt.upgma(DISTANCES), mt.pca(VECTORS), mt.mds(DISTANCES)
MIXTURES = mt.Table([[0.9, 0.1], [0.5, 0.5], [0.0, 1.0], [0.3, 0.7]], NAMES, ["A", "B"])
NGRAMS = mt.count_ngrams(["the cat sat", "the cat ran", "the end"], order=4)
HISTORY = {0: [4, 3, 3], 1: [3, 4, 3], 10: [0, 8, 2], 1000: [0, 10, 0]}


def ranking(names):
    return Ranking(
        [Work(name, 1 / rank, 0.1 / rank, 0, 0, {}) for rank, name in enumerate(names, 1)]
    )


DRAWINGS = {
    "dendrogram": (TREE, None, AUTHORS),
    "pca_scatter": (COMPONENTS, AUTHORS, [3]),
    "explained_variance": (COMPONENTS,),
    "mds_map": (MAP,),
    "heat_map": (DISTANCES,),
    "conversion_scatter": (ranking(NAMES),),
    "ngram_bars": (NGRAMS,),
    "rank_frequency": (NGRAMS,),
    "word_cloud": ([("sea", 3), ("sky", 1)],),
    "topics_by_document": (MIXTURES, [["sea"], ["sky"]]),
    "sampler_collapse": (HISTORY,),
}


def strings(texts):
    return [text.get_text() for text in texts]


def notes(figure):
    return " ".join(" ".join(strings(figure.texts)).split())


def legend(figure):
    return strings(figure.legends[0].get_texts())


def assert_apart(figure):
    from matplotlib.text import Text

    figure.draw_without_rendering()
    # An annotation's own extent would take in the line to its point.
    boxes = [Text.get_window_extent(text) for text in figure.axes[0].texts]
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_picture_has_its_title_fits_its_page_and_shows_in_a_notebook(name):
    figure = getattr(plots, name)(*DRAWINGS[name], title=r"From $5 to \oops{$")
    assert r"From $5 to \oops{$" in notes(figure)
    assert figure._repr_png_().startswith(b"\x89PNG")
    assert all(figure.bbox_inches.contains(*corner) for corner in figure.get_tightbbox().corners())


@pytest.mark.parametrize("name", [*DRAWINGS, "save", "check_destination"])
def test_without_matplotlib_every_call_says_how_to_get_it(name, monkeypatch):
    for module in [module for module in sys.modules if module.startswith("matplotlib.")]:
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    arguments = {**DRAWINGS, "save": (None, "a.png"), "check_destination": ("a.png",)}[name]
    with pytest.raises(mt.InputError, match="pip install matplotlib$"):
        getattr(plots, name)(*arguments)


def test_importing_loads_no_matplotlib_and_drawing_loads_no_pyplot():
    script = """
import sys
from minitext.display import plots
assert "matplotlib" not in sys.modules
plots.word_cloud([("sea", 1)])._repr_png_()
assert "matplotlib.pyplot" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_dendrogram_joins_the_named_leaves_at_their_distances():
    figure = plots.dendrogram(TREE, groups=AUTHORS)
    (axes,) = figure.axes
    names = strings(axes.get_yticklabels())
    assert names == [NAMES[leaf] for leaf in TREE.leaf_order()]
    joins = [elbow[-1, 0] for elbow in axes.collections[0].get_segments()]
    assert joins == np.repeat(TREE.linkage[:, 2], 2).tolist()
    assert legend(figure) == ["Austen", "Hardy", "Kipling"]
    assert [names[int(y)] for y in axes.lines[0].get_ydata()] == ["Emma", "Persuasion"]
    assert "compressed" not in notes(figure)


def test_bunched_distances_get_most_of_the_axis_and_a_note():
    tree = mt.Tree(np.array([[0, 1, 0.92, 2], [2, 3, 0.95, 2], [4, 5, 0.99, 4]]), NAMES)
    figure = plots.dendrogram(tree)
    (axes,) = figure.axes
    figure.draw_without_rendering()
    root, first = axes.transData.transform([(0.99, 0), (0.92, 0)])[:, 0]
    assert first - root > axes.bbox.width / 2
    assert "compressed" in notes(figure)


def test_thousands_of_documents_lose_their_names_but_not_their_picture():
    count = 1500  # a chain of merges, deeper than Python's limit on recursion
    merges = [[count + k - 1 if k else 0, k + 1, k + 1, k + 2] for k in range(count - 1)]
    points = mt.Table(np.arange(count)[:, None] * 1.0)
    for figure in (
        plots.dendrogram(mt.Tree(np.array(merges, float), points.names)),
        plots.heat_map(mt.euclidean_distances(points)),
        plots.mds_map(mt.Map(points, 0.0)),
    ):
        assert len(figure.axes[0].texts) + len(figure.axes[0].get_yticklabels()) < 20
        assert "many" in notes(figure) or "1,500" in notes(figure)
        assert max(figure.get_size_inches()) < 15


def test_pca_scatter_puts_each_author_and_star_at_its_coordinates():
    figure = plots.pca_scatter(COMPONENTS, ["Austen", "Austen", "", "Hardy"], marked=[3])
    (axes,) = figure.axes
    assert legend(figure) == ["Austen", "(unknown)", "questioned"]
    drawn = np.vstack([line.get_xydata() for line in axes.lines[:3]])
    assert np.array_equal(drawn, COMPONENTS.points[:, :2])
    assert axes.lines[2].get_marker() == "*" and strings(axes.texts) == ["Tess"]
    assert f"{COMPONENTS.explained[1]:.1%}" in axes.get_ylabel()


def test_one_component_is_drawn_on_a_line():
    (axes,) = plots.pca_scatter(mt.pca(VECTORS, 1), ["A"] * 4).axes
    assert not axes.lines[0].get_ydata().any() and "one component" in axes.get_ylabel()
    assert sum(axes.get_ylim()) == pytest.approx(0) and axes.get_ylim()[1] > 0.01


def test_many_authors_differ_in_shape_and_not_only_in_colour():
    components = mt.pca(np.random.default_rng(0).random((70, 2)))
    figure = plots.pca_scatter(components, [f"author {number}" for number in range(70)])
    shapes = {(line.get_marker(), line.get_fillstyle()) for line in figure.axes[0].lines[:61]}
    assert len(shapes) == len(legend(figure)) == 61 and legend(figure)[-1] == "(others)"


def test_explained_variance_has_bars_and_their_running_total():
    (axes,) = plots.explained_variance(COMPONENTS).axes
    heights = [bar.get_height() for bar in axes.patches]
    assert heights == pytest.approx(100 * COMPONENTS.explained)
    assert axes.lines[0].get_ydata() == pytest.approx(np.cumsum(heights))


def test_map_is_to_scale_and_its_labels_keep_apart():
    points = np.random.default_rng(0).normal(size=(40, 2)) * [2, 1]
    points[1:4] = points[0]
    names = [f"Document number {row}" for row in range(40)]
    figure = plots.mds_map(mt.Map(mt.Table(points, names), 0.1234))
    (axes,) = figure.axes
    assert_apart(figure)
    assert strings(axes.texts) == names and "0.123" in notes(figure)
    assert np.array_equal([text.xy for text in axes.texts], points)
    assert np.array_equal(axes.lines[0].get_xydata(), points)
    across, up = np.diff(axes.transData.transform([(0, 0), (1, 1)]), axis=0)[0]
    assert across == pytest.approx(up, rel=0.01)


def test_labels_that_find_no_room_are_counted():
    figure = plots.mds_map(mt.Map(mt.Table(np.zeros((60, 2)), ["a rather long name"] * 60), 0.0))
    assert f"No room for {60 - len(figure.axes[0].texts)} of" in notes(figure)


def test_heat_map_follows_the_order_and_leaves_the_diagonal_off_the_scale():
    order = [2, 0, 3, 1]
    axes = plots.heat_map(DISTANCES, order=order).axes[0]
    assert np.array_equal(axes.images[0].get_array().filled(0), DISTANCES[np.ix_(order, order)])
    assert axes.images[0].get_clim() == (DISTANCES[0, 1], DISTANCES.max())
    for ticks in (axes.get_xticklabels(), axes.get_yticklabels()):
        assert strings(ticks) == [NAMES[row] for row in order]


def test_conversion_scatter_names_only_the_top_works():
    (axes,) = plots.conversion_scatter(ranking(NAMES), label_top=2).axes
    assert {text.get_text(): text.xy for text in axes.texts} == {
        "1. Emma": (1, 0.1),
        "2. Persuasion": (0.5, 0.05),
    }
    assert axes.lines[0].get_xdata().tolist() == [1 / 3, 1 / 4]


def test_ngram_bars_has_a_panel_for_each_n_even_an_empty_one():
    panels = plots.ngram_bars(NGRAMS, 2).axes
    assert len(panels) == 4
    panels[0].figure.draw_without_rendering()
    for n, axes in enumerate(panels, 1):
        bars = zip(strings(axes.get_yticklabels()), (bar.get_width() for bar in axes.patches))
        assert list(bars) == NGRAMS.most_common(n, 2)
    assert not any(
        a.get_tightbbox().overlaps(b.get_tightbbox()) for a, b in combinations(panels, 2)
    )


def test_rank_frequency_passes_through_every_count():
    (axes,) = plots.rank_frequency(NGRAMS).axes
    assert axes.get_xscale() == axes.get_yscale() == "log"
    for n, curve in enumerate(axes.lines[:3], 1):
        counts = [count for _, count in NGRAMS.most_common(n, None)]
        assert np.interp(range(1, len(counts) + 1), *curve.get_data()).tolist() == counts


def test_word_cloud_has_every_phrase_sized_by_frequency_and_none_touching():
    frequencies = [("Joy, " * (rank % 3) + f"jÉg{rank}", 1 / rank) for rank in range(1, 61)]
    figure = plots.word_cloud(reversed(frequencies))
    texts = figure.axes[0].texts
    assert strings(texts) == [phrase for phrase, _ in frequencies]
    assert texts[0].get_fontsize() == pytest.approx(2 * texts[3].get_fontsize())
    assert_apart(figure)


def test_word_cloud_depends_only_on_its_seed():
    def places(seed):
        figure = plots.word_cloud(zip(NAMES, [4, 3, 2, 1]), seed)
        return [text.get_position() for text in figure.axes[0].texts]

    assert places(1) == places(1) != places(2)


def test_topics_are_headed_by_their_words():
    axes = plots.topics_by_document(MIXTURES, [["sea", "ship"], []]).axes[0]
    assert np.allclose(axes.images[0].get_array(), 100 * MIXTURES)
    assert strings(axes.get_xticklabels()) == ["A: sea ship", "B: (none)"]
    assert strings(axes.get_yticklabels()) == NAMES


def test_sampler_collapse_counts_the_topics_left():
    bands, survivors = plots.sampler_collapse(HISTORY).axes
    assert strings(bands.texts) == ["B", "C", "A"]  # the longest-lived first
    assert survivors.lines[0].get_xydata().tolist() == [[0, 3], [1, 3], [10, 2], [1000, 1]]
    assert survivors.get_xscale() == "symlog"


@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_awkward_names_stay_text(ending, tmp_path):
    names = [r"_$\oops{$", "bell\a\n\udc80", "Ἰλιάς 红楼梦", "long " * 500 + "end"]
    figure = plots.dendrogram(TREE, names, names, title=" ".join(names))
    plots.save(figure, tmp_path / f"tree.{ending}")
    for shown in (legend(figure), strings(figure.axes[0].get_yticklabels())):
        assert {names[0], r"bell\x07\n\udc80"} < set(shown)
        assert any(name.startswith("Ἰλιάς") for name in shown)
        assert any(name.endswith("end") and len(name) < 70 for name in shown)


def test_awkward_names_stay_text_in_the_other_pictures():
    names = [r"_$\oops{$", "\x1b", "红楼梦", ""]
    for figure in (
        plots.mds_map(MAP, names, names),
        plots.heat_map(DISTANCES, names),
        plots.conversion_scatter(ranking(names)),
        plots.word_cloud(zip(names, [4, 3, 2, 1])),
        plots.topics_by_document(mt.Table(MIXTURES.values, names), [names, names]),
        plots.ngram_bars(mt.count_ngrams([names[:3]], order=1)),
    ):
        shown = strings([*figure.axes[0].texts, *figure.axes[0].get_yticklabels()])
        assert any(names[0] in text for text in shown)
        figure.draw_without_rendering()


def test_identical_documents_can_be_drawn():
    distances = mt.euclidean_distances([[1], [1]])
    for figure in (
        plots.dendrogram(mt.upgma(distances)),
        plots.mds_map(mt.mds(distances)),
        plots.heat_map(distances),
    ):
        assert np.isfinite(figure.get_size_inches()).all()


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("dendrogram", (TREE, ["one"]), "1 labels for 4 documents"),
        ("dendrogram", (TREE, None, []), "0 groups for 4 documents"),
        ("mds_map", (MAP, "abcd"), "single string"),
        ("mds_map", (MAP, None, ["one"]), "1 groups"),
        ("pca_scatter", (COMPONENTS, ["one"]), "1 authors"),
        ("pca_scatter", (COMPONENTS, AUTHORS, [4]), "cannot mark row 4"),
        ("heat_map", (DISTANCES, ["one"]), "1 labels"),
        ("heat_map", (DISTANCES, None, [0, 1, 1, 2]), "exactly once"),
        ("topics_by_document", (MIXTURES, [["sea"]]), "for 2 topics"),
        ("conversion_scatter", (ranking(NAMES), -1), "at least 0"),
        ("ngram_bars", (NGRAMS, 1000), "room for 300"),
        ("word_cloud", ([],), "not all zero"),
        ("word_cloud", ([("sea", -1)],), "not negative"),
        ("sampler_collapse", ({0: [1, 1]},), "run it"),
    ],
)
def test_mistakes_are_named(name, arguments, message):
    with pytest.raises(mt.InputError, match=message):
        getattr(plots, name)(*arguments)


def test_save_chooses_the_format_by_the_ending_and_leaves_nothing_else(tmp_path):
    figure = pickle.loads(pickle.dumps(plots.word_cloud([("sea", 1)])))
    starts = {"a.PNG": b"\x89PNG", "a.svg": b"<?xml", "a.pdf": b"%PDF", "a.jpg": b"\xff\xd8"}
    for name, start in starts.items():
        plots.save(figure, tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    assert {path.name for path in tmp_path.iterdir()} == set(starts)


@pytest.mark.parametrize(
    ("name", "message"),
    [("a.txt", "ends in .png"), ("a", "ends in"), ("no/a.png", "no folder"), ("d.png", "a folder")],
)
def test_a_bad_destination_is_refused(name, message, tmp_path):
    (tmp_path / "d.png").mkdir()
    with pytest.raises(mt.InputError, match=message):
        plots.check_destination(tmp_path / name)
