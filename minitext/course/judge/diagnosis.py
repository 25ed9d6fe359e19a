"""Judge one call, and say what went wrong in a beginner's terms."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from minitext.course.code import Code
from minitext.course.compare import Wrong, alike, brief, difference
from minitext.course.judge.results import Failure
from minitext.course.runner.messages import Problem
from minitext.course.steps import Call, Case, Step

FLOOD = 100_000  # characters printed in one call

_WHOLE_NUMBERS = (
    "An array made from whole numbers holds only whole numbers, and cuts off whatever else is "
    "stored in it. Make it with np.array(rows, dtype=float). Beware of // too."
)
_REASONS = {
    "todo": "it is not written yet",
    "absent": "there is no such function. Was it renamed, its `def` indented, or its cell not run?",
    "syntax": "Python cannot read the code (a syntax error): {text}",
    "exception": "it raised {text}",
    "forbidden": "it tried to {text}. That is not allowed while code is checked",
    "import": "it imports {text}. Steps may use only the standard library, NumPy and this one file",
    "memory": "it ran out of memory. Does a list or a string grow for ever?",
    "recursion": "it ran into endless recursion. Is there a case that stops it?",
    "exit": "it called sys.exit(), which ends the whole program. Use `return`",
    "ended": "it ended Python at once, as os._exit() does (exit status {text})",
    "crash": "it crashed the Python interpreter (status {text})",
    "time": "it ran past the time limit. Is there an endless loop?",
    "waiting": "it waited past the time limit without doing anything, as time.sleep() does",
    "main": 'it uses {text}, which is set only under `if __name__ == "__main__":`. That block is '
    "not run when the file is imported, or checked. Move the line above it",
    "skipped": "it needs a name from a line that did not finish, and was set aside",
    "large": "its result is far too large, or contains itself",
}
_ERROR_ADVICE = {
    "NameError: name 'np'": "Put `import numpy as np` at the top of the file.",
    "NameError: name '(Counter|defaultdict)'": "Import it from `collections` at the top.",
    "NameError": "Check the spelling. Import a module, or set a variable, before you use it.",
    "KeyError": "The dictionary lacks that key. `table.get(key, 0)` gives 0 for a missing one.",
    "IndexError": "A list of n items has the indices 0 to n - 1.",
    r"for \^|bitwise_xor": "In Python a power is written **, not ^.",
    "unsupported operand.*'list'|multiply sequence": "Lists do not do arithmetic. Loop over the "
    "items, or make arrays with np.array.",
    "'NoneType'": "Something is None. Methods such as sort and append return None, and so does a "
    "function with no `return`.",
    "matmul|not aligned|could not be broadcast": "The shapes do not fit. Print each `.shape`: are "
    "rows and columns the right way round?",
    "Cannot cast ufunc": _WHOLE_NUMBERS,
    "truth value of an array": "An array is not true or false as a whole. Use `.any()`, `.all()` "
    "or np.array_equal.",
    "list indices must be .*not tuple": "Only an array takes [rows, columns]. Make one with "
    "np.array.",
    "changed size during iteration": "Build a new one, rather than changing the one you loop over.",
}


def accident(problem: Problem, code: Code) -> Failure:
    """A failure with no result to judge, from the runner's account of it."""
    kind = problem.kind if problem.kind in _REASONS else "crash"
    reason = _REASONS[kind].format(text=problem.text[:300])
    if problem.printed_size > FLOOD:
        reason += f" It also flooded the output: it printed over {FLOOD:,} characters"
    advice = next((text for sign, text in _ERROR_ADVICE.items() if re.search(sign, reason)), "")
    return Failure(
        kind, reason, where=code.locate(problem.at), printed=problem.printed, mistake=advice
    )


def call_text(step: Step, case: Case) -> str:
    """The call as it could be pasted into Python, unless it is very long."""
    whole = ", ".join(map(repr, case.arguments))
    cut = ", ".join(brief(argument, 200) for argument in case.arguments)
    return f"{step.name}({whole if len(whole) <= 1_500 else cut})"


