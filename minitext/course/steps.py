"""How an assignment declares its steps. Every tool of the course reads these declarations."""

import copy
import inspect
import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from minitext.core.errors import InputError, check_choice
from minitext.course.compare import alike, require_same
from minitext.course.runner.wire import decode, encode

Arguments = tuple[Any, ...]


class Case(NamedTuple):
    """One call to make, what the reference returned, and the arguments as it left them."""

    arguments: Arguments
    expected: Any
    expected_after: Sequence[Any]
    seed: int = 0
    repeats: int = 1


@dataclass(frozen=True)
class Call:
    """What a judge sees. `tries` has (result, arguments afterwards) for each repeat."""

    case: Case
    tries: list[tuple[Any, Sequence[Any]]]
    printed: str

    @property
    def arguments(self) -> Arguments:
        return self.case.arguments

    @property
    def expected(self) -> Any:
        return self.case.expected

    @property
    def got(self) -> Any:
        return self.tries[0][0]

    @property
    def after(self) -> Sequence[Any]:
        return self.tries[0][1]


def same_result(call: Call) -> None:
    """The default judge: the result agrees with the reference's."""
    require_same(call.got, call.expected)


def returns(mistaken: Callable[..., Any]) -> Callable[[Call], bool]:
    """Recognise a mistake by what a function that makes it would return."""
    return lambda call: alike(call.got, mistaken(*copy.deepcopy(call.arguments)))


@dataclass(eq=False)
class Step:
    """One function for the student to write.

    reference  gives the right answer through the library, under the stub's parameter names. It
               raises InputError to decline an input. A random step's also takes `seed`.
    inputs     makes arguments from a `random.Random` and a size from 1 to `MAX_SIZE`.
    hard       makes a list of arguments from a `random.Random`: long, repeated, degenerate, and of
               the real data's scale. They are the same whatever the seed.
    growth     makes arguments from a `random.Random` and a number of words, to see whether the
               time grows with their square. That earns advice, and costs no points.
    examples   are worked examples: (arguments, result).
    hints      run from a question to near-pseudocode.
    needs      names the earlier steps that this one is meant to call.
    library    names the public calls that do this job, for the table of steps.
    judge      raises `Wrong` unless the call was right; see `compare`.
    mistakes   maps advice to a test that recognises the mistake in a wrong call.
    changes    names the parameters that are to be changed in place. No other may be.
    repeats    is how often a random step is called with the same arguments. `hard_repeats` may set
               another number for the hard inputs.
    """

    MAX_SIZE = 8

    reference: Callable[..., Any]
    inputs: Callable[[random.Random, int], Arguments]
    hints: Sequence[str]
    examples: Sequence[tuple[Arguments, Any]] = ()
    needs: Sequence[str] = ()
    library: Sequence[str] = ()
    points: float = 1
    judge: Callable[[Call], None] = same_result
    mistakes: Mapping[str, Callable[[Call], bool]] = field(default_factory=dict)
    changes: Sequence[str] = ()
    repeats: int = 1
    generated: int = 40
    hard: Callable[[random.Random], Sequence[Arguments]] = lambda rng: ()
    hard_repeats: int = 0
    growth: Callable[[random.Random, int], Arguments] | None = None
    _cases: dict[int, list[Case]] = field(default_factory=dict, init=False)

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def parameters(self) -> list[str]:
        return [name for name in inspect.signature(self.reference).parameters if name != "seed"]

    def answer(self, arguments: Sequence[Any], keywords: Mapping[str, Any], seed: int) -> Any:
        """The reference's result as plain data. It may change the arguments."""
        luck = {"seed": seed} if self.repeats > 1 else {}
        return decode(encode(self.reference(*arguments, **keywords, **luck)))

    def case(self, arguments: Arguments, seed: int = 0) -> Case:
        """These arguments with their right answer."""
        plain, after = decode(encode(arguments)), list(decode(encode(arguments)))
        return Case(tuple(plain), self.answer(after, {}, seed), after, seed, self.repeats)

    def example_cases(self) -> list[Case]:
        """The worked examples, with their own results as the expected ones."""
        return [
            self.case(arguments)._replace(expected=result) for arguments, result in self.examples
        ]

    def cases(self, seed: int = 0) -> list[Case]:
        """The examples, the hard inputs and inputs of every size, smallest first.

        Another seed adds to the inputs of seed 0, so it never passes what that one fails.
        """
        if seed not in self._cases:
            found = self.cases(0) if seed else self.example_cases() + self._hard_cases()
            found = found + self._generated_cases(seed, self.generated // (2 if seed else 1) or 1)
            self._cases[seed] = sorted(found, key=lambda case: len(repr(case.arguments)))
        return self._cases[seed]

    @cached_property
    def growth_arguments(self) -> list[Any]:
        """Encoded arguments for a short text and for one four times as long, or none."""
        make, rng = self.growth, random.Random(self.name)
        return [encode(list(make(rng, words))) for words in (1_500, 6_000)] if make else []

    def _hard_cases(self) -> list[Case]:
        rng = random.Random(self.name)
        cases = (self.case(arguments, rng.getrandbits(32)) for arguments in self.hard(rng))
        return [case._replace(repeats=self.hard_repeats or case.repeats) for case in cases]

    def _generated_cases(self, seed: int, how_many: int) -> list[Case]:
        rng = random.Random(f"{self.name} {seed}")
        made: dict[str, Case] = {}
        for attempt in range(20 * self.generated):
            if len(made) < how_many:
                arguments = self.inputs(rng, 1 + attempt % self.MAX_SIZE)
                with suppress(InputError):
                    made[repr(arguments)] = self.case(arguments, rng.getrandbits(32))
        if not made:
            raise InputError(f"the reference of {self.name} declines all of its inputs")
        return list(made.values())


@dataclass(eq=False)
class Assignment:
    """Steps in the order in which they are taught. `number` orders the assignments."""

    name: str
    number: float
    steps: dict[str, Step] = field(default_factory=dict)

    def step(self, **declaration: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
        """Decorate a reference to declare the next `Step`."""

        def declare(reference: Callable[..., Any]) -> Callable[..., Any]:
            step = Step(reference, **declaration)
            for earlier in step.needs:
                check_choice(earlier, f"step before {step.name} called", self.steps)
            self.steps[step.name] = step
            return reference

        return declare

    def earlier_than(self, name: str) -> list[str]:
        """The names of the steps before this one."""
        names = list(self.steps)
        return names[: names.index(name)]
