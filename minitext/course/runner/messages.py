"""All that the judge and the runner say to each other, as one line of JSON each."""

import json
from typing import Any, NamedTuple, get_origin


class Setup(NamedTuple):
    """To the runner, first: run this file, but for the statements whose numbers are in `skip`."""

    cells: list[str]
    is_notebook: bool
    steps: list[str]
    skip: list[int]
    numpy_folder: str
    call_seconds: float
    step_seconds: float
    idle_seconds: float
    megabytes: int


class Started(NamedTuple):
    """The runner is up. Whatever goes wrong from now on is the doing of the student's code."""


class Running(NamedTuple):
    """The statement that is about to run, in case the runner does not live to say more."""

    number: int
    at: list[int]  # a place is [cell, line]


class Problem(NamedTuple):
    """There is no result. `kind` is one word; see `diagnosis`."""

    kind: str
    text: str = ""
    at: list[int] = []
    printed: str = ""
    printed_size: int = 0


class SetAside(NamedTuple):
    """The statement that was `Running` did not finish."""

    kind: str
    text: str


class Loaded(NamedTuple):
    """The file has run. `definitions` has the places where each function is defined."""

    definitions: dict[str, list[list[int]]]
    unreadable: list[list[Any]]  # [cell, line, message, function]


class Prepare(NamedTuple):
    """To the runner: put all back as the file left it, and get one function ready.

    `undo` is how many of the file's later changes to take back. The steps in `replace` are to be
    answered by the judge, as `arrays` if that is set.
    """

    function: str
    undo: int = 0
    replace: list[str] = []
    arrays: bool = False


class Prepared(NamedTuple):
    """`undone` has [cell, line, the name that it hid or ""] for each change that was taken back."""

    undone: list[list[Any]]


class Survey(NamedTuple):
    """To the runner: what does this function depend on?"""

    function: str


class Surveyed(NamedTuple):
    """The steps that it calls, those of them that call it back, and the `undo`s worth trying."""

    calls: list[str] = []
    called_back: list[str] = []
    undos: list[int] = []
    has_numpy: bool = False


class Call(NamedTuple):
    """To the runner: call the prepared function. Values are in the form of `wire.encode`."""

    arguments: list[Any]
    repeats: int
    seed: int


class Called(NamedTuple):
    """For each repeat, [the result, the arguments if they changed]; and the time that all took."""

    tries: list[Any]
    seconds: float
    printed: str
    printed_size: int
    showed_plot: bool


class Question(NamedTuple):
    """The student's code has called a replaced step, with [arguments, keywords]."""

    step: str
    given: list[Any]


class Answer(NamedTuple):
    """To the runner: [the result, the arguments that it changed], or why there is none."""

    result: list[Any]
    error: str = ""


Message = (
    Setup | Started | Running | Problem | SetAside | Loaded | Prepare | Prepared
    | Survey | Surveyed | Call | Called | Question | Answer
)  # fmt: skip
_KINDS: dict[str, Any] = {kind.__name__: kind for kind in Message.__args__}


def to_line(message: Message) -> bytes:
    return json.dumps([type(message).__name__, *message]).encode() + b"\n"


def from_line(line: bytes) -> Message:
    """Student code shares the runner's process, so the form of a message is not taken on trust.

    >>> from_line(to_line(Survey("upgma")))
    Survey(function='upgma')
    """
    name, *fields = json.loads(line)
    message: Message = _KINDS[name](*fields)
    for value, form in zip(message, _KINDS[name].__annotations__.values(), strict=True):
        if not isinstance(value, (int, float) if form is float else get_origin(form) or form):
            raise TypeError(name)
    return message
