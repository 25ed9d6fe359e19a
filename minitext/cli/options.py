"""The options that the analysis commands share, and how their results go out."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from minitext.core.errors import InputError, check_count
from minitext.core.files import write_whole
from minitext.core.spreadsheets import csv_text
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
    add("--text-column", metavar="NAME", help="read CSV files, with a text in this column")
    add("--metadata", metavar="CSV", help="a table with a filename column, or a zip that has one")
    add("--where", action="append", default=[], metavar="COLUMN=VALUE", help="read only these")
    add("--group-by", metavar="COLUMN", help="of the metadata (default: author, if there is one)")
    add("--seed", type=int, default=0, metavar="N", help="for whatever is random (default: 0)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--csv", metavar="FILE", help="write the result as a table too")
    parser.set_defaults(plot=None, picture=None)
    if pictures:
        add("--plot", metavar="FILE", help="draw a picture: .png, .svg or .pdf")
        add("--picture", choices=pictures, help="which picture --plot draws")


def add_stop_words(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--stop-words",
        action="append",
        metavar="LIST",
        help=f"english, archaic, none, or a file of words to add (default: {default})",
    )


def stop_words(arguments: Namespace, default: frozenset[str] = frozenset()) -> frozenset[str]:
    """A file adds to the default. Naming a built-in list replaces the default."""
    chosen = arguments.stop_words or []
    lists = (_STOP_LISTS[n] if n in _STOP_LISTS else read_word_list(n) for n in chosen)
    return (default if _STOP_LISTS.keys().isdisjoint(chosen) else frozenset()).union(*lists)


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
    paths = paths or arguments.paths
    if arguments.csv:
        _check_table_destination(Path(arguments.csv), [*paths, arguments.metadata])
    return read_corpus(
        paths,
        split=arguments.split or split,
        encoding=arguments.encoding,
        text_column=arguments.text_column,
        metadata=arguments.metadata,
        where=dict(condition.partition("=")[::2] for condition in arguments.where),
        group_by=arguments.group_by,
    )


def read_others(
    arguments: Namespace, paths: Sequence[str], split: str | None = None
) -> list[Document]:
    """Texts to ask about, which are not part of the corpus, and so not in its metadata."""
    if arguments.csv:
        _check_table_destination(Path(arguments.csv), paths)
    is_table = any(path.lower().endswith((".csv", ".tsv")) for path in paths)
    column = arguments.text_column if is_table else None
    return read_corpus(paths, split=split, encoding=arguments.encoding, text_column=column)


def _check_table_destination(path: Path, inputs: Sequence[str | None]) -> None:
    if path.resolve() in [Path(each).resolve() for each in inputs if each]:
        raise InputError(f"--csv would replace {path}, which is being read; choose another name")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")


def only_with(arguments: Namespace, methods: str, *options: str) -> None:
    """Refuse an option that the chosen method would silently ignore."""
    for option in options:
        if arguments.method not in methods.split(" or ") and getattr(arguments, option) is not None:
            raise InputError(f"--{option.replace('_', '-')} applies only to --method {methods}")


def given(arguments: Namespace, *options: str) -> dict[str, Any]:
    """Those of the options that the user set. For the rest, the library's defaults stand."""
    return {name: value for name in options if (value := getattr(arguments, name)) is not None}


def output(
    arguments: Namespace,
    text: object,
    result: dict[str, Any],
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
) -> None:
    """One result in its three forms: the table for --csv, and then the JSON or else the text."""
    if arguments.csv:
        write_whole(arguments.csv, csv_text([header, *rows]))
    if arguments.json:
        print(json.dumps(result, allow_nan=False, default=lambda array: array.tolist()))
    elif text:
        print(text)


def check_replaceable(out: Path, overwrite: bool) -> None:
    if out.exists() and not overwrite:
        raise InputError(f"{out} already exists; choose another --out, or add --overwrite")
