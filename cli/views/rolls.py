"""A plan of rolls, and its results."""

from __future__ import annotations

import asyncio
import json
import sys
from collections import Counter
from collections.abc import Collection
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ...calibration.rates.cells import Arm
from ...calibration.rates.giveaways import FEWEST_VERDICTS, REVEALING
from ...calibration.words import count, percent
from ...datasets.errors import InputError
from ...results.banter import BanterRates
from ...results.baselines import default_baselines
from ...results.rates import run_rates
from ...service.blindness import check_comes_first, note_small_totals
from ...service.coverage import wholly_certified
from ...service.run_check import standing
from ...service.workspace import Workspace
from ...suites.rolling import planning
from ...suites.rolling.planning import RollPlan
from ...suites.rolling.running import Rolled
from ...suites.rolling.writers import NotRolled
from ..terminal import command, emit, printable, say, shortened, table
from .run_check import show_what_to_read

_MOST_COLUMNS = 4
_MOST_FAILURES = 5


def resume_hint(rolled: Rolled) -> str:
    return (
        f"Run {rolled.run} holds {rolled.items:,} of {rolled.planned:,} replies."
        " To carry on, repeat the command with --resume."
    )


def show_rolled(workspace: Workspace, rolled: Rolled, db: Path, *, graded: bool, has_banter: bool) -> None:
    by_arm = [(rolled.cells.get(each.item or ""), each) for each in rolled.verdicts]
    sizes = Counter((each.rubric, arm) for arm, each in by_arm if each.outcome in REVEALING)
    small = {key for key, size in sizes.items() if size < FEWEST_VERDICTS}
    held = {key for key in small if not workspace.registry.is_check(key[0])}
    held = held if held and check_comes_first(workspace, rolled.run) else set()
    note_small_totals(
        workspace, rolled.run, (pair for pair in by_arm if (pair[1].rubric, pair[0]) not in held)
    )
    _show_passes(rolled, held)
    if has_banter and (
        banter := run_rates(workspace, rolled.run, view="json").banter if rolled.verdicts else None
    ):
        _show_breakdowns(banter)
    for reason, number in Counter(each.reason for each in rolled.verdicts if each.reason).items():
        same = [each for each in rolled.verdicts if each.reason == reason]
        rubrics = ", ".join(dict.fromkeys(each.rubric for each in same))
        say(f"\n{number:,} ungraded as {reason} ({rubrics}):", "yellow")
        say(shortened(same[0].rationale, 400), indent=2)
    for failed in sorted(rolled.failed, key=lambda each: -each.rolls)[:_MOST_FAILURES]:
        say(f"\n{count(failed.rolls, 'roll')} not written, such as {failed.example}:", "yellow")
        say(shortened(failed.message, 800), indent=2)
    if rolled.stopped or not rolled.items:
        return
    say()
    if not graded:
        say(f"Grade them: {command(db, 'grade', '--run', rolled.run)}", "dim")
        return
    shown = "See what broke, and where it began" if has_banter else "See the pass rates for each case"
    say(f"{shown}: {command(db, 'rates', '--run', rolled.run)}", "dim")
    if default_baselines(workspace, rolled.run):
        say(f"Compare it with its baseline: {command(db, 'compare', rolled.run)}", "dim")
    elif before := planning.run_before(workspace, rolled.suite, rolled.run):
        say(f"Against the last run: {command(db, 'compare', rolled.run, '--baseline', before.run)}", "dim")
    else:
        say(f"Make it the baseline of later runs: {command(db, 'compare', rolled.run, '--pin')}", "dim")
    certified = wholly_certified(workspace, rolled.run)
    show_what_to_read(standing(workspace, rolled.run), db, certified=certified)


def _show_passes(rolled: Rolled, held: Collection[tuple[str, tuple[str, str] | None]]) -> None:
    tally = Counter(
        (each.rubric, rolled.cells.get(each.item or ""), each.outcome) for each in rolled.verdicts
    )
    rubrics = list(dict.fromkeys(rubric for rubric, _, outcome in tally if outcome in ("pass", "fail")))

    def passes(rubric: str, cell: tuple[str, str]) -> str:
        if (rubric, cell) in held:
            return "*"
        passed, failed, ungraded = (tally[rubric, cell, each] for each in ("pass", "fail", "ungraded"))
        counted = f"{failed} failed" if ungraded and not passed else f"{passed}/{passed + failed}"
        return (counted if passed + failed else "-") + f" (+{ungraded} ungraded)" * bool(ungraded)

    cells = list(dict.fromkeys(rolled.cells.values())) if rubrics else []
    for model in dict.fromkeys(model for model, _ in cells):
        presets = [preset for name, preset in cells if name == model]
        say(f"\nReplies that passed, for {model}", "bold")
        for start in range(0, len(presets), _MOST_COLUMNS):
            shown = presets[start : start + _MOST_COLUMNS]
            rows = ((rubric, *(passes(rubric, (model, preset)) for preset in shown)) for rubric in rubrics)
            table(["rubric", *shown], rows, indent=2)
    if held and cells:
        say("* Held back until you have checked the run: so small a count gives its verdicts away.", "dim", 2)


def _show_breakdowns(banter: BanterRates) -> None:
    say("\nBroken lines", "bold")
    rows = (
        [
            Arm(each.model, each.preset),
            *(f"{lines:,}" for lines in (each.broken, each.lines - each.broken, each.ungraded)),
            "-" if each.breakdown_rate is None else percent(each.broken / each.lines),
        ]
        for each in banter.conditions
    )
    table(["condition", "broken", "sound", "ungraded", "share"], rows, indent=2)
    if banter.account:
        say(banter.account, indent=2)


def show_requests(plan: RollPlan, *, as_json: bool) -> None:
    async def requests() -> list[dict[str, Any]]:
        firsts = (roll for roll in plan.rolls if roll.number == 1)
        return [{"id": roll.ids()[0], "request": await roll.request()} for roll in firsts]

    try:
        with redirect_stdout(sys.stderr):
            shown = asyncio.run(requests())
    except NotRolled as error:
        raise InputError(str(error)) from None
    if as_json:
        emit({"suite": plan.suite, "planned": plan.size, "requests": shown, "warnings": plan.warnings})
        return
    for each in shown:
        fields = dict(each["request"])
        texts = [(key, fields.pop(key)) for key in ("system", "prompt") if key in fields]
        for message in fields.pop("messages", ()):
            texts.append(
                (", named ".join(filter(None, map(message.get, ("role", "name")))), message["content"])
            )
        say(each["id"], "bold")
        say(
            json.dumps(
                {key: value for key, value in fields.items() if value or value == 0}, ensure_ascii=False
            ),
            "dim",
        )
        for role, text in texts:
            say(f"--- {role}", "cyan")
            print(printable(text))
        say()
    say(f"It would roll {described(plan)}.")


def described(plan: RollPlan) -> str:
    cells = plan.cells
    cases, forms = {cell.draft.case for cell in cells}, {cell.scene.label for cell in cells}
    factors = [
        count(len(cases), "case") + f" in {len(forms)} variants" * (len(forms) > len(cases)),
        count(len({cell.draft.model for cell in cells}), "model"),
        count(len({cell.draft.preset for cell in cells}), "preset"),
        count(len(plan.rolls) // len(cells), "roll"),
    ]
    lengths = {roll.length for roll in plan.rolls}
    turns = [count(max(lengths), "turn")] if len(lengths) == 1 and cells[0].banter else []
    return f"{plan.size:,} {'reply' if plan.size == 1 else 'replies'} ({' x '.join(factors + turns)})"
