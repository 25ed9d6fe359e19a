"""Run a student's file once, as Python would import it, and start every step from that state.

Each statement's changes to what stood before it are recorded. If a step fails, the judge can have
those taken back, so that an experiment such as `sum = 0` costs nothing.
"""

import __future__

import ast
import builtins
import sys
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, NamedTuple

from .messages import Loaded, Problem, Surveyed
from .parsing import Statement, Unreadable, parse
from .problems import CELL, describe
from .state import OWN_BUILTINS, Libraries, Snapshot, names_in, reach

_MAX_UNDOS = 6
_NOTHING: Any = object()


class _Change(NamedTuple):
    """What a statement replaced: the earlier values of names, and contents of containers."""

    at: list[int]
    earlier: dict[str, Any]
    contents: Snapshot


class Program:
    """A student's cells, as one module."""

    def __init__(self, cells: list[str], steps: list[str]) -> None:
        parts, self._steps = parse(cells, steps), steps
        self.statements = [part for part in parts if isinstance(part, Statement)]
        self._unreadable = [part for part in parts if isinstance(part, Unreadable)]
        self._libraries = Libraries()
        module = sys.modules["submission"] = ModuleType("submission")
        self.namespace: dict[str, Any] = vars(module)
        self.namespace["__file__"] = "submission.py"
        self._hidings: list[_Change] = []  # a function or module gave way to something else
        self._changes: list[_Change] = []
        self._definitions: dict[str, list[list[int]]] = {}
        self._missing: dict[str, Problem] = {}  # why a name that should exist does not

    def run(self, statement: Statement) -> Problem | None:
        """Run one top-level statement. Gives its problem, if it does not finish."""
        node, at, problem = statement.node, statement.at, None
        # Annotations are left unevaluated, so that a mistake in one costs nothing.
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module([node], []), f"{CELL}{statement.cell}>", "exec", flags)
        before = dict(self.namespace)
        used = () if statement.is_definition else names_in(code, "LOAD")
        contents = Snapshot(reach(used, self.namespace)[1].values())
        try:
            with OWN_BUILTINS:
                exec(code, self.namespace)
        except BaseException as error:
            problem = self.describe(error)
            self.explain_absence(statement, problem)
        if isinstance(node, ast.FunctionDef) and not problem:
            self._definitions.setdefault(node.name, []).append(at)
        if not statement.is_definition or statement.is_stub:
            self._record(statement, before, contents.changed())
        return problem

    def explain_absence(self, statement: Statement, problem: Problem) -> None:
        """If a name that this statement would have set is missed later, that is the reason."""
        self._missing |= dict.fromkeys(statement.names_set(), problem)

    def _record(self, statement: Statement, before: dict[str, Any], contents: Snapshot) -> None:
        hidden, replaced = {}, {}
        for name in before.keys() | self.namespace.keys():
            was = before.get(name, vars(builtins).get(name, _NOTHING))
            now = self.namespace.get(name, _NOTHING)
            if was is _NOTHING or was is now or name.startswith("__"):
                continue
            if statement.is_stub or (_is_code(was) and not _is_code(now)):
                hidden[name] = was
            else:
                replaced[name] = was
        if hidden:
            self._hidings.append(_Change(statement.at, hidden, Snapshot(())))
        if replaced or contents.ids():
            self._changes.append(_Change(statement.at, replaced, contents))

    def finish(self) -> Loaded:
        """The file has run: remember the state that it left."""
        for part in self._unreadable:
            self._missing[part.function] = Problem("syntax", part.message, [part.cell, part.line])
        for statement in self.statements:
            if statement.is_main_block:
                for name in statement.names_set():
                    self._missing.setdefault(name, Problem("main", name, statement.at))
        self._libraries.adopt()
        self._objects = reach(self.namespace.keys() - {"__builtins__"}, self.namespace)[1]
        self._state = Snapshot([self.namespace, *self._objects.values()])
        return Loaded(self._definitions, [list(part) for part in self._unreadable])

    def prepare(
        self, function: str, undo: int, stand_ins: Mapping[str, Callable[..., Any]]
    ) -> list[list[Any]]:
        """See `Prepare`. Gives what was taken back of all that the function can reach."""
        self._libraries.restore()
        self._state.restore()
        if broken := {
            id(self.namespace[name]): each
            for name, each in stand_ins.items()
            if callable(self.namespace.get(name))
        }:  # also where the student keeps them under other names
            self._state.restore(lambda value: broken.get(id(value), value))
        for item in self._objects.values():
            if type(item).__name__ == "_lru_cache_wrapper":
                item.cache_clear()
        undone: list[list[Any]] = []
        if undo:
            self._take_back(self._hidings)
            names, changes = self._depends(function)
            undone += [[*h.at, name] for h in self._hidings for name in h.earlier if name in names]
            undone += [
                [*change.at, ""] for change in self._take_back(changes[len(changes) - undo + 1 :])
            ]
        self.namespace.update(stand_ins)
        return undone

    def survey(self, function: str) -> Surveyed:
        """What the judge needs to know of a failing function, to be fair to it."""
        hiding = bool(self.prepare(function, 1, {}))
        changes = min(len(self._depends(function)[1]), _MAX_UNDOS)
        calls = self._calls(function)
        called_back = [step for step in calls if function in self._calls(step)]
        undos = list(range(1 if hiding else 2, changes + 2))
        return Surveyed(calls, called_back, undos, "numpy" in sys.modules)

    def absence(self, function: str) -> Problem | None:
        """Why there is no such function, if there is none."""
        if function in self.namespace:
            return None
        return self._missing.get(function, Problem("absent"))

    def describe(self, error: BaseException) -> Problem:
        """What went wrong. For a missing name, what went wrong with the line that was to set it."""
        if isinstance(error, NameError):
            for name in (getattr(error, "name", None), "*"):  # as in `from library import *`
                if name in self._missing:
                    return self._missing[name]
        return describe(error)

    def _take_back(self, changes: list[_Change]) -> list[_Change]:
        for change in reversed(changes):
            self.namespace.update(change.earlier)
            change.contents.restore()
        return changes

    def _depends(self, function: str) -> tuple[set[str], list[_Change]]:
        names, objects = reach([function], self.namespace)
        return names, [
            change
            for change in self._changes
            if names & change.earlier.keys() or change.contents.ids() & objects.keys()
        ]

    def _calls(self, function: str) -> list[str]:
        names, objects = reach([function], self.namespace)
        return [
            step
            for step in self._steps
            if step != function and (step in names or id(self.namespace.get(step)) in objects)
        ]


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)
