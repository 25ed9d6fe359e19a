"""A term on Canvas and one on Moodle: hand out, grade, mark, rerun, and read the uploads back."""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from course_helpers import grades_in, written, zipped
from term_helpers import CONFIG, answered, handed_out, rows_of

import minitext as mt
from minitext.cli import main


def save_as_excel(rows):
    text = "".join(";".join(row) + "\r\n" for row in rows)
    Path("grades/marks.csv").write_bytes(text.encode("utf-8-sig"))


@pytest.mark.slow
def test_a_term_on_canvas(run):
    nbformat = pytest.importorskip("nbformat")
    folder = handed_out(run)
    stub = (folder / "clustering.py").read_text(encoding="utf-8")
    assert "0 of 4 points" in run(f"check --dir {folder}", 1)
    (folder / "clustering.py").write_text(right := answered(stub), encoding="utf-8")
    seen = run(f"check --dir {folder}")
    assert "4 of 4 points" in seen and "why is answered" in seen and "blocked" not in seen
    study = subprocess.run([sys.executable, "clustering.py"], cwd=folder, capture_output=True)
    assert b"Cook_bread and Keeper_bread" in study.stdout

    notebook = json.loads((handed_out(run, "--notebooks") / "clustering.ipynb").read_bytes())
    notebook["cells"][-1]["source"] += ["\n\nIn a notebook."]
    download = {
        "álvarezana_101_9001_clustering.py": right,
        "team_1_102_9002_clustering.py": answered(stub, "return []"),
        "dayd_104_9004_clustering.ipynb": json.dumps(notebook),
        "eve_105_9005_work.zip": zipped({"a.py": right, "answers.md": "**Answer why:** Beside."}),
    }
    students = ['"Álvarez, Ana",101', "Bo,102", "Cy,103", "Day,104", "Eve,105", "Fay,106"]
    export = "Student,ID,Lab 1 (55),Clustering lab (77)\n    Points Possible,,5.00,100.00\n"
    written(Path(), {"s.zip": zipped(download), "e.csv": export + ",,\n".join([*students, ""])})
    run("grade clustering s.zip --config c.ini --roster e.csv --seed 7 --title Clustering")
    assert rows_of("grades/canvas.csv")[0][5] == "Clustering"
    assert main(["grade", "clustering", "--title", "Clustering lab"]) == 0
    assert (
        rows_of("grades/canvas.csv")[2:] == [] and not Path("grades/canvas-feedback.zip").exists()
    )
    header, *blank = rows_of("grades/marks.csv")
    assert blank == [[name, "why", "", ""] for name in ["Álvarez, Ana", "Bo", "Day", "Eve"]]
    page = Path("grades/class.html").read_text(encoding="utf-8")
    assert "Beside.</pre>" in page and "<pre>In a notebook.</pre>" in page

    marks = [header, ["101", "why", "3,5", "Good"], ["Bo", "why", "2", ""], ["Day", "why", "1", ""]]
    marks += [["Eve", "why", "4", ""], ["Bo", "dist_matrix", "1", "Close"]]
    marks += [["Cy", "partner", "", "Bo"], ["Cy", "adjust", "-1", "Private"]]
    save_as_excel(marks)
    assert "afresh: 0. Totals that moved: 5" in run("grade clustering")
    title, worth, *rows = rows_of("grades/canvas.csv")
    assert (title[5], worth[5]) == ("Clustering lab (77)", "100")
    uploaded = {row[1]: row[5] for row in rows}
    assert uploaded == {"101": "93.75", "102": "50", "103": "37.5", "104": "12.5", "105": "100"}

    before = Path("grades/marks.csv").read_bytes()
    late = {
        "fay_LATE_106_9010_clustering.py": right,
        "team_1_102_9011_clustering-1.py": answered(stub, "return 0"),
    }
    written(Path(), {"late.zip": zipped(late)})
    said = run("grade clustering s.zip late.zip")
    assert "Bo: dist_matrix has changed since" in said and "why has changed" not in said
    assert Path("grades/marks.csv").read_bytes() == before + b"Fay;why;;\r\n"
    assert "106" not in [row[1] for row in rows_of("grades/canvas.csv")]
    with zipfile.ZipFile("grades/canvas-feedback.zip") as archive:
        back = {name: archive.read(name) for name in archive.namelist()}
    owners = sorted(re.search(r"_(10\d)_(9\d+)_", name).groups() for name in back)
    assert owners == [("101", "9001"), ("102", "9011"), ("104", "9004"), ("105", "9005")]
    script = back["álvarezana_101_9001_clustering.py"].decode()
    assert script.endswith(right) and "# why: 3.5 of 4. Good" in script and "--seed 7" in script
    compile(script, "clustering.py", "exec")
    assert b"Private" not in back["team_1_102_9011_clustering-1.py"]
    nbformat.validate(nbformat.reads(back["dayd_104_9004_clustering.ipynb"].decode(), 4))
    assert b"8 of 8" in zipfile.ZipFile(io.BytesIO(back["eve_105_9005_work.zip"])).read(
        "feedback.txt"
    )


