"""Change the solutions mechanically, one small thing at a time. The checks must notice."""

import ast
import copy

import pytest
from course_helpers import NAMES, examine, solution

from minitext.course import catalogue

pytestmark = pytest.mark.slow

SWAPS = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Div, ast.Add], ast.MatMult: [ast.Mult],
    ast.Div: [ast.Mult, ast.FloorDiv], ast.FloorDiv: [ast.Mult], ast.Pow: [ast.Mult],
    ast.And: [ast.Or], ast.Or: [ast.And], ast.Eq: [ast.NotEq], ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.Gt], ast.Gt: [ast.GtE, ast.Lt], ast.GtE: [ast.Gt, ast.LtE],
    ast.In: [ast.NotIn], ast.NotIn: [ast.In], ast.USub: [ast.UAdd],
}  # fmt: skip
NAME_SWAPS = {
    "min": "max",
    "max": "min",
    "sum": "max",
    "any": "all",
    "sorted": "list",
    "set": "list",
}


def variations(node):
    """Other nodes that could stand in this one's place."""

    def changed(**fields):
        other = copy.copy(node)
        vars(other).update(fields)
        return other

    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign, ast.UnaryOp)):
        yield from (changed(op=op()) for op in SWAPS.get(type(node.op), []))
    if isinstance(node, ast.Compare):
        yield from (changed(ops=[op()]) for op in SWAPS.get(type(node.ops[0]), []))
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield ast.Constant(node.value + "x")
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and node.value is not None:
        steps = [0.2, -0.2] if isinstance(node.value, float) else [1, -1]
        yield from (ast.Constant(node.value + step) for step in steps)
    if isinstance(node, ast.Name) and node.id in NAME_SWAPS:
        yield changed(id=NAME_SWAPS[node.id])
    if isinstance(node, ast.Call) and len(node.args) == 1 and not node.keywords:
        yield node.args[0]  # forget the call
    # An array is as right as a list, so forgetting `tolist` is no mistake.
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "tolist") != "tolist":
        yield node.func.value  # forget the method
    if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        yield node.value  # forget the index
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.If)):
        yield ast.Pass()


def mutants(node):
    """Mutate the tree in place, yielding a description while each mutation holds."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns"):
            continue
        siblings = value if isinstance(value, list) else [value]
        for position, child in enumerate(siblings):
            is_docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
            if not isinstance(child, ast.AST) or is_docstring:
                continue
            for other in [*variations(child), child]:
                siblings[position] = other
                setattr(node, field, siblings if isinstance(value, list) else other)
                if other is not child:
                    yield " -> ".join(ast.unparse(n).split("\n")[0][:28] for n in (child, other))
            yield from mutants(child)


# These give another right answer on every input that the docstring allows.
HARMLESS = {
    "spread": ["float(np.dot(along, along) / -> np.dot(along, along) / (len("],
    "z_table": ["deviations < 1e-12 -> deviations <= 1e-12"],
    "delta_distances": ["float(1 - text @ own / (np.l -> 1 - text @ own / (np.linalg."],
    "draw": ["0 -> -1"],  # the list has one item
    "continuation_counts": ["dict(followers) -> followers"],
    "kneser_ney": ["0 -> -1"],  # a count that is below 0 after the discount either way
    "sample_word": ["dart < 0 -> dart <= 0"],
    # A context that is too long was never seen, and so backs off to the right one.
    "write_sentence": [
        "order - 1 -> order + 1",
        "order - 1 -> order",
        "1 -> 0",
        "(*context, word)[1:] -> (*context, word)",
        "1 -> 0",
    ],
    # The order, or the kind of container, is free.
    "all_terms": ["sorted(terms) -> terms", "sorted -> list"],
    "inv_doc_freqs": ["set(document.split()) -> document.split()", "set -> list"],
    "document_term_matrix": ["sorted -> list"],
    "projection": ["np.array(centered) -> centered"],
    "word_probs": ["list(totals.items()) -> totals.items()"],
    "display_topics": ["sorted(words) -> words", "sorted -> list"],
    "upgma": [
        "list(range(len(m))) -> range(len(m))",
        "int(clusters[live[i]][3]) -> clusters[live[i]][3]",
        "int(clusters[live[j]][3]) -> clusters[live[j]][3]",
        "0 -> 1",  # nothing reads the diagonal
        "0 -> -1",
    ],
    "double_center": ["1 -> 0"],  # the matrix is symmetric
    "text_distances": ["'euclidean' -> 'euclideanx'"],  # whatever is not "cosine" is Euclidean
    # One more round that finds nothing new, and a cut to five that is made again later.
    "predict": ["1 -> 2", "[word for word in ranked if  -> [word for word in ranked if ", "5 -> 6"],
}


@pytest.mark.parametrize(
    "name, step", [(name, step) for name in NAMES for step in catalogue.assignment(name).steps]
)
def test_no_mutant_survives(name, step, record_property):
    tree, declared = ast.parse(solution(name)), catalogue.assignment(name).steps[step]
    [function] = [node for node in tree.body if getattr(node, "name", "") == step]
    survivors, count = [], 0
    for description in mutants(function):
        count += 1
        with examine(ast.unparse(ast.fix_missing_locations(tree)), name) as examiner:
            if not examiner.trials.attempt(declared, declared.cases()):
                survivors.append(description)
    record_property("mutants", count)
    assert count > 0
    assert survivors == HARMLESS.get(step, [])
