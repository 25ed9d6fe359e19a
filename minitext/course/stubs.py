"""`python -m minitext.course.stubs` generates the stubs in exercises/, and docs/steps.md."""

import ast
from collections.abc import Collection, Mapping

from minitext.core.errors import InputError
from minitext.core.files import read_text, write_keeping_copy, write_whole
from minitext.course import catalogue

STEP_TABLE = catalogue.SOLUTIONS.parent / "docs" / "steps.md"
_TABLE_NOTE = (
    "Generated from the declarations by `python -m minitext.course.stubs`. With `import minitext as"
    " mt`,\n`help(mt.upgma)` gives a call's formula and a worked example."
)


def make_stub(solution: str, steps: Collection[str]) -> str:
    r'''Empty each step's body but for its docstring. All else is handed out as it is.

    >>> print(make_stub('def twice(x):\n    """Return 2x."""\n    return 2 * x', ["twice"]))
    def twice(x):
        """Return 2x."""
        raise NotImplementedError
    '''
    return with_bodies(solution, dict.fromkeys(steps, ["raise NotImplementedError"]))


def with_bodies(source: str, bodies: Mapping[str, list[str]]) -> str:
    """The source with these lines under the docstrings of these functions."""
    lines = source.split("\n")
    functions = {f.name: f for f in ast.parse(source).body if isinstance(f, ast.FunctionDef)}
    for name in bodies:
        if name not in functions or not ast.get_docstring(functions[name]):
            raise InputError(f"the solution needs a function {name} with a docstring")
    for function in sorted((functions[name] for name in bodies), key=lambda f: -f.lineno):
        body = [f"    {line}".rstrip() for line in bodies[function.name]]
        lines[function.body[0].end_lineno : function.end_lineno] = body
    return "\n".join(lines)


def current_stub(name: str) -> str:
    """What an assignment's stub should be, given its solution."""
    solution = read_text(catalogue.SOLUTIONS / f"{name}.py")
    return make_stub(solution, catalogue.assignment(name).steps)


def step_table() -> str:
    """The page that lists every step beside its library call."""
    lines = ["# Steps and their library calls", "", _TABLE_NOTE]
    for name in catalogue.assignment_names():
        lines += [
            "",
            f"## {name}",
            "",
            "| Step | Points | Calls | In the library | Its file |",
            "|---|--:|---|---|---|",
        ]
        for step in catalogue.assignment(name).steps.values():
            needs = ", ".join(f"`{each}`" for each in step.needs)
            calls = ", ".join(f"`mt.{each}`" for each in step.library)
            files = dict.fromkeys(map(catalogue.library_file, step.library))
            links = ", ".join(f"[{file}](../minitext/{file})" for file in files)
            lines.append(f"| `{step.name}` | {step.points:g} | {needs} | {calls} | {links} |")
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    for assignment in catalogue.assignment_names():
        path = catalogue.EXERCISES / f"{assignment}.py"
        kept = write_keeping_copy(path, current_stub(assignment).encode())  # it may have edits
        aside = f", and kept what was there as {kept.name}" if kept else ""
        print(f"wrote exercises/{path.name}{aside}")
    write_whole(STEP_TABLE, step_table())
