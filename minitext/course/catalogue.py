"""Where the assignments are: their declarations, stubs and handouts."""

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
# A wheel has these two folders inside the package; a checkout has them beside it.
_INSTALLED = (PACKAGE / "grading").is_dir()
GRADING = PACKAGE / "grading" if _INSTALLED else PACKAGE.parent / "tests" / "grading"
EXERCISES = PACKAGE / "exercises" if _INSTALLED else PACKAGE.parent / "exercises"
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


def assignment_with(step: str) -> str:
    """The name of the first assignment that has this step."""
    owners = {
        each: name for name in reversed(assignment_names()) for each in assignment(name).steps
    }
    if step not in owners:
        guess = "".join(f"; did you mean {near}?" for near in get_close_matches(step, owners, 1))
        raise InputError(f"no assignment has a step {step!r}{guess}")
    return owners[step]


def stub(name: str) -> str:
    """The file that a student starts from."""
    return read_text(EXERCISES / f"{name}.py")


def handout(name: str) -> str:
    """The Markdown that explains it."""
    return read_text(EXERCISES / f"{name}.md")


def library_file(call: str) -> str:
    """Where in the package a public call is written.

    >>> library_file("TopicSampler.move")
    'topics/sampler.py'
    """
    module: str = attrgetter(call)(minitext).__module__
    return module.removeprefix("minitext.").replace(".", "/") + ".py"


def _declared() -> list[str]:
    return sorted(path.name.removesuffix("_steps.py") for path in GRADING.glob("*_steps.py"))
