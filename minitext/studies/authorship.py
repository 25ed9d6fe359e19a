"""Who wrote it? By Cosine Delta on words, or by PCA and nearest neighbours on letter pairs."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from minitext.classifiers.folds import folds
from minitext.core.errors import InputError, check_choice, check_size
from minitext.studies.attribution import Attributions, Evaluation
from minitext.studies.stylometry import BigramPca, CosineDelta
from minitext.text.documents import Document, Texts, as_documents

Method = CosineDelta | BigramPca
METHODS: dict[str, Callable[[], Method]] = {"delta": CosineDelta, "bigram-pca": BigramPca}
MAX_EVALUATED = 2_000  # Delta learns its norms afresh for each work that is left out


def attribute(corpus: Texts, questioned: Texts, method: str | Method = "delta") -> Attributions:
    """The likeliest author of each questioned text. A copy of it in the corpus is left out.

    For other settings, give a `CosineDelta` or a `BigramPca` in place of the method's name.

    >>> corpus = [Document("a", "upon the sea", "A"), Document("b", "on the land", "B")]
    >>> attribute(corpus, ["upon the hill"])[0].author
    'A'
    """
    unknown = list(as_documents(questioned))
    if not unknown:
        raise InputError("there is no text to attribute")
    copies = {document.text for document in unknown}
    known = _signed([each for each in as_documents(corpus) if each.text not in copies])
    judge = _method(method).prepare(known + unknown)
    results = {
        row: result
        for _, asked in folds(document.work for document in unknown)
        for row, result in zip(asked, judge(np.arange(len(known)), asked + len(known)), strict=True)
    }
    return Attributions(results[row] for row in sorted(results))


def evaluate_attribution(corpus: Texts, method: str | Method = "delta") -> Evaluation:
    """Leave each work out in turn, with all its pieces, and attribute it by the others."""
    signed = _signed(list(as_documents(corpus)))
    check_size(len(signed), MAX_EVALUATED, "leave-one-out")
    works = [document.work for document in signed]
    if len(set(works)) <= len({document.author for document in signed}):
        raise InputError("leave-one-out needs an author with two works, but each has only one")
    judge, results, authors = _method(method).prepare(signed), [], []
    for known, asked in folds(works):
        results += judge(known, asked)
        authors += [signed[row].author for row in asked]
    return Evaluation(results, authors)


def _method(method: str | Method) -> Method:
    if not isinstance(method, str):
        return method
    check_choice(method, "method", METHODS)
    return METHODS[method]()


def _signed(documents: list[Document]) -> list[Document]:
    signed = [document for document in documents if document.author]
    authors = sorted({document.author for document in signed})
    if len(authors) < 2:
        raise InputError(
            f"attribution needs texts by two authors or more, but found {authors or 'none'}; "
            "give each author a folder, or name the files Author_title.txt"
        )
    return signed
