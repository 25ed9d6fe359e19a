"""Show each use of a word or a phrase, with the text on either side of it."""

from argparse import ArgumentParser, Namespace

from minitext.cli import options
from minitext.core.printing import printable
from minitext.text.concordance import Line, concordance


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--word", required=True, help="case does not matter")
    add("--width", type=int, default=35, metavar="N", help="characters on each side (default: 35)")
    options.add_shared(parser, ())


def run(arguments: Namespace) -> None:
    lines = concordance(options.read(arguments), arguments.word, width=arguments.width)
    text = f"{lines.text()}\n\nUses of {arguments.word!r}: {len(lines):,}".lstrip("\n")
    result = {"lines": [line._asdict() for line in lines if arguments.json]}
    options.output(arguments, printable(text), result, Line._fields, lines)
