"""What student code finds around it: NumPy, no keyboard, no screen, and repeatable chance."""

import builtins
import io
import os
import random
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from types import ModuleType
from typing import Any

from .guard import refusal

_KEPT_OUTPUT = 2_000
skipped_plots: set[str] = set()


class Capture(io.TextIOBase):
    """Standard output that keeps its beginning and only counts the rest."""

    def __init__(self) -> None:
        self.text, self.size = "", 0

    def write(self, text: str) -> int:
        if self.size < _KEPT_OUTPUT:
            self.text += text[: _KEPT_OUTPUT - self.size]
        self.size += len(text)
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Scripts for Windows often call this on the real one."""


class _NoKeyboard(io.TextIOBase):
    read = readline = refusal("wait for input(), but nobody is there to type")


class _Blank(ModuleType):
    """Stands for matplotlib and all that it returns, so that marks never depend on a screen."""

    __path__: list[str] = []

    def __getattr__(self, name: str) -> "_Blank":
        if name.startswith("__"):
            raise AttributeError(name)
        return _Blank(name)

    def __call__(self, *_: object, **__: object) -> "_Blank":
        skipped_plots.add(self.__name__)
        return _Blank("")

    def __iter__(self) -> Iterator["_Blank"]:
        return iter([self, self])  # as in: figure, axes = plt.subplots()

    __getitem__ = __setitem__ = __call__


class _Libraries:
    """Finds the only libraries from outside Python itself."""

    def __init__(self, numpy_folder: str) -> None:
        self._numpy = os.path.join(numpy_folder, "__init__.py")

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name.partition(".")[0] in ("matplotlib", "mpl_toolkits", "IPython"):
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return spec_from_file_location(name, self._numpy) if name == "numpy" else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Blank(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """There is nothing to run."""


_entropy = random.Random()


def prepare(numpy_folder: str, is_notebook: bool) -> None:
    """Once, before any student code."""
    sys.meta_path.insert(0, _Libraries(numpy_folder))
    vars(builtins).update(exit=sys.exit, quit=sys.exit, breakpoint=_NoKeyboard.read)
    if is_notebook:
        vars(builtins).update(display=print, get_ipython=_Blank("get_ipython"))
    # Every unseeded generator, NumPy's too, starts from one of these two.
    os.urandom = vars(random)["_urandom"] = _entropy.randbytes
    seed = random.Random.seed

    def seed_repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, _entropy.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_repeatably  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed


def reset(seed: int) -> Capture:
    """Before each call: fresh streams, and the same luck as every other run has here."""
    _entropy.seed(seed)
    random.seed()
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed)
    skipped_plots.clear()
    sys.stdin = _NoKeyboard()
    sys.stdout = sys.stderr = capture = Capture()
    return capture
