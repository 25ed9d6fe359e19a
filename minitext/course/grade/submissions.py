"""What the LMS gave the instructor becomes one submission for each student."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from minitext.core.errors import InputError
from minitext.core.progress import listener
from minitext.course.code import Code
from minitext.course.grade.candidates import Found, listed, read_download
from minitext.course.grade.layouts import Layout
from minitext.course.grade.lms_names import Label
from minitext.course.grade.roster import Student, name_words, namesakes
from minitext.course.written import texts_of


class Candidate(NamedTuple):
    """A file that could be the answer. It has either `code`, or an `error`."""

    path: str  # within the download
    name: str  # within the student's own work
    code: Code | None
    error: str = ""
    label: Label | None = None
    data: bytes = b""
    download: str = ""  # what the LMS called it, or the zip that it is in
    batch: str = ""  # which download it is from, if there are several

    @property
    def names(self) -> tuple[str, str, str]:
        """From the shortest to one that no other file has."""
        return self.name, self.path, self.batch + self.path

    @property
    def upload(self) -> int:
        return self.label.upload if self.label else 0


@dataclass
class Submission:
    """All that one student sent. `doubt` says why it may not be theirs, if it may not be."""

    student: Student
    name: str = ""  # unique in the class
    candidates: list[Candidate] = field(default_factory=list)
    rejected: list[Candidate] = field(default_factory=list)  # by the instructor's choice
    other_files: list[str] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)  # those of the other files that are text
    partners: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    doubt: str = ""
    has_sent: bool = False

    @property
    def group_name(self) -> str:
        """What Canvas called the sender, if that is nothing like this student's own name."""
        labels = (each.label for each in self.candidates if each.label)
        for name in (label.name for label in labels if label.system == "canvas"):
            if not any(word in "".join(name_words(name)) for word in name_words(self.student.name)):
                return name
        return ""

    def add_files(
        self, files: list[Found], depth: int, label: Label | None, batch: str = ""
    ) -> None:
        """Take in files, whose paths have the sender's name at this depth (-1 if they do not)."""
        if label and label.system == "doubtful":
            self.doubt = f"the Canvas ID could be {label.id}; a roster would tell"
        for each in files:
            is_loose = depth >= 0 and not files[0].is_folder
            top = label.file if label else each.parts[depth] if is_loose else ""
            name = "/".join(filter(None, [top, *each.parts[depth + 1 :]]))
            path, download = "/".join(each.parts), each.parts[depth]
            if each.is_work:
                file = Candidate(path, name, each.code, each.error, label, each.data, download)
                self.candidates.append(file._replace(batch=batch))
            elif not each.is_folder:
                self.other_files.append(name)
                if each.data:
                    self.texts[batch + path] = texts_of(each.data, "")[0]


def read_submissions(
    paths: Path | Sequence[Path], assignment: str, enrolled: Sequence[Student] = ()
) -> list[Submission]:
    """Every student once, in order of name, with those `enrolled` who sent nothing."""
    first, *later = [paths] if isinstance(paths, Path) else paths
    if first.is_file() and first.suffix.lower() != ".zip":
        raise InputError(f"{first} is neither a folder nor a zip of submissions")
    sent: dict[tuple[str, ...], Submission] = {}
    for path, batch in _batches([first, *later]).items():
        layout = Layout(read_download(path, assignment), assignment, enrolled)
        has_work = False
        for sender, depth, files in layout.owned:
            label = sender if isinstance(sender, Label) else None
            if label and _is_nobody(label):
                layout.passed_over.append("/".join(files[0].parts))
                continue
            has_work = True
            for each in _members(sender, enrolled):
                key, student = _identity(each, files[0].parts[:depth])
                submission = sent.setdefault(key, Submission(student, has_sent=True))
                submission.add_files(files, depth, label, batch)
        if not has_work:
            raise InputError(f"{path} holds no submissions")
        if layout.passed_over:
            listener.get().noted(f"not taken for students' work: {listed(layout.passed_over)}")
    return _named(_on_roster(list(sent.values()), enrolled) if enrolled else list(sent.values()))


