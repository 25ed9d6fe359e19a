"""A student's work as cells of source code, whether it came as a .py file or a notebook."""

import json
import re
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from textwrap import dedent
from typing import Any

from minitext.core.errors import InputError
from minitext.core.files import decode

SUFFIXES = (".py", ".ipynb")
MAX_FILE_BYTES = 50_000_000  # notebooks carry their pictures
MAX_CODE_CHARACTERS = 500_000

# After any other %%magic, such as %%bash, the cell is not Python.
_NOT_PYTHON = re.compile(r"\s*%%(?!(?:time|capture|prun|writefile|file)\b)")


@dataclass(frozen=True)
class Code:
    """`labels` says how to refer to each cell. A .py file is one cell."""

    cells: tuple[str, ...]
    labels: tuple[str, ...]

    def locate(self, cell: int, line: int) -> str:
        """A place, and the student's own line there."""
        lines = self.cells[cell].split("\n")
        text = lines[line - 1].strip()[:200] if 0 < line <= len(lines) else ""
        return f"{self.labels[cell]}, line {line}: {text}"


def read_code_file(path: Path) -> Code:
    """The code of a .py or .ipynb file."""
    with path.open("rb") as file:
        return read_code(file.read(MAX_FILE_BYTES + 1), path.name)


def read_code(data: bytes, name: str) -> Code:
    r"""The code in a file's bytes. Its name tells whether it is a notebook.

    >>> read_code(b'{"cells": [{"cell_type": "code", "source": ["a = 1\\n", "a"]}]}', "n.ipynb")
    Code(cells=('a = 1\na',), labels=('n.ipynb, cell 1',))
    """
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{name} is over the limit of {MAX_FILE_BYTES:,} bytes")
    code = _notebook(data, name) if name.lower().endswith(".ipynb") else _script(data, name)
    if sum(map(len, code.cells)) > MAX_CODE_CHARACTERS:
        raise InputError(f"{name} has over {MAX_CODE_CHARACTERS:,} characters of code")
    return code


def _script(data: bytes, name: str) -> Code:
    try:
        source = decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        source = None
    if source is None or "\0" in source:
        raise InputError(f"{name} is not UTF-8 text, so Python cannot run it")
    if source.lstrip().startswith("{") and '"cell_type"' in source:
        raise InputError(f"{name} is a notebook under another name; rename it to end in .ipynb")
    return Code((source,), (name,))


def _notebook(data: bytes, name: str) -> Code:
    try:
        cells: Any = json.loads(decode(data, name))["cells"]
        sources = {
            f"{name}, cell {number}": dedent("".join(cell["source"]).replace("\r\n", "\n"))
            for number, cell in enumerate(cells, 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, TypeError, KeyError, RecursionError):
        raise InputError(f"{name} is not a Jupyter notebook, or is damaged") from None
    python = {label: source for label, source in sources.items() if not _NOT_PYTHON.match(source)}
    return Code(tuple(python.values()), tuple(python))
