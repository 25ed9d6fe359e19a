"""Draw the handouts' figures into exercises/figures: python tools/draw_figures.py"""

import io
from pathlib import Path

import numpy as np
from PIL import Image

import minitext as mt
from minitext.display.plots.canvas import add_panel, new_figure

FOLDER = Path(__file__).parents[1] / "exercises" / "figures"
BLUE, RED, GREEN, GREY = "#0072b2", "#d55e00", "#009e73", "#999999"


def panels(*titles, plane=True):
    figure = new_figure(max(3.6, 2.3 * len(titles)), 1.4)
    made = [add_panel(figure, 1, len(titles), n + 1) for n in range(len(titles))]
    for axes, title in zip(made, titles, strict=True):
        axes.set_title(title, size=10)
        if plane:
            axes.set_aspect("equal", "datalim")
            axes.set_axis_off()
    return made


def arrow(axes, tip, colour, label=""):
    axes.annotate("", tip, (0, 0), arrowprops={"arrowstyle": "->", "color": colour, "lw": 1.6})
    axes.plot(*np.transpose([(0, 0), np.multiply(tip, 1.15)]), alpha=0)
    axes.text(*np.multiply(tip, 1.08), label, color=colour, ha="center", va="center", size=9)


def cloud(seed=3, size=14):
    return mt.centre(
        np.random.default_rng(seed).normal(size=(size, 2)) @ [[1, 0.6], [-0.15, 0.25]]
    ).values


def angle():
    (axes,) = panels("A long text can point the same way as a short one", plane=False)
    for tip, colour, name in [((8, 4), BLUE, "A"), ((2.2, 1.2), GREEN, "B"), ((1, 4), RED, "C")]:
        arrow(axes, tip, colour, name)
    for row, (name, tip) in enumerate([("B", (2.2, 1.2)), ("C", (1, 4))]):
        cosine = 1 - mt.cosine_distance((8, 4), tip)
        axes.text(5, 1.1 - 0.7 * row, f"cos(A, {name}) = {cosine:.2f}", size=9)
    axes.set(
        xlabel='uses of "snow"',
        ylabel='uses of "cold"',
        aspect="equal",
        xlim=(0, 9.3),
        ylim=(0, 4.7),
    )
    return axes


def merges():
    text = ["wet snow falls in winter snow falls", "cold and wet in winter"]
    text += ["cold wet snow packs best best", "cold snow is cold and wet"]
    tree = mt.upgma(mt.cosine_distances(mt.tfidf(mt.count_terms(text))))
    order = list(tree.leaf_order())
    for done, axes in enumerate(panels("first merge", "second", "third", plane=False), 1):
        tops = [(order.index(leaf), 0) for leaf in range(4)]
        for number, (a, b, height, _) in enumerate(tree.linkage[:done], 1):
            (xa, ya), (xb, yb) = tops[int(a)], tops[int(b)]
            axes.plot(
                [xa, xa, xb, xb], [ya, height, height, yb], color=RED if number == done else BLUE
            )
            tops.append(((xa + xb) / 2, height))
        axes.set(xlim=(-0.5, 3.5), ylim=(0, 1.05), ylabel="distance" * (done == 1))
        axes.set_xticks(range(4), ["ABCD"[leaf] for leaf in order])
    return axes


def centres():
    points = np.random.default_rng(1).normal(size=(24, 2)) * 0.6 + np.repeat(
        [[0, 0], [3, 1.5]], 12, 0
    )
    before = np.array([[-1, 0.3], [0.8, -0.6]])
    states = mt.kmeans_steps(points, before)
    for axes, state in zip(panels("round 1", "round 2", "round 3"), states, strict=False):
        after = np.asarray(state.centres)
        axes.scatter(*points.T, s=14, c=np.array([BLUE, RED])[state.labels])
        for old, new in zip(before, after, strict=True):
            axes.annotate("", new, old, arrowprops={"arrowstyle": "->"})
        axes.scatter(*before.T, marker="x", c=GREY)
        axes.scatter(*after.T, marker="X", c="black")
        before = after
    return axes


def dot_products():
    left, right = panels("distances know no origin", "from the middle, they are dot products")
    a, b = points = np.array([[3, 0.4], [0.6, 2.4]])
    for axes in (left, right):
        everyone = np.vstack([points, -a - b])
        axes.fill(*everyone.T, fill=False, edgecolor=GREY)
        axes.scatter(*everyone.T, c=BLUE)
        axes.text(*(a + b) / 2 + 0.15, "$d$")
    arrow(right, a, RED, "$a$")
    arrow(right, b, RED, "$b$")
    right.text(-1.4, -2.9, r"$d^2 = |a|^2 + |b|^2 - 2\,a \cdot b$", size=10)
    return right


