"""The installed wheel, used through its commands on Windows. `.ci/windows` runs this under Wine."""

import csv
import json
import runpy
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="`.ci/windows` runs these")

ROOT = Path(__file__).parents[2]
RIGHT = (ROOT / "solutions" / "clustering.py").read_text(encoding="utf-8")
DOT = "return sum(x * y for x, y in zip(a, b))"
TABLE = runpy.run_path(str(ROOT / "tests" / "helpers" / "accidents.py"))
MISHAPS = TABLE["ACCIDENTS"] | {
    "memory": TABLE["MEMORY"],
    "regex": ("import re\nre.match('(a+)+b', 'a' * 99)", "time limit"),
}


def with_body(body):
    return RIGHT.replace(DOT, body.replace("\n", "\n    "))


def command(*words):
    return [sys.executable, "-m", "minitext", *map(str, words)]


def minitext(*words):
    return subprocess.run(
        command(*words), capture_output=True, stdin=subprocess.DEVNULL, encoding="utf-8"
    )


@pytest.mark.parametrize("key", sorted(ROOT.glob("solutions/*.py")), ids=lambda path: path.stem)
def test_an_answer_key_gets_full_marks(key):
    result = json.loads(minitext("check", key, "--json").stdout)
    assert result["score"] == result["max_score"], [
        s["failure"] for s in result["steps"] if s["failure"]
    ]


def test_a_class_with_every_accident(tmp_path):
    files = {name: with_body(body) for name, (body, _) in MISHAPS.items()}
    files["Zoë 雪"] = with_body(f"import os\nopen(os.devnull, 'w').close()\n{DOT}")
    (tmp_path / "class").mkdir()
    for name, source in files.items():
        (tmp_path / "class" / f"{name}.py").write_text(source, encoding="utf-8")
    done = minitext("grade", "clustering", tmp_path / "class", "--out", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    with open(tmp_path / "out" / "grades.csv", encoding="utf-8-sig") as file:
        totals = {row["student"]: row["total"] for row in csv.DictReader(file)}
    assert totals == dict.fromkeys(MISHAPS, "9") | {"Zoë 雪": "10"}
    for name, (_, words) in MISHAPS.items():
        assert words in (tmp_path / "out" / "feedback" / f"{name}.txt").read_text(encoding="utf-8")


def test_a_result_that_is_open_elsewhere_changes_none_of_the_others(tmp_path):
    (tmp_path / "class").mkdir()
    words = ["grade", "clustering", tmp_path / "class", "--out", tmp_path / "out", "--overwrite"]
    (tmp_path / "class" / "a.py").write_text(RIGHT, encoding="utf-8")
    minitext(*words)
    before = {path: path.read_bytes() for path in tmp_path.glob("out/**/*.*")}
    (tmp_path / "class" / "a.py").write_text(with_body("return 0"), encoding="utf-8")
    with open(tmp_path / "out" / "grades.csv"):  # which locks it, as Excel does
        assert "open in another program" in minitext(*words).stderr
    assert {path: path.read_bytes() for path in tmp_path.glob("out/**/*.*")} == before


def test_a_study_can_be_written_to_a_file(tmp_path):
    with open(tmp_path / "out.txt", "wb") as out:
        study = [sys.executable, ROOT / "solutions" / "clustering.py"]
        subprocess.run(study, stdout=out, stdin=subprocess.DEVNULL, check=True)
    assert "─ Cook_bees" in (tmp_path / "out.txt").read_text(encoding="utf-8")


def test_no_process_outlives_a_check_that_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("TMP", str(tmp_path))
    monkeypatch.setenv("TEMP", str(tmp_path))
    monkeypatch.delenv("TMPDIR", raising=False)
    beating = "import time\nwhile True:\n    open('pulse', 'a').write('x')\n    time.sleep(0.01)"
    (tmp_path / "clustering.py").write_text(with_body(beating), encoding="utf-8")
    with subprocess.Popen(
        command("check", tmp_path / "clustering.py"), stdin=subprocess.DEVNULL
    ) as check:
        while not (pulses := list(tmp_path.glob("*/scratch/pulse"))):
            assert check.poll() is None
            time.sleep(0.05)
        check.kill()
    time.sleep(1)
    size = pulses[0].stat().st_size
    time.sleep(0.5)
    assert pulses[0].stat().st_size == size
