"""How retunes and versions look on a terminal."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from ...calibration.words import count
from ...store.tunings import Result, Tuning
from ...tuning.retuning import TuningEstimate
from ...tuning.versioning import Figures, VersionDetail, Versions
from ..terminal import command, say, shortened, table

_MOVED_SHOWN = 5


def show_estimate(estimate: TuningEstimate) -> None:
    say(f"{estimate.rubric}, judged by {estimate.judge}: would tune {', '.join(estimate.parts)}", "bold")
    spent = "New wording, examples or a combiner would spend them: none could count toward its certificate."
    say(
        f"Labels: {count(estimate.labels, 'item')}, {estimate.failures:,} of them failures."
        f" {spent if estimate.spends_labels else 'None would be spent.'}",
        indent=2,
    )
    _left_out(estimate.unusable)
    if estimate.needed:
        say(estimate.needed, "yellow", indent=2)
        return
    calls = [
        estimate.ungraded and f"{count(estimate.ungraded, 'verdict')} to grade the labelled items",
        estimate.reflections and f"{estimate.reflections:,} to {estimate.reflector} for new wording",
        estimate.verdicts and f"{count(estimate.verdicts, 'verdict')} to test the result",
    ]
    say(f"Calls: {', '.join(str(each) for each in calls if each) or 'none'}.", indent=2)
    held = "The current version has one, and a new version starts with none. Rolling back restores it."
    say(f"Certificate: {held if estimate.certificate else 'none to lose.'}", indent=2)


def show_result(job: Tuning, result: Result, detail: VersionDetail | None, rubric: str, db: Path) -> None:
    if result.accepted:
        say(
            f"Version {result.candidate} of {job.rubric} is now active for {job.options.judge}.", "bold green"
        )
    else:
        kept = f" The new one is kept as version {result.candidate}." if result.candidate else ""
        say(f"The active version of {job.rubric} is unchanged.{kept}", "bold yellow")
    _finding(result)
    _left_out(result.unusable)
    for note in result.notes:
        say(note, "dim", indent=2)
    if job.calls:
        say(
            f"It took {count(job.calls, 'call')}{f' and ${job.dollars:.2f}' if job.dollars else ''}.",
            "dim",
            indent=2,
        )
    if detail is None:
        return
    _changes(detail, _MOVED_SHOWN)
    judge = ("--judge", job.options.judge or "")
    if result.accepted:
        if detail.figures and not detail.figures.spends_labels:
            say(
                "\nIt spent no label. Stored verdicts follow the new line, but imported or revoked ones need"
                " grading again."
            )
        else:
            say("\nIt needs fresh audit labels to be certified.")
            say(f"Grade with it: {command(db, 'grade', '--rubric', rubric, *judge)}", "dim")
        say(f"Undo: {command(db, 'versions', rubric, '--roll-back', *judge)}", "dim")
    else:
        say(
            f"\nTo use it: {command(db, 'versions', rubric, '--activate', str(detail.number), *judge)}", "dim"
        )


def show_versions(listed: Versions) -> None:
    say(f"{listed.rubric}, judged by {listed.judge}", "bold")
    rows = [
        (
            f"{each.number}{' (active)' if each.active else ''}",
            each.origin.replace("_", " "),
            each.parent or "",
            f"{each.created_at.astimezone():%Y-%m-%d %H:%M}",
            (
                each.figures
                and f"{each.figures.before:.2f} to {each.figures.after:.2f} with {each.figures.judge}"
            )
            or "",
        )
        for each in listed.versions
    ]
    table(["version", "origin", "parent", "made", "balanced accuracy"], rows, left=5)


def show_version(detail: VersionDetail) -> None:
    say(
        f"Version {detail.number}: {detail.origin.replace('_', ' ')}{', active' if detail.active else ''}",
        "bold",
    )
    if detail.figures:
        _finding(detail.figures)
    _changes(detail, None)


def _finding(found: Result | Figures) -> None:
    if found.learnt:
        say(f"{'Learnt' if found.accepted else 'Proposed'}: {found.learnt}", "bold", indent=2)
    say(found.why, indent=2)


def _changes(detail: VersionDetail, most: int | None) -> None:
    say()
    for line in (detail.diff or detail.wording).splitlines():
        say(line, {"+": "green", "-": "red", "@": "dim"}.get(line[:1], "") if detail.diff else "")
    for title, moved in (("Broken", detail.broken), ("Fixed", detail.fixed)):
        if moved:
            say(f"\n{title}" + (f" (the first {most})" if most and len(moved) > most else ""), "bold")
        for each in moved[:most]:
            say(
                f"{each.item} ({'a pass' if each.passed else 'a failure'}): {shortened(each.output, 70)}",
                indent=2,
            )
    if detail.held_back:
        say(f"{detail.held_back} more are held back until the audit has asked about them.", "dim")


def _left_out(unusable: Mapping[str, int]) -> None:
    if unusable:
        say(f"Left out: {', '.join(f'{number:,} {cause}' for cause, number in unusable.items())}.", indent=2)
