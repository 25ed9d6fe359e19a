"""Build a fresh module that holds one function and whatever it needs."""

import __future__

import ast
import sys
from collections.abc import Callable, Mapping
from types import FrameType, ModuleType
from typing import Any

from .guard import Forbidden
from .parsing import Statement, Unreadable, parse
from .selection import SELECTIONS, Dependencies

Problem = dict[str, Any]
_CELL = "<cell "


class Program:
    """A student's cells, parsed once and loaded anew for each step."""

    def __init__(self, cells: list[str], steps: list[str]) -> None:
        self._parts, self._steps = parse(cells, steps), steps
        statements = [part for part in self._parts if isinstance(part, Statement)]
        self._dependencies = Dependencies(statements, steps)
        self.unreadable = [part for part in self._parts if isinstance(part, Unreadable)]
        self.namespace: dict[str, Any] = {}
        self.missing: dict[str, Problem] = {}  # why a name that should exist does not

    def survey(self, function: str) -> dict[str, Any]:
        """What the parent needs to know of a function, to judge it fairly."""
        chosen, names = self._dependencies.of(function)
        called = [step for step in self._steps if step in names and step != function]
        return {
            "calls": called,
            "called_back": [s for s in called if function in self._dependencies.of(s)[1]],
            "selections": [
                s for s in SELECTIONS if self._dependencies.of(function, (), s)[0] != chosen
            ],
            "hidden": [
                [name, part.cell, part.node.lineno]
                for part in self._parts
                if isinstance(part, Statement)
                for name in sorted(self._dependencies.hides.get(part.node, set()) & names)
            ],
        }

    def load(
        self, function: str, stand_ins: Mapping[str, Callable[..., Any]], selection: str
    ) -> None:
        """Run what the function needs."""
        module = sys.modules["submission"] = ModuleType("submission")
        self.namespace, self.missing = vars(module), {}
        self.namespace.update(stand_ins, __file__="submission.py")
        chosen, _ = self._dependencies.of(function, stand_ins, selection)
        for part in self._parts:
            if isinstance(part, Unreadable):
                self.namespace.pop(part.function, None)
                where = [part.cell, part.line]
                self.missing[part.function] = {"kind": "syntax", "text": part.message, "at": where}
            elif part.node in chosen:
                self._run(part)
            self.namespace.update(stand_ins)

    def _run(self, statement: Statement) -> None:
        tree, label = ast.Module([statement.node], []), f"{_CELL}{statement.cell}>"
        try:
            # Annotations are left unevaluated, so that a mistake in one costs nothing.
            exec(compile(tree, label, "exec", __future__.annotations.compiler_flag), self.namespace)
        except BaseException as error:
            problem = self.describe(error)
            self.missing |= dict.fromkeys(self._dependencies.provides[statement.node], problem)

    def describe(self, error: BaseException) -> Problem:
        """What went wrong, and on which of the student's own lines."""
        if isinstance(error, NameError):
            # `*` is what `from library import *` provides.
            for name in (getattr(error, "name", None), "*"):
                if name in self.missing:
                    return self.missing[name]
        at, link = None, error.__traceback__
        while link:
            if (cell := _cell_of(link.tb_frame)) is not None:
                at = [cell, link.tb_lineno]
            link = link.tb_next
        kind = next((name for each, name in _KINDS if isinstance(error, each)), "exception")
        text = str(getattr(error, "name", "") if kind == "import" else error)[:300]
        if kind == "exception":
            text = f"{type(error).__name__}: {text}" if text else type(error).__name__
        return {"kind": kind, "text": text, "at": at}


_KINDS = [
    (NotImplementedError, "todo"),
    (Forbidden, "forbidden"),
    (ModuleNotFoundError, "import"),
    (MemoryError, "memory"),
    (RecursionError, "recursion"),
    (SystemExit, "exit"),
]


def running_line(frame: FrameType | None) -> list[int] | None:
    """The cell and line that the student's outermost running function has reached."""
    place = None
    while frame:
        if (cell := _cell_of(frame)) is not None:
            place = [cell, frame.f_lineno or frame.f_code.co_firstlineno]
        frame = frame.f_back
    return place


def _cell_of(frame: FrameType) -> int | None:
    name = frame.f_code.co_filename
    return int(name[len(_CELL) : -1]) if name.startswith(_CELL) else None
