"""Rank works by Andrew Piper's two measures of how much a vocabulary turns at the middle."""

from argparse import ArgumentParser, Namespace

from minitext.cli import options
from minitext.core.errors import InputError, check_choice
from minitext.projections.mds import mds
from minitext.studies.conversion import ORDERS, Work, part_distances, rank_conversion
from minitext.text.splitting import equal_parts
from minitext.text.stopwords import STOP_WORDS
from minitext.vectors.term_frequencies import count_terms


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--parts", type=int, default=20, metavar="N", help="of each work (default: 20)")
    add(
        "--min-share",
        type=float,
        default=0.6,
        metavar="X",
        help="keep the words that are in this share of the parts (default: 0.6)",
    )
    add(
        "--order",
        choices=ORDERS,
        default="paper",
        help="divide by a part's length before dropping words (paper, the default) or after",
    )
    options.add_stop_words(parser, "english and archaic")
    add("--show", action="append", metavar="COLUMN", help="of the metadata (default: all)")
    options.add_shared(parser, ("scatter", "map"))


def run(arguments: Namespace) -> None:
    works = options.read(arguments)
    metadata = {work.work: work.metadata for work in works} if works[0].metadata else None
    if arguments.show and not metadata:
        raise InputError("--show needs --metadata")
    settings = options.given(arguments, "min_share", "order")
    settings["stop_words"] = options.stop_words(arguments, STOP_WORDS)
    ranking = rank_conversion(works, arguments.parts, metadata=metadata, **settings)

    if arguments.plot:
        from minitext.display import plots

        if arguments.picture == "map":  # of the parts of the top work
            top = next(work for work in works if work.name == ranking.works[0].name)
            numbers = range(1, arguments.parts + 1)
            counts = count_terms(equal_parts(top.text, arguments.parts), map(str, numbers))
            halves = ["first half" if n <= arguments.parts // 2 else "second half" for n in numbers]
            figure = plots.mds_map(
                mds(part_distances(counts, **settings)), None, halves, title=top.caption
            )
        else:
            figure = plots.conversion_scatter(ranking)
        plots.save(figure, arguments.plot)

    available = [column for column in ranking.works[0].metadata if column != "filename"]
    shown = [column.lower() for column in arguments.show or available]
    for column in shown:
        check_choice(column, "metadata column", available)
    rows = ([*work[:5], *(work.metadata[column] for column in shown)] for work in ranking.works)
    result = {"works": [work._asdict() for work in ranking.works]}
    options.output(arguments, ranking.text(shown), result, [*Work._fields[:5], *shown], rows)
