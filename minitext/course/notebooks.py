"""The assignments as Jupyter notebooks, woven from the same handouts and stubs."""

import ast
import json
import re
from collections.abc import Sequence

from minitext.core.errors import check_choice
from minitext.course import catalogue
from minitext.course.code import Code
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.feedback import explain, progress

_HEADING = re.compile(r"^(?=#{2,3} )", re.MULTILINE)
_STEP_HEADING = re.compile(r"### .*`(\w+)`")


def make_notebook(name: str, source: str | None = None) -> str:
    """Each step's section of the handout is followed by its stub and a cell that checks it."""
    steps = catalogue.assignment(name).steps
    opening, functions, closing = _take_apart(source or catalogue.stub(name), list(steps))
    cells, waiting = [], list(steps)
    for section in _HEADING.split(catalogue.handout(name)):
        heading = _STEP_HEADING.match(section)
        step = heading[1] if heading and heading[1] in waiting else None
        if step and len(waiting) == len(steps):
            cells += [("markdown", _HOW_TO), ("code", opening)]
        cells.append(("markdown", section))
        if step:
            waiting.remove(step)
            cells += [("code", functions[step]), ("code", f'check("{name}", In, "{step}")')]
            if not waiting:
                cells += [("code", f'check("{name}", In)'), ("markdown", _STUDY)]
                cells += [("code", closing), ("code", "study()")]
    blank_run: dict[str, object] = {"execution_count": None, "outputs": []}
    notebook = {
        "cells": [
            {"cell_type": kind, "id": f"cell-{number}", "metadata": {}}
            | {"source": text.strip("\n").splitlines(keepends=True)}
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
    "`check` cell below it. `In` is Jupyter's list of the cells that you have run."
)
_STUDY = "When every step passes, the next two cells perform the study with your own code."


def _take_apart(source: str, steps: list[str]) -> tuple[str, dict[str, str], str]:
    """What comes before the steps, each step with any helper just above it, and what follows."""
    lines, body = source.split("\n"), ast.parse(source).body
    nodes = {node.name: node for node in body if isinstance(node, ast.FunctionDef)}
    top = body[0].end_lineno if ast.get_docstring(ast.Module(body, [])) else 0
    cut: int | None = nodes[steps[0]].lineno - 1
    opening = "\n".join(["from minitext.course.notebooks import check", *lines[top:cut]])
    functions = {}
    for name in steps:
        functions[name] = "\n".join(lines[cut : nodes[name].end_lineno])
        cut = nodes[name].end_lineno
    return opening, functions, "\n".join(lines[cut:]).partition('if __name__ == "__main__"')[0]


def check(assignment: str, history: Sequence[str], step: str | None = None) -> None:
    """In a notebook: check one step, or all, as the cells that were run so far define them."""
    declared = catalogue.assignment(assignment)
    labels = tuple(f"In [{number}]" for number in range(len(history)))
    with Examiner(declared, Code(tuple(history), labels)) as examiner:
        if step:
            check_choice(step, "step", declared.steps)
            result = examiner.result(step)
        else:
            report = examiner.report()
            report.notes.clear()  # they may be about cells that have since been corrected
            print(progress(report), end="\n\n")
            result = report.first_unfinished or report.steps[-1]
    print(explain(result))
    if result.status in ("failed", "todo"):
        print(f"\nFor a hint, run: !minitext hint {result.name}")
