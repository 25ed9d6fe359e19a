"""Nothing of the instructor's is lost."""

from pathlib import Path

import pytest
from course_helpers import written

from minitext import InputError
from minitext.course.grade.results_folder import check_destination, replace_results

FIRST = {
    "grades.csv": b"1",
    "canvas.csv": b"1",
    "feedback/ana.txt": b"1",
    "feedback/gone.txt": b"1",
}
SECOND = {
    "grades.csv": b"2",
    "canvas.csv": b"2",
    "feedback/ana.txt": b"2",
    "feedback/new.txt": b"2",
}


def contents(out):
    files = (path for path in out.rglob("*") if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}


def test_only_what_minitext_wrote_is_replaced_and_edits_are_kept(tmp_path):
    replace_results(tmp_path, FIRST)
    written(
        tmp_path, {"feedback/mine.txt": "mine", "grades.csv": "edited", "feedback/new.txt": "own"}
    )
    replace_results(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | {
        "feedback/mine.txt": b"mine",
        "kept/grades.1.csv": b"edited",
        "kept/feedback/new.1.txt": b"own",
    }


@pytest.mark.parametrize("locked", ["grades.csv", "ana.txt"])
def test_a_file_that_is_open_elsewhere_changes_no_result(tmp_path, monkeypatch, locked):
    replace_results(tmp_path, FIRST)
    rename = Path.rename

    def unless_locked(source, target):
        if source.name == locked:
            raise PermissionError(13, "Access is denied")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", unless_locked)
    with pytest.raises(InputError, match=f"cannot replace .*{locked}.*open in another program"):
        replace_results(tmp_path, SECOND)
    assert contents(tmp_path) == FIRST


def test_a_bad_destination_is_found_before_any_grading(tmp_path):
    written(tmp_path, {"out/grades.csv": "Student,ID", "file": ""})
    with pytest.raises(InputError, match="would replace"):
        check_destination(tmp_path / "out", [tmp_path / "out" / "grades.csv"], overwrite=True)
    with pytest.raises(InputError, match="cannot write in .*out"):
        check_destination(tmp_path / "file" / "out", [], overwrite=False)
