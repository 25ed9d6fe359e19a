"""The options that the analysis commands share, and how their results go out."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

from minitext.core.errors import InputError, check_count
from minitext.text.corpus import read_corpus
from minitext.text.documents import Document
from minitext.text.stopwords import ARCHAIC_STOP_WORDS, ENGLISH_STOP_WORDS, read_word_list

_STOP_LISTS = {
    "none": frozenset[str](),
    "english": ENGLISH_STOP_WORDS,
    "archaic": ARCHAIC_STOP_WORDS,
}


def add_shared(parser: ArgumentParser, pictures: Sequence[str], paths: bool = True) -> None:
    if paths:
        parser.add_argument("paths", nargs="+", metavar="PATH", help="text files, folders or zips")
    add = parser.add_argument_group("shared options").add_argument
    add("--split", metavar="HOW", help="lines, paragraphs, words:N, parts:N or at:REGEX")
    add("--encoding", default="utf-8", metavar="NAME", help="of the texts (default: utf-8)")
    add("--seed", type=int, default=0, metavar="N", help="for whatever is random (default: 0)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--plot", metavar="FILE", help="draw a picture: .png, .svg or .pdf")
    add("--picture", choices=pictures, help="which picture --plot draws")


def add_stop_words(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--stop-words",
        action="append",
        metavar="LIST",
        help=f"english, archaic, none or a file of words; may be repeated (default: {default})",
    )


def stop_words(arguments: Namespace, default: frozenset[str] = frozenset()) -> frozenset[str]:
    if arguments.stop_words is None:
        return default
    lists = (
        _STOP_LISTS[n] if n in _STOP_LISTS else read_word_list(n) for n in arguments.stop_words
    )
    return frozenset().union(*lists)


def read(
    arguments: Namespace, paths: Sequence[str] = (), split: str | None = None
) -> list[Document]:
    """The documents. The shared options are checked first, so that no long work ends in vain."""
    check_count(arguments.seed, "the seed", least=0)
    if arguments.plot:
        from minitext.display import plots

        plots.check_destination(arguments.plot)
    elif arguments.picture:
        raise InputError("--picture needs --plot FILE to say where it goes")
    rule = arguments.split or split
    return read_corpus(paths or arguments.paths, split=rule, encoding=arguments.encoding)


def only_with(arguments: Namespace, method: str, *options: str) -> None:
    """Refuse an option that the chosen method would silently ignore."""
    for option in options:
        if arguments.method != method and getattr(arguments, option) is not None:
            raise InputError(f"--{option.replace('_', '-')} applies only to --method {method}")


def given(arguments: Namespace, *options: str) -> dict[str, Any]:
    """Those of the options that the user set. For the rest, the library's defaults stand."""
    return {name: value for name in options if (value := getattr(arguments, name)) is not None}


def print_json(result: dict[str, Any]) -> None:
    print(json.dumps(result, allow_nan=False, default=lambda array: array.tolist()))
