"""One run over a class that has every layout and every accident."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from accidents import ACCIDENTS, MEMORY
from course_helpers import NINE, RIGHT, STUB, grades_in, solution, with_body, written, zipped
from hypothesis import given
from hypothesis import strategies as st

from minitext import InputError
from minitext.cli import main
from minitext.core import archives
from minitext.course import catalogue
from minitext.course.code import read_code
from minitext.course.grade import candidates
from minitext.course.grade.roster import read_roster
from minitext.course.grade.submissions import read_submissions
from minitext.course.weaving import make_notebook

CLUSTERING = catalogue.assignment("clustering")


def messy_notebook():
    notebook = json.loads(make_notebook("clustering", RIGHT))
    extra = [
        "%matplotlib inline\n!ls",
        "%%bash\necho def upgma",
        ["x = open('gone')\n", "x"],
        "upgma?",
    ]
    notebook["cells"] += [{"cell_type": "code", "source": source} for source in extra]
    return json.dumps(notebook)


# student: (files, total, words in the note)
CLASS = {
    "canvas": ({"canvas_101_9001_clustering.py": RIGHT}, "10", ""),
    "tardy": ({"tardy_LATE_102_9002_clustering.py": NINE}, "9", "late"),
    "núñez_ii": ({"núñez_ii_103_9003_hw_1.ipynb": messy_notebook()}, "10", ""),
    "again": (
        {"again_104_9004_clustering.py": NINE, "again_104_9005_clustering-1.py": RIGHT},
        "10",
        "graded clustering-1.py",
    ),
    "rezipped": (
        {"rezipped_105_9006_all.zip": zipped({"a/in.zip": zipped({"b/x.py": RIGHT})})},
        "10",
        "",
    ),
    "anon_x7Kp2": ({"LATE_anon_x7Kp2_9007_clustering.py": RIGHT}, "10", "late"),
    "twin (106)": ({"twin_106_9008_clustering.py": RIGHT}, "10", ""),
    "twin (107)": ({"twin_107_9009_clustering.py": NINE}, "9", ""),
    "typed": ({"typed_108_text.html": "<p>sorry</p>"}, "", "missing"),
    "Moodle Folder": ({"Moodle Folder_7_assignsubmission_file_/clustering.py": RIGHT}, "10", ""),
    "Moodle Bare": ({"Moodle Bare_8_assignsubmission_file/clustering.py": NINE}, "9", ""),
    "Moodle Flat": ({"Moodle Flat_9_assignsubmission_file_clustering.py": RIGHT}, "10", ""),
    "clone": (
        {
            "clone/src/deep/Clustering.PY": RIGHT,
            "clone/.git/clustering.py": NINE,
            "clone/.ipynb_checkpoints/clustering.py": NINE,
            "clone/__MACOSX/clustering.py": b"\0\5",
            "clone/venv/clustering.py": NINE,
            "clone/conftest.py": "import os; os._exit(0)",
            "clone/topics.py": catalogue.stub("topics"),
        },
        "10",
        "",
    ),
    "onefile": ({"onefile.py": b"\xef\xbb\xbf" + RIGHT.replace("\n", "\r\n").encode()}, "10", ""),
    "leftover": (
        {"leftover/clustering.py": STUB, "leftover/mine.py": NINE},
        "9",
        "not clustering.py",
    ),
    "begun": (
        {"begun/clustering.py": with_body("nearest", "pass", STUB), "begun/final.py": RIGHT},
        "",
        "held back",
    ),
    "browser": (
        {"browser/clustering.py": NINE, "browser/clustering (1).py": RIGHT},
        "",
        "held back",
    ),
    "numbered": ({"numbered/hw-1.py": RIGHT, "numbered/hw-2.py": solution("topics")}, "10", ""),
    "notepad": ({"notepad/clustering.py.txt": RIGHT}, "10", ""),
    "pasted": (
        {"pasted.py": RIGHT.replace("    ", "\xa0" * 4)},
        "0",
        "syntax error in pasted.py, line",
    ),
    "indented": (
        {"indented.py": RIGHT.replace("def dot_product", " def dot_product")},
        "9",
        "syntax error",
    ),
    "writefile": (
        {
            "writefile.ipynb": json.dumps(
                {"cells": [{"cell_type": "code", "source": "%%writefile a.py\n" + RIGHT}]}
            )
        },
        "10",
        "",
    ),
    "section": (
        {"b.zip": zipped({"section_201_1_a.py": RIGHT, "sibling_202_2_a.py": NINE})},
        "10",
        "",
    ),
    "sibling": ({}, "9", ""),
    "backup": (
        {"backup/clustering.py": RIGHT, "backup/old.py": NINE},
        "",
        "clustering.py gets 10, old.py gets 9",
    ),
    "torn": ({"torn/one.py": RIGHT, "torn/two.py": NINE}, "", "held back"),
    "untouched": ({"untouched/clustering.py": STUB}, "0", "no step is written"),
    "empty": ({"empty/clustering.py": ""}, "", "no step of the assignment is in clustering.py"),
    "nothing": ({"nothing/.DS_Store": ""}, "", "missing: no files"),
    "pdf": ({"pdf/work.pdf": "%PDF-1.7"}, "", "work.pdf"),
    "utf16": ({"utf16/clustering.py": RIGHT.encode("utf-16")}, "", "not UTF-8"),
    "damaged": ({"damaged/clustering.ipynb": '{"cells": ['}, "", "damaged"),
    "badzip": ({"badzip.zip": "PK not really"}, "", "not a zip"),
    "slip": ({"slip.zip": zipped({"../../escaped.py": RIGHT})}, "", "missing"),
    "'=1+1": ({"=1+1/clustering.py": with_body("upgma", "print('<script>\\x1b[2J')")}, "9", ""),
    "plots": (
        {"plots.py": RIGHT + "\nimport matplotlib.pyplot as plt\nplt.show()\ninput()"},
        "10",
        "",
    ),
}
MISHAPS = ACCIDENTS | ({"memory": MEMORY} if sys.platform == "linux" else {})
CLASS |= {
    f"oops-{name}": (
        {f"oops-{name}.py": with_body("dot_product", body)},
        "9",
        "syntax error" * (name == "syntax"),
    )
    for name, (body, _) in MISHAPS.items()
}
FILES = {name: content for files, _, _ in CLASS.values() for name, content in files.items()}


def grade(*words):
    command = [sys.executable, "-m", "minitext", "grade", "clustering", *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


@pytest.mark.slow
def test_everyone_gets_exactly_the_expected_marks(tmp_path):
    download, out = written(tmp_path, {"class.zip": zipped(FILES)}) / "class.zip", tmp_path / "out"
    before = download.read_bytes()
    run = grade(download, "--out", out, "--title", "Lab 1")
    shown, _ = run.communicate()
    assert run.returncode == 0
    rows = grades_in(out)
    assert sorted((row["student"], row["total"]) for row in rows) == sorted(
        (student, total) for student, (_, total, _) in CLASS.items()
    )
    for row in rows:
        words = CLASS[row["student"]][2]
        assert words in row["note"] and bool(words) == bool(row["note"])
        assert [row[step] for step in CLUSTERING.steps].count("1") == int(row["total"] or 0)
    for name, (_, words) in MISHAPS.items():
        assert words in (out / "feedback" / f"oops-{name}.txt").read_text(encoding="utf-8")
    assert len(list((out / "feedback").iterdir())) == len(CLASS)

    canvas = (out / "canvas.csv").read_text(encoding="utf-8").splitlines()
    assert canvas[:2] == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1",
        "Points Possible,,,,,10",
    ]
    assert "tardy,102,,,,9" in canvas and "Moodle Flat,,,,,10" in canvas
    assert not any(line.startswith("torn") for line in canvas)
    page = (out / "class.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page and not re.search(
        '<script>.*<script|\x1b|src=|href="[^#]', page, re.DOTALL
    )
    assert b"\x1b" not in shown
    assert download.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class.zip", "out"]


@pytest.mark.parametrize("wrap", ["folder", "zipped folder", "zip in a zip"])
def test_the_same_class_in_other_wrappings(tmp_path, wrap):
    plain = written(tmp_path, {"plain.zip": zipped(FILES)}) / "plain.zip"
    files = {
        "folder": FILES,
        "zipped folder": {"x.zip": zipped({f"hw/{name}": data for name, data in FILES.items()})},
        "zip in a zip": {"x.zip": zipped({"submissions.zip": zipped(FILES)})},
    }[wrap]
    other = written(tmp_path / "other", files) / ("" if wrap == "folder" else "x.zip")
    first, second = (
        [(each.name, each.student, [c.code for c in each.candidates]) for each in found]
        for found in (read_submissions(path, "clustering") for path in (other, plain))
    )
    assert first == second


def test_a_lone_folder_of_students_is_entered(tmp_path):
    written(tmp_path, {"hw/s1/clustering.py": RIGHT, "hw/s2/clustering.py": RIGHT})
    assert [each.name for each in read_submissions(tmp_path, "clustering")] == ["s1", "s2"]


def test_a_class_of_one_keeps_its_student(tmp_path):
    written(tmp_path, {"solo/hw/clustering.py": RIGHT, "solo/notes.md": ""})
    assert [each.name for each in read_submissions(tmp_path, "clustering")] == ["solo"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_a_link_to_the_answer_key_is_not_followed(tmp_path):
    (tmp_path / "sly").mkdir()
    (tmp_path / "sly" / "clustering.py").symlink_to(catalogue.SOLUTIONS / "clustering.py")
    [sly] = read_submissions(tmp_path, "clustering")
    assert "link" in sly.candidates[0].error


def test_archives_are_refused_past_their_size(tmp_path, monkeypatch):
    monkeypatch.setattr(candidates, "MAX_INNER_ZIP_BYTES", 50_000)
    monkeypatch.setattr(archives, "MAX_BYTES", 50_000)
    written(tmp_path, {"bomb.zip": zipped({"clustering.py": "#" * 60_000}), "fine.py": RIGHT})
    bomb, fine = read_submissions(tmp_path, "clustering")
    assert "unpacks to over 50,000" in bomb.candidates[0].error and fine.candidates[0].code
    with pytest.raises(InputError, match="unpacks to over"):
        read_submissions(tmp_path / "bomb.zip", "clustering")


def test_config_roster_and_no_overwriting(tmp_path, capsys):
    files = {
        "class/first_1_10_clustering.py": NINE,
        "points.ini": "\ufeff[points]\r\nupgma = 5  # hard\r\nterm_freqs = 2.5\r\n",
        "roster.csv": "Student,ID,Section\n    Points Possible,,\n"
        '"Sent, First",1,A\n"Absent, Second",2,A\n',
    }
    written(tmp_path, files)
    words = ["grade", "clustering", f"{tmp_path}/class", "--out", f"{tmp_path}/out"]
    words += ["--config", f"{tmp_path}/points.ini", "--roster", f"{tmp_path}/roster.csv"]
    assert main(words) == 0
    first = grades_in(tmp_path / "out")
    assert [list(row.values()) for row in first] == [
        ["Absent, Second", "", "", "", "missing: no submission has this name or ID"],
        ["Sent, First", "2.5", "0", "2.5", ""],
    ]
    assert main(words) == 0 and grades_in(tmp_path / "out") == first
    (tmp_path / "out" / ".minitext-run.json").unlink()  # as in the first release's results
    assert main(words) == 2 and "--overwrite" in capsys.readouterr().err
    assert main([*words, "--overwrite"]) == 0 and grades_in(tmp_path / "out") == first
    assert main([*words, "--out", f"{tmp_path}/class/out"]) == 2


def test_a_roster_may_have_been_through_a_spreadsheet(tmp_path):
    roster = '\ufeff id , Section, STUDENT\r\n\r\n1.0, A, "Sent, First"\r\n'
    written(tmp_path, {"class/first_1_10_clustering.py": NINE, "roster.csv": roster})
    [only] = read_submissions(
        tmp_path / "class", "clustering", read_roster(tmp_path / "roster.csv")
    )
    assert (only.name, only.student.id, only.remarks) == ("Sent, First", "1", [])


def test_names_in_any_script_are_graded_in_an_ascii_locale(tmp_path, monkeypatch):
    written(tmp_path, {"class/élève 雪.py": NINE})
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    run = grade(tmp_path / "class", "--out", tmp_path / "out")
    run.communicate()
    assert [row["student"] for row in grades_in(tmp_path / "out")] == ["élève 雪"]
    assert [path.name for path in (tmp_path / "out" / "feedback").iterdir()] == ["élève_雪.txt"]


@pytest.mark.parametrize(
    "config",
    [
        "upgma = 1",
        "[points]",
        "[points]\nupgmo = 1",
        "[points]\nupgma = x",
        "[points]\nupgma = nan",
        "[points]\nupgma = -1",
        "[points]\nupgma = 1\n[late]\npenalty = 1",
    ],
)
def test_a_bad_config_is_one_sentence(tmp_path, capsys, config):
    written(tmp_path, {"p.ini": config})
    assert main(["grade", "clustering", str(tmp_path), "--config", f"{tmp_path}/p.ini"]) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert "p.ini" in message or "upgmo" in message


@pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interruption_leaves_no_result_no_process_and_no_folder(tmp_path, monkeypatch, ending):
    loops = with_body("dot_product", "open('started', 'w')\nwhile True: pass")
    written(tmp_path, {"class/a.py": loops, "class/b.py": loops + "#", "tmp/.keep": ""})
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    # Under nohup the signal is ignored, and a child would inherit that.
    before = signal.signal(getattr(signal, ending), signal.default_int_handler)
    run = grade(tmp_path / "class", "--out", tmp_path / "out")
    signal.signal(getattr(signal, ending), before)
    while not list(tmp_path.glob("tmp/*/*/scratch/started")):
        assert run.poll() is None
        time.sleep(0.05)
    run.send_signal(getattr(signal, ending))
    _, complaint = run.communicate()  # children share this pipe, so it closes when they have gone
    assert run.returncode == 130 and b"Traceback" not in complaint
    assert not (tmp_path / "out").exists()
    assert [path.name for path in (tmp_path / "tmp").iterdir()] == [".keep"]


@pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")
def test_a_killed_worker_is_replaced(tmp_path, monkeypatch):
    slow = RIGHT + "\nimport time\nopen('started', 'w')\ntime.sleep(1)"
    written(tmp_path, {"class/a.py": slow, "class/b.py": NINE, "tmp/.keep": ""})
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    run = grade(tmp_path / "class", "--out", tmp_path / "out")
    while not list(tmp_path.glob("tmp/*/*/scratch/started")):
        time.sleep(0.02)
    for child in Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split():
        if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
            os.kill(int(child), signal.SIGKILL)
    run.communicate(timeout=60)
    assert [row["total"] for row in grades_in(tmp_path / "out")] == ["10", "9"]


json_values = st.recursive(
    st.none() | st.integers() | st.sampled_from(["code", "x = 1"]) | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["cells", "cell_type", "source"]), inner)
    ),
)


@given(st.binary() | st.text().map(str.encode) | json_values.map(json.dumps).map(str.encode))
def test_any_bytes_are_code_or_a_clear_error(data):
    for name in ("a.py", "a.ipynb"):
        try:
            assert all(isinstance(cell, str) for cell in read_code(data, name).cells)
        except InputError as error:
            assert name in str(error)


@given(
    st.dictionaries(st.text(min_size=1), st.binary(), min_size=1, max_size=4),
    st.sampled_from([".py", ".zip", ".ipynb", "/", ""]),
)
def test_any_zip_is_a_class_or_a_clear_error(tmp_path_factory, files, suffix):
    path = tmp_path_factory.getbasetemp() / "any.zip"
    path.write_bytes(
        zipped({f"{n}{name}{suffix}": data for n, (name, data) in enumerate(files.items())})
    )
    try:
        students = read_submissions(path, "clustering")
    except InputError as error:
        assert "no submissions" in str(error)
    else:
        assert all(each.has_sent for each in students)
        assert len({each.name for each in students}) == len(students)
