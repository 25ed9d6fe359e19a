"""Late work, chosen files and written answers: nothing that a student sent goes unseen."""

import ast
import json
import zipfile
from pathlib import Path

import pytest
from course_helpers import grades_in, solution, with_body, written, zipped
from term_helpers import answered, handed_out, rows_of

from minitext.course.written import find_answers, texts_of

ANN = "Ann A_71_assignsubmission_file/clustering.py"
HEADER = "student,item,points,comment\n"


@pytest.fixture
def stub(run):
    return (handed_out(run) / "clustering.py").read_text(encoding="utf-8")


def page():
    return Path("grades/class.html").read_text(encoding="utf-8")


def only_row():
    [row] = grades_in(Path("grades"))
    return row


def test_a_column_that_is_only_like_the_assignment_is_not_filled(run, stub):
    export = "Student,ID,Clustering quiz (500),Lab2 (501)\nPoints Possible,,10,100\nAnn,101,9,\n"
    written(Path(), {"in/ann_101_9001_clustering.py": answered(stub), "e.csv": export})
    said = run("grade clustering in --config c.ini --roster e.csv")
    assert rows_of("grades/canvas.csv")[0][5] == "clustering"
    assert "--title: Clustering quiz (500), Lab2 (501)" in said
    assert "fills the column Lab2 (501), out of 100" in run("grade clustering --title Lab2")


def test_a_class_with_ready_made_steps_is_not_graded_without_its_config(run, stub):
    written(Path(), {"in/s1.py": answered(stub), "in/s2.py": answered(stub, "return []")})
    assert "give the --config" in run("grade clustering in", 2)
    assert not Path("grades/canvas.csv").exists()


@pytest.mark.parametrize("names", [("m1.zip", "m2.zip"), ("a/m.zip", "b/m.zip")])
def test_a_moodle_resubmission_can_be_chosen(run, stub, names):
    files = [answered(stub), answered(stub, "return []")]
    written(Path(), {name: zipped({ANN: file}) for name, file in zip(names, files)})
    run(f"grade clustering {' '.join(names)} --config c.ini")
    assert f"{names[1]}/{ANN} gets 1" in only_row()["note"] and only_row()["total"] == ""
    written(Path(), {"grades/marks.csv": f"{HEADER}71,file,,{names[1]}/{ANN}\n71,why,4,"})
    assert "changed since" not in run("grade clustering")
    assert only_row()["total"] == "5"


@pytest.mark.parametrize("order", ["m1.zip m2.zip", "m2.zip m1.zip"])
def test_a_new_answer_beside_the_same_code_is_shown_and_warned_of(run, stub, order):
    old, new = (zipped({ANN: answered(stub, answer=text)}) for text in ("Old.", "New."))
    written(Path(), {"m1.zip": old, "m2.zip": new, "grades/marks.csv": HEADER + "71,why,1,"})
    run("grade clustering m1.zip --config c.ini")
    assert "why has changed since you marked it" in run(f"grade clustering {order}")
    assert f"In m1.zip/{ANN}:\nOld.\n\nIn m2.zip/{ANN}:\nNew." in page()


def test_a_chosen_file_does_not_hide_a_later_upload(run, stub):
    files = {"in/tom_110_9001_a.py": answered(stub), "grades/marks.csv": HEADER + "110,file,,a.py"}
    written(Path(), files)
    run("grade clustering in --config c.ini")
    written(Path(), {"in/tom_LATE_110_9035_a-1.py": answered(stub, "return []")})
    assert "the work has changed since you marked it" in run("grade clustering")
    assert "graded a.py, not a-1.py" in only_row()["note"]


def test_answers_are_shown_from_files_that_are_in_doubt_or_unreadable(run, stub):
    files = {
        "in/s1/a.py": answered(stub, answer="In doubt."),
        "in/s1/b.py": answered(stub, "return []", "In doubt."),
        "in/s2/a.py": answered(stub, answer="Unreadable, it’s").encode("cp1252", "replace"),
    }
    written(Path(), files)
    run("grade clustering in --config c.ini")
    assert "<pre>In doubt.</pre>" in page() and "<pre>Unreadable, it" in page()


def test_a_total_is_not_given_beside_an_adjustment_that_it_would_ignore(run, stub):
    marks = HEADER + "s1,total,6,\ns1,adjust,-1,Late"
    written(Path(), {"in/s1.py": answered(stub), "grades/marks.csv": marks})
    assert "both a total and an adjustment" in run("grade clustering in --config c.ini", 2)


