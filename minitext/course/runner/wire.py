"""Values cross between the two processes as JSON, so that reading one can never run code."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

MAX_SIZE = 300_000  # items and characters in one value
_MAX_DEPTH = 20
_FLAT = {float, str, int}


class TooLarge(Exception):
    """A value is far larger, or more deeply nested, than any right answer."""


class Opaque:
    """Stands for a value that is not plain data, such as a function."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<a {self.kind}>"


def encode(value: object) -> Any:
    """JSON's own types stay. The rest become {"tag": contents}; arrays and iterators, lists."""
    room = MAX_SIZE

    def convert(item: Any, depth: int) -> Any:
        nonlocal room
        room -= len(item) + 1 if isinstance(item, str) else 1
        if room < 0 or depth > _MAX_DEPTH or (isinstance(item, int) and item.bit_length() > 9000):
            raise TooLarge
        if hasattr(item, "tolist") and not isinstance(item, type):  # NumPy's arrays and numbers
            plain = item.tolist()  # which leaves a longdouble as it is
            return convert(item.real.__float__() if type(plain) is type(item) else plain, depth + 1)
        if item is None or isinstance(item, (str, float, int)):
            return item
        if type(item) is list and len(item) > 20 and set(map(type, item)) <= _FLAT:
            room -= len(item)  # a long row of numbers or words is not worth a call for each
            return item[:]
        if isinstance(item, list):
            return [convert(part, depth + 1) for part in item]
        if isinstance(item, Mapping):
            return {"dict": [convert(list(item), depth), convert(list(item.values()), depth)]}
        if isinstance(item, Fraction):
            return {"fraction": convert([item.numerator, item.denominator], depth)}
        if isinstance(item, complex) and abs(item.imag) < 1e-6:  # as from numpy.linalg.eig
            return item.real
        if isinstance(item, type | bytes | complex):
            return {"opaque": type(item).__name__}
        if isinstance(item, Iterable):
            parts = [convert(part, depth + 1) for part in item]
            if isinstance(item, (set, frozenset)):
                return {"set": parts}
            return {"tuple": parts} if isinstance(item, tuple) else parts
        return float(item) if hasattr(item, "__float__") else {"opaque": type(item).__name__}

    converted = convert(value, 0)
    if room < 0:
        raise TooLarge
    return converted


def decode(data: Any) -> Any:
    """The value that `encode` was given, in built-in types."""
    if isinstance(data, list):
        return [decode(part) if isinstance(part, (list, dict)) else part for part in data]
    if not isinstance(data, dict):
        return data
    [(tag, contents)] = data.items()
    parts = decode(contents)
    try:
        return _BUILDERS[tag](parts)
    except TypeError:  # a key of a type that became a list
        return Opaque(tag)


_BUILDERS: dict[str, Any] = {
    "dict": lambda parts: dict(zip(*parts, strict=True)),
    "set": set,
    "tuple": tuple,
    "fraction": lambda parts: Fraction(int(parts[0]), int(parts[1])),
    "opaque": lambda kind: Opaque(str(kind)),
}
