"""Find who wrote each FILE, from a CORPUS with a folder for each author or files named
Author_title.txt. With no FILE, attribute the corpus's own files that have no author."""

from argparse import ArgumentParser, Namespace
from typing import Any

from minitext.cli import options
from minitext.core.errors import InputError
from minitext.studies.attribution import Attribution
from minitext.studies.authorship import METHODS, attribute, evaluate_attribution
from minitext.studies.stylometry import BigramPca, CosineDelta


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", help="a folder or zip of texts whose authors are known")
    add("files", nargs="*", metavar="FILE", help="the questioned texts")
    add("--method", choices=list(METHODS), default="delta", help="(default: delta)")
    add("--evaluate", action="store_true", help="leave each work out in turn, and count the hits")
    add("--neighbours", type=int, metavar="K", help="how many nearest texts (default: 3)")
    add("--words", type=int, metavar="N", help="delta: the commonest words used (default: 1000)")
    add(
        "--pairs", type=int, metavar="N", help="bigram-pca: the commonest pairs used (default: 400)"
    )
    add("--components", type=int, metavar="N", help="bigram-pca: the axes kept (default: 20)")
    add("--alphabet", metavar="LETTERS", help="bigram-pca: the letters counted (default: a to z)")
    options.add_shared(parser, ("scatter", "variance"), paths=False)


def run(arguments: Namespace) -> None:
    options.only_with(arguments, "delta", "words")
    options.only_with(arguments, "bigram-pca", "pairs", "components", "alphabet")
    settings = options.given(arguments, "neighbours", "words", "pairs", "components", "alphabet")
    method = CosineDelta(**settings) if arguments.method == "delta" else BigramPca(**settings)
    if arguments.evaluate and arguments.files:
        raise InputError("--evaluate tests the corpus on itself, so it takes no FILE")
    corpus, questioned = options.read(arguments, [arguments.corpus]), []
    if arguments.evaluate:
        evaluation = evaluate_attribution(corpus, method)
        results, text = evaluation.attributions, str(evaluation)
        summary = {"correct": evaluation.correct, "total": evaluation.total}
    else:
        unsigned = [document for document in corpus if not document.author]
        questioned = options.read(arguments, arguments.files) if arguments.files else unsigned
        if not questioned:
            raise InputError("name a FILE to attribute, or test the corpus with --evaluate")
        results, summary = attribute(corpus, questioned, method), {}
        text = "\n\n\n".join(map(str, results))

    if arguments.plot:
        from minitext.display import plots

        copies = {document.text for document in questioned}
        known = [document for document in corpus if document.text not in copies]
        components = method.map(known + questioned)
        if arguments.picture == "variance":
            figure = plots.explained_variance(components)
        else:
            authors = [document.author for document in known] + [""] * len(questioned)
            figure = plots.pca_scatter(components, authors, range(len(known), len(authors)))
        plots.save(figure, arguments.plot)

    if arguments.json:
        options.print_json({**summary, "results": [_as_json(result) for result in results]})
    else:
        print(text)


def _as_json(result: Attribution) -> dict[str, Any]:
    neighbours = [neighbour._asdict() for neighbour in result.neighbours]
    found: dict[str, Any] = {"name": result.name, "author": result.author, "neighbours": neighbours}
    if result.verdict:
        found |= result.verdict._asdict()
        found["clues"] = [clue._asdict() for clue in result.verdict.clues]
    return found
