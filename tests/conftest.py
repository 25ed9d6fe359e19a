"""What all the tests share: repeatable Hypothesis runs, and the folder of real corpora."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# A busy machine must not fail a test, so nothing here depends on the clock.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
# A longer hunt with fresh examples: pytest --hypothesis-profile thorough
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=2_000, derandomize=False
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def corpora():
    """The folder of real texts, which are too large to keep with the project."""
    folder = os.environ.get("MINITEXT_CORPORA")
    if not folder:
        pytest.skip("set MINITEXT_CORPORA to the folder of real corpora")
    if not Path(folder).is_dir():
        pytest.skip(f"MINITEXT_CORPORA names {folder}, which is not a folder")
    return Path(folder)
