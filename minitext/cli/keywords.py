"""List the words that mark an author, a work or a metadata value, against all the other texts."""

from argparse import ArgumentParser, Namespace

from minitext.cli import options
from minitext.core.printing import Grid
from minitext.studies.keywords import METHODS, keywords
from minitext.text.names import find_names
from minitext.vectors.keywords import Keyword


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--of", required=True, metavar="GROUP", help="such as Austen, Emma, female or person=first")
    add("--method", choices=METHODS, default="log-likelihood", help="(default: log-likelihood)")
    add("--words", type=int, default=20, metavar="N", help="how many (default: 20)")
    add("--drop-names", action="store_true", help="leave out the names of people and places")
    options.add_stop_words(parser, "none")
    options.add_shared(parser, ())


def run(arguments: Namespace) -> None:
    documents, unwanted = options.read(arguments), options.stop_words(arguments)
    unwanted |= find_names(documents) if arguments.drop_names else set()
    found = keywords(
        documents,
        arguments.of,
        method=arguments.method,
        how_many=arguments.words,
        stop_words=unwanted,
    )
    result = {"words": [each._asdict() for each in found]}
    options.output(arguments, Grid(found.HEADER, found), result, Keyword._fields, found)
