"""An assignment's files, as the instructor's plan has them."""

import re

from minitext.course import catalogue, written
from minitext.course.plan import Plan, read_plan
from minitext.course.ready import ready_body
from minitext.course.stubs import with_bodies
from minitext.course.weaving import make_notebook


def handed_out(plan: Plan, suffix: str) -> str:
    """The untouched .py, .ipynb or .md file."""
    name = plan.assignment
    if suffix == ".md":
        return _handout(plan)
    given = [step for step in catalogue.assignment(name).steps if step not in plan.points]
    stub = with_bodies(catalogue.stub(name), {step: ready_body(name, step) for step in given})
    if suffix == ".ipynb":
        return make_notebook(name, stub, _handout(plan), plan)
    return "\n\n".join([stub, *(written.place_in_script(*each) for each in plan.written.items())])


def _handout(plan: Plan) -> str:
    """With a table of what counts, above its first section."""
    text = catalogue.handout(plan.assignment)
    if plan == read_plan(None, plan.assignment):
        return text
    lines = ["## What you hand in", "", "| Step to write | Points |", "|---|--:|"]
    lines += [f"| `{step}` | {points:g} |" for step, points in plan.points.items()]
    lines += ["", "Any other step is ready-made. Read its section all the same.", ""]
    if plan.written:
        lines += [f"- {written.asked(*each)}" for each in plan.written.items()]
        lines += [
            "",
            "Write each answer under its heading, at the end of your notebook or, within the "
            "quotes, of your script. Or hand in `answers.md` too, with headings such as "
            f"`{written.heading(next(iter(plan.written)))}`.",
            "",
        ]
    opening, *rest = re.split(r"(?m)^(?=##+ )", text, maxsplit=1)
    return opening + "\n".join([*lines, *rest])
