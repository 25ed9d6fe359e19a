"""Download books from a mirror of Project Gutenberg, skipping those that are already there."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from minitext.core.errors import InputError, check_choice
from minitext.text.download import MIRROR, SETS, fetch_books


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("books", nargs="+", metavar="ID|SET", help=f"book numbers, or one of: {', '.join(SETS)}")
    add("--out", type=Path, metavar="DIR", help="(default: books, or the name of the set)")
    add("--mirror", default=MIRROR, metavar="URL", help=f"(default: {MIRROR})")


def run(arguments: Namespace) -> None:
    books: dict[Path, int] = {}
    for wanted in arguments.books:
        if not wanted.isdecimal():
            check_choice(wanted, "set of books", SETS)
        folder = arguments.out or Path(wanted if wanted in SETS else "books")
        for author, numbers in (SETS.get(wanted) or {"": (int(wanted),)}).items():
            books |= {folder / author / f"pg{number}.txt": number for number in numbers}
    failures = []
    for done, (path, outcome) in enumerate(fetch_books(books, arguments.mirror), 1):
        print(f"[{done}/{len(books)}] {path}: {outcome}", file=sys.stderr, flush=True)
        if isinstance(outcome, InputError):
            failures.append(path.name)
        else:
            print(path, flush=True)
    if failures:
        raise InputError(f"could not fetch {', '.join(failures)}; run this again to retry")