def _batches(paths: list[Path]) -> dict[Path, str]:
    """What to put before a file's path, since Moodle gives a resubmission the very same one."""
    full = [path.resolve().parts for path in paths]
    depth = next(n for n in count(1) if len({each[-n:] for each in full}) == len(set(full)))
    names = ("/".join(each[-depth:]) + "/" if paths[1:] else "" for each in full)
    return dict(zip(paths, names, strict=True))


def _members(sender: Label | str, enrolled: Sequence[Student]) -> list[Label | str]:
    """Moodle names a group's folder after the group, and its number is then no student's."""
    if isinstance(sender, Label) and sender.system == "moodle":
        words = name_words(sender.name)
        members = [each for each in enrolled if each.group and name_words(each.group) == words]
        if members:
            return [sender._replace(system=m.system, name=m.name, id=m.id) for m in members]
    return [sender]


def _is_nobody(label: Label) -> bool:
    is_typed_anonymously = label.system == "anonymous" and not label.upload
    return label.name == "studenttest" or is_typed_anonymously


def _identity(sender: Label | str, folder: tuple[str, ...]) -> tuple[tuple[str, ...], Student]:
    """What is equal for all the files of one sender, and who that is."""
    if isinstance(sender, str):
        # Two sections may each have a student1. Two downloads of one class have the same people.
        section = [part for part in folder if not part.lower().endswith(".zip")]
        return (*section, sender), Student(sender)
    if sender.id and sender.system in ("canvas", "moodle"):
        return (sender.system, sender.id), Student(
            sender.name or sender.id, sender.id, sender.system
        )
    return (sender.system, sender.name), Student(sender.name)


def _on_roster(sent: list[Submission], enrolled: Sequence[Student]) -> list[Submission]:
    by_id = {(each.system, each.id): each for each in enrolled if each.id}
    from_canvas = [each.student for each in sent if each.student.system == "canvas"]
    if from_canvas and by_id and not any(("canvas", each.id) in by_id for each in from_canvas):
        raise InputError(
            f"the roster's ids, such as {next(iter(by_id))[1]}, do not match the download's, such "
            f"as {from_canvas[0].id}; use the ID column of Canvas's gradebook export"
        )
    claims: dict[Student, list[Submission]] = defaultdict(list)
    strangers = []
    for each in sent:
        student = each.student
        matches = (
            [by_id[student.system, student.id]]
            if (student.system, student.id) in by_id
            else [
                match
                for match in namesakes(student.name, enrolled)
                if not match.id or match.system != student.system
            ]
        )
        # Moodle numbers participants afresh in each assignment, and groups by another count.
        if (
            student.system == "moodle"
            and matches
            and not set(name_words(student.name)) & set(name_words(matches[0].name))
        ):
            each.doubt, matches = f"the worksheet gives this number to {matches[0].name}", []
            each.student = Student(student.name)
        if len(matches) == 1:
            claims[matches[0]].append(each)
            continue
        strangers.append(each)
        if matches:
            each.doubt = f"{len(matches)} students on the roster have this name"
        else:
            each.remarks.append("not in the roster")
    return strangers + [each for student in enrolled for each in _merged(student, claims[student])]


def _merged(student: Student, claims: list[Submission]) -> list[Submission]:
    """One student may send by the LMS and by mail. Two of the LMS's ids are two people."""
    with_ids = [each.student for each in claims if each.student.id]
    if len(with_ids) > 1:
        for each in claims:
            each.doubt = f"{len(claims)} senders match {student.name} on the roster"
        return claims
    whole = Submission(
        student if student.id or not with_ids else with_ids[0]._replace(name=student.name)
    )
    for each in claims:
        whole.candidates += each.candidates
        whole.other_files += each.other_files
        whole.texts |= each.texts
        whole.doubt, whole.has_sent = whole.doubt or each.doubt, True
    return [whole]


def _named(submissions: list[Submission]) -> list[Submission]:
    """In order of name. Namesakes are told apart by their ids, or else by their folders."""
    uses, taken = Counter(each.student.name for each in submissions), set()
    submissions.sort(key=lambda each: (name_words(each.student.name), each.student))
    for each in submissions:
        name, folder = (
            each.student.name,
            "".join(c.path.partition("/")[0] for c in each.candidates[:1]),
        )
        each.name = f"{name} ({each.student.id or folder or '-'})" if uses[name] > 1 else name
        while each.name in taken:
            each.name += "+"
        taken.add(each.name)
    return submissions
