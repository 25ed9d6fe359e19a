"""What a student's file has built, and how to put it back as it was."""

import builtins
import dis
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

_MAX_OBJECTS = 50_000  # a loaded corpus is not worth remembering
_ATOMS = {str, int, float, bool, bytes, type(None), ModuleType}


@cache
def names_in(code: CodeType, operation: str) -> frozenset[str]:
    """The global names that compiled code would "LOAD" or "STORE", in any function within it."""
    wanted = (f"{operation}_GLOBAL", f"{operation}_NAME")
    names = {each.argval for each in dis.get_instructions(code) if each.opname in wanted}
    inner = (names_in(each, operation) for each in code.co_consts if isinstance(each, CodeType))
    return frozenset(names.union(*inner))


def reach(names: Iterable[str], namespace: dict[str, Any]) -> tuple[set[str], dict[int, Any]]:
    """All the global names, and all the objects by their ids, that these names can lead to."""
    found = set(names)
    objects: dict[int, Any] = {id(namespace): namespace}
    waiting = deque(namespace.get(name) for name in sorted(found))
    while waiting and len(objects) < _MAX_OBJECTS:
        item = waiting.popleft()
        if type(item) in _ATOMS or id(item) in objects:
            continue
        objects[id(item)] = item
        if isinstance(item, FunctionType) and item.__globals__ is namespace:
            new = names_in(item.__code__, "LOAD") - found
            found |= new
            waiting.extend(map(namespace.get, sorted(new)))
        with suppress(Exception):  # the student's classes may do anything when they are asked
            waiting.extend(_parts(item, namespace["__name__"]))
    del objects[id(namespace)]
    return found, objects


def _parts(item: Any, module: str) -> Iterator[Any]:
    if isinstance(item, (dict, list, tuple, set, deque)) and len(item) < _MAX_OBJECTS:
        yield from item.values() if isinstance(item, dict) else item
    elif isinstance(item, CellType):
        yield item.cell_contents
    elif isinstance(item, partial):
        yield from (item.func, item.args, item.keywords)
    elif isinstance(item, MethodType):
        yield from (item.__func__, item.__self__)
    if getattr(item, "__module__", None) != module:  # a library's insides are its own business
        return
    if isinstance(item, FunctionType):
        yield from (item.__defaults__, item.__kwdefaults__, item.__closure__)
    yield from vars(item).values() if isinstance(item, type) else (vars(item), type(item))


class Snapshot:
    """The contents of each container among some objects. They are put back in place, since the
    student's code may know one container by several names."""

    def __init__(self, objects: Iterable[Any]) -> None:
        self._saved = [(item, kept) for item in objects if (kept := _contents(item)) is not None]

    def changed(self) -> "Snapshot":
        """The part of this snapshot that no longer holds."""
        part = Snapshot(())
        part._saved = [
            (item, kept) for item, kept in self._saved if not _same(_contents(item), kept)
        ]
        return part

    def ids(self) -> set[int]:
        return {id(item) for item, _ in self._saved}

    def restore(self, swap: Callable[[Any], Any] | None = None) -> None:
        """`swap` may give another object in place of any that a container held."""
        for item, kept in self._saved:
            wanted = list(map(swap, kept)) if swap else kept
            if not _same(_contents(item), wanted):
                _refill(item, wanted)


def _contents(item: Any) -> list[Any] | None:
    if isinstance(item, (dict, list, set, deque)) and len(item) < _MAX_OBJECTS:
        return [*item, *item.values()] if isinstance(item, dict) else [*item]
    if isinstance(item, FunctionType):
        return list(item.__defaults__ or ())
    if isinstance(item, CellType):
        with suppress(ValueError):  # which an empty one raises
            return [item.cell_contents]
    return None


def _same(now: list[Any] | None, kept: list[Any]) -> bool:
    return now is not None and list(map(id, now)) == list(map(id, kept))


def _refill(item: Any, contents: list[Any]) -> None:
    if isinstance(item, FunctionType):
        item.__defaults__ = tuple(contents) or None
    elif isinstance(item, CellType):
        [item.cell_contents] = contents
    elif isinstance(item, dict):
        item.clear()
        for key, value in zip(contents, contents[len(contents) // 2 :], strict=False):
            item[key] = value
    else:
        item.clear()
        (item.update if isinstance(item, set) else item.extend)(contents)


class _OwnBuiltins:
    """After student code, `len` and the rest are Python's own again, since we need them too."""

    def __init__(self) -> None:
        self._builtins = vars(builtins)

    def __enter__(self) -> None:
        self._kept = self._builtins.copy()

    def __exit__(self, *_: object) -> None:
        self._builtins.update(self._kept)
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))


OWN_BUILTINS = _OwnBuiltins()


class Libraries:
    """The contents of every imported module, so that `math.sqrt = 0` in one step ends with it."""

    def __init__(self) -> None:
        self._saved: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
        self._depth, self._import, self._seen = 0, builtins.__import__, 0
        builtins.__import__ = self._import_and_remember
        self._remember()

    def _import_and_remember(self, *arguments: Any, **keywords: Any) -> Any:
        self._depth += 1
        try:
            return self._import(*arguments, **keywords)
        finally:
            self._depth -= 1
            if self._depth == 0 and sys.modules.__len__() != self._seen:
                self._remember()

    def _remember(self) -> None:
        self._seen = len(sys.modules)
        for name, module in list(sys.modules.items()):
            if name not in self._saved and name != "submission" and type(module) is ModuleType:
                self._saved[name] = vars(module), dict(vars(module))

    def adopt(self) -> None:
        """What the modules hold now is what they are to hold at the start of every step."""
        self._saved.clear()
        self._remember()

    def restore(self) -> None:
        for contents, kept in self._saved.values():
            contents.update(kept)
