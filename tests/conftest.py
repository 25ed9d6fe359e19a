"""What all the tests share: repeatable Hypothesis runs, the real corpora, and a browser."""

import os
import shutil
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


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium."""
    webdriver = pytest.importorskip("selenium.webdriver")
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        pytest.skip("needs chromium and chromedriver on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = (
        "headless disable-gpu no-first-run disable-background-networking disable-component-update"
    )
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as found:
        yield found


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever reads the real corpora is slow."""
    for item in items:
        if "corpora" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)
