"""The `rates` command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..service.defaults import DEFAULT_DB
from . import options
from .outputs import STANDARD_OUTPUT, writable, write_out


def rates(
    run: Annotated[
        str | None, Option(metavar="NAME", help="The run to show. By default, it is the latest.")
    ] = None,
    rubric: options.OnlyRubrics = None,
    judge: options.OnlyJudges = None,
    every_case: Annotated[bool, Option("--all", help="Also show the cases in which nothing failed.")] = False,
    reveal: Annotated[
        bool,
        Option(
            "--reveal",
            help="Also show the counts that give verdicts away. You can then no longer label those replies"
            " blind.",
        ),
    ] = False,
    trend: Annotated[
        bool, Option("--trend", help="Show how the rates changed over all runs of the same cases.")
    ] = False,
    csv: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            callback=writable,
            help="Also write the counts to this file as CSV. This reveals them, as --reveal does.",
        ),
    ] = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Show a run's pass rates by case, model and preset: the judge's own, and corrected by your labels."""
    from ..datasets.errors import InputError
    from ..results import grids
    from ..results.banter import first_broken_lines
    from ..results.baselines import latest_rolled_run
    from ..results.rates import run_rates
    from ..results.trends import run_trends
    from ..service.items.tables import as_csv
    from ..service.workspace import open_workspace
    from .terminal import emit
    from .views.rates import show_rates, show_trends

    if csv and trend:
        raise InputError("--csv is for one run, not --trend")
    with open_workspace(db, create=False) as workspace:
        name = latest_rolled_run(workspace) if run is None else run
        if trend:
            trends = run_trends(
                workspace, name, rubrics=rubric or (), judges=judge or (), for_a_person=not as_json
            )
            (emit if as_json else show_trends)(trends)
            return
        view = "spreadsheet" if csv else "json" if as_json else "revealed" if reveal else "blind"
        found = run_rates(workspace, name, rubrics=rubric or (), judges=judge or (), view=view)
        shown = not as_json and csv != STANDARD_OUTPUT
        quotes = first_broken_lines(workspace, name, found.banter) if found.banter and shown else {}
    if csv:
        write_out([as_csv(grids.as_rows(found), grids.COLUMNS)], csv)
    if as_json:
        emit(found)
    elif shown:
        show_rates(found, quotes, every_case=every_case)
