"""The instructor's marks meet the grader's, and give each student a total or hold it back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from minitext.core.errors import InputError
from minitext.course import written
from minitext.course.grade.choosing import Graded, shown_names
from minitext.course.grade.marks import Mark, MarkSheet
from minitext.course.grade.submissions import Submission
from minitext.course.plan import Plan


@dataclass
class Settled:
    """One student's result. With no `total` it stays out of every upload; `notes` say why."""

    graded: Graded
    points: dict[str, float]  # of each step and question that has a mark, and of "adjust"
    total: float | None
    marks: list[Mark]
    answers: dict[str, dict[str, str]]  # each question's different answers, and the file of each
    notes: list[str]

    @property
    def name(self) -> str:
        return self.graded.submission.name


def apply_choices(submissions: Sequence[Submission], sheet: MarkSheet) -> None:
    """Let partners share their files, and keep to the file that the instructor chose."""
    teams = {each.name: [each] for each in submissions}
    groups = defaultdict(list)
    for each in submissions:
        groups[each.student.group].append(each)
    # Moodle lists all who have no group under one name.
    links = [members for name, members in groups.items() if name not in ("", "Default group")]
    for each in submissions:
        for mark in sheet.of[each.name]:
            if mark.item == "partner" and mark.comment:
                try:
                    links.append([each, *sheet.find(mark.comment)])
                except InputError as error:
                    raise InputError(f"{sheet.path}, the partner of {each.name}: {error}") from None
    for link in links:
        members = {member.name: member for each in link for member in teams[each.name]}
        teams |= dict.fromkeys(members, [members[name] for name in sorted(members)])
    for team in {id(team): team for team in teams.values()}.values():
        files = list(dict.fromkeys(file for each in team for file in each.candidates))
        texts = {name: text for each in team for name, text in each.texts.items()}
        others = list(dict.fromkeys(name for each in team for name in each.other_files))
        rows = (mark for each in team for mark in sheet.of[each.name])
        chosen = {mark.comment for mark in rows if mark.item == "file" and mark.comment}
        rejected = [file for file in files if chosen and chosen.isdisjoint(file.names)]
        if chosen and rejected == files:
            choices = ", ".join(shown_names(files).values()) or "none"
            raise InputError(
                f"{sheet.path}: {team[0].name} sent no {min(chosen)}; the files are {choices}"
            )
        for each in team:
            each.candidates = [file for file in files if file not in rejected]
            each.rejected, each.texts, each.other_files = rejected, texts, others
            each.partners = [other.name for other in team if other is not each]


def settle(graded: Graded, plan: Plan, sheet: MarkSheet) -> Settled:
    submission, report = graded.submission, graded.report
    own = sheet.of[submission.name]
    # A mark for the work is the whole team's, unless a member has one of their own.
    marked = {mark.item for mark in own if mark.points is not None}
    shared = [m for name in submission.partners for m in sheet.of[name] if m.item in plan.worth]
    shared = [mark for mark in dict.fromkeys(shared) if mark.item not in marked]
    marks = [m for m in [*shared, *own] if m.points is not None or m.comment]
    given = {mark.item: mark.points for mark in marks if mark.points is not None}
    points = {step.name: step.score for step in report.steps} if report else {}
    points |= {item: given[item] for item in plan.worth if item in given}
    if "adjust" in given:
        points["adjust"] = sum(mark.points or 0 for mark in marks if mark.item == "adjust")

    notes, lacking = list(graded.notes), [item for item in plan.worth if item not in points]
    notes += [f"with {', '.join(submission.partners)}"] * bool(submission.partners)
    if submission.group_name and not submission.partners:
        notes.append(f"sent as {submission.group_name}; name any other members in `partner` rows")
    total = given.get("total", None if lacking else max(0, round(sum(points.values()), 6)))
    of_partners = {(mark.item, mark.points) for mark in shared if mark.points is not None}
    if len(of_partners) > len({item for item, _ in of_partners}):
        total, notes = None, ["held back: the partners have different marks", *notes]
    elif total is None and report:
        notes.insert(0, f"held back: {', '.join(lacking)} not marked yet")
    elif total is not None and not report:
        notes = ["marked by the instructor", *notes[1:]]
    return Settled(graded, points, total, marks, _answers(graded, plan), notes)


def _answers(graded: Graded, plan: Plan) -> dict[str, dict[str, str]]:
    """From every file that may count, so that the instructor sees it if they differ."""
    files = graded.contenders if plan.written else {}
    sources = {name: written.texts_of(file.data, file.path) for name, file in files.items()}
    sources |= {name: [text] for name, text in sorted(graded.submission.texts.items())}
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for name, texts in sources.items():
        for question, answer in written.find_answers(texts, plan.written).items():
            found[question].setdefault(answer, name)
    return dict(found)


def rows_to_fill(
    results: Sequence[Settled], plan: Plan, sheet: MarkSheet
) -> Iterator[tuple[str, str]]:
    """What only the instructor can say, a question at a time, once for each team."""
    for item in ["file", *plan.written]:
        for each in results:
            submission = each.graded.submission
            team = [each.name, *submission.partners]
            in_doubt = not each.graded.report and len(submission.candidates) > 1
            is_needed = in_doubt if item == "file" else bool(submission.candidates)
            has_row = any(mark.item == item for name in team for mark in sheet.of[name])
            if is_needed and not has_row and each.name == min(team):
                yield each.name, item
