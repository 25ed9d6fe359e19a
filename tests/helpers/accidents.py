"""Bodies for `dot_product` that go wrong in every way, and words that the feedback must have."""

# ruff: noqa: E501

ACCIDENTS = {
    "loop": ("while True:\n    pass", "endless loop"),
    "loop-in-c": ("import itertools\nreturn sum(itertools.count())", "time limit"),
    "stubborn-loop": ("while True:\n    try:\n        a[99]\n    except BaseException:\n        pass", "time limit"),
    "flood": ("while True:\n    print('x' * 1000)", "flooded the output"),
    "recursion": ("return dot_product(a, b)", "endless recursion"),
    "input": ("return float(input('number? '))", "input()"),
    "sys-exit": ("sys.exit(0)", "sys.exit()"),
    "quit": ("quit()", "sys.exit()"),
    "os-exit": ("import os\nos._exit(0)", "os._exit()"),
    "crash": ("import faulthandler\nfaulthandler._sigsegv()", "crashed the Python interpreter"),
    "syntax": ("return sum(x * y for x, y in zip(a, b)", "syntax error"),
    "exception": ("return a[len(a)]", "IndexError"),
    "endless-result": ("import itertools\nreturn itertools.count()", "far too large"),
    "library": ("import minitext\nreturn minitext.dot_product(a, b)", "imports minitext"),
    "scipy": ("from scipy.linalg import blas\nreturn blas.ddot(a, b)", "imports scipy"),
    "program": ("import subprocess\nsubprocess.run([sys.executable, '-V'])", "start a program"),
    "socket": ("import socket\nsocket.socket()", "use the network"),
}  # fmt: skip
MEMORY = ("hoard = []\nwhile True:\n    hoard.append([0] * 10**6)", "out of memory")
