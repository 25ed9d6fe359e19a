"""A notebook's cell becomes the Python that Jupyter would run, with every line in its place."""

import ast
import re
import warnings
from textwrap import dedent

_CELL_MAGIC = re.compile(r"(\s*)%%(\w*).*")
_RUNS_ITS_BODY = ("time", "capture", "prun", "writefile", "file")
_COMMANDS = "cat|cd|conda|cp|dir|env|less|ls|man|matplotlib|mkdir|mv|pip|pwd|rm|rmdir|run|who|whos"
# Each is tried only on a line that Python itself cannot read.
_REWRITES = [
    (re.compile(pattern), python)
    for pattern, python in [
        (r"(\s*(?:[\w, ]+=\s*)?)%(?:time|prun)\s+(.+)", r"\1\2"),
        (r"(\s*[\w, ]+=\s*)[!%].*", r"\1[]"),
        (rf"(\s*)(?:[!%?].*|[\w.*]+\?\??\s*|(?:{_COMMANDS})\s+[^=(\s].*)", r"\1pass"),
    ]
]
_PROMPT = re.compile(r"(?m)^(?:>>>|\.\.\.)(?: |$)")


def as_python(cell: str) -> str:
    r"""Shell commands, help and magics do nothing, but for the Python that a magic would run.

    >>> as_python("%%time\n%time x = 1\nfiles = !ls\nlen?")
    '\nx = 1\nfiles = []\npass'
    """
    cell = dedent(cell)
    while magic := _CELL_MAGIC.match(cell):
        if magic[2] not in _RUNS_ITS_BODY:  # such as %%bash
            return ""
        cell = magic[1] + cell[magic.end() :]
    lines = (_PROMPT.sub("", cell) if re.search("(?m)^>>> ", cell) else cell).split("\n")
    for _ in range(min(len(lines), 200)):
        number = _unreadable_line(lines)
        fitting = (rule.fullmatch(lines[number]) for rule, _ in _REWRITES if number >= 0)
        rewritten = [m.expand(new) for m, (_, new) in zip(fitting, _REWRITES, strict=False) if m]
        if not rewritten:
            break
        lines[number] = rewritten[0]
    return "\n".join(lines)


def is_written_to_file(cell: str) -> bool:
    """True for a %%writefile cell."""
    return bool(re.match(r"\s*%%(?:write)?file\b", cell))


def _unreadable_line(lines: list[str]) -> int:
    """The position of the first line that Python cannot read, or -1."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # as about "\d" in a string
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 0, len(lines)) - 1
    except (ValueError, RecursionError, MemoryError):
        pass
    return -1
