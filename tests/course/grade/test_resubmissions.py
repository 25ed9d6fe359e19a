"""Late work, chosen files and written answers: nothing that a student sent goes unseen."""

import ast
import json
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
