"""What the name that Canvas or Moodle gave a file says about whose it is."""

import re
import statistics
from collections import defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple

_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?(?P<name>anon_[^_]+)_(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
# After a name, which is in lower case. An id never starts with 0.
_CANVAS = re.compile(
    r"_(?P<late>LATE_)?(?P<id>[1-9]\d*)_(?:(?P<upload>[1-9]\d*)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)


class Label(NamedTuple):
    """`system` is "canvas", "anonymous" or "moodle"; or "doubtful" if the id cannot be told."""

    system: str
    name: str
    id: str
    file: str  # as the student named it
    upload: int = 0  # Canvas's number for the file, which rises with time
    is_late: bool = False


def read_labels(
    folders: Collection[Collection[str]], enrolled: Collection[str]
) -> dict[str, Label]:
    """The label of each name that has one, given the names in each folder and the roster's ids."""
    labels: dict[str, Label] = {}
    readings: dict[str, list[Label]] = {}
    for names in folders:
        others = {name: label for name in names if (label := _moodle_or_anonymous(name))}
        here = {name: _canvas_readings(name) for name in names if name not in others}
        # Canvas names every file of its download. Among other files, such a name may be chance.
        is_download = all(found for name, found in here.items() if _may_be_work(name))
        for name, found in here.items():
            readings[name] = [r for r in found if is_download or r.id in enrolled or _is_typical(r)]
        labels |= others
    sure = [found[0].upload for found in readings.values() if len(found) == 1 and found[0].upload]
    for name, found in readings.items():
        if found:
            labels[name] = _settled(found, enrolled, statistics.median(sure) if sure else 0)
    return _without_shared_ids(labels)


def _moodle_or_anonymous(name: str) -> Label | None:
    if found := _MOODLE.fullmatch(name):
        return Label("moodle", found["name"], found["id"] or "", found["file"])
    if found := _ANONYMOUS.fullmatch(name):
        upload = int(found["upload"] or 0)
        return Label("anonymous", found["name"], "", found["file"], upload, bool(found["late"]))
    return None


def _canvas_readings(name: str) -> list[Label]:
    """Each way to read it, since a group's name may end in digits and a file's may start so.

    >>> [(each.name, each.id) for each in _canvas_readings("team_1_101_9001_hw.py")]
    [('team', '1'), ('team_1', '101')]
    """
    matches = filter(
        None, (_CANVAS.fullmatch(name, mark.start()) for mark in re.finditer("_", name))
    )
    return [
        Label(
            "canvas", name[: m.start()], m["id"], m["file"], int(m["upload"] or 0), bool(m["late"])
        )
        for m in matches
        if "LATE" not in name[: m.start()].split("_")
    ]


def _is_typical(label: Label) -> bool:
    """Canvas holds far more files than people, so a file's number is large."""
    return label.upload == 0 or label.upload > max(999, int(label.id))


def _may_be_work(name: str) -> bool:
    return "." not in name or name.lower().endswith((".py", ".ipynb"))


def _settled(readings: list[Label], enrolled: Collection[str], usual_upload: float) -> Label:
    evidence: list[Callable[[Label], object]] = [
        lambda label: label.id in enrolled,
        lambda label: usual_upload / 3 < label.upload < usual_upload * 3,
        lambda label: label.upload > int(label.id),
        lambda label: int(label.id) >= 100,  # a smaller number is a group's
    ]
    for holds in evidence:
        readings = list(filter(holds, readings)) or readings
    ids = " or ".join(label.id for label in readings)
    return readings[0]._replace(system="doubtful", id=ids) if readings[1:] else readings[0]


def _without_shared_ids(labels: dict[str, Label]) -> dict[str, Label]:
    """In ana_2024_1_hw.py and ben_2024_1_hw.py, 2024 is nobody's id."""
    sharers = defaultdict(list)
    for label in labels.values():
        sharers[label.system, label.id].append(label)

    def is_real(label: Label) -> bool:
        all_alike = sharers[label.system, label.id]
        if label.system != "canvas" or len({each.name for each in all_alike}) == 1:
            return True
        uploads = {each.upload for each in all_alike}  # one person may have changed their name
        return len(uploads) == len(all_alike) == 2 and all(map(_is_typical, all_alike))

    return {name: label for name, label in labels.items() if is_real(label)}
