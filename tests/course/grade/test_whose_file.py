"""The LMS's ids decide whose a file is, and which counts. A doubt is held back."""

import random
import tempfile
from functools import cache
from pathlib import Path

import pytest
from course_helpers import NINE, RIGHT, STUB, report_on, with_body, written, zipped
from hypothesis import given
from hypothesis import strategies as st

from minitext import InputError
from minitext.course.grade.choosing import choose, codes_to_grade
from minitext.course.grade.roster import read_roster
from minitext.course.grade.submissions import read_submissions

pytestmark = pytest.mark.slow

COMMENTED = RIGHT.replace("    tf = {}", "    # raise NotImplementedError\n    tf = {}")
ALSO_RIGHT = RIGHT + "\n# another"
SCRAP = with_body("new_dist", "return 0", STUB)
MOODLE = "Ana Lee_77_assignsubmission_file_clustering.py"
report = cache(report_on)


def marks(files, roster=None):
    """Each student's Canvas id, and their mark or else the start of their note."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = written(Path(scratch), {f"class/{name}": data for name, data in files.items()})
        enrolled = read_roster(written(folder, {"r.csv": roster}) / "r.csv") if roster else []
        found = read_submissions(folder / "class", "clustering", enrolled)
    results = [choose(s, {c: report(c.cells[0]) for c in codes_to_grade(s)}) for s in found]
    return {
        each.submission.name: (
            each.submission.student.id,
            each.report.score if each.report else each.note.partition(":")[0],
        )
        for each in results
    }


@pytest.mark.parametrize(
    "first, second, mark",
    [
        (("9001_clustering.py", STUB), ("9002_hw1.py", COMMENTED), 10),
        (("9001_clustering.py", NINE), ("9900_clustering_final.py", RIGHT), 10),
        (("9001_clustering-2.py", RIGHT), ("9050_clustering.py", NINE), 9),
        (("9001_hw.py", RIGHT), ("9002_clustering.py", STUB), 10),
        (("9001_clustering.py", RIGHT), ("9002_scratch.py", SCRAP), "held back"),
        (
            ("9001_clustering.py", NINE),
            ("9002_clustering-1.py", RIGHT.encode("utf-16")),
            "unreadable",
        ),
    ],
)
def test_the_later_upload_wins(first, second, mark):
    assert marks({f"s_101_{name}": data for name, data in (first, second)}) == {"s": ("101", mark)}


@pytest.mark.parametrize("other, mark", [(NINE, "held back"), (ALSO_RIGHT, 10)])
@pytest.mark.parametrize("zips", ["ab", "ba"])
def test_candidates_that_remain_are_all_graded(zips, other, mark):
    files = {f"{name}.zip": zipped({MOODLE: data}) for name, data in zip(zips, (RIGHT, other))}
    assert marks(files) == {"Ana Lee": ("77", mark)}


CANVAS = {"ana_101_9001_clustering.py": RIGHT, "ben_102_9002_clustering.py": NINE}
BOTH = {"ana": ("101", 10), "ben": ("102", 9)}
NOT_STUDENTS = [
    "rubric-notes.txt",
    "submission_metadata.yml",
    "anon_x7_text.html",
    "studenttest_5_9009_a.py",
]


@pytest.mark.parametrize(
    "files, expected",
    [
        (
            {
                "submissions.zip": zipped(CANVAS),
                "late.zip": zipped({"cy_LATE_103_9100_a.py": RIGHT}),
            },
            BOTH | {"cy": ("103", 10)},
        ),
        (
            {"sectionA.zip": zipped(CANVAS | {"notes.txt": ""}), "s3.py": NINE},
            BOTH | {"s3": ("", 9)},
        ),
        (
            {f"sec{'AABB'[n]}/s{n}/clustering.py": RIGHT for n in range(4)},
            {f"s{n}": ("", 10) for n in range(4)},
        ),
        (
            {
                f"sec{n // 3}/{name}.py": RIGHT
                for n, name in enumerate("ana ben cy di ed flo".split())
            },
            dict.fromkeys("ana ben cy di ed flo".split(), ("", 10)),
        ),
        (
            {"ana/v1/clustering.py": NINE, "ana/v2/clustering.py": RIGHT, "ben/a.py": RIGHT},
            {"ana": ("", "held back"), "ben": ("", 10)},
        ),
        ({"team_1_101_9001_clustering.py": RIGHT}, {"team_1": ("101", 10)}),
        (CANVAS | {"cy_103_9003_20270104_hw.py": RIGHT}, BOTH | {"cy": ("103", 10)}),
        ({"cy_103_9003_123456_hw.py": RIGHT}, {"cy": ("", "held back")}),
        ({"_102_9002_x.py": RIGHT}, {"102": ("102", 10)}),
        *(
            ({f"{name}.py": RIGHT, "s2.py": NINE}, {name: ("", 10), "s2": ("", 9)})
            for name in ("s_one_2024_01_hw", "s_one_2024_11_hw")
        ),
        (CANVAS | dict.fromkeys(NOT_STUDENTS, RIGHT), BOTH),
    ],
)
def test_every_student_is_found_once_and_no_id_is_invented(files, expected):
    assert marks(files) == expected


def test_an_accent_survives_a_zip_that_does_not_say_it_is_utf_8():
    data = zipped({"ZoXX/clustering.py": RIGHT, "Ben/clustering.py": NINE}).replace(
        b"ZoXX", "Zoë".encode()
    )
    assert marks({"x.zip": data}, "Student,ID\nZoë,1\nBen,2") == {"Ben": ("2", 9), "Zoë": ("1", 10)}


def test_a_canvas_file_and_a_mailed_one_are_one_students():
    files = {"leeana_101_9001_clustering.py": STUB, "Ana Lee.py": RIGHT}
    assert marks(files, 'Student,ID\n"Lee, Ana",101') == {"Lee, Ana": ("101", 10)}


def test_each_roster_row_stands_once():
    roster = 'Student,ID\nPoints Possible,\nŁukasz,1\nNo Number,\n"Student, Test",9\nTwin,2\nTwin,3'
    assert marks({"Lukasz/clustering.py": RIGHT, "twin.py": RIGHT}, roster) == {
        "Łukasz": ("1", 10),
        "No Number": ("", "missing"),
        "Twin (2)": ("2", "missing"),
        "Twin (3)": ("3", "missing"),
        "twin": ("", "held back"),
    }


@pytest.mark.parametrize(
    "roster",
    [
        "Student;ID\nLee, Ana;101",
        "Student\tID\nLee, Ana\t101",
        "LastName,FirstName,ID\nLee,Ana,101",
    ],
)
def test_a_roster_in_each_of_canvass_forms(roster):
    assert marks({"x_101_9001_a.py": RIGHT}, roster) == {"Lee, Ana": ("101", 10)}


def test_a_roster_of_other_ids_gets_one_message():
    with pytest.raises(InputError, match="ids, such as A0012, do not match"):
        marks(CANVAS, "Student,ID\nAna,A0012\nBen,A0013")


CLASS = CANVAS | {
    "ben_102_9070_final.py": RIGHT,
    "cy_LATE_103_9050_clustering-1.py": NINE,
    "cy_103_9003_clustering.py": STUB,
    "Di Ng_7_assignsubmission_file_/a.py": RIGHT,
    "Di Ng_7_assignsubmission_file_b.py": NINE,
    "Ed Oz_8_assignsubmission_file_a.py": NINE,
}


@given(st.randoms(use_true_random=False))
def test_shuffling_renaming_and_zipping_again_moves_no_mark(rng: random.Random):
    files, downloads = rng.sample(list(CLASS.items()), len(CLASS)), {}
    for number in rng.sample(range(99), len(files)):
        part = dict(files[: rng.randint(1, 4)])
        files = files[len(part) :]
        part = {
            name.replace("final", rng.choice(["zz", "aa"])): data for name, data in part.items()
        }
        for _ in range(rng.randint(0, 2) if part else 0):
            wrapper = f"{rng.choice(['late', 'sec', 'z'])}{number}"
            as_folder = {f"{wrapper}/{name}": data for name, data in part.items()}
            part = rng.choice([as_folder, {f"{wrapper}.zip": zipped(part)}])
        downloads |= part
    assert marks(downloads) == {
        "ana": ("101", 10),
        "ben": ("102", 10),
        "cy": ("103", 9),
        "Di Ng": ("7", "held back"),
        "Ed Oz": ("8", 9),
    }
