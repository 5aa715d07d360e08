"""`rates`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from . import options

if TYPE_CHECKING:
    from ..service.rates import Rate, RubricRates, RunRates

_HEADERS = ["model", "pass", "fail", "n/a", "ungraded", "empty", "raw", "corrected", "95% interval", "labels"]


def rates(
    run: Annotated[str | None, Option(metavar="NAME", help="The run; by default, the latest.")] = None,
    rubric: Annotated[
        list[str] | None, Option(metavar="R", help="Only this rubric. May be repeated.")
    ] = None,
    judge: Annotated[list[str] | None, Option(metavar="J", help="Only this judge. May be repeated.")] = None,
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Show a run's pass rates: the judge's own, and corrected by your labels."""
    from ..service.rates import run_rates
    from ..service.runs import latest_run
    from ..service.workspace import open_workspace
    from .terminal import emit

    with open_workspace(db, create=False) as workspace:
        name = latest_run(workspace) if run is None else run
        found = run_rates(workspace, name, rubrics=rubric or (), judges=judge or ())
    if as_json:
        emit(found)
    else:
        _show(found)


def _show(found: "RunRates") -> None:
    from .terminal import say

    if not found.rates and not found.notes:
        say(f"Run {found.run} has no such verdicts yet. Start with `secondreader grade`.")
    for row in found.rates:
        _show_rubric(row)
    if any(rate.corrected.method for row in found.rates for rate in (row.overall, *row.models)):
        say(found.about, "dim")
    for note in found.notes:
        say(note, "yellow")


def _show_rubric(row: "RubricRates") -> None:
    from .terminal import say, table

    named: list[tuple[str, Rate]] = [
        (" / ".join(filter(None, (each.model or "(no model)", each.preset))), each) for each in row.models
    ]
    if len(named) > 1 or not (row.models[0].model or row.models[0].preset):
        named = [*(named if len(named) > 1 else ()), ("all", row.overall)]
    say(f"{row.rubric}, judged by {row.judge}{'' if row.current else ' (an earlier version)'}", "bold")
    table(_HEADERS, ((name, *_figures(rate)) for name, rate in named), indent=2)
    for assumption in dict.fromkeys(filter(None, (rate.corrected.assumption for _, rate in named))):
        say(f"* From labels on other replies: {assumption}.", indent=2)
    for name, rate in named:
        if rate.corrected.undefined:
            say(f"No corrected rate for {name}. {rate.corrected.undefined}.", indent=2)
    for note in row.notes:
        say(note, indent=2)
    say()


def _figures(rate: "Rate") -> list[object]:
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


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