@pytest.mark.parametrize(
    ("header", "participant"),
    [
        ("Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,"
         "Last modified (submission),Last modified (grade),Feedback comments", "Participant "),
        ("ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Änderbar,"
         "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback", "Teilnehmer/in"),
    ],
)  # fmt: skip
def test_a_term_on_moodle(run, header, participant):
    stub = (handed_out(run) / "clustering.py").read_text(encoding="utf-8")
    people = [
        (77, "Ann A", "Team 1", "See me"),
        (78, "Bo_B", "Team 1", ""),
        (12, "Cy C", "Team 2", ""),
        (80, "Di D", "Team 3", "Kept"),
    ]
    rows = [
        f"{participant}{n},{name},x,ok,{team},,20.00,Yes,-,-,{said}"
        for n, name, team, said in people
    ]
    download = {
        "Team 1_12_assignsubmission_file/clustering.py": answered(stub),
        "Team 2-Cy C_12_assignsubmission_file/a.py": answered(stub),
        "Team 2-Cy C_12_assignsubmission_file/b.py": answered(stub, "return []"),
    }
    written(Path(), {"s.zip": zipped(download), "w.csv": "\ufeff" + "\n".join([header, *rows])})
    run("grade clustering s.zip --config c.ini --roster w.csv")
    titles, *blank = rows_of("grades/marks.csv")
    assert [row[:2] for row in blank] == [["Cy C", "file"], ["Ann A", "why"], ["Cy C", "why"]]
    marks = [titles, ["Cy C", "file", "", "b.py"], ["Ann A", "why", "4", "a<b"], ["12", "why", "0"]]
    save_as_excel([*marks, ["Cy C", "dot_product", "0,5"], ["78", "adjust", "1", "Bonus"]])
    run("grade clustering")

    def uploaded():
        top, *filled = rows_of("grades/moodle.csv")
        assert top == header.split(",") and {row[9] for row in filled} == {"-"}
        return {row[0].removeprefix(participant): (row[5], row[-1]) for row in filled}

    assert {n: grade for n, (grade, _) in uploaded().items()} == {
        "77": "20",
        "78": "20",
        "12": "1.25",
    }
    assert uploaded()["77"][1].startswith("See me<br>") and "a&lt;b" in uploaded()["78"][1]

    written(Path(), {"Di D.py": answered(stub)})
    save_as_excel(
        [
            *csv.reader(
                Path("grades/marks.csv").read_text("utf-8-sig").splitlines(), delimiter=";"
            ),
            ["80", "why", "2"],
        ]
    )
    assert main(["grade", "clustering", "s.zip", "Di D.py"]) == 0
    assert uploaded()["80"][0] == "15"
    with zipfile.ZipFile("grades/moodle-feedback.zip") as archive:
        pattern = r"[^_]+_(\d+)_assignsubmission_file_/feedback\.txt"
        assert {re.fullmatch(pattern, name)[1] for name in archive.namelist()} == uploaded().keys()


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("nobody,why,1,", "nobody goes by"),
        ("s1,whys,1,", "whys"),
        ("s1,why,5,", "from 0 to 4"),
        ("s1,why,03-Feb,", "03-Feb"),
        ("s1,why,1,\ns1,why,2,", "earlier row"),
        ("s1,file,,other.py", "sent no other.py"),
        ("s1,why,1,caf\xe9", "UTF-8"),
    ],
)
def test_a_slip_in_the_marks_stops_the_run_and_changes_nothing(run, row, cause):
    sheet = f"student,item,points,comment\n{row}\n".encode("cp1252")
    written(Path(), {"in/s1.py": "def dot_product(a, b): pass", "grades/marks.csv": sheet})
    assert cause in run("grade clustering in --config c.ini", 2)
    assert {path.name: path.read_bytes() for path in Path("grades").iterdir()} == {
        "marks.csv": sheet
    }


def test_a_total_can_be_given_for_work_that_cannot_be_read(run):
    written(
        Path(), {"in/s1.ipynb": "{", "m.csv": "Student,Item,Points,Comment\ns1,total,6,On paper"}
    )
    run("grade clustering in --config c.ini --marks m.csv")
    assert [row["total"] for row in grades_in(Path("grades"))] == ["6"]


def test_a_corrected_handout_leaves_the_work_alone(run):
    folder = handed_out(run, f"--corpus {mt.SAMPLE / 'poems'}")
    assert len(mt.read_corpus(folder / "corpus")) == 8
    work = answered((folder / "clustering.py").read_text(encoding="utf-8"))
    written(folder, {"clustering.py": work, "clustering.md": "my notes"})
    written(Path(), {"c.ini": CONFIG.replace("[written]", "nearest = 2\n[written]\nhow = 1")})
    assert handed_out(run) != folder
    run(f"start {folder} --from h.zip")
    assert (folder / "clustering.py").read_text(encoding="utf-8") == work
    assert (folder / "clustering.md.1.bak").read_text() == "my notes"
    seen = run(f"check --dir {folder}", 1)
    assert "4 of 6 points" in seen and "put your own code" in seen and "Question how" in seen


def test_the_handouts_wheel_installs_and_has_no_answer_key(run):
    (wheel,) = (folder := handed_out(run)).glob("*.whl")
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--no-index",
        "--target",
        "site",
    ]
    subprocess.run([*pip, wheel], check=True, capture_output=True)
    check = [sys.executable, "-m", "minitext", "check", "--dir", folder.resolve()]
    assert b"0 of 4 points" in subprocess.run(check, cwd="site", capture_output=True).stdout
    assert not any("solutions" in name for name in zipfile.ZipFile(wheel).namelist())
