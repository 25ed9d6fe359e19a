"""Find who wrote each FILE, from a CORPUS with a folder for each author or files named
Author_title.txt. With no FILE, attribute the corpus's own files that have no author."""

import textwrap
from argparse import ArgumentParser, Namespace
from typing import Any

from minitext.cli import options
from minitext.core.errors import InputError
from minitext.core.printing import Grid, printable
from minitext.studies.attribution import Attribution, Attributions
from minitext.studies.authorship import METHODS, Method, attribute, evaluate_attribution
from minitext.studies.stylometry import NORMS, BigramPca
from minitext.text.documents import Document

_IN_FULL = 3


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", help="a folder, zip or table of texts whose authors are known")
    add("files", nargs="*", metavar="FILE", help="the questioned texts")
    add("--method", choices=list(METHODS), default="whitened", help="(default: whitened)")
    add("--evaluate", action="store_true", help="leave each work out in turn, and count the hits")
    add("--neighbours", type=int, metavar="K", help="how many nearest texts (default: 3)")
    add("--words", type=int, metavar="N", help="the common words used (default: 1500; delta 1000)")
    add("--norm", choices=NORMS, help="delta: whose mean is the norm (default: authors)")
    add("--pairs", type=int, metavar="N", help="bigram-pca: the common pairs used (default: 400)")
    add("--components", type=int, metavar="N", help="bigram-pca: the axes kept (default: 20)")
    add("--alphabet", metavar="LETTERS", help="bigram-pca: the letters counted (default: a to z)")
    options.add_shared(parser, ("scatter", "timeline", "variance"), paths=False)


def run(arguments: Namespace) -> None:
    options.only_with(arguments, "whitened or delta", "words")
    options.only_with(arguments, "delta", "norm")
    options.only_with(arguments, "bigram-pca", "pairs", "components", "alphabet")
    names = ("neighbours", "words", "norm", "pairs", "components", "alphabet")
    method = METHODS[arguments.method](**options.given(arguments, *names))
    if arguments.evaluate and arguments.files:
        raise InputError("--evaluate tests the corpus on itself, so it takes no FILE")
    if arguments.picture == "timeline" and (arguments.evaluate or not arguments.split):
        raise InputError("a timeline needs a FILE in parts, as from --split words:2000")
    corpus, questioned = options.read(arguments, [arguments.corpus]), []
    if arguments.evaluate:
        evaluation = evaluate_attribution(corpus, method)
        results, truth = evaluation.attributions, evaluation.authors
        summary = {"correct": evaluation.correct, "total": evaluation.total}
        text = evaluation.text()
    else:
        questioned = [document for document in corpus if not document.author]
        if arguments.files:
            questioned = options.read_others(arguments, arguments.files, arguments.split)
        if not questioned:
            raise InputError("name a FILE to attribute, or test the corpus with --evaluate")
        results, truth, summary = attribute(corpus, questioned, method), [], {}
        text = _as_text(results)
    if arguments.plot:
        _plot(arguments, method, corpus, questioned, results)
    rows = [
        (r.name, *row[1:], *truth[at : at + 1])
        for at, (r, row) in enumerate(zip(results, results.rows(), strict=True))
    ]
    header = [*results.HEADER, *["signed by"] * bool(truth)]
    options.output(
        arguments, text, {**summary, "results": list(map(_as_json, results))}, header, rows
    )


def _as_text(results: Attributions) -> str:
    table = Grid(results.HEADER, results.rows()).text()
    if len(results) <= _IN_FULL:
        return "\n\n\n".join([*map(str, results), *[table] * (len(results) > 1)])
    return "\n\n".join(
        [table, *(textwrap.fill(printable(each), 100) for each in results.remarks())]
    )


def _plot(
    arguments: Namespace,
    method: Method,
    corpus: list[Document],
    questioned: list[Document],
    results: Attributions,
) -> None:
    from minitext.display import plots

    copies = {work for result in results for work in result.left_out}
    known = [document for document in corpus if document.author and document.work not in copies]
    if arguments.picture == "timeline" or (
        arguments.split and questioned and not arguments.picture
    ):
        figure = plots.timeline(results)
    elif arguments.picture == "variance":
        figure = plots.explained_variance(method.map(known + questioned))
    elif questioned and not isinstance(method, BigramPca):
        has_company = len({each.work for each in known}) > len({each.author for each in known})
        figure = plots.verdict_scatter(
            results, evaluate_attribution(known, method) if has_company else None
        )
    else:
        rows, authors = (
            {each.name: row for row, each in enumerate(known)},
            [d.author for d in known],
        )
        voters = {
            len(known) + at: [rows[n.name] for n in results[at].neighbours]
            for at in range(len(questioned))
        }
        components = method.map(known + questioned)
        figure = plots.pca_scatter(
            components, authors + [""] * len(questioned), list(voters), links=voters
        )
    plots.save(figure, arguments.plot)


def _as_json(result: Attribution) -> dict[str, Any]:
    found: dict[str, Any] = {
        "name": result.name,
        "author": result.author,
        "nearest": result.nearest,
        "candidates": [each._asdict() for each in result.candidates],
        "neighbours": [each._asdict() for each in result.neighbours],
        "account": result.account,
        "left_out": list(result.left_out),
    }
    if result.verdict:
        found |= result.verdict._asdict() | {"clues": [c._asdict() for c in result.verdict.clues]}
    return found
