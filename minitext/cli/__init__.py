"""The command line: arguments in, one library call, the result out.

Each command is a module with `add_arguments(parser)` and `run(arguments)`. It writes its files
before it prints, because a reader such as `head` may close the pipe and so end the command.
"""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from minitext import __version__
from minitext.cli.terminal import Terminal
from minitext.core.errors import InputError
from minitext.core.printing import one_line
from minitext.core.progress import listener

COMMANDS = {
    "demo": "run all five studies on the bundled sample",
    "cluster": "draw the tree of which documents are alike",
    "attribute": "find who wrote a text",
    "conversion": "rank works by how much they change at their middle",
    "topics": "find what the texts are about",
    "keywords": "list the words that mark an author or a group",
    "concordance": "show a word in its contexts",
    "predict": "suggest the next word",
    "fetch": "download books from Project Gutenberg",
    "start": "make a student's folder of assignments",
    "check": "get feedback on your work",
    "hint": "get the next hint for a step",
    "source": "show the library's file for a step",
    "handout": "build the zip that students need",
    "grade": "grade a class",
    "gradescope": "build a Gradescope autograder",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see `{self.prog} --help`")


def _parse(words: Sequence[str]) -> argparse.Namespace:
    if words and words[0] in COMMANDS:  # load only the command that is wanted
        command = import_module(f".{words[0]}", __name__)
        parser = _Parser(prog=f"minitext {words[0]}", description=command.__doc__)
        command.add_arguments(parser)
        parser.set_defaults(run=command.run)
        return parser.parse_intermixed_args(words[1:])
    parser = _Parser(prog="minitext", description="Text analysis from scratch.")
    parser.add_argument("--version", action="version", version=f"minitext {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, job in COMMANDS.items():
        commands.add_parser(name, help=job)
    return parser.parse_args(words or ["--help"])


def main(words: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # names and trees are not ASCII in any locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    for ending in ("SIGTERM", "SIGHUP"):  # a kill, or a closed terminal: clear up as after Ctrl-C
        if hasattr(signal, ending) and signal.getsignal(getattr(signal, ending)) == signal.SIG_DFL:
            signal.signal(getattr(signal, ending), signal.default_int_handler)
    return run(sys.argv[1:] if words is None else words)


def run(words: Sequence[str]) -> int:
    """The same, within a process that has other things to do, such as a notebook's."""
    terminal = Terminal()
    before = listener.set(terminal)
    try:
        arguments = _parse(words)
        status: int = arguments.run(arguments) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as in `minitext ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        terminal.noted("interrupted")
        return 130
    except (InputError, OSError, MemoryError) as error:
        terminal.noted(one_line(_cause(error)))
        return 2
    finally:
        listener.reset(before)


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "there is not enough memory for this job; use fewer or shorter documents"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, InputError) and error.option:
        return f"{error} (--{error.option.replace('_', '-')})"
    return str(error)
