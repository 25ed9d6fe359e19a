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


class Dependencies:
    """What each statement provides and reads, worked out once for a submission."""

    def __init__(self, statements: list[Statement], steps: Collection[str]) -> None:
        nodes = [statement.node for statement in statements if not _is_main(statement.node)]
        defined = {name for node in nodes for name in _defined(node)}
        helpers = {
            node.name: _changed_by(node)
            for node in nodes
            if isinstance(node, ast.FunctionDef) and node.name not in steps
        }
        self._reads = {node: _reads(node) for node in nodes}
        self._provides = {node: _provides(node, defined, helpers) for node in nodes}

    def of(self, function: str, replaced: Collection[str]) -> tuple[set[ast.stmt], set[str]]:
        """The statements to run, and all the names that the function can come to use."""
        chosen: set[ast.stmt] = set()
        names, waiting = {function, "*"}, [function, "*"]
        while waiting:
            name = waiting.pop()
            for node, provided in self._provides.items():
                if name in provided and name not in replaced:
                    chosen.add(node)
                    waiting += self._reads[node] - names
                    names |= self._reads[node]
        return chosen, names

    def provided_by(self, node: ast.stmt) -> set[str]:
        """The names that a statement defines, assigns or changes."""
        return self._provides[node]


def _provides(node: ast.stmt, defined: set[str], helpers: dict[str, set[str]]) -> set[str]:
    own = _defined(node)
    if isinstance(node, _DEFINITIONS):
        return own
    assigned = {name.id for name in _same_scope(node) if _is_name(name, ast.Store)}
    is_alias = isinstance(node, ast.Assign) and isinstance(node.value, (ast.Lambda, ast.Name))
    if not is_alias and (assigned - own) & (defined | set(vars(builtins))):
        return own  # like `nearest = nearest(table)` or `sum = 0`, which would hide a function
    through_helpers = {name for used in _reads(node) for name in helpers.get(used, ())}
    return own | assigned | ((_mutated(node) | through_helpers) - defined)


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
        if isinstance(target, ast.Name) and target.id not in vars(builtins):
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
