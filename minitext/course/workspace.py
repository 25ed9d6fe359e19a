"""A student's folder: hand out the files, find the work in it, and remember the hints given."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from minitext.core.archives import find_files
from minitext.core.errors import InputError
from minitext.core.files import write_keeping_copy, write_whole
from minitext.course import catalogue
from minitext.course.code import SUFFIXES, read_code, read_code_file
from minitext.course.plan import Plan, plan_in
from minitext.course.steps import Step
from minitext.course.tailoring import handed_out

_HINTS_FILE = ".minitext-hints.json"


def assignment_files(plan: Plan, notebooks: bool) -> dict[str, bytes]:
    """The file to fill in, and the handout with its figures."""
    suffixes = (".ipynb" if notebooks else ".py", ".md")
    files = {plan.assignment + suffix: handed_out(plan, suffix).encode() for suffix in suffixes}
    return files | catalogue.figures(plan.assignment)


def is_untouched(path: Path, name: str) -> bool:
    """Whether its code is just what was handed out."""
    original = handed_out(plan_in(path.parent, name), path.suffix.lower())
    return read_code_file(path).cells == read_code(original.encode(), path.name).cells


def start(folder: Path, notebooks: bool = False) -> Iterator[str]:
    """Write each file that is not there yet, and say what became of each."""
    for name in catalogue.assignment_names():
        for file, data in assignment_files(plan_in(folder, name), notebooks).items():
            yield (
                f"kept  {folder / file}"
                if (folder / file).exists()
                else _write(folder / file, data)
            )


def update(folder: Path, handout: Path) -> Iterator[str]:
    """Take in a handout's zip or folder. A file to fill in is never replaced."""
    with ExitStack() as open_files:
        files = find_files(handout, open_files)
        roots = [file.path.parent for file in files if file.path.match("minitext-*.whl")]
        if not roots:
            raise InputError(f"{handout} is not a handout of minitext's")
        for file in (each for each in files if each.path.is_relative_to(roots[0])):
            path, data = folder / file.path.relative_to(roots[0]), file.read()
            if not path.resolve().is_relative_to(folder.resolve()):
                raise InputError(f"{file.path} would land outside {folder}")
            if path.exists() and path.read_bytes() == data:
                continue
            if path.exists() and path.suffix in SUFFIXES:
                _write(fresh := path.with_name(f"{path.name}.new"), data)
                yield f"kept  {path}; to compare, the empty one as it now is: {fresh.name}"
            else:
                yield _write(path, data)


def _write(path: Path, data: bytes) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    kept = write_keeping_copy(path, data)
    return f"wrote {path}" + (f"; the earlier one is {kept.name}" if kept else "")


def restore(folder: Path, name: str, suffix: str = "") -> tuple[Path, Path | None]:
    """Put back one untouched file, by default of the kind that the student works in.

    Returns it, and where the student's version was kept.
    """
    name = catalogue.assignment(name).name
    if not suffix and work_files(folder, name):
        suffix = find_work(folder, name).suffix.lower()
    suffix = suffix or (".ipynb" if any(folder.glob("*.ipynb")) else ".py")
    path = folder / f"{name}{suffix}"
    return path, write_keeping_copy(path, handed_out(plan_in(folder, name), suffix).encode())


def work_files(folder: Path, name: str) -> list[Path]:
    """The assignment's files in the folder, whatever the case of their names."""
    wanted = [f"{name}{suffix}".lower() for suffix in SUFFIXES]
    return sorted(path for path in folder.glob("*") if path.name.lower() in wanted)


def find_work(folder: Path, name: str) -> Path:
    """The one file to check. Of a script and a notebook, the one that has been worked on."""
    paths = work_files(folder, name)
    if not paths:
        raise InputError(
            f"there is no {name}.py in {folder.resolve()}; go to your folder, name it with --dir, "
            "or make one with `minitext start`"
        )
    if len(paths) > 1:
        worked = [path for path in paths if not is_untouched(path, name)]
        paths = worked or paths[-1:]
    if len(paths) > 1:
        raise InputError(
            f"you have worked in both {paths[0].name} and {paths[1].name}; "
            f"name the one that you mean, as in `minitext check {paths[0].name}`"
        )
    return paths[0]


def assignment_in(path: Path) -> str:
    """Which assignment a file is for: by its functions or, if they leave a doubt, its name."""
    likely = catalogue.assignments_of(read_code_file(path).defined_names())
    named = [name for name in likely or catalogue.assignment_names() if name in path.name.lower()]
    if len(likely) != 1 and len(named) != 1:
        raise InputError(f"cannot tell which assignment {path.name} is for; name it after that")
    return (likely if len(likely) == 1 else named)[0]


def assignment_with(folder: Path, step: str) -> str:
    """Of the assignments that have a step of this name, the one that was worked on last."""
    owners = catalogue.assignments_with(step)
    begun = {
        name: path.stat().st_mtime
        for name in owners * (len(owners) > 1)
        for path in work_files(folder, name)
        if not is_untouched(path, name)
    }
    return max(begun, key=begun.__getitem__) if begun else owners[0]


def reveal_hint(folder: Path, assignment: str, step: Step) -> list[str]:
    """The hints given so far for this step, and one more."""
    path, given = folder / _HINTS_FILE, {}
    with suppress(OSError, ValueError, TypeError, AttributeError):  # at worst, hints start over
        given = {name: int(seen) for name, seen in json.loads(path.read_bytes()).items()}
    key = f"{assignment} {step.name}"
    given[key] = min(max(given.get(key, 0), 0) + 1, len(step.hints))
    write_whole(path, json.dumps(given))
    return list(step.hints[: given[key]])
