"""Weigh each document's words, measure the distances, and print the UPGMA tree."""

from argparse import ArgumentParser, Namespace
from typing import Any

import numpy as np

from minitext.cli import options
from minitext.clusters.kmeans import kmeans
from minitext.clusters.tree import Tree
from minitext.clusters.upgma import upgma
from minitext.core.names import captions
from minitext.core.printing import Grid, opening
from minitext.projections.mds import check_map_size, mds
from minitext.studies.clustering import WEIGHTINGS, default_weighting, document_vectors, merge_words
from minitext.vectors.distances import METRICS, pairwise_distances
from minitext.vectors.tfidf import unit_rows


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--weighting", choices=WEIGHTINGS, help="(default: style for books, and else tfidf)")
    add("--explain", action="store_true", help="list the words that made each merge")
    add("--metric", choices=METRICS, default="cosine", help="(default: cosine)")
    options.add_stop_words(parser, "none")
    add("--cut", type=int, metavar="K", help="cut the tree into K groups")
    add("--kmeans", type=int, metavar="K", help="find K groups by k-means")
    add(
        "--kmeans-on",
        choices=("vectors", "distances"),
        default="vectors",
        help="group the documents' vectors (default), or their rows of distances",
    )
    add("--map", action="store_true", help="place the documents on a map, by MDS")
    options.add_shared(parser, ("tree", "map", "heat"))


def run(arguments: Namespace) -> None:
    documents = options.read(arguments)
    picture = arguments.picture or ("map" if arguments.map else "tree")
    if needs_map := arguments.map or picture == "map":
        check_map_size(len(documents))
    weighting = arguments.weighting or default_weighting(documents)
    vectors = document_vectors(documents, weighting, options.stop_words(arguments))
    distances = pairwise_distances(vectors, arguments.metric)
    placed = mds(distances) if needs_map else None
    tree, labels = upgma(distances), captions(distances.names)

    columns: dict[str, Any] = {}
    if arguments.cut is not None:
        columns["cut"] = tree.cut(arguments.cut)
    if arguments.kmeans is not None:
        points = unit_rows(vectors) if arguments.metric == "cosine" else vectors
        grouped = distances if arguments.kmeans_on == "distances" else points
        columns["kmeans"] = kmeans(grouped, arguments.kmeans, seed=arguments.seed).labels
    groups = [f"group {n}" for n in [*columns.values()][-1]] if columns else None
    authors, heading = [each.author for each in documents], f"Clustered by {WEIGHTINGS[weighting]}"
    if placed:
        columns["x"], columns["y"] = placed.points.T

    if arguments.plot:
        from minitext.display import plots

        # Authors keep their colours, and then a document's group is written before its name.
        has_authors = 1 < len(set(authors)) < len(authors)
        colours = authors if has_authors else groups
        named = (
            [f"{group}: {label}" for group, label in zip(groups, labels, strict=True)]
            if groups and has_authors
            else labels
        )
        if picture == "heat":
            figure = plots.heat_map(distances, named, tree.leaf_order())
        elif placed and picture == "map":
            figure = plots.mds_map(placed, named, colours, title=heading)
        else:
            figure = plots.dendrogram(tree, named, colours, title=heading)
        plots.save(figure, arguments.plot)

    titles = [each.title for each in documents]
    result: dict[str, Any] = {
        "names": tree.names,
        "titles": titles,
        "weighting": weighting,
        "linkage": tree.linkage,
    }
    shown = [heading, tree.text(labels)]
    if columns:
        shown.append(
            Grid(["document", *columns], zip(labels, *columns.values(), strict=True)).text()
        )
    if placed:
        result["stress"] = placed.stress
        shown.append(f"The map's stress is {placed.stress:.3f}; 0 would be perfect.")
    if arguments.explain:
        result["merge_words"] = words = merge_words(tree, vectors)
        shown.append(_merges(tree, labels, words).text())
    place = np.argsort(tree.leaf_order())
    rows = zip(tree.names, titles, authors, place, *columns.values(), strict=True)
    header = ["name", "title", "author", "place_in_tree", *columns]
    options.output(arguments, "\n\n".join(shown), result | columns, header, rows)


def _merges(tree: Tree, labels: list[str], words: list[list[str]]) -> Grid:
    """A cluster goes by its first document and its size."""
    clusters, rows = [(label, 1) for label in labels], []
    for (a, b), distance, shared in zip(tree.children(), tree.linkage[:, 2], words, strict=True):
        halves = [
            opening(label, 26) + f" +{size - 1}" * (size > 1)
            for label, size in (clusters[a], clusters[b])
        ]
        rows.append((distance, *halves, " ".join(shared)))
        clusters.append((clusters[a][0], clusters[a][1] + clusters[b][1]))
    return Grid(["distance", "joins", "with", "by the words (-: both avoid it)"], rows)
