"""One self-contained HTML page, where the instructor works on a class's results."""

import hashlib
import html
import statistics
from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Template

from minitext.core.printing import printable
from minitext.course import written
from minitext.course.code import Code
from minitext.course.grade.copying import KEY, Pair, answer_key
from minitext.course.grade.settling import Settled
from minitext.course.judge.results import Failure
from minitext.course.plan import Plan

_LOW = 0.5
_PAIRS_SHOWN, _CODE_SHOWN = 40, 60_000


class _Html(str):
    """Markup. Any other value is escaped on its way into the page."""


def class_page(
    results: Sequence[Settled],
    plan: Plan,
    title: str,
    seed: int,
    pairs: Sequence[Pair],
    feedback: Mapping[str, str],
) -> str:
    page = _Page(results, plan)
    totals = [each.total for each in results if each.total is not None]
    summary = f"{len(totals)} of {len(results)} students have a total"
    summary += f", out of {plan.full_marks:g} points, with seed {seed}."
    if totals:
        summary += f" Mean {statistics.mean(totals):.1f}, median {statistics.median(totals):g}."
    template = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    script = template.partition("<script>")[2].partition("</script>")[0]
    late = [page.link(each.name) for each in results if "late" in each.notes]
    return Template(template).substitute(
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        title=_text(title),
        summary=summary,
        attention=page.attention(),
        late=_tag("p", "Late, which costs nothing here: ", _listed(late)) if late else "",
        scores=page.scores(totals),
        steps=page.steps(),
        mistakes=page.mistakes(),
        answers=page.answers(),
        pairs=page.pairs(pairs),
        students="\n".join(page.student(each, feedback[each.name]) for each in results),
    )


class _Page:
    def __init__(self, results: Sequence[Settled], plan: Plan) -> None:
        self._results, self._plan = results, plan
        self._numbers = {each.name: number for number, each in enumerate(results)}
        self._reports = {r.name: r.graded.report for r in results if r.graded.report}
        self._codes = {r.name: r.graded.chosen.code for r in results if r.graded.chosen}

    def link(self, name: str) -> _Html:
        return (
            _tag("a", name, href=f"#s{self._numbers[name]}")
            if name in self._numbers
            else _text(name)
        )

    def attention(self) -> _Html:
        """The ungraded, the held back, low scores, and then any other note."""
        rows = []
        for each in self._results:
            notes = [note for note in each.notes if note != "late" and not note.startswith("with ")]
            if each.total is None:
                rank = (int(notes[0].startswith("held back")), float(bool(each.graded.report)))
            else:
                rank = (2, each.total) if each.total < _LOW * self._plan.full_marks else (3, 0)
            if notes or rank[0] < 3:
                rows.append(
                    (rank, [self.link(each.name), _total(each), "; ".join(notes) or "low score"])
                )
        return _table(
            ["Student", "Total", "Note"], [row for _, row in sorted(rows, key=lambda r: r[0])]
        )

    def scores(self, scores: Sequence[float]) -> _Html:
        """A bar for each tenth of the points, and one for full marks; or for each whole score."""
        full = self._plan.full_marks
        whole = full <= 20 and all(value == int(value) for value in [full, *scores])
        bins = int(full) if whole else 10
        tally = Counter(min(bins, int(score / full * bins + 1e-9)) for score in scores)
        edges = [f"{full * k / bins:g}" for k in range(bins + 1)]
        labels = [
            e if whole or k == bins else f"{e} to under {edges[k + 1]}" for k, e in enumerate(edges)
        ]
        rows = [
            (labels[k], tally[k], _bar(tally[k] / max(tally.values())))
            for k in range(bins, -1, -1)
            if scores
        ]
        return _table(["Points", "Students", ""], rows)

    def steps(self) -> _Html:
        reports = self._reports.values()
        earned = Counter(
            step.name for report in reports for step in report.steps if not step.failure
        )
        shares = {name: earned[name] / len(reports) for name in self._plan.points if reports}
        rows = [(name, earned[name], f"{share:.0%}", _bar(share)) for name, share in shares.items()]
        return _table(["Step", "Earned by", "Share", ""], rows)

    def mistakes(self) -> _Html:
        makers = defaultdict(list)
        for name, report in self._reports.items():
            for step in report.steps:
                if step.failure and step.status == "failed":
                    makers[step.name, _gist(step.failure)].append(self.link(name))
        commonest = sorted(makers.items(), key=lambda each: -len(each[1]))[:15]
        rows = [(len(who), step, _folded(gist, _listed(who))) for (step, gist), who in commonest]
        return _table(["Students", "Step", "Mistake, and who made it"], rows)

    def answers(self) -> _Html:
        """A question at a time, so that it is marked alike for all."""
        parts = []
        for name, question in self._plan.written.items():
            rows = [
                (
                    self.link(each.name),
                    f"{each.points[name]:g}" if name in each.points else "to mark",
                    _answer(each, name),
                )
                for each in self._results
                if each.graded.submission.candidates
            ]
            parts.append(
                _folded(written.asked(name, question), _table(["Student", "Mark", "Answer"], rows))
            )
        return (
            _tag("section", _tag("h2", "Written answers"), *parts, id="written")
            if parts
            else _Html()
        )

    def pairs(self, pairs: Sequence[Pair]) -> _Html:
        codes = self._codes | {KEY: answer_key(self._plan.assignment)}
        parts = [
            _folded(
                f"{first} and {second}: {similarity:.2f}",
                _side_by_side(
                    *((self.link(name), _code(codes.get(name))) for name in (first, second))
                ),
            )
            for first, second, similarity in pairs[:_PAIRS_SHOWN]
        ]
        more = f"The other {len(pairs) - _PAIRS_SHOWN} are in similar.csv." * (
            len(pairs) > _PAIRS_SHOWN
        )
        return _tag("div", *parts, _tag("p", more if pairs else "None."))

    def student(self, result: Settled, feedback: str) -> _Html:
        said = _tag("pre", feedback, **{"class": "feedback"})
        both = _side_by_side(("Feedback", said), ("Code", _code(self._codes.get(result.name))))
        score = -1 if result.total is None else result.total
        about = {
            "id": f"s{self._numbers[result.name]}",
            "class": "student",
            "data-score": str(score),
        }
        return _tag("details", _tag("summary", f"{result.name}: {_total(result)}"), both, **about)


