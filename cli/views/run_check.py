"""A run's check: how many replies to read, where it stands, and its result."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from ...calibration.rates.cells import Arm, listed
from ...calibration.run_check.standing import Standing
from ...calibration.words import count, percent
from ...service.defaults import HOST, PORT
from ..terminal import command, printable, say, shortened, table

if TYPE_CHECKING:
    from ...results.run_reading import FaultKind, JudgeErrors, RunReading, RunResult

_MOST_KINDS = 5
_MOST_ROWS = 12
_MOST_GROUPS = 4


def show_what_to_read(standing: Standing, db: Path, *, certified: bool = False) -> None:
    """`certified`: certificates cover every verdict."""
    for warning in standing.warnings:
        say(warning, "yellow")
    if standing.finished:
        say(f"Nothing is left to read. The result: {command(db, 'report', '--run', standing.run)}", "bold")
        return
    if certified:
        say("Certificates cover every verdict, so checking this run by itself is up to you.")
    address = f"http://{HOST}:{PORT}/review?{urlencode({'queue': 'run', 'run': standing.run})}"
    more = " more" * bool(standing.read)
    amount = f"about {standing.left:,}{more} of the" if standing.left < standing.replies else "all"
    amount = "the reply" if standing.replies == 1 else f"{amount} {standing.replies:,} replies"
    # On one line, so that the command and the address can be copied.
    print(printable(f"Read {amount}: run `{command(db, 'serve')}` and open {address}"))


def show_left_to_read(latest: Sequence[Standing], runs: int, db: Path) -> None:
    """`latest` are the standings of the latest of all the `runs`."""
    if not latest:
        return
    unfinished = [each for each in latest if not each.finished]
    scope = f" of the latest {len(latest)} runs" * (runs > len(latest))
    total = count(sum(each.left for each in unfinished), "reply", "replies")
    say(f"\nLeft to read{scope}: {f'about {total}' if unfinished else 'nothing'}", "bold")
    if len(latest) > 1:
        table(
            ["run", "replies", "read", "left"], ([e.run, e.replies, e.read, e.left] for e in latest), indent=2
        )
    show_what_to_read((unfinished or latest)[0], db)


def show_reading(reading: RunReading, db: Path) -> None:
    if reading.finished:
        say(f"{reading.run}: the run check is finished", "bold green")
    else:
        say(f"{reading.run}: about {count(reading.left, 'reply', 'replies')} left to read", "bold yellow")
    say(reading.statement + ("" if reading.finished else f" {reading.why}"), indent=2)
    if reading.finished:
        for warning in reading.warnings:
            say(warning, "yellow", indent=2)
    if reading.result:
        _show_result(reading.result)
    say()
    if not reading.finished:
        show_what_to_read(reading, db)


def _show_result(result: RunResult) -> None:
    say("\nSound replies", "bold")
    rows = (
        [
            str(Arm(each.model, each.preset)) or "all",
            each.replies,
            each.read,
            percent(each.sound_by_judge / each.replies),
            "-" if each.sound is None else percent(each.sound),
            " to ".join(map(percent, dict.fromkeys(each.interval or ()))),
        ]
        for each in result.models[:_MOST_ROWS]
    )
    table(["model / preset", "replies", "read", "by the judge", "corrected", "95%"], rows, indent=2)
    if len(result.models) > _MOST_ROWS:
        say(f"{len(result.models) - _MOST_ROWS:,} more are in --json, and on the page.", indent=2)
    if len(result.models) > 1:
        say("To find out which writes better where these are level, use `secondreader rank`.", "dim", 2)
    say("\nFaults" if result.faults else "\nNo fault was found.", "bold")
    for kind in result.faults[:_MOST_KINDS]:
        _show_kind(kind)
    if rest := [f"{kind.rubric} ({kind.replies:,})" for kind in result.faults[_MOST_KINDS:]]:
        say(f"Also {listed(rest, 20)}.", indent=2)
    if result.errors:
        say("\nWhere you overruled the judge", "bold")
    for by, rows in groupby(result.errors, key=lambda row: row.by):
        say(f"By {by}: {listed(map(_errors, rows), _MOST_GROUPS)}.", indent=2)


def _show_kind(kind: FaultKind) -> None:
    where = listed((f"{arm} {n:,}" for arm, n in kind.where.items() if arm), _MOST_GROUPS)
    confirmed = f", {kind.confirmed:,} confirmed by you" * bool(kind.confirmed)
    say(
        f"{kind.rubric}: {count(kind.replies, 'reply', 'replies')}{confirmed}{f' ({where})' * bool(where)}",
        indent=2,
    )
    example = kind.examples[0]
    if words := next(iter(example.quotes), example.opening.strip()):
        say(f"> {shortened(words, 102)}", "italic", indent=4)
    say(
        shortened(f"{example.item}: {next(iter(example.notes), example.reason)}".rstrip(": "), 104),
        "dim",
        indent=4,
    )


def _errors(row: JudgeErrors) -> str:
    kinds = [f"{row.missed:,} missed"] * bool(row.missed)
    kinds += [f"{row.wrongly_flagged:,} wrongly flagged"] * bool(row.wrongly_flagged)
    return f"{row.name} ({', '.join(kinds)} in {row.read:,} read)"
