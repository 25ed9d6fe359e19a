"""Cells of source code become top-level statements. A syntax error spoils only its own."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_DEFINITION = re.compile(r"(?:@.*\n)* *def\s+(\w+)")
_STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")


class Statement(NamedTuple):
    cell: int
    node: ast.stmt

    @property
    def at(self) -> list[int]:
        return [self.cell, self.node.lineno]

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, (ast.FunctionDef, ast.ClassDef))

    @property
    def is_stub(self) -> bool:
        """A function that is still as it was handed out."""
        body = self.node.body if isinstance(self.node, ast.FunctionDef) else []
        if not body or not isinstance(body[-1], ast.Raise):
            return False
        work = [node for node in body if not isinstance(getattr(node, "value", 0), ast.Constant)]
        return len(work) == 1 and "NotImplementedError" in ast.unparse(work[0])

    @property
    def is_main_block(self) -> bool:
        return isinstance(self.node, ast.If) and "'__main__'" in ast.unparse(self.node.test)

    def names_set(self) -> set[str]:
        """For messages only: the names that it seems to set."""
        if isinstance(self.node, (ast.FunctionDef, ast.ClassDef)):
            return {self.node.name}
        names = set()
        for part in ast.walk(self.node):
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                names.add(part.id)
            elif isinstance(part, ast.alias):
                names.add(part.asname or part.name.partition(".")[0])
            elif isinstance(part, ast.FunctionDef):
                names.add(part.name)
        return names


class Unreadable(NamedTuple):
    """A syntax error, and the function that it is in ("" for none)."""

    cell: int
    line: int
    message: str
    function: str


def parse(cells: list[str], steps: list[str]) -> list[Statement | Unreadable]:
    """Everything in the cells, in order."""
    found: list[Statement | Unreadable] = []
    starts_block = re.compile(rf"(?:def|class|import|from)\s|@| +def (?:{'|'.join(steps)})\b")
    for cell, source in enumerate(cells):
        parsed = _parse(cell, source)
        if isinstance(parsed, Unreadable):
            found += _salvage(cell, source.split("\n"), 0, [starts_block, _STARTS_STATEMENT])
        else:
            found += parsed
    return found


def _salvage(
    cell: int, lines: list[str], offset: int, cutters: list[re.Pattern[str]]
) -> Iterator[Statement | Unreadable]:
    """Cut at definitions and parse each block; cut a block that fails again, at every statement."""
    starts = [
        number
        for number, line in enumerate(lines)
        if number and cutters[0].match(line) and not lines[number - 1].startswith("@")
    ]
    for start, end in pairwise([0, *starts, len(lines)]):
        parsed = _parse(cell, "\n" * (offset + start) + "\n".join(lines[start:end]))
        if not isinstance(parsed, Unreadable):
            yield from parsed
            continue
        pieces = (
            list(_salvage(cell, lines[start:end], offset + start, cutters[1:]))
            if cutters[1:]
            else []
        )
        # Python's own report on the whole block is the best, unless the function itself is sound.
        if pieces and (not parsed.function or isinstance(pieces[0], Statement)):
            yield from pieces
        else:
            yield parsed


def _parse(cell: int, source: str) -> list[Statement] | Unreadable:
    try:
        tree = ast.parse(source)
        compile(tree, "", "exec", dont_inherit=True)  # finds a `return` outside a function, too
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        definition = _DEFINITION.match(source.lstrip("\n"))
        line = getattr(error, "lineno", None) or len(source) - len(source.lstrip("\n")) + 1
        message = getattr(error, "msg", "") or str(error) or "the code is nested too deeply"
        return Unreadable(cell, line, message, definition[1] if definition else "")
    return [Statement(cell, single) for node in tree.body for single in _one_import_each(node)]


def _one_import_each(node: ast.stmt) -> list[ast.stmt]:
    """So that in `import scipy, math` the failure of one does not lose the other."""
    if not isinstance(node, ast.Import):
        return [node]
    return [ast.copy_location(ast.Import([name]), node) for name in node.names]
