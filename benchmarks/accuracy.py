"""How often attribution is right on real shelves: python -m benchmarks.accuracy"""

import os
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import minitext as mt

from . import peers

SHELVES = ("books", "german-novels.zip", "novel450-en.zip")
WORDS, EXCERPTS, FOLDS = 2_000, 10, 3


def read_shelf(path: Path) -> list[mt.Document]:
    """The books of those authors who have two or more."""
    books = mt.read_corpus(path, metadata=path if "novel450" in path.name else None)
    counts = Counter(book.author for book in books)
    return [book for book in books if counts[book.author] > 1]


def excerpts(book: mt.Document) -> list[mt.Document]:
    words = book.text.split()
    starts = [(len(words) - WORDS) * (n + 1) // (EXCERPTS + 1) for n in range(EXCERPTS)]
    texts = (" ".join(words[start : start + WORDS]) for start in starts)
    return [mt.Document(f"{book.name} {n}", text, book.author) for n, text in enumerate(texts)]


def held_out_books(books):
    """A third of each author's books in turn, as (known, questioned)."""
    seen, fold_of = Counter(), {}
    for book in books:
        fold_of[book.name] = seen[book.author] % FOLDS
        seen[book.author] += 1
    for fold in range(FOLDS):
        yield (
            [book for book in books if fold_of[book.name] != fold],
            [book for book in books if fold_of[book.name] == fold],
        )


def held_out_authors(books, folds=8):
    authors = sorted({book.author for book in books})
    for fold in range(min(folds, len(authors))):
        absent = authors[fold::folds]
        yield (
            [book for book in books if book.author not in absent],
            [book for book in books if book.author in absent],
        )


def tally(splits, method) -> dict[str, Counter]:
    counts = defaultdict(Counter)
    for known, books in splits:
        texts = books + [part for book in books for part in excerpts(book)]
        found = mt.attribute(known, [replace(text, author="") for text in texts], method)
        for at, (text, result) in enumerate(zip(texts, found, strict=True)):
            counts["whole" if at < len(books) else "excerpts"].update(
                texts=1,
                errors=result.nearest != text.author,
                named=result.author is not None,
                rightly_named=result.author == text.author,
            )
    return counts


def peer_errors(splits, peer) -> Counter:
    errors = Counter()
    for known, books in splits:
        texts = books + [part for book in books for part in excerpts(book)]
        authors, all_texts = zip(*((each.author, each.text) for each in known + texts), strict=True)
        guesses = peer(authors, all_texts, len(texts))
        for at, (text, guess) in enumerate(zip(texts, guesses, strict=True)):
            errors["whole" if at < len(books) else "excerpts"] += guess != text.author
    return errors


def main() -> None:
    header = "Shelf|Texts|Number|Errors|Delta|Discriminant|SVM|Rightly named|Strangers named"
    print(f"| {header.replace('|', ' | ')} |\n|---|---|{'--:|' * 7}")
    for shelf in SHELVES:
        books = read_shelf(Path(os.environ["MINITEXT_CORPORA"]) / shelf)
        delta, ours = (tally(held_out_books(books), method) for method in ("delta", "whitened"))
        strangers = tally(held_out_authors(books), "whitened")
        rivals = [peer_errors(held_out_books(books), p) for p in (peers.discriminant, peers.svm)]
        for kind, found in ours.items():
            total = found["texts"]
            shares = [found["rightly_named"] / total, strangers[kind]["named"] / total]
            cells = [shelf, kind, total, found["errors"], delta[kind]["errors"]]
            cells += [errors[kind] for errors in rivals]
            print("|", " | ".join([*map(str, cells), *(f"{s:.0%}" for s in shares)]), "|")


if __name__ == "__main__":
    main()
