"""Ways to spoil a solution, and to grade the result."""

import ast
import csv
import io
import json
import zipfile

from minitext.course import catalogue
from minitext.course.code import Code
from minitext.course.judge.examiner import Examiner
from minitext.course.judge.sandbox import Limits

NAMES = catalogue.assignment_names()
QUICK = Limits(call_seconds=0.5, idle_seconds=0.5)


def solution(name="clustering"):
    return (catalogue.SOLUTIONS / f"{name}.py").read_text(encoding="utf-8")


def body_span(source, step):
    """The lines of a step's body, after its docstring."""
    [node] = [n for n in ast.parse(source).body if getattr(n, "name", "") == step]
    return slice(node.body[0].end_lineno, node.end_lineno)


def with_body(step, body, source=None):
    source = source or solution()
    lines = source.split("\n")
    lines[body_span(source, step)] = [f"    {line}" for line in body.split("\n")]
    return "\n".join(lines)


def patched(source, step, old, new):
    lines, span = source.split("\n"), body_span(source, step)
    body = "\n".join(lines[span])
    assert old in body
    lines[span] = [body.replace(old, new)]
    return "\n".join(lines)


def examine(source, name="clustering", limits=QUICK, seed=0):
    return Examiner(catalogue.assignment(name), Code((source,), (f"{name}.py",)), seed, limits)


def report_on(source, name="clustering", **options):
    with examine(source, name, **options) as examiner:
        return examiner.report()


def lost(report):
    return {step.name: step.failure for step in report.steps if step.failure}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def grades_in(out):
    with open(out / "grades.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


RIGHT, STUB = solution(), catalogue.stub("clustering")
NINE = with_body("upgma", "return []")


def notebook_of(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})