def test_a_copy_of_the_key_is_found_in_a_handout_of_some_steps(run):
    steps = ["cosine_sim", "nearest", "new_dist", "upgma"]
    written(Path(), {"c.ini": "[points]\n" + "".join(f"{step} = 1\n" for step in steps)})
    copy = (handed_out(run) / "clustering.py").read_text(encoding="utf-8")
    written(Path(), {"in/idle.py": with_body("new_dist", "return 0", copy)})
    for function in ast.parse(solution()).body:
        if getattr(function, "name", "") in steps:
            copy += "\n\n" + ast.unparse(function)
    written(Path(), {"in/copier.py": copy})
    run("grade clustering in --config c.ini")
    assert [row[:2] for row in rows_of("grades/similar.csv")[1:]] == [
        ["copier", "(the answer key)"]
    ]


QUESTION = "Question q2 (1 point). Why?"


@pytest.mark.parametrize("below", ["Rain.", "# Rain.", ""])
def test_an_answer_just_below_the_quotes_is_found(below):
    script = f'r"""\n## Answer q1\n\n"""\n{below}\n\n\n# {QUESTION}\nr"""\n## Answer q2\n\n"""\n'
    assert find_answers([script], ["q1", "q2"]) == ({"q1": below} if below else {})


def test_an_answer_may_go_on_in_the_next_cells():
    sources = ["## Answer q1", "Rain.", "And snow.", QUESTION, "## Answer q2", "## My notes", "No."]
    cells = [{"cell_type": "markdown", "source": source} for source in sources]
    texts = texts_of(json.dumps({"cells": cells}).encode(), "a.ipynb")
    assert find_answers(texts, ["q1", "q2"]) == {"q1": "Rain.\n\nAnd snow."}


def test_another_assignments_marks_are_never_taken_over(run, stub):
    written(Path(), {"in/s1.py": answered(stub), "grades/marks.csv": HEADER + "s1,total,6,"})
    run("grade clustering in --config c.ini")
    written(Path(), {"next/s1.py": solution("warmup")})
    assert "your marks for clustering" in run("grade warmup next --overwrite", 2)
    Path("grades/marks.csv").rename("clustering-marks.csv")
    assert "Graded 1 of 1" in run("grade warmup next --overwrite")


def test_an_excused_student_stays_excused_and_one_who_left_stops_nothing(run, stub):
    names = ["amesann_101_9001", "bellbo_102_9002", "dorndi_104_9004"]
    written(Path(), {f"in/{name}_clustering.py": answered(stub) for name in names})
    export = 'Student,ID,clustering (5)\n"Ames, Ann",101,EX\n"Bell, Bo",102,3\n'
    marks = HEADER + '101,why,1,\n102,why,1,\n"Dorn, Di",why,1,'
    written(Path(), {"e.csv": export, "grades/marks.csv": marks})
    run("grade clustering in --config c.ini --roster e.csv")
    assert [row[1] for row in rows_of("grades/canvas.csv")[2:]] == ["102", "104"]


@pytest.mark.parametrize(
    ("group", "more", "seen"),
    [
        ("", "101,adjust,-2,Private", "why: 1 of 4. Ours"),
        ("", "102,partner,,101\n102,why,3,Private", "The code alone"),
        ("T", "T,adjust,-1,All late\n101,comment,,Private", "Total: 4 of 8"),
        ("T", "T,adjust,-1,All late\n101,adjust,-1,Private", "Adjustment: -1. All late"),
    ],
)
def test_a_groups_file_has_only_what_holds_for_all(run, stub, group, more, seen):
    name = "team_1_101_9001_clustering.py"
    roster = f"Student,ID,Group\nAnn,101,{group}\nBob,102,{group}\n"
    marks = f"{HEADER}101,why,1,Ours\n{more}"
    written(Path(), {f"in/{name}": answered(stub), "e.csv": roster, "grades/marks.csv": marks})
    run("grade clustering in --config c.ini --roster e.csv")
    with zipfile.ZipFile("grades/canvas-feedback.zip") as archive:
        text = archive.read(name).decode()
    assert seen in text and "Private" not in text and "Ann" not in text


def test_moodles_students_without_a_group_are_no_team(run, stub):
    rows = [f"Participant {n},Default group,,20.00" for n in ("75,Ed Eng", "76,Fay Fox")]
    files = {
        "w.csv": "\n".join(["Identifier,Full name,Group,Grade,Maximum grade", *rows]),
        "in/Default group-Ed Eng_75_assignsubmission_file/clustering.py": answered(stub),
        "grades/marks.csv": HEADER + "75,why,4,",
    }
    written(Path(), files)
    run("grade clustering in --config c.ini --roster w.csv")
    assert [row["total"] for row in grades_in(Path("grades"))] == ["8", ""]
