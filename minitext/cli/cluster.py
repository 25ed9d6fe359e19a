"""Weigh each document's words, measure the distances, and print the UPGMA tree."""

from argparse import ArgumentParser, Namespace
from typing import Any

from minitext.cli import options
from minitext.clusters.kmeans import kmeans
from minitext.clusters.upgma import upgma
from minitext.core.names import captions
from minitext.core.printing import Grid
from minitext.projections.mds import check_map_size, mds
from minitext.studies.clustering import WEIGHTINGS, document_vectors
from minitext.vectors.distances import METRICS, pairwise_distances
from minitext.vectors.tfidf import unit_rows


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--weighting", choices=WEIGHTINGS, default="tfidf", help="(default: tfidf)")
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
    vectors = document_vectors(documents, arguments.weighting, options.stop_words(arguments))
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
    if placed:
        columns["x"], columns["y"] = placed.points.T

    if arguments.plot:
        from minitext.display import plots

        authors = [document.author for document in documents]
        groups = groups or (authors if 1 < len(set(authors)) < len(authors) else None)
        if picture == "heat":
            figure = plots.heat_map(distances, labels, tree.leaf_order())
        elif placed and picture == "map":
            figure = plots.mds_map(placed, labels, groups)
        else:
            figure = plots.dendrogram(tree, labels, groups)
        plots.save(figure, arguments.plot)

    if arguments.json:
        result = {
            "names": tree.names,
            "titles": [d.title for d in documents],
            "linkage": tree.linkage,
        }
        options.print_json(result | columns | ({"stress": placed.stress} if placed else {}))
    else:
        print(tree.text(labels))
        if columns:
            print(
                "\n"
                + Grid(["document", *columns], zip(labels, *columns.values(), strict=True)).text()
            )
        if placed:
            print(f"\nThe map's stress is {placed.stress:.3f}; 0 would be perfect.")
