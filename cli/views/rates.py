"""A run's rates in the terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...calibration.rates.cells import Arm, listed
from ...calibration.release.contrasts import VariantPair
from ...calibration.words import count, percent
from ...results.banter import QUOTED, BanterRates, ConditionRate, Conversation
from ...results.grids import Grid, grids, too_few_to_show
from ...results.rate_records import CellRate, ModelRate, Rate, RubricRates, RunRates
from ...results.summaries import in_points
from ...results.trends import Point, Trends
from ..terminal import say, shortened, table

_HEADERS = ["model", "pass", "fail", "n/a", "ungraded", "empty", "raw", "corrected", "95% interval", "labels"]
_SIGNS = {"sound": ".", "broken": "x", "ungraded": "?", "held_back": "-"}
_HELD = "held back"
_TURNS_IN_A_ROW = 40
_RUNS_IN_A_ROW = 6


def show_rates(found: RunRates, quotes: Mapping[str, str], *, every_case: bool) -> None:
    """`quotes` are the first broken lines that may be shown, by item."""
    if not found.rates and not found.notes:
        say(f"Run {found.run} has no such verdicts yet. Start with `secondreader grade`.")
    else:
        say(f"Run {found.run}\n", "bold")
    laid_out = grids(found)
    for grid in laid_out if every_case or not found.banter else ():
        _show_cases(grid, every_case)
    if found.variants:
        _show_variants(found.variants)
    for grid in laid_out:
        _show_totals(grid)
    if laid_out:
        say(
            "The brackets give the range in which the rate would probably lie on new cases like these"
            ' (a 95% interval). A "v" marks a rate that is worse than the best by more than luck.',
            "dim",
        )
        say()
    if found.banter:
        _show_banter(found.banter, quotes)
    corrected = [row for row in found.rates if any(r.corrected.method for r in (row.overall, *row.models))]
    # A fixed rule gives the same verdicts whichever judge the command named.
    rules = {row.rubric for row in found.rates if row.primary and row.check}
    for row in found.rates:
        if row in corrected or not (row.primary or (row.check and row.current and row.rubric in rules)):
            _show_rubric(row)
    if corrected:
        say(found.about, "dim")
    if raw := [row.rubric for row in found.rates if row.primary and not row.check and row not in corrected]:
        say(f"Too few blind labels yet to correct the judge's rates on {listed(raw)}.", "dim")
    for note in found.notes:
        say(note, "yellow")
    if found.held_back:
        say(
            f"The counts by case and by turn are held back for {listed(found.held_back, 10)}, because they"
            " would give away verdicts that the audit has yet to ask for. --reveal shows them, and your"
            " labels on those replies then no longer count toward a certificate.",
            "yellow",
        )


def show_trends(found: Trends) -> None:
    steps = found.runs[-_RUNS_IN_A_ROW:]
    steps = [*(step for step in found.runs if step.pinned and step not in steps), *steps]
    rows: list[list[str]] = [["gate", "", *("pinned" if s.pinned else s.status or "-" for s in steps)]]
    for trend in found.trends:
        points = {point.run: point for point in trend.points}
        cells = [_point(points[step.run]) if step.run in points else "" for step in steps]
        latest = trend.points[-1].version
        marks = ["*" * (step.run in points and points[step.run].version != latest) for step in steps]
        rows.append([trend.rubric, str(Arm(trend.model, trend.preset)), *map(str.__add__, marks, cells)])
    table(["rubric", "model", *(step.run for step in steps)], rows, left=2)
    if any(cell.startswith("*") for row in rows for cell in row[2:]):
        say("* By another grader version than the latest, so not to be compared with it.", "dim")


def _point(point: Point) -> str:
    return _percent(point.raw_pass_rate, 0) + f" [{point.ungraded:,} ungraded]" * bool(point.ungraded)


def _show_cases(grid: Grid, every_case: bool) -> None:
    rows, hidden = [], 0
    for case in grid.cases:
        title = f"{case.name} ({case.variant})" if case.variant else case.name
        for rubric, cells in case.rows.items():
            if every_case or any(c and (c.failed or c.empty or c.ungraded or c.repaired) for c in cells):
                rows.append([title, rubric, *(_count(cell) if cell else "" for cell in cells)])
                title = ""
            else:
                hidden += 1
    if rows:
        say(f"By case{f': {grid.title}' if grid.title else ''}", "bold")
        _wide_table(["case", "rubric"], grid.headings, rows, 6)
        if hidden:
            say(f"Nothing failed in the other {count(hidden, 'row')}. --all shows them.", "dim", indent=2)
        if grid.more_cases:
            say(f"--csv has the other {count(grid.more_cases, 'case')}.", "dim", indent=2)
        say()


def _show_totals(grid: Grid) -> None:
    say(f"By rubric{f': {grid.title}' if grid.title else ''}", "bold")
    rows = [
        [
            total.rubric.rubric,
            *("" if not rate else _HELD if total.held_back(rate) else _total(rate) for rate in total.rates),
        ]
        for total in grid.totals
    ]
    _wide_table(["rubric"], grid.headings, rows, 3)
    for line in grid.standings():
        say(line, "bold", indent=2)
    say()


def _wide_table(
    labels: Sequence[str], headings: Sequence[str], rows: Sequence[Sequence[str]], most: int
) -> None:
    """Prints as many tables as it takes, each with the `labels` and at most `most` other columns."""
    left = len(labels)
    for start in range(0, len(headings), most):
        part = ([*row[:left], *row[left + start : left + start + most]] for row in rows)
        table([*labels, *headings[start : start + most]], part, left=left, indent=2)


def _count(cell: CellRate | Rate, between: str = " ") -> str:
    decided = cell.passed + cell.failed
    apart = {
        "empty": cell.empty,
        "ungraded": cell.ungraded,
        "n/a": cell.not_applicable,
        "repaired": cell.repaired,
    }
    words = ", ".join(f"{number:,} {name}" for name, number in apart.items() if number)
    counted = (
        f"{cell.failed:,} failed" if cell.ungraded and not cell.passed else f"{cell.passed:,}/{decided:,}"
    )
    return between.join(filter(None, [counted if decided else "", words and f"[{words}]"]))


def _total(rate: ModelRate) -> str:
    counted, *apart = _count(rate, "\n").split("\n")
    if rate.raw_pass_rate is not None and rate.raw_interval:
        counted = (
            f"{'v ' * bool(rate.behind)}{counted} {_with_interval(rate.raw_pass_rate, rate.raw_interval)}"
        )
    return "\n".join([counted, *apart])


def _with_interval(rate: float, interval: tuple[float, float]) -> str:
    return f"{percent(rate):>4} ({interval[0] * 100:.0f}-{interval[1] * 100:.0f})"


def _show_variants(pairs: Sequence[VariantPair]) -> None:
    say("Paired variants", "bold")
    rows = [
        [
            pair.rubric,
            pair.model or "",
            *(
                f"{v or 'as written'}: {t.passed}/{t.decided}"
                for v, t in zip(pair.variants, pair.tallies, strict=True)
            ),
            in_points(pair.difference, pair.interval),
        ]
        for pair in pairs
        if pair.clear
    ]
    if rows:
        table(["rubric", "model", "first", "second", "change in points (95%)"], rows, left=4, indent=2)
    if unclear := len(pairs) - len(rows):
        say(f"{count(unclear, 'pair differs', 'pairs differ')} by no more than luck.", "dim", indent=2)
    say()


def _show_banter(found: BanterRates, quotes: Mapping[str, str]) -> None:
    broken = [conversation for conversation in found.conversations if conversation.first_broken is not None]
    for conversation in broken[:QUOTED]:
        _show_timeline(conversation, quotes)
    if broken:
        say(
            "\n. sound   1 first breakdown   c copies a broken line   x broken   ? ungraded   | new topic"
            + "   - held back"
            * any(line.state == "held_back" for conversation in broken for line in conversation.lines),
            "dim",
        )
    if more := broken[QUOTED:]:
        say(f"The run's page has the other {count(len(more), 'conversation')} that broke down.", "dim")
    if whole := sum(conversation.whole for conversation in found.conversations):
        say(f"{count(whole, 'conversation')} had no broken line.", "dim")
    say()
    columns = [_breakdowns(each) for each in found.conditions]
    labels = ["broken lines", *(f"  {name}" for name in found.symptoms), "ungraded"]
    rows = [[label, *(column.get(label, "0") for column in columns)] for label in labels]
    say("Breakdowns", "bold")
    headings = [str(Arm(each.model, each.preset)) or "all" for each in found.conditions]
    _wide_table([""], headings, [row for row in rows if set(row[1:]) != {"0"}], 3)
    if found.account:
        say(found.account, "bold", indent=2)
    say()


def _breakdowns(condition: ConditionRate) -> dict[str, str]:
    broken = f"at least {condition.broken:,}" if condition.broken else "not known"
    if condition.interval:
        rate = _with_interval(condition.breakdown_rate or 0, condition.interval)
        broken = f"{'v ' * bool(condition.behind)}{condition.broken:,}/{condition.lines:,} {rate}"
    return {
        "broken lines": broken,
        **{f"  {name}": f"{lines:,}" for name, lines in condition.symptoms.items()},
        "ungraded": f"{condition.ungraded:,}",
    }


def _show_timeline(conversation: Conversation, quotes: Mapping[str, str]) -> None:
    say(
        "\n"
        + ", ".join(filter(None, [conversation.case, str(Arm(conversation.model, conversation.preset))])),
        "bold",
    )
    for start in range(0, len(conversation.lines), _TURNS_IN_A_ROW):
        part = conversation.lines[start : start + _TURNS_IN_A_ROW]
        rows = [[speaker, ""] for speaker in conversation.speakers]
        for line in part:
            sign = (
                "1" if line.turn == conversation.first_broken else "c" if line.copies else _SIGNS[line.state]
            )
            for row in rows:
                row[1] += ("|" if line.new_topic else " ") + (sign if line.speaker == row[0] else " ")
        table(["", f"turns {part[0].turn} to {part[-1].turn}"], rows, left=2, indent=2)
    say(conversation.account, indent=2)
    first = next(line for line in conversation.lines if line.state == "broken")
    if quote := quotes.get(first.item):
        say(f"“{shortened(quote, 200)}”", indent=4)


def _show_rubric(row: RubricRates) -> None:
    named: list[tuple[str, Rate]] = [
        (" / ".join(filter(None, (each.model or "(no model)", each.preset))), each) for each in row.models
    ]
    if len(named) > 1 or not (row.models[0].model or row.models[0].preset):
        named = [*(named if len(named) > 1 else ()), ("all", row.overall)]
    say(f"{row.rubric}, judged by {row.judge}{'' if row.current else ' (not the active version)'}", "bold")
    rows = ((name, *([_HELD] if too_few_to_show(row, rate) else _figures(rate))) for name, rate in named)
    table(_HEADERS, rows, indent=2)
    for assumption in dict.fromkeys(filter(None, (rate.corrected.assumption for _, rate in named))):
        say(f"* From labels on other replies: {assumption}.", indent=2)
    for name, rate in named:
        if rate.corrected.undefined:
            say(f"No corrected rate for {name}. {rate.corrected.undefined}.", indent=2)
    for note in row.notes:
        say(note, indent=2)
    say()


def _figures(rate: Rate) -> list[object]:
    corrected = rate.corrected
    return [
        rate.passed,
        rate.failed,
        rate.not_applicable,
        rate.ungraded,
        rate.empty,
        _percent(rate.raw_pass_rate),
        _percent(corrected.pass_rate) + ("*" if corrected.assumption else ""),
        " to ".join(map(_percent, corrected.interval)) if corrected.interval else "-",
        corrected.labels or "-",
    ]


def _percent(share: float | None, decimals: int = 1) -> str:
    return "-" if share is None else f"{share:.{decimals}%}"
