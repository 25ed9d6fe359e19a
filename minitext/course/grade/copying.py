"""Which answers are too alike? The first assignment's tf-idf and cosine, on the tokens of code.

Short steps make honest answers alike, and a false alarm is the worse error. So a pair must be
nearly the same, share a good deal of code, and be far more alike than the class's usual pair.
"""

import ast
import builtins
import keyword
import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from minitext.course import catalogue
from minitext.course.code import Code, read_code_file
from minitext.course.ready import ready_in_most, ready_steps
from minitext.vectors.distances import cosine_distances
from minitext.vectors.term_frequencies import count_terms, document_frequencies

KEY, LIBRARY = "(the answer key)", "(the library)"
_N = 6
# Two honest answers in one style have come as near as 0.9.
_LEAST_COSINE, _ABOVE_THE_CLASS, _LEAST_SHARED = 0.92, 0.3, 150
_TOKEN = re.compile(r"""\.?[^\W\d]\w*|\d[\d.e]*|'[^'\n]*'|"[^"\n]*"|\n|\S""")
_KEPT = {*keyword.kwlist, *dir(builtins)}


class Pair(NamedTuple):
    first: str
    second: str
    similarity: float


def similar_pairs(
    work: Mapping[str, Code], assignment: str, partners: Mapping[str, Collection[str]]
) -> list[Pair]:
    """The pairs that stand out, most alike first. The second may be the `KEY` or the `LIBRARY`."""
    stub = Code((catalogue.stub(assignment),), ("",))
    steps = catalogue.assignment(assignment).steps
    handed_out = {each.name for each in stub.functions() if each.name not in steps}
    handed_out |= ready_in_most(work.values())  # the key has them, and would look less alike
    functions = {name: _ngrams_by_function(code, handed_out) for name, code in work.items()}
    pairs = list(_pasted_from_library(functions, assignment))
    if key := answer_key(assignment):
        functions[KEY] = _ngrams_by_function(key, handed_out)
    ngrams = {name: set().union(*each) for name, each in functions.items()}
    names = [name for name in ngrams if len(ngrams[name]) >= _LEAST_SHARED]
    if len(names) > 1:
        counts = count_terms([" ".join(ngrams[name]) for name in names], tokenizer=str.split)
        # The ten absent classmates keep a tiny class from taking two of a kind for the norm.
        idf = np.log((len(names) + 10) / np.asarray(document_frequencies(counts)))
        cosines = 1 - np.asarray(cosine_distances(counts.with_values(idf[counts.columns])))
        firsts, seconds = np.triu_indices(len(names), 1)
        alike = cosines[firsts, seconds]
        usual = np.median(alike) if len(names) > 5 else 0
        for at in np.flatnonzero(alike >= max(_LEAST_COSINE, usual + _ABOVE_THE_CLASS)):
            first, second = names[firsts[at]], names[seconds[at]]
            shared = len(ngrams[first] & ngrams[second])
            if second not in partners[first] and shared >= _LEAST_SHARED:
                pairs.append(Pair(first, second, round(alike.item(at), 3)))
    return sorted(pairs, key=lambda pair: (-pair.similarity, pair.second != KEY))


@cache
def answer_key(assignment: str) -> Code | None:
    """Only a clone of the repository has it."""
    path = catalogue.SOLUTIONS / f"{assignment}.py"
    return read_code_file(path) if path.exists() else None


def _pasted_from_library(
    functions: Mapping[str, list[set[str]]], assignment: str
) -> Iterable[Pair]:
    """The library is far longer than an answer, so ask what share of a function is found in it."""
    steps = catalogue.assignment(assignment).steps.values()
    paths = {catalogue.PACKAGE / catalogue.library_file(call) for s in steps for call in s.library}
    library = set().union(*(f for p in paths for f in _ngrams_by_function(read_code_file(p), ())))
    for name, own in functions.items():
        pasted = [f for f in own if len(f) >= 40 and len(f & library) >= 0.8 * len(f)]
        if sum(map(len, pasted)) >= _LEAST_SHARED / 2:
            share = sum(len(f & library) for f in pasted) / sum(map(len, pasted))
            yield Pair(name, LIBRARY, round(share, 3))


def _ngrams_by_function(code: Code, handed_out: Collection[str]) -> list[set[str]]:
    """No n-gram spans two functions, so their order is nothing. Nor are comments or names."""
    found, not_theirs = [], {*handed_out, *ready_steps(code)}
    for function in code.functions():
        if function.name not in not_theirs:
            text = "\n".join(ast.unparse(each) for each in function.body if not _is_remark(each))
            tokens = list(map(_normalised, _TOKEN.findall(text)))
            found.append({"".join(tokens[at : at + _N]) for at in range(len(tokens) - _N + 1)})
    return found


def _is_remark(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _normalised(token: str) -> str:
    if token.isidentifier():
        return token if token in _KEPT else "$"
    return {"\n": ";", "'": '"', '"': '"'}.get(token[0], token)