def widest():
    points = cloud()
    best = mt.pca(points, 1).axes.values[0]
    turn = np.arctan2(best[1], best[0])
    for axes, offset in zip(panels("", "", ""), (np.pi / 2, np.pi / 4, 0), strict=True):
        direction = np.array([np.cos(turn + offset), np.sin(turn + offset)])
        along = mt.project(points, [direction]).values
        axes.plot(*np.outer([-3.2, 3.2], direction).T, color=GREY)
        axes.plot(*np.stack([points, along * direction]).transpose(2, 0, 1), color=GREY, lw=0.5)
        axes.scatter(*points.T, s=14, c=BLUE)
        axes.scatter(*(along * direction).T, s=10, c=RED, zorder=3)
        axes.set_title(f"spread {along.var(ddof=1):.2f}", size=10)
    return axes


def power():
    [axes] = panels("The direction after 0, 1, 2 and 3 rounds")
    points = cloud(4, 40) @ [[1, 0], [0.5, 1.6]] @ [[0.7, -0.2], [-0.2, 0.7]] * [1, 0.8]
    matrix = mt.covariance(points)
    across, along = mt.eigenvectors(matrix, 2)[1][::-1]
    start = across + 0.04 * along
    axes.scatter(*points.T, s=10, c=GREY)
    for rounds in range(4):
        direction = mt.power_iteration(matrix, start, rounds) if rounds else start
        arrow(axes, 2 * direction, RED, str(rounds))
    return axes


def whitening():
    authors = np.repeat([0, 1], 40)
    points = 4 * np.vstack([cloud(1, 40), cloud(2, 40)]) + np.outer(authors - 0.5, [-2.2, 3.7])
    for axes, rows in zip(
        panels("before", "whitened"), [points, mt.whiten(points, authors).values], strict=True
    ):
        for author, (colour, marker) in enumerate([(BLUE, "o"), (RED, "^")]):
            axes.scatter(*rows[authors == author].T, s=10, c=colour, marker=marker)
    return axes


def collapse():
    (axes,) = panels("The sizes of five topics", plane=False)
    sampler = mt.TopicSampler(mt.classroom_counts(mt.read_corpus(mt.SAMPLE / "poems")[:3]), 5, 1)
    sampler.run(100_000)
    steps = [step for step in sorted(sampler.history) if step]
    sizes = np.array([sampler.history[step] for step in steps]).T
    axes.stackplot(steps, sizes, colors=[BLUE, RED, GREEN, GREY, "#e69f00"])
    axes.set(xscale="log", xlabel="steps", ylabel="words", xmargin=0, ymargin=0)
    return axes


def typical():
    (axes,) = panels('Five uses of "river" in each of two topics', plane=False)
    names = ["small: 5 of 10", "large: 5 of 100"]
    axes.barh(names, [10, 100], color=GREY, label="other words")
    axes.barh(names, [5, 5], color=BLUE, label="river")
    axes.legend(frameon=False, loc="lower right")
    axes.set(xlabel="uses")
    return axes


def smoothing():
    words, counts = ["the", "a", "us", "me", "zebra"], np.array([6, 3, 1, 0, 0])
    seen, smooth = counts / counts.sum(), mt.add_k(counts)
    left, right = panels('after "of", as counted', "smoothed", plane=False)
    left.bar(words, seen, color=BLUE)
    right.bar(words, seen, fill=False, edgecolor=RED, linestyle="--", label="taken")
    right.bar(words, smooth, color=GREEN, label="given")
    right.bar(words, np.minimum(seen, smooth), color=BLUE)
    right.legend(frameon=False)
    left.set(ylabel="probability")
    return right


def backoff():
    (axes,) = panels("Longer contexts know more, and were seen less", plane=False)
    ngrams = mt.count_ngrams(mt.read_corpus(mt.SAMPLE / "prose"))
    contexts = ["the", "of the", "end of the"]
    axes.bar_label(axes.barh(contexts, list(map(ngrams.count, contexts)), color=BLUE), padding=3)
    axes.set(xlabel="uses in the sample", xmargin=0.15)
    return axes


if __name__ == "__main__":
    drawings = [angle, merges, centres, dot_products, widest, power, whitening, collapse, typical]
    for draw in [*drawings, smoothing, backoff]:
        draw().figure.savefig(buffer := io.BytesIO(), format="png", dpi=90)
        small = Image.open(buffer).convert("RGB").quantize(64, Image.Quantize.FASTOCTREE)
        small.save(FOLDER / f"{draw.__name__}.png", optimize=True)