def wrong_answer(step: Step, call: Call) -> Failure | None:
    """None if the call was right."""
    if len(call.tries) != call.case.repeats:
        return Failure("crash", "it interfered with the checker", call_text(step, call.case))
    try:
        step.judge(call)
    except Wrong as verdict:
        reason = str(verdict)
    except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
        reason = "the result does not have the form that the docstring asks for"
    else:
        return _changed_argument(step, call)
    expected, got = brief(call.expected), brief(call.got)
    if step.changes:
        expected, got = (
            "\n".join(
                f"{name} = {brief(after[step.parameters.index(name)])}" for name in step.changes
            )
            for after in (call.case.expected_after, call.after)
        )
    elif call.expected is None:  # a step that prints
        expected = got = ""
    if call.case.repeats > 1:  # the reason gives the frequencies
        expected, got = "", f"{got}  (the first of {call.case.repeats} tries)"
    return Failure("wrong", reason, call_text(step, call.case), expected, got, printed=call.printed)


def _changed_argument(step: Step, call: Call) -> Failure | None:
    for after in (after for _, after in call.tries if after is not call.arguments):
        for name, was, now in zip(step.parameters, call.arguments, after, strict=False):
            if name not in step.changes and was != now and difference(now, was):
                return Failure(
                    "wrong",
                    f"it changed its argument `{name}`",
                    call_text(step, call.case),
                    f"{name} stays {brief(was)}",
                    f"{name} is now {brief(now)}",
                    printed=call.printed,
                    mistake="An argument is the caller's own data, so work on a copy. For a list "
                    "of lists, [:] is not enough: use [list(row) for row in rows].",
                )
    return None


def likeliest_mistake(step: Step, calls: list[Call]) -> str:
    """The advice that fits the first of these wrong calls, and the most of the others.

    On a tiny input, different mistakes often give the same answer. Larger ones tell them apart.
    """
    tests: dict[str, Callable[[Call], Any]] = {**step.mistakes, **_ANYWHERE}
    if len(calls) > 3:
        copied = "That is the worked example's result. Work it out from the arguments instead."
        tests[copied] = lambda call: any(alike(call.got, result) for _, result in step.examples)
    fits = {advice: [_fits(test, call) for call in calls] for advice, test in tests.items()}
    likely = [advice for advice, fit in fits.items() if fit[0] and 2 * sum(fit) > len(fit)]
    return max(likely, key=lambda advice: sum(fits[advice]), default="")


def _fits(test: Callable[[Call], Any], call: Call) -> bool:
    with suppress(Exception):  # a test may assume a form that this wrong answer lacks
        return bool(test(call))
    return False


def _gave_nothing(call: Call) -> bool:
    return call.got is None and call.expected is not None


def _is_rounded(call: Call) -> bool:
    rounded = (
        _each_number(call.expected, partial(round, ndigits=places)) for places in range(2, 10)
    )
    return not alike(call.got, call.expected) and any(alike(call.got, each) for each in rounded)


def _is_cut_to_whole_numbers(call: Call) -> bool:
    cut = (_each_number(call.expected, cutter) for cutter in (math.trunc, math.floor))
    return not alike(call.got, call.expected) and any(alike(call.got, each) for each in cut)


def _is_transposed(call: Call) -> bool:
    return len(call.expected) > 1 and alike(call.got, list(zip(*call.expected, strict=True)))


def _each_number(value: Any, change: Callable[[float], float]) -> Any:
    if isinstance(value, dict):
        return {key: _each_number(item, change) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_each_number(item, change) for item in value]
    return change(value) if isinstance(value, float) else value


_ANYWHERE: dict[str, Callable[[Call], Any]] = {
    "You print the answer but do not return it. `print` shows a value to a person; `return` "
    "hands it to the caller.": lambda call: _gave_nothing(call) and call.printed,
    "The function returned None. Does every path through it end in `return`?": _gave_nothing,
    "The numbers are rounded. Keep every digit, and round only when you print.": _is_rounded,
    _WHOLE_NUMBERS: _is_cut_to_whole_numbers,
    "Rows and columns are swapped.": _is_transposed,
    "Some numbers are complex. np.linalg.eig can do that; eigh, for symmetric matrices, cannot.": (
        lambda call: "<a complex>" in repr(call.got)
    ),
    "The result stops after its first item. Is `return` inside the loop?": lambda call: (
        len(call.got) == 1 < len(call.expected) and isinstance(call.got, (list, dict))
    ),
}