def _total(result: Settled) -> str:
    return "no total" if result.total is None else f"{result.total:g}"


def _answer(result: Settled, question: str) -> _Html:
    answers = result.answers.get(question, {})
    if len(answers) > 1:
        return _tag("pre", "\n\n".join(f"In {file}:\n{text}" for text, file in answers.items()))
    others = ", ".join(result.graded.submission.other_files)
    absent = "No answer was found." + f" Look in {others}." * bool(others)
    return _tag("pre", *answers) if answers else _tag("i", absent)


def _gist(failure: Failure) -> str:
    """The same words for the same mistake, whoever made it."""
    if failure.kind == "wrong":
        return failure.mistake or "A wrong result of another kind."
    gist = failure.reason.partition(":")[0]
    return gist[:1].upper() + gist[1:]


def _code(code: Code | None) -> _Html:
    """With the numbers that the feedback refers to."""
    lines = []
    for label, cell in zip(code.labels, code.cells, strict=True) if code else ():
        lines += [
            f"# {label}",
            *(f"{n:3} {line}" for n, line in enumerate(cell.split("\n"), 1)),
            "",
        ]
    text = "\n".join(lines)
    return _tag(
        "pre", text[:_CODE_SHOWN] + "\n..." * (len(text) > _CODE_SHOWN), **{"class": "code"}
    )


def _side_by_side(*columns: tuple[str, _Html]) -> _Html:
    return _tag(
        "div",
        *(_tag("div", _tag("h3", title), body) for title, body in columns),
        **{"class": "two"},
    )


def _folded(title: str, body: _Html) -> _Html:
    return _tag("details", _tag("summary", title), body)


def _listed(links: Sequence[_Html]) -> _Html:
    return _Html(" · ".join(links))


def _bar(share: float) -> _Html:
    return _tag("div", style=f"width: {share:.1%}", **{"class": "bar"})


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> _Html:
    if not rows:
        return _tag("p", "None.")
    body = (_tag("tr", *(_tag("td", cell) for cell in row)) for row in rows)
    return _tag("table", _tag("tr", *(_tag("th", title) for title in header)), *body)


def _tag(name: str, *contents: object, **attributes: str) -> _Html:
    opening = name + "".join(f' {key}="{_text(value)}"' for key, value in attributes.items())
    return _Html(f"<{opening}>{''.join(map(_text, contents))}</{name}>")


def _text(value: object) -> _Html:
    return value if isinstance(value, _Html) else _Html(html.escape(printable(str(value))))
