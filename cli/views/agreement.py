"""The agreement report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...calibration.trust.sentences import SUPPORT_WORDS, groups_to_show, rounded_forecast
from ...calibration.words import count
from ..terminal import command, say, shortened, table

if TYPE_CHECKING:
    from ...calibration.trust.team import Team
    from ...service.reports.agreement import AgreementRow
    from ...service.reports.analysis import Overview

_STYLE = {"replace": "bold green", "assist": "bold cyan", "need_labels": "bold yellow", "manual": "bold red"}
_ERRORS_TO_SUGGEST_TUNING = 5
_LABELLED_BY = {"human": "by people", "model": "by a model", "constructed": "constructed"}


def show_overview(overview: Overview, rubrics: Sequence[str]) -> None:
    """A sentence on the most promising judge of each of `rubrics`, and then what has no figures."""
    if not (overview.rubrics or overview.rules or overview.notes):
        say("There are no verdicts to report on yet. Start with `secondreader grade FILE`.")
    for row in (overview.rubrics[name][0] for name in rubrics):
        needed = count(rounded_forecast(row.labels_needed), "more label") if row.labels_needed else ""
        forecast = needed and f" About {needed} would settle it."
        say(
            f"{row.rubric} ({row.judge}). {row.summary}{forecast}", _STYLE[row.decision].removeprefix("bold ")
        )
    if names := overview.unlabelled:
        say(f"Keep reading these yourself, as they have no labels yet: {', '.join(names)}.", "yellow")
    if overview.rules:
        say(f"These are fixed rules, which need no labels: {', '.join(overview.rules)}.")
    for note in overview.notes:
        say(note, "yellow")
    say()


def show_agreement(rows: Sequence[AgreementRow], team: Team) -> None:
    """Every judge of one rubric, in detail."""
    shared = _shared_advice(rows)
    for row in rows:
        say(
            f"{row.rubric}, judged by {row.judge}{'' if row.current else ' (not the active version)'}", "bold"
        )
        say(row.summary, _STYLE[row.decision], indent=2)
        _details(row, shared)
    agreement_table(rows, by="judge", indent=2)
    for line in (*shared, *_team_lines(team)):
        say(line, indent=2)
    say()


def show_next_steps(rows: Sequence[AgreementRow], db: Path) -> None:
    rows = [row for row in rows if row.current]
    certified = {row.rubric for row in rows if row.certificate}
    if any(row.audit.due or row.rubric not in certified for row in rows):
        say(f"Label the audit: {command(db, 'serve')}, at /review?queue=audit", "dim")
    if certified:
        say(f"Read what no certificate covers: {command(db, 'serve')}, at /review?queue=uncovered", "dim")
    erring = [
        row
        for row in rows
        if row.rubric not in certified and row.missed + row.false_flags >= _ERRORS_TO_SUGGEST_TUNING
    ]
    if worst := min(erring, key=lambda row: row.balanced_accuracy or 1, default=None):
        say(f"Teach the judge where it errs most: {command(db, 'tune', worst.rubric)}", "dim")


def agreement_table(rows: Sequence[AgreementRow], *, by: str, indent: int = 0) -> None:
    table(
        [by, "decision", "caught", "missed", "false flags", "cleared", "kappa (95%)", "balanced acc."],
        (
            (
                getattr(row, by) + ("" if row.current else f" @{row.number or row.version}"),
                row.decision,
                *(row.caught, row.missed, row.false_flags, row.cleared),
                _figure(row.kappa, row.kappa_interval),
                _figure(row.balanced_accuracy, row.balanced_accuracy_interval),
            )
            for row in rows
        ),
        left=2,
        indent=indent,
    )


def _team_lines(team: Team) -> Iterator[str]:
    if repeated := sum(rater.repeated for rater in team.raters):
        same = sum(rater.consistent for rater in team.raters)
        yield f"Shown an item again, people gave the same answer {same:,} of {count(repeated, 'time')}."
    if team.ties:
        yield f"People are tied on {count(team.ties, 'item')}, which another rater can settle."


def _shared_advice(rows: Sequence[AgreementRow]) -> list[str]:
    """The advice that all of a rubric's judges share, which is printed only once."""
    return (
        [line for line in rows[0].advice if all(line in row.advice for row in rows)] if len(rows) > 1 else []
    )


def _details(row: AgreementRow, shared: Sequence[str]) -> None:
    if row.kinds:
        kinds = ", ".join(f"{number:,} {_LABELLED_BY[kind]}" for kind, number in row.kinds.items())
        outside = {
            "tied": row.ties,
            "ungraded": row.ungraded,
            "unsure": row.unsure,
            "not applicable": row.not_applicable,
        }
        left_out = ", ".join(f"{number:,} {name}" for name, number in outside.items() if number)
        line = f"Version {row.number or row.version}. Labels: {kinds}."
        line += f" Items left out: {left_out}." if left_out else ""
        if row.raters_alpha is not None:
            line += f" The {row.raters} raters agree with each other at alpha {row.raters_alpha:.2f}."
        say(line, "dim", indent=2)
    if row.audit.labels:
        rates = {"Misses": row.miss, "false flags": row.false_flag}
        shown = (
            f"{name} {each.errors} of {each.labels}, so at most {each.at_most:.1%} (limit {each.limit:.0%})"
            for name, each in rates.items()
        )
        scope = ", where unsure and tied count as failures" * bool(row.unsure or row.ties)
        scope += ", of the verdicts not marked for review" * (row.decision == "assist")
        say(f"Audit{scope}. {'; '.join(shown)}.", indent=2)
        _groups(row)
    for line in row.advice:
        if line not in shared:
            say(line, indent=2)
    for each in row.disagreements:
        say(
            f"{'Missed' if each.kind == 'missed' else 'False flag'}: {each.item} in {each.run}",
            "magenta",
            indent=2,
        )
        say(f"> {shortened((each.quotes or [each.excerpt])[0], 100)}", "italic", indent=4)
        for who, words in (("Judge", each.rationale), ("Rater", " / ".join(each.notes))):
            if words:
                say(f"{who}: {shortened(words, 200)}", "dim", indent=4)
    say()


def _groups(row: AgreementRow) -> None:
    if groups := groups_to_show(row.groups):
        table(
            ["in the audit", "own labels", "missed", "false flags"],
            (
                (
                    e.title,
                    SUPPORT_WORDS[e.support],
                    f"{e.missed} of {e.failures}",
                    f"{e.false_flags} of {e.passes}",
                )
                for e in groups
            ),
            left=2,
            indent=2,
        )


def _figure(value: float | None, interval: tuple[float, float] | None) -> str:
    if value is None or interval is None:
        return "undefined"
    return f"{value:.2f} ({interval[0]:.2f}, {interval[1]:.2f})"
