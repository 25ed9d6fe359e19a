"""The one error that minitext raises on purpose, and the checks that many modules share."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from numbers import Integral


class InputError(ValueError):
    """The input cannot give a meaningful answer. The message names the cause.

    `option` names the keyword argument that would mend it, if there is one.
    """

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option


def check_count(value: int, what: str, least: int = 1) -> None:
    """Refuse anything but a whole number of at least `least`."""
    if not isinstance(value, Integral) or value < least:
        raise InputError(f"{what} must be a whole number of at least {least}, not {value!r}")


def check_choice(value: str, what: str, choices: Collection[str]) -> None:
    """Refuse a name that is not one of `choices`."""
    if value not in choices:
        raise InputError(f"there is no {what} {value!r}; choose from {', '.join(choices)}")


def check_text(text: str) -> None:
    """Refuse anything but one string, such as a list of them."""
    if not isinstance(text, str):
        raise InputError(f"expected one string but got a {type(text).__name__}")


def check_not_string(values: Iterable[object], what: str) -> None:
    """Refuse a lone string, which a loop would quietly take for a list of letters."""
    if isinstance(values, (str, bytes)):
        raise InputError(f"expected a list of {what} but got a single string; put it in a list")


def check_size(documents: int, limit: int, job: str) -> None:
    """Refuse work that grows with the square of the documents, before any of it is done."""
    if documents > limit:
        raise InputError(
            f"{job} is limited to {limit:,} documents, and there are {documents:,}; "
            "use fewer or longer ones"
        )
