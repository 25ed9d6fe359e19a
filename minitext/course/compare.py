"""Fair comparison of answers: any container, any kind of number, and a tolerance."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from numbers import Real
from typing import Any

TOLERANCE = 1e-6


class Wrong(Exception):
    """A judge's verdict, in words for the student."""


def require(condition: object, complaint: str) -> None:
    """In a judge: the answer is wrong, for this reason, unless the condition holds."""
    if not condition:
        raise Wrong(complaint)


def brief(value: object, width: int = 300) -> str:
    """A value as Python shows it, cut short if it is long."""
    text = repr(value)
    return text if len(text) <= width else text[: width - 4] + " ..."


def difference(got: Any, expected: Any, name: str = "the result") -> str:
    """The first place where the two differ, or "" if they agree.

    >>> difference([[1, 2.0000000001]], ((1, 2),))
    ''
    >>> difference({"a": [1, 3]}, {"a": [1, 2]})
    "the result['a'][1] should be 2, not 3"
    """
    if type(got) is type(expected) in (list, dict, float) and _is_equal(got, expected):
        return ""
    # Frequencies and covariances are tiny, and a fixed tolerance would let any of them pass.
    scale = _largest(expected)
    return _difference(
        got, expected, name, TOLERANCE * (min(1, 100 * scale) if scale > 1e-9 else 1)
    )


def _is_equal(got: object, expected: object) -> bool:
    with suppress(ValueError):  # which an array within them raises
        return got == expected
    return False


def _largest(value: object) -> float:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        return max(map(_largest, value), default=0)
    return abs(value) if isinstance(value, (float, int, Fraction)) else 0  # type: ignore[return-value]


def _difference(got: Any, expected: Any, place: str, slack: float) -> str:
    if isinstance(expected, Mapping):
        if not isinstance(got, Mapping):
            return f"{place} should be a dictionary, not {brief(got, 60)}"
        if lacking := [key for key in expected if key not in got]:
            return f"{place} lacks the key {lacking[0]!r}"
        if extra := [key for key in got if key not in expected]:
            return f"{place} should not have the key {brief(extra[0], 60)}"
        keys: Iterable[Any] = expected
    elif isinstance(expected, (list, tuple)):
        if not isinstance(got, (list, tuple)):
            return f"{place} should be a {type(expected).__name__}, not {brief(got, 60)}"
        if len(got) != len(expected):
            return f"{place} should have length {len(expected)}, not {len(got)}"
        keys = range(len(expected))
    else:
        agree = _close(got, expected, slack) if isinstance(expected, Real) else got == expected
        return "" if agree else f"{place} should be {brief(expected, 60)}, not {brief(got, 60)}"
    found = (_difference(got[key], expected[key], f"{place}[{key!r}]", slack) for key in keys)
    return next(filter(None, found), "")


def _close(got: object, expected: Real, slack: float) -> bool:
    # Past this size a number cannot be turned into a float, and is certainly wrong.
    if not isinstance(got, Real) or not -1e300 < got < 1e300:  # type: ignore[operator]
        return False
    return math.isclose(got, expected, rel_tol=TOLERANCE, abs_tol=slack)


def alike(got: object, expected: object) -> bool:
    """Whether there is no `difference`."""
    return not difference(got, expected)


def require_same(got: object, expected: object, name: str = "the result") -> None:
    """In a judge: the answer is wrong if there is a `difference`."""
    require(not (found := difference(got, expected, name)), found)


def require_same_items(got: Any, expected: Iterable[Hashable], name: str = "the result") -> None:
    """In a judge: the same items as often, in any order."""
    require(isinstance(got, (list, tuple, set)), f"{name} should be a list, not {brief(got, 60)}")
    have, want = Counter(got), Counter(list(expected))
    for item in want - have:
        raise Wrong(f"{name} lacks {item!r}")
    for item in have - want:
        raise Wrong(f"{name} has {brief(item, 60)} {'too often' if want[item] else 'in it'}")


def require_chances(seen: list[Any], chances: Mapping[Any, float], what: str) -> None:
    """In a judge: each outcome came about as often as its chance says.

    By Chernoff's bound, a share q of n fair tries strays this far from its chance p with a
    probability under 2 exp(-n KL(q, p)). At n KL > 25 that is 3e-11, so even 10,000 such
    comparisons fail a right answer less than once in a million runs.
    """
    tally = Counter(seen)  # what should never happen is the clearest complaint, so it comes first
    for outcome in sorted([*tally, *chances], key=lambda each: chances.get(each, 0) > 0):
        share, chance = tally[outcome] / len(seen), float(chances.get(outcome, 0))
        pairs = [(share, chance), (1 - share, 1 - chance)]
        divergence = sum(q * math.log(q / p) if p > 0 else math.inf for q, p in pairs if q > 0)
        require(
            len(seen) * divergence <= 25,
            f"in {len(seen):,} tries, {what} {brief(outcome, 100)} {share:.0%} of the time, "
            f"where it should {f'be {chance:.0%}' if chance else 'never happen'}",
        )
