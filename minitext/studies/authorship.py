"""Who wrote it? By Cosine Delta on words, or by PCA and nearest neighbours on letter pairs."""

from collections.abc import Callable

import numpy as np

from minitext.core.arrays import Ints
from minitext.core.errors import InputError, check_choice
from minitext.core.progress import track
from minitext.studies.attribution import Attribution, Evaluation
from minitext.studies.stylometry import BigramPca, CosineDelta
from minitext.text.documents import Document, Texts, as_documents
from minitext.vectors.distances import check_pairwise

Method = CosineDelta | BigramPca
METHODS: dict[str, Callable[[], Method]] = {"delta": CosineDelta, "bigram-pca": BigramPca}
MAX_EVALUATED = 2_000  # Delta learns its norms afresh for each work that is left out


def attribute(
    corpus: Texts, questioned: Texts, method: str | Method = "delta"
) -> list[Attribution]:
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
        for asked in track(_rows_by_work(unknown), "attributing")
        for row, result in zip(asked, judge(np.arange(len(known)), asked + len(known)), strict=True)
    }
    return [results[row] for row in sorted(results)]


def evaluate_attribution(corpus: Texts, method: str | Method = "delta") -> Evaluation:
    """Leave each work out in turn, with all its pieces, and attribute it by the others."""
    signed = _signed(list(as_documents(corpus)))
    check_pairwise(len(signed), MAX_EVALUATED, "leave-one-out")
    works = _rows_by_work(signed)
    if len(works) <= len({document.author for document in signed}):
        raise InputError("leave-one-out needs an author with two works, but each has only one")
    judge, results, authors = _method(method).prepare(signed), [], []
    for asked in track(works, "evaluating"):
        results += judge(np.delete(np.arange(len(signed)), asked), asked)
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


def _rows_by_work(documents: list[Document]) -> list[Ints]:
    rows: dict[str, list[int]] = {}
    for row, document in enumerate(documents):
        rows.setdefault(document.work, []).append(row)
    return [np.array(each) for each in rows.values()]
