"""Who wrote it? First see to it that the question is fair, and then put it to a method."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from minitext.classifiers.folds import folds
from minitext.core.errors import InputError, check_choice, check_count, check_size
from minitext.studies.attribution import Attribution, Attributions, Case, Evaluation
from minitext.studies.stylometry import BigramPca, CosineDelta
from minitext.studies.whitened import Whitened
from minitext.text.copies import find_copies
from minitext.text.documents import Document, Texts, as_documents, whole_works
from minitext.vectors.term_frequencies import count_terms, keep_commonest

Method = Whitened | CosineDelta | BigramPca
METHODS: dict[str, Callable[..., Method]] = {
    "whitened": Whitened,
    "delta": CosineDelta,
    "bigram-pca": BigramPca,
}
MAX_EVALUATED = 2_000  # works, since each is left out in turn
MIN_WORDS = 100
_SAMPLE_CHARACTERS = 4_000


def attribute(corpus: Texts, questioned: Texts, method: str | Method = "whitened") -> Attributions:
    """The author of each questioned text, if one fits. A copy of it in the corpus is left out.

    For other settings, give a `Whitened`, `CosineDelta` or `BigramPca` in place of a name.

    >>> from minitext import SAMPLE, read_corpus
    >>> attribute(read_corpus(SAMPLE / "prose"), read_corpus(SAMPLE / "unsigned.txt"))[0].author
    'Cook'
    """
    unknown = [replace(each, author="") for each in as_documents(questioned)]
    if not unknown:
        raise InputError("there is no text to attribute")
    known = _signed(list(as_documents(corpus)))
    works, asked = whole_works(known), whole_works(unknown)
    copies: dict[str, list[str]] = {each.work: [] for each in asked}
    for first, second in find_copies([each.text for each in works + asked]):
        if first < len(works) <= second:
            copies[asked[second - len(works)].work].append(works[first].work)
    # A work that is left out for every text need not be read at all.
    unwanted = set.intersection(*map(set, copies.values()))
    known = _signed([each for each in known if each.work not in unwanted])
    results = _judged(_method(method), known, unknown, copies)
    pairs = zip(results, unknown, strict=True)
    return Attributions(replace(result, left_out=copies[each.work]) for result, each in pairs)


def evaluate_attribution(corpus: Texts, method: str | Method = "whitened") -> Evaluation:
    """Leave each work out in turn, with its pieces and copies, and attribute it by the others."""
    signed = _signed(list(as_documents(corpus)))
    works = whole_works(signed)
    check_size(len(works), MAX_EVALUATED, "leave-one-out")
    if len(works) <= len({document.author for document in signed}):
        raise InputError("leave-one-out needs an author with two works, but each has only one")
    left_out = {each.work: [each.work] for each in works}
    for first, second in find_copies([each.text for each in works]):
        left_out[works[first].work].append(works[second].work)
        left_out[works[second].work].append(works[first].work)
    results = _judged(_method(method), signed, signed, left_out)
    return Evaluation(Attributions(results), [document.author for document in signed])


def _judged(
    method: Method, known: list[Document], texts: list[Document], left_out: dict[str, list[str]]
) -> list[Attribution]:
    results = {
        row: Attribution(texts[row].row_name, None, account=objection)
        for row, objection in enumerate(_objections(known, texts))
        if objection
    }
    fair = [row for row in range(len(texts)) if row not in results]
    by_work = [[fair[at] for at in rows] for _, rows in folds(texts[row].work for row in fair)]
    cases = [Case([texts[row] for row in rows], left_out[texts[rows[0]].work]) for rows in by_work]
    for case in cases:
        if {each.work for each in known} <= set(case.left_out):
            raise InputError(f"every known text is a copy of {case.texts[0].work}")
    if cases:
        rows = (row for each in by_work for row in each)
        results.update(zip(rows, method.judge(known, cases), strict=True))
    return [results[row] for row in range(len(texts))]


def _objections(known: Sequence[Document], texts: Sequence[Document]) -> list[str]:
    """For each text, why it can be given to nobody, or "". A stretch of each is enough to tell."""
    middles = (max(0, len(each.text) - _SAMPLE_CHARACTERS) // 2 for each in [*known, *texts])
    counts = count_terms(
        each.text[start : start + _SAMPLE_CHARACTERS]
        for each, start in zip([*known, *texts], middles, strict=True)
    )
    lengths, theirs = counts.row_sums(), slice(len(known))
    commonest = keep_commonest(counts.take_rows(np.arange(len(known))), 200).terms
    familiar = counts.with_terms(commonest).row_sums() / np.maximum(lengths, 1)
    least = min(MIN_WORDS, np.median(lengths[theirs]) / 2)  # the known texts may be short too
    foreign = min(0.4 * np.median(familiar[theirs]), 0.8 * np.quantile(familiar[theirs], 0.1))
    return [
        f"A text of under {least:.0f} words is too short to judge." if length < least
        else "The text is not in the language of the known ones." if share < foreign
        else ""
        for length, share in zip(lengths[len(known) :], familiar[len(known) :], strict=True)
    ]  # fmt: skip


def _method(method: str | Method) -> Method:
    if isinstance(method, str):
        check_choice(method, "method", METHODS)
        method = METHODS[method]()
    check_count(method.neighbours, "the number of neighbours")
    return method


def _signed(documents: list[Document]) -> list[Document]:
    for document in documents:
        if not isinstance(document.author, str):  # as pandas gives for an empty cell
            raise InputError(
                f'the author of {document.name} is {document.author!r}; use "" for none'
            )
    signed = [document for document in documents if document.author]
    # Pieces of one file may be by several hands, as the Federalist's are. Each is then a work.
    hands = Counter(work for work, _ in {(each.work, each.author) for each in signed})
    signed = [replace(each, part_of="") if hands[each.work] > 1 else each for each in signed]
    authors = sorted({document.author for document in signed})
    if len(authors) < 2:
        raise InputError(
            f"attribution needs texts by two authors or more, but found {authors or 'none'}; "
            "give each author a folder, name the files Author_title.txt, or supply metadata"
        )
    return signed
