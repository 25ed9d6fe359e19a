"""The autograder, unpacked and run in a copy of Gradescope's layout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from course_helpers import STUB, solution, with_body

from minitext.cli import main

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs Bash on Linux")


@pytest.fixture(scope="module")
def autograder(tmp_path_factory):
    path = tmp_path_factory.mktemp("built") / "autograder.zip"
    assert main(["gradescope", "clustering", "--out", str(path), "--seed", "3"]) == 0
    assert main(["gradescope", "clustering", "--out", str(path)]) == 2
    return path


def run_in(root):
    # What setup.sh would install. Only root may become another user, who might not be able to
    # run this Python, so here the autograder is told that it is not root.
    (root / "libraries").mkdir()
    for folder in Path(np.__file__).parents[1].glob("numpy*"):
        (root / "libraries" / folder.name).symlink_to(folder)
    (root / "libraries" / "sitecustomize.py").write_text("import os\nos.geteuid = lambda: 1")
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path}
    subprocess.run(["bash", "source/run_autograder"], cwd=root, env=environment, check=True)
    return json.loads((root / "results" / "results.json").read_bytes())


def test_the_zip_has_its_scripts_and_no_solution(autograder):
    with zipfile.ZipFile(autograder) as archive:
        for script in ("setup.sh", "run_autograder"):
            assert archive.read(script).startswith(b"#!") and b"\r" not in archive.read(script)
            assert archive.getinfo(script).external_attr >> 16 & 0o111
        assert not any(
            b"distance, i, j = min(" in archive.read(name) for name in archive.namelist()
        )


@pytest.mark.parametrize(
    "source, score, words",
    [
        (solution(), 10, "10 of 10"),
        (with_body("new_dist", "return (d_a_x + d_b_x) / 2"), 9, "plain mean"),
        (None, 0, "missing: no files"),
        (solution() + "\n# raise NotImplementedError", 10, "not stub.py"),
        ("no NumPy", 0, "not your fault"),
    ],
    ids=["right", "wrong", "empty", "beside a stub", "broken"],
)
def test_it_always_writes_valid_results(autograder, tmp_path, source, score, words):
    shutil.unpack_archive(autograder, tmp_path / "source")
    (tmp_path / "submission").mkdir()
    if source:
        (tmp_path / "submission" / "clustering.py").write_text(source, encoding="utf-8")
    if "not stub" in words:
        (tmp_path / "submission" / "stub.py").write_text(STUB, encoding="utf-8")
    if source == "no NumPy":
        (tmp_path / "source" / "numpy.py").write_text("raise ImportError")
    results = run_in(tmp_path)
    assert results["score"] == score == sum(test.get("score", 0) for test in results["tests"])
    assert words in json.dumps(results)
    assert {part.get("output_format", "text") for part in [results, *results["tests"]]} == {"text"}
    assert (tmp_path / "source").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("visibility", ["after_due_date", "after_published"])
def test_feedback_that_is_held_shows_nothing_at_once(tmp_path, visibility):
    built = tmp_path / "autograder.zip"
    assert main(["gradescope", "clustering", "--out", str(built), "--visibility", visibility]) == 0
    shutil.unpack_archive(built, tmp_path / "source")
    (tmp_path / "submission").mkdir()
    source = with_body("new_dist", "return (d_a_x + d_b_x) / 2")
    (tmp_path / "submission" / "clustering.py").write_text(source, encoding="utf-8")
    results = run_in(tmp_path)
    assert results["score"] == 9
    assert {test["visibility"] for test in results["tests"]} == {visibility}
    assert "later" in results["output"] and "9" not in results["output"]
