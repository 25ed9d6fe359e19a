"""Where the assignments are: their declarations, stubs and handouts."""

import re
from difflib import get_close_matches
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path

import minitext
from minitext.core.errors import InputError, check_choice
from minitext.core.files import read_text
from minitext.course.steps import Assignment

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has these folders inside the package; a checkout has them beside it.
_INSTALLED = (PACKAGE / "grading").is_dir()
GRADING = PACKAGE / "grading" if _INSTALLED else PACKAGE.parent / "tests" / "grading"
EXERCISES = PACKAGE / "exercises" if _INSTALLED else PACKAGE.parent / "exercises"
DOCS = PACKAGE / "docs" if _INSTALLED else PACKAGE.parent / "docs"
SOLUTIONS = PACKAGE.parent / "solutions"  # only in a checkout


def assignment_names() -> list[str]:
    """In the order of the course."""
    return sorted(_declared(), key=lambda name: (assignment(name).number, name))


@cache
def assignment(name: str) -> Assignment:
    """The declaration in the grading suite's `<name>_steps.py`."""
    check_choice(name, "assignment", _declared())
    spec = spec_from_file_location(f"{name}_steps", GRADING / f"{name}_steps.py")
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    declared: Assignment = module.assignment
    return declared


def assignments_with(step: str) -> list[str]:
    """The names of the assignments that have a step of this name."""
    steps = {name: _functions(name) for name in _declared()}
    owners = [name for name in steps if step in steps[name] and step in assignment(name).steps]
    if not owners:
        every = [each for name in steps for each in assignment(name).steps]
        guess = "".join(f"; did you mean {near}?" for near in get_close_matches(step, every, 1))
        raise InputError(f"no assignment has a step {step!r}{guess}")
    return sorted(owners, key=lambda name: assignment(name).number)


def assignments_of(defined: set[str]) -> list[str]:
    """The assignments that a file with these definitions is likeliest to be for, if any."""
    shared = {name: len(defined & _functions(name)) for name in _declared()}
    return [name for name, count in shared.items() if 0 < count == max(shared.values())]


@cache
def _functions(name: str) -> set[str]:
    """Reading a stub is far quicker than loading a declaration."""
    has_stub = (EXERCISES / f"{name}.py").exists()
    found = re.findall(r"(?m)^def (\w+)", stub(name)) if has_stub else assignment(name).steps
    return set(found) - {"study"}


def stub(name: str) -> str:
    """The file that a student starts from."""
    return read_text(EXERCISES / f"{name}.py")


def handout(name: str) -> str:
    """The Markdown that explains it."""
    return read_text(EXERCISES / f"{name}.md")


def figures(name: str) -> dict[str, bytes]:
    """The pictures that its handout shows, by their paths from there."""
    paths = re.findall(r"\]\((figures/[\w-]+\.png)\)", handout(name))
    return {path: (EXERCISES / path).read_bytes() for path in paths if (EXERCISES / path).exists()}


def outline(name: str) -> tuple[str, str]:
    """What it needs and how long it takes, if its handout says."""
    found = re.search(r"\*\*Needs:\*\* (.*)\. \*\*Time:\*\* (.*)\.", handout(name))
    return (found[1].replace("`", ""), found[2]) if found else ("", "")


def library_file(call: str) -> str:
    """Where in the package a public call is written.

    >>> library_file("TopicSampler.move")
    'topics/sampler.py'
    """
    module: str = attrgetter(call)(minitext).__module__
    return module.removeprefix("minitext.").replace(".", "/") + ".py"


def _declared() -> list[str]:
    return sorted(path.name.removesuffix("_steps.py") for path in GRADING.glob("*_steps.py"))
