"""A student's work as cells of source code, whether it came as a .py file or a notebook."""

import ast
import json
import re
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from minitext.core.errors import InputError
from minitext.core.files import decode
from minitext.course.ipython_syntax import as_python, is_written_to_file

SUFFIXES = (".py", ".ipynb")
MAX_FILE_BYTES = 50_000_000  # notebooks carry their pictures
MAX_CODE_CHARACTERS = 500_000


@dataclass(frozen=True)
class Code:
    """`labels` says how to refer to each cell. A .py file is one cell."""

    cells: tuple[str, ...]
    labels: tuple[str, ...]
    is_notebook: bool = False

    @classmethod
    def of_notebook(cls, cells: Mapping[str, str]) -> "Code":
        """From each code cell's label and what was typed in it."""
        python = {label: as_python(source) for label, source in cells.items()}
        # Jupyter does not run what it writes to a file, so any other definition outranks that.
        order = sorted(python, key=lambda label: not is_written_to_file(cells[label]))
        return cls(tuple(python[label] for label in order), tuple(order), is_notebook=True)

    def place(self, at: Sequence[int]) -> str:
        """Where [cell, line] is, or "" if there is no such place."""
        with suppress(TypeError, LookupError):
            return f"{self.labels[at[0]]}, line {at[1]:d}"
        return ""

    def line(self, at: Sequence[int]) -> str:
        """The student's own line there."""
        with suppress(TypeError, LookupError):
            return self.cells[at[0]].split("\n")[at[1] - 1].strip()[:200]
        return ""

    def locate(self, at: Sequence[int]) -> str:
        """Both."""
        return f"{self.place(at)}: {self.line(at)}" if self.place(at) else ""

    def functions(self) -> list[ast.FunctionDef]:
        """The outermost functions that can be read, even in a file that cannot be as a whole."""
        found = []
        for cell in self.cells:
            whole = _statements(cell)
            pieces = map(_statements, re.split(r"(?m)^(?=def )", cell)) if not whole else [whole]
            found += [
                each for piece in pieces for each in piece if isinstance(each, ast.FunctionDef)
            ]
        return found

    def defined_names(self) -> set[str]:
        """What it seems to define. This tells which assignment it is for, and never a mark."""
        found = re.findall(r"(?m)\bdef\s+(\w+)|^(\w+)\s*=", "\n".join(self.cells))
        return {function or variable for function, variable in found}


def _statements(source: str) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(source)
        ast.unparse(tree)  # what is nested too deeply to walk is as good as unreadable
        return tree.body
    return []


def read_code_file(path: Path) -> Code:
    """The code of a .py or .ipynb file."""
    with path.open("rb") as file:
        return read_code(file.read(MAX_FILE_BYTES + 1), path.name)


def read_code(data: bytes, name: str) -> Code:
    r"""The code in a file's bytes. Its name tells whether it is a notebook.

    >>> read_code(b'{"cells": [{"cell_type": "code", "source": ["a = 1\\n", "a"]}]}', "n.ipynb")
    Code(cells=('a = 1\na',), labels=('n.ipynb, cell 1',), is_notebook=True)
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
        raise InputError(f"{name} is not UTF-8 text, so Python cannot run it; save it as UTF-8")
    if source.lstrip().startswith("{") and '"cell_type"' in source:
        raise InputError(f"{name} is a notebook under another name; rename it to end in .ipynb")
    return Code((source,), (name,))


def _notebook(data: bytes, name: str) -> Code:
    try:
        cells: Any = json.loads(decode(data, name))["cells"]
        sources = {
            f"{name}, cell {number}": "".join(cell["source"]).replace("\r\n", "\n")
            for number, cell in enumerate(cells, 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, TypeError, KeyError, RecursionError):
        raise InputError(f"{name} is not a Jupyter notebook, or is damaged") from None
    return Code.of_notebook(sources)
