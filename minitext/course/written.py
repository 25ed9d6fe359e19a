"""Written answers. Each stands under a heading such as `## Answer q1`, wherever that is."""

import json
import re
import textwrap
from collections.abc import Collection, Iterable
from contextlib import suppress

from minitext.course.plan import Question

TEXT_SUFFIXES = (".md", ".txt")
_HEADING = re.compile(r"(?im)^[ \t]*(?:[#*]+[ \t]*)+Answer[ \t]+(?:to[ \t]+)?(\w+)[*:. \t]*")
_QUESTION = re.compile(r"(?m)^(?:# )?Question \w+ \([\d.]+ points?\)")


def asked(name: str, question: Question) -> str:
    worth = f"{question.points:g} point{'s' * (question.points != 1)}"
    return f"Question {name} ({worth}). {question.text}".rstrip()


def heading(name: str) -> str:
    return f"## Answer {name}"


def place_in_script(name: str, question: Question) -> str:
    """The question as a comment, and a string to answer in. A raw string can hold LaTeX."""
    comment = textwrap.indent(textwrap.fill(asked(name, question), 96), "# ")
    return f'{comment}\nr"""\n{heading(name)}\n\n"""\n'


def texts_of(data: bytes, name: str) -> list[str]:
    """The whole of a file. Of a notebook, each cell with the plain text cells that follow it."""
    if not name.lower().endswith(".ipynb"):
        return [data.decode("utf-8-sig", "replace")]
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        texts, was_prose = [""], False
        for cell in json.loads(data)["cells"]:
            text, is_prose = "".join(cell["source"]), cell["cell_type"] != "code"
            if is_prose and was_prose and not text.startswith("#"):
                texts[-1] += "\n\n" + text
            else:
                texts.append(text)
            was_prose = is_prose
        return texts
    return []


def find_answers(texts: Iterable[str], questions: Collection[str]) -> dict[str, str]:
    r"""An answer runs to the next question or heading, or to the end of its string or text.

    >>> find_answers(["## Answer q1\nIt snowed.\n**Answer Q2:** Yes\n## Answer q3"], ["q1", "q2"])
    {'q1': 'It snowed.', 'q2': 'Yes'}
    """
    found: dict[str, dict[str, None]] = {}
    for text in texts:
        _, *pieces = _HEADING.split(text.replace("\r\n", "\n"))
        for name, rest in zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True):
            inside, _, after = _QUESTION.split(rest)[0].partition('"""')
            answer = inside.strip() or after.strip().partition("\n\n")[0]  # just below the quotes
            if name in questions and answer:
                found.setdefault(name, {})[answer] = None
    return {name: "\n\n".join(answers) for name, answers in found.items()}
