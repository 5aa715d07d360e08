"""The `report` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..datasets.errors import InputError
from ..service.defaults import DEFAULT_DB
from . import options
from .outputs import STANDARD_OUTPUT, writable, write_out


def report(
    file: Annotated[
        Path | None,
        Argument(
            metavar="[FILE]", callback=writable, help="The file that --html writes.", show_default=False
        ),
    ] = None,
    rubric: options.OnlyRubrics = None,
    judge: options.OnlyJudges = None,
    run: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="Show how much of this run is left to read, or its result. Certificates always rest on"
            " all runs.",
        ),
    ] = None,
    detail: Annotated[
        bool, Option("--detail", help="With --run, also each rubric's agreement in that run.")
    ] = False,
    reveal: Annotated[
        bool, Option("--reveal", help="With --run, show the result before the check is finished.")
    ] = False,
    disagreements: Annotated[
        int | None,
        Option(
            min=0,
            metavar="N",
            help="How many disagreements to list for each judge. The default is 2, or 20 with --json.",
        ),
    ] = None,
    html: Annotated[
        bool, Option("--html", help="Write the full report as one HTML file: to FILE, or standard output.")
    ] = False,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Say whether you can stop reading: a run's check, or each judge against your labels."""
    from ..results.run_reading import run_reading
    from ..results.whole_report import whole_report
    from ..service.reports.agreement import DISAGREEMENTS_SHOWN, agreement_report
    from ..service.reports.analysis import DISPUTES_SHOWN, rubric_team
    from ..service.review.check_queue import run_to_check, standing_shown
    from ..service.workspace import open_workspace
    from ..store import run_checks
    from .terminal import command, emit, say, warn
    from .views.agreement import show_next_steps, show_report
    from .views.run_check import show_reading, show_what_to_read

    if file and not html:
        raise InputError(f"`report` reads no file. To write the report to {file}, add --html.")
    if reveal and run is None:
        raise InputError("--reveal shows one run's result, so it needs --run NAME.")
    if html and as_json and not file:
        raise InputError("--html and --json cannot share standard output: give --html a FILE.")
    if html:
        from ..api.rendering import standalone

        shown = DISPUTES_SHOWN if disagreements is None else disagreements
        with open_workspace(db, create=False) as workspace:
            whole = whole_report(workspace, rubrics=rubric or (), judges=judge or (), run=run, shown=shown)
        write_out([standalone(whole).encode(errors="replace")], file)
        if file and file != STANDARD_OUTPUT:
            warn(f"The report is in {file}.")
        if not as_json:
            return
    detail = detail or as_json or bool(rubric or judge) or disagreements is not None
    if disagreements is None:
        disagreements = DISAGREEMENTS_SHOWN if as_json else 2
    with open_workspace(db, create=False) as workspace:
        reading = (
            None if run is None else run_reading(workspace, run, reveal=reveal, for_a_person=not as_json)
        )
        if reading and not as_json:
            show_reading(reading, db)
            # Labels from before any check have no result to show them, so they get the detail.
            begun = reading.run in workspace.store.call(run_checks.begun)
            if not detail and (
                begun or reveal or not workspace.store.call(run_checks.has_labels, reading.run)
            ):
                say(f"Pass rates by rubric and case: {command(db, 'rates', '--run', reading.run)}", "dim")
                say(
                    f"The judge, rubric by rubric: {command(db, 'report', '--run', reading.run, '--detail')}",
                    "dim",
                )
                return
            say()
        found = agreement_report(
            workspace,
            rubrics=rubric or (),
            judges=judge or (),
            run=run,
            shown=disagreements,
            hide_upcoming=not as_json,
            before_an_audit=True,
        )
        names = () if as_json else {row.rubric for row in found.agreement}
        teams = {name: rubric_team(workspace, name, run) for name in names}
        latest = None if reading or as_json else run_to_check(workspace, None)
        to_read = standing_shown(workspace, latest) if latest else None
    if as_json:
        emit(dict(found) | {"reading": reading} if reading else found)
    else:
        show_report(found, teams)
        show_next_steps(found, db)
        if to_read:
            say(f"\nThe latest run, {to_read.run}", "bold")
            show_what_to_read(to_read, db)
