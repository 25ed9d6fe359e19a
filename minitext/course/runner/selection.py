"""Which top-level statements does one function need?

Only those are run. A student's experiments, which may be slow, open files that are not here or
reuse a function's name, are left alone, and so cannot cost the functions their marks.
"""

import ast
import builtins
from collections.abc import Collection, Iterator
from typing import TypeGuard

from .parsing import Statement

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_SCOPES = (*_DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


# Reading code cannot always tell set-up from experiment, so a step that fails with the first of
# these selections is tried with the others: all that so much as mention its variables, and only
# those that come before it.
SELECTIONS = ("needed", "related", "earlier")


class Dependencies:
    """What each statement provides and reads, worked out once for a submission."""

    def __init__(self, statements: list[Statement], steps: Collection[str]) -> None:
        nodes = [statement.node for statement in statements if not _is_main(statement.node)]
        classes = {node.name for node in nodes if isinstance(node, ast.ClassDef)}
        # Functions, modules and built-ins, as against variables.
        fixed = {name for node in nodes for name in _defined(node)} - classes | set(vars(builtins))
        helpers = {
            node.name: _changed_by(node)
            for node in nodes
            if isinstance(node, ast.FunctionDef) and node.name not in steps
        }
        self._reads = {node: _reads(node) for node in nodes}
        self.hides = {node: hidden for node in nodes if (hidden := _hides(node, fixed))}
        self.provides = {node: _defined(node) for node in nodes}
        self._mentions = dict(self.provides)
        for node in nodes:
            if not isinstance(node, _DEFINITIONS) and node not in self.hides:
                by_helpers = {name for used in self._reads[node] for name in helpers.get(used, ())}
                changed = _assigned(node) | (_mutated(node) | by_helpers) - fixed
                self.provides[node] = self.provides[node] | changed
                self._mentions[node] = self.provides[node] | self._reads[node] - fixed

    def of(
        self, function: str, replaced: Collection[str] = (), selection: str = "needed"
    ) -> tuple[set[ast.stmt], set[str]]:
        """The statements to run, and all the names that the function can come to use."""
        offers = self._mentions if selection == "related" else self.provides
        if selection == "earlier":
            last = max((n for n, node in enumerate(offers) if function in offers[node]), default=0)
            offers = {
                node: offered if n <= last else _defined(node)
                for n, (node, offered) in enumerate(offers.items())
            }
        chosen: set[ast.stmt] = set()
        names, waiting = {function, "*"}, [function, "*"]
        while waiting:
            name = waiting.pop()
            for node, offered in offers.items():
                if name in offered and name not in replaced:
                    chosen.add(node)
                    more = self._reads[node] | (offered if selection == "related" else set())
                    waiting += more - names
                    names |= more
        return chosen, names


def _hides(node: ast.stmt, fixed: set[str]) -> set[str]:
    """The functions that a statement like `nearest = nearest(table)` or `sum = 0` would replace."""
    is_alias = isinstance(node, ast.Assign) and isinstance(node.value, (ast.Lambda, ast.Name))
    return set() if is_alias else (_assigned(node) - _defined(node)) & fixed


def _assigned(node: ast.stmt) -> set[str]:
    return {name.id for name in _same_scope(node) if _is_name(name, ast.Store)}


def _defined(node: ast.stmt) -> set[str]:
    names = set()
    for part in _same_scope(node):
        if isinstance(part, _DEFINITIONS):
            names.add(part.name)
        elif isinstance(part, ast.alias):
            names.add(part.asname or part.name.partition(".")[0])
    return names


def _reads(node: ast.stmt) -> set[str]:
    names = {part.id for part in ast.walk(node) if _is_name(part, ast.Load)}
    if not isinstance(node, ast.FunctionDef):
        return names
    # A default value such as `stop=stop` is read outside the function.
    defaults = {part.id for part in ast.walk(node.args) if _is_name(part, ast.Load)}
    return (names - _locals(node)) | defaults


def _locals(function: ast.FunctionDef) -> set[str]:
    parts = [part for node in [function.args, *function.body] for part in _same_scope(node)]
    names = {part.id for part in parts if _is_name(part, ast.Store)}
    return (names | {part.arg for part in parts if isinstance(part, ast.arg)}) - _globals(function)


def _globals(function: ast.FunctionDef) -> set[str]:
    return {
        name for part in ast.walk(function) if isinstance(part, ast.Global) for name in part.names
    }


def _changed_by(function: ast.FunctionDef) -> set[str]:
    return _globals(function) | (_mutated(function) - _locals(function))


def _mutated(node: ast.stmt) -> set[str]:
    """The names in statements like `table[key] = 1` and `words.add("the")`."""
    names = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Expr) and isinstance(part.value, ast.Call):
            target = part.value.func
        elif isinstance(part, (ast.Subscript, ast.Attribute)) and not isinstance(
            part.ctx, ast.Load
        ):
            target = part
        else:
            continue
        while isinstance(target, (ast.Subscript, ast.Attribute)):
            target = target.value
        if isinstance(target, ast.Name):
            names.add(target.id)
    return names


def _same_scope(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, _SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from _same_scope(child)


def _is_name(node: ast.AST, context: type) -> TypeGuard[ast.Name]:
    return isinstance(node, ast.Name) and isinstance(node.ctx, context)


def _is_main(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"
