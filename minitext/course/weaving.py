"""The assignments as Jupyter notebooks, woven from the same handouts and stubs."""

import ast
import json
import re
from base64 import b64encode

from minitext.core.errors import check_choice
from minitext.course import catalogue, written
from minitext.course.plan import Plan

_HEADING = re.compile(r"^(?=#{2,3} )", re.MULTILINE)
_STEP_HEADING = re.compile(r"### .*`(\w+)`")


def make_notebook(
    name: str, source: str | None = None, handout: str = "", plan: Plan | None = None
) -> str:
    """Each step's section of the handout is followed by its stub and a cell that checks it."""
    steps = catalogue.assignment(name).steps
    opening, functions, closing = _take_apart(source or catalogue.stub(name), list(steps))
    cells, waiting = [], list(steps)
    for section in _HEADING.split(_for_notebooks(handout or catalogue.handout(name), name)):
        heading = _STEP_HEADING.match(section)
        step = heading[1] if heading and heading[1] in waiting else None
        if step and len(waiting) == len(steps):
            cells += [("markdown", _HOW_TO), ("code", opening)]
        cells.append(("markdown", section))
        if step:
            waiting.remove(step)
            cells.append(("code", functions[step]))
            if plan is None or step in plan.points:
                cells.append(("code", f"%minitext check {name} {step}"))
            if not waiting:
                cells += [("code", f"%minitext check {name}"), ("markdown", _STUDY)]
                cells += [("code", closing), ("code", "found = study()")]
    for question in plan.written.items() if plan else ():
        cells += [
            ("markdown", written.asked(*question)),
            ("markdown", written.heading(question[0])),
        ]
    figures = catalogue.figures(name)
    blank_run: dict[str, object] = {"execution_count": None, "outputs": []}
    notebook = {
        "cells": [
            {"cell_type": kind, "id": f"cell-{number}", "metadata": {}}
            | _contents(text.strip("\n"), figures)
            | (blank_run if kind == "code" else {})
            for number, (kind, text) in enumerate(cells)
        ],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


_HOW_TO = (
    "Run the next cell first. Then, for each step, fill in the function, run its cell, and run the "
    "check below it. `%minitext hint STEP` gives a hint, and `%minitext restore STEP` gives you a "
    "step's empty function again. Save before you hand in: the saved file is what gets graded."
)
_STUDY = "When every step passes, the next two cells perform the study with your own code."


def _contents(text: str, figures: dict[str, bytes]) -> dict[str, object]:
    """A cell carries its own figures, so that the notebook can be moved."""
    attached = {
        path.removeprefix("figures/"): {"image/png": b64encode(data).decode()}
        for path, data in figures.items()
        if f"]({path})" in text
    }
    source = text.replace("](figures/", "](attachment:").splitlines(keepends=True)
    return {"source": source, "attachments": attached} if attached else {"source": source}


def _for_notebooks(handout: str, name: str) -> str:
    """Each command for a terminal becomes what does the same in a cell.

    >>> _for_notebooks("Run `python topics.py poems`, or `minitext hint`.", "topics")
    'Run `study("poems")`, or `%minitext hint`.'
    """

    def as_call(command: re.Match[str]) -> str:
        return f"`study({', '.join(map(json.dumps, command[1].split()))})`"

    handout = re.sub(rf"`python {name}\.py([^`]*)`", as_call, handout)
    return re.sub(r"`minitext(?=\s)", "`%minitext", handout)


def stub_of(name: str, step: str) -> str:
    """One step's function, as it was handed out."""
    steps = catalogue.assignment(name).steps
    check_choice(step, f"{name} step", steps)
    return _take_apart(catalogue.stub(name), list(steps))[1][step].strip("\n")


def _take_apart(source: str, steps: list[str]) -> tuple[str, dict[str, str], str]:
    """What comes before the steps, each step with any helper just above it, and what follows."""
    lines, body = source.split("\n"), ast.parse(source).body
    nodes = {node.name: node for node in body if isinstance(node, ast.FunctionDef)}
    top = body[0].end_lineno if ast.get_docstring(ast.Module(body, [])) else 0
    cut: int | None = nodes[steps[0]].lineno - 1
    opening = "\n".join(["%load_ext minitext", *lines[top:cut]])
    functions = {}
    for name in steps:
        functions[name] = "\n".join(lines[cut : nodes[name].end_lineno])
        cut = nodes[name].end_lineno
    return opening, functions, "\n".join(lines[cut:]).partition('if __name__ == "__main__"')[0]
