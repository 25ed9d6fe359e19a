"""Keep student code inside its scratch folder, with an audit hook.

This stops accidents and casual cheating. It is not an operating-system sandbox.
"""

import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn


class Forbidden(PermissionError):
    """The code tried something that is not allowed while it is checked."""


_REFUSED = {
    **dict.fromkeys(
        "subprocess.Popen os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile"
        " webbrowser.open _winapi.CreateProcess".split(),
        "start a program",
    ),
    **dict.fromkeys(
        "os.killpg os.link os.symlink os.setxattr os.removexattr resource.prlimit sqlite3.connect"
        " gc.get_objects gc.get_referrers _winapi.CreateFile _winapi.OpenProcess"
        " _winapi.CreateJunction _winapi.CopyFile2".split(),
        "reach outside its own process",
    ),
}
# How many of each event's first arguments are paths that it changes.
_CHANGES = {"os.rename": 2} | dict.fromkeys(
    "os.remove os.rmdir os.mkdir os.chmod os.chown os.utime os.truncate os.chdir".split(), 1
)
_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# These modules act on the system without telling the hook.
_UNAUDITED = ("_ctypes", "_dbm", "_gdbm", "_tkinter", "readline", "_posixshmem", "_testcapi")


def refusal(action: str) -> Callable[..., NoReturn]:
    """A function that only refuses."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise Forbidden(action)

    return refuse


def install(scratch: str, numpy_folder: str) -> None:
    """From now on: write only in `scratch`; read only there, the standard library and NumPy."""
    scratch, nowhere = _resolved(scratch), _resolved(os.devnull)
    # NumPy's files may each be a link into a cache, so they count by the path that names them.
    numpy = [_absolute(numpy_folder + ending) for ending in ("", ".libs")]
    numpy += map(_resolved, numpy[:])
    standard_library = [_resolved(folder) for folder in sys.path]

    def check(path: Any, writing: bool) -> None:
        if isinstance(path, int):  # a file that is already open
            return
        name = os.fsdecode("." if path is None else path)
        real = _resolved(name)
        if _within(real, [scratch]) or real == nowhere:
            return
        installed = {"site-packages", "dist-packages"} & set(real.split(os.sep))
        is_standard = _within(real, standard_library) and not installed
        if writing or not (is_standard or _within(_absolute(name), numpy)):
            raise Forbidden(f"{'write' if writing else 'read'} {path}, outside its scratch folder")

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            # An open folder would let later calls name paths that the hook cannot resolve.
            check(arguments[0], bool(arguments[2] & _WRITE_FLAGS) or os.path.isdir(arguments[0]))
        elif event in ("os.listdir", "os.scandir"):
            check(arguments[0], writing=False)
        elif event in _CHANGES:
            for path in arguments[: _CHANGES[event]]:
                check(path, writing=True)
        elif event in _REFUSED or (event == "os.kill" and arguments[0] != os.getpid()):
            raise Forbidden(_REFUSED.get(event, "reach outside its own process"))
        elif event.startswith(("socket.", "syslog.")):
            raise Forbidden("use the network")
        elif event == "import" and arguments[0] in (*_UNAUDITED, "_posixsubprocess"):
            raise ModuleNotFoundError(name=arguments[0])

    if sys.platform != "win32":
        import _posixsubprocess

        _posixsubprocess.fork_exec = refusal("start a program")
        os.mkfifo = os.mknod = refusal("reach outside its own process")
    sys.modules.update(dict.fromkeys(_UNAUDITED))  # type: ignore[arg-type]  # None bars an import
    sys.addaudithook(hook)


def _absolute(path: str) -> str:
    return os.path.normcase(os.path.abspath(path))


def _resolved(path: str) -> str:
    return os.path.normcase(os.path.realpath(path))


def _within(path: str, folders: Sequence[str]) -> bool:
    return any((path + os.sep).startswith(folder + os.sep) for folder in folders)
