"""Whose is each file? The LMS's ids decide; without those, the shape of the folders does."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from minitext.course.grade.candidates import Found, stem
from minitext.course.grade.lms_names import Label, read_labels
from minitext.course.grade.roster import Student, namesakes

# What one student calls the parts and versions of their own work.
_PART_OF_OWN_WORK = re.compile(
    r"(?:old|new|final|draft|backup|copy|src|code|tests?|build|lib|notebooks?|scripts?|mine|work|"
    r"solution|submission|main|v|ver|version|try|attempt|hw|homework|lab|assignment|part|one|two)"
    r"[\W_]*(?:\d{1,2}|old|new|final|copy)?",
    re.IGNORECASE,
)

Entries = dict[str, list[Found]]  # all that lies under each name in one folder


class Layout:
    """`owned` has each sender's label or name, the depth of that in their paths, and the files."""

    def __init__(self, found: list[Found], assignment: str, enrolled: Sequence[Student]) -> None:
        self._assignment, self._enrolled = assignment, enrolled
        names_in = defaultdict(set)
        for each in found:
            names_in[each.parts[:-1]].add(each.parts[-1])
        self._labels = read_labels(names_in.values(), {student.id for student in enrolled})
        self._uses = Counter(each.parts[-1] for each in found if each.is_folder)
        self.passed_over: list[str] = []
        self.owned = list(self._senders(_entries(found, 0), 0, is_alone=True))

    def _senders(
        self, entries: Entries, depth: int, is_alone: bool
    ) -> Iterator[tuple[Label | str, int, list[Found]]]:
        is_alone = is_alone and sum(map(_has_work, entries.values())) <= 1
        for name, below in sorted(entries.items()):
            inner = _entries(below, depth + 1)
            if name in self._labels:
                yield self._labels[name], depth, below
            elif not below[0].is_folder and not _may_be_code(name):
                self.passed_over.append("/".join(below[0].parts))
            elif self._holds_several(name, inner, below, is_alone):
                yield from self._senders(inner, depth + 1, is_alone)
            else:
                yield _student_name(name, entries), depth, below

    def _holds_several(self, name: str, inner: Entries, below: list[Found], is_alone: bool) -> bool:
        """Is this folder or zip a section or a wrapper, and not one student's?"""
        if namesakes(stem(name), self._enrolled):
            return False
        if any(part in self._labels for each in below for part in each.parts):
            return True
        worked = {child: files for child, files in inner.items() if _has_work(files)}
        people = [child for child in worked if self._may_be_a_person(child)]
        if any(namesakes(stem(child), self._enrolled) for child in people):
            return True
        if len(worked) == 1:  # a wrapper, if what it wraps is
            [(child, files)] = worked.items()
            deeper = _entries(files, len(files[0].parts))
            return files[0].is_folder and self._holds_several(child, deeper, files, is_alone)
        # Two scripts side by side are as likely one student's as two students'.
        least = 2 if is_alone or all(worked[child][0].is_folder for child in people) else 3
        return len(people) >= least and not any(self._is_the_assignment(child) for child in worked)

    def _may_be_a_person(self, name: str) -> bool:
        is_everyones = self._uses[name] > 2  # such as a folder for each week
        is_own = _PART_OF_OWN_WORK.fullmatch(stem(name) if _may_be_code(name) else name)
        return not (is_everyones or is_own or name.lower().startswith(self._assignment))

    def _is_the_assignment(self, name: str) -> bool:
        return _may_be_code(name) and stem(name).lower() == self._assignment


def _entries(found: list[Found], depth: int) -> Entries:
    entries: Entries = defaultdict(list)
    for each in sorted(found, key=lambda each: each.parts):
        if len(each.parts) > depth:
            entries[each.parts[depth]].append(each)
    return entries


def _has_work(found: list[Found]) -> bool:
    return any(each.is_work for each in found)


def _may_be_code(name: str) -> bool:
    return name.lower().endswith((".py", ".ipynb", ".zip", ".py.txt"))


def _student_name(name: str, beside: Entries) -> str:
    if not _may_be_code(name):
        return name
    first = re.sub(r"(?:-\d{1,2}| ?\(\d+\))(\.\w+)$", r"\1", name)  # s1-1.py, if there is an s1.py
    return stem(first if first in beside else name)
