"""Honest answers to `clustering`, and the ways in which a copy is disguised."""

import ast
import random
from pathlib import Path

COURSE = Path(__file__).parents[1] / "course"
HONEST = {
    path.name.partition(".")[0]: path.read_text(encoding="utf-8")
    for path in sorted(COURSE.glob("grade/honest_answers/*.py.txt"))
}
HONEST["second"] = (COURSE / "second_answers/clustering.py").read_text(encoding="utf-8")


def renamed(source):
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    for node in nodes:
        field = {ast.Name: "id", ast.arg: "arg"}.get(type(node))
        if field and getattr(node, field) in own:
            setattr(node, field, f"my_{getattr(node, field)[::-1]}")
    return ast.unparse(tree)


def reordered(source):
    body = ast.parse(source).body
    functions = [node for node in body if isinstance(node, ast.FunctionDef)]
    random.Random(0).shuffle(functions)
    return "\n\n".join(map(ast.unparse, [n for n in body if n not in functions] + functions))


def commented(source):
    lines = ast.unparse(ast.parse(source)).split("\n")
    return "\n".join(f"# step {n}, my own idea\n{line}" for n, line in enumerate(lines))


DISGUISES = {
    "renamed": renamed,
    "reordered": reordered,
    "commented": commented,
    "all three": lambda source: commented(reordered(renamed(source))),
}
