"""Adds `--submission DIR` to pytest.

It must load before any conftest.py. Otherwise pytest takes DIR for a folder of tests, and runs
whatever conftest.py a student has put there.
"""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--submission", metavar="DIR", help="grade the work in DIR, not the solutions")
