"""`python -m minitext` searches the current folder first, where a student may have a random.py."""

import os
import sys

if sys.argv[:1] == ["-m"] and sys.orig_argv[-len(sys.argv)] in ("minitext", "-mminitext"):
    _home = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    if sys.path[0] == os.getcwd() != _home:
        del sys.path[0]
