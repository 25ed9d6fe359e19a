"""`%minitext COMMAND` in a notebook does what `minitext COMMAND` does in a terminal.

But `check` looks at the cells that were run, and `restore STEP` offers a step's empty function.
"""

import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from minitext.cli import run
from minitext.core.errors import InputError
from minitext.course import catalogue, notebooks
from minitext.course.weaving import stub_of
from minitext.course.workspace import assignment_with


def register(shell: Any) -> None:
    def minitext(line: str) -> None:
        try:
            _obey([word.strip("\"'") for word in shlex.split(line, posix=False)], shell)
        except (InputError, ValueError) as error:
            print(f"minitext: {error}", file=sys.stderr)

    minitext.__doc__ = __doc__
    shell.register_magic_function(minitext)


def _obey(words: list[str], shell: Any) -> None:
    command, *rest = words or [""]
    if command in ("check", "restore", "hint") and not any("." in word for word in rest):
        name, step = _meant(rest, shell)
        if command == "check":
            notebooks.check(name, [], step)
            return
        if command == "restore" and step:  # in a new cell, so that nothing is overwritten
            shell.set_next_input(stub_of(name, step))
            return
        if command == "restore":
            raise InputError(
                "name a step; or, for a whole fresh notebook: %minitext start fresh --notebooks"
            )
        words = ["hint", name, *filter(None, [step])]
    with suppress(SystemExit):  # as after --help
        run(words)


def _meant(words: list[str], shell: Any) -> tuple[str, str | None]:
    """The assignment and the step. The assignment may go unsaid, being the notebook's own."""
    if words and words[0] in catalogue.assignment_names():
        return words[0], words[1] if words[1:] else None
    own = catalogue.assignments_of(set(shell.user_ns))
    if not words:
        if not own:
            raise InputError("name an assignment, as in: %minitext check clustering")
        return own[0], None
    owners = [name for name in own if name in catalogue.assignments_with(words[0])]
    return owners[0] if owners else assignment_with(Path(), words[0]), words[0]
