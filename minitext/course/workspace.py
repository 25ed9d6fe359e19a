"""A student's folder: hand out the files, find the work in it, and remember the hints given."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from minitext.core.errors import InputError
from minitext.core.files import write_whole
from minitext.course import catalogue
from minitext.course.code import SUFFIXES, Code, read_code, read_code_file
from minitext.course.steps import Step
from minitext.course.weaving import make_notebook

_HINTS_FILE = ".minitext-hints.json"


@cache
def handed_out(name: str, suffix: str) -> str:
    """The untouched .py, .ipynb or .md file of an assignment."""
    return {".py": catalogue.stub, ".ipynb": make_notebook, ".md": catalogue.handout}[suffix](name)


def is_untouched(code: Code, name: str) -> bool:
    """Whether this is just what was handed out, in either form."""
    originals = (read_code(handed_out(name, suffix).encode(), suffix) for suffix in SUFFIXES)
    return any(code.cells == original.cells for original in originals)


def start(folder: Path, notebooks: bool = False) -> Iterator[tuple[Path, bool]]:
    """Write each file that is not there yet. Yields every file, and whether it was written."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in catalogue.assignment_names():
        for suffix in (".ipynb" if notebooks else ".py", ".md"):
            path = folder / f"{name}{suffix}"
            if is_new := not path.exists():
                write_whole(path, handed_out(name, suffix))
            yield path, is_new


def restore(folder: Path, name: str, suffix: str = "") -> tuple[Path, Path | None]:
    """Put back one untouched file, by default of the kind that the student works in.

    Returns it, and where the student's version was kept.
    """
    name = catalogue.assignment(name).name
    if not suffix and work_files(folder, name):
        suffix = find_work(folder, name).suffix.lower()
    suffix = suffix or (".ipynb" if any(folder.glob("*.ipynb")) else ".py")
    path, kept, fresh = folder / f"{name}{suffix}", None, handed_out(name, suffix)
    if path.exists():
        copies = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        kept = next(copy for copy in copies if not copy.exists())
        write_whole(kept, path.read_bytes())
    write_whole(path, fresh)
    return path, kept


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
        worked = [path for path in paths if not is_untouched(read_code_file(path), name)]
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
        if not is_untouched(read_code_file(path), name)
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
