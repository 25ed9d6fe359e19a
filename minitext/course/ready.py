"""Steps that a handout gives ready-made, so that the student writes only the chosen ones."""

import random
import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from minitext.course import catalogue
from minitext.course.code import Code


def ready_made(assignment: str, step: str, *arguments: Any) -> Any:
    """The library's answer to a step."""
    return (
        catalogue.assignment(assignment).steps[step].answer(arguments, {}, random.getrandbits(32))
    )


def ready_body(assignment: str, step: str) -> list[str]:
    """The lines that stand in for a step's own."""
    arguments = ", ".join(catalogue.assignment(assignment).steps[step].parameters)
    return [
        "from minitext.course.ready import ready_made  # this step is not yours to write",
        "",
        f'return ready_made("{assignment}", "{step}", {arguments})',
    ]


def ready_steps(code: Code) -> set[str]:
    """The steps that this work has ready-made."""
    return set(re.findall(r"""ready_made\(\s*["']\w+["'],\s*["'](\w+)""", "\n".join(code.cells)))


def ready_in_most(codes: Collection[Code]) -> set[str]:
    """The steps that a class's handout must have given ready-made."""
    uses = Counter(step for code in codes for step in ready_steps(code))
    return {step for step, times in uses.items() if times > len(codes) / 2}
