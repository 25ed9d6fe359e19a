"""One self-contained HTML page about a class's results."""

import html
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from string import Template
from typing import NamedTuple

from minitext.core.printing import printable
from minitext.course.grade.choosing import Graded
from minitext.course.judge.feedback import full_feedback
from minitext.course.judge.results import Failure, Report


class _Bar(NamedTuple):
    share: float


def class_page(graded: Sequence[Graded], points: Mapping[str, float], title: str, seed: int) -> str:
    """The scores, each step's pass rate, the commonest mistakes and everyone's feedback."""
    reports = [each.report for each in graded if each.report]
    scores, full = [report.score for report in reports], sum(points.values())
    summary = f"{len(reports)} of {len(graded)} students graded"
    summary += f", out of {full:g} points, with seed {seed}."
    if scores:
        summary += f" Mean {statistics.mean(scores):.1f}, median {statistics.median(scores):g}."
    attention = [
        (each.submission.name, f"{each.report.score:g}" if each.report else "not graded", each.note)
        for each in sorted(graded, key=lambda each: each.report is not None)
        if each.note
    ]
    students = (
        f"<details><summary>{_text(each.submission.name)}: {report.score:g}</summary>"
        f"<pre>{_text(full_feedback(report))}</pre></details>"
        for each in graded
        if (report := each.report)
    )
    return Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8")).substitute(
        title=_text(title),
        summary=summary,
        attention=_table(["Student", "Score", "Note"], attention),
        scores=_table(["Points", "Students", ""], _distribution(scores, full)),
        steps=_table(["Step", "Earned by", "Share", ""], _pass_rates(reports, points)),
        mistakes=_table(["Students", "Step", "Mistake"], _mistakes(reports)),
        students="\n".join(students),
    )


def _distribution(scores: list[float], full: float) -> list[tuple[str, int, _Bar]]:
    """A bar for each tenth of the points, and one for full marks; or for each whole score."""
    whole = full <= 20 and all(value == int(value) for value in [full, *scores])
    bins = int(full) if whole else 10
    tally = Counter(int(score / full * bins + 1e-9) for score in scores)
    edges = [f"{full * k / bins:g}" for k in range(bins + 1)]
    return [
        (
            edges[k] if whole or k == bins else f"{edges[k]} to under {edges[k + 1]}",
            tally[k],
            _Bar(tally[k] / max(tally.values())),
        )
        for k in range(bins, -1, -1)
        if scores
    ]


def _pass_rates(reports: list[Report], names: Iterable[str]) -> list[tuple[str, int, str, _Bar]]:
    earned = Counter(step.name for report in reports for step in report.steps if not step.failure)
    shares = {name: earned[name] / len(reports) for name in names if reports}
    return [(name, earned[name], f"{share:.0%}", _Bar(share)) for name, share in shares.items()]


def _mistakes(reports: list[Report]) -> list[tuple[int, str, str]]:
    tally = Counter(
        (step.name, _gist(step.failure))
        for report in reports
        for step in report.steps
        if step.failure and step.status == "failed"
    )
    return [(students, step, gist) for (step, gist), students in tally.most_common(15)]


def _gist(failure: Failure) -> str:
    """The same words for the same mistake, whoever made it."""
    if failure.kind == "wrong":
        return failure.mistake or "A wrong result of another kind."
    gist = failure.reason.partition(":")[0]
    return gist[:1].upper() + gist[1:]


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    if not rows:
        return "<p>None.</p>"
    titles = "".join(
        f'<th class="number">{title}</th>' if isinstance(value, int) else f"<th>{title}</th>"
        for title, value in zip(header, rows[0], strict=True)
    )
    body = "\n".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows)
    return f"<table>\n<tr>{titles}</tr>\n{body}\n</table>"


def _cell(value: object) -> str:
    if isinstance(value, _Bar):
        return f'<td class="bar"><div style="width: {value.share:.1%}"></div></td>'
    return (
        f'<td class="number">{value}</td>' if isinstance(value, int) else f"<td>{_text(value)}</td>"
    )


def _text(value: object) -> str:
    return html.escape(printable(str(value)))
