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
        bool, Option("--detail", help="Show each rubric's figures, advice and disagreements.")
    ] = False,
    reveal: Annotated[
        bool, Option("--reveal", help="With --run, show the result before the run check is finished.")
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
    from ..service.reports.analysis import DISPUTES_SHOWN
    from ..service.workspace import open_workspace
    from .terminal import emit, warn
    from .views.report import ReportOptions, show_report

    if file and not html:
        raise InputError(f"`report` reads no file. To write the report to {file}, add --html.")
    if reveal and run is None:
        raise InputError("--reveal shows one run's result, so it needs --run NAME.")
    if html and as_json and not file:
        raise InputError("--html and --json cannot share standard output: give --html a FILE.")
    rubrics, judges = rubric or (), judge or ()
    with open_workspace(db, create=False) as workspace:
        if html:
            from ..api.rendering import standalone

            shown = DISPUTES_SHOWN if disagreements is None else disagreements
            whole = whole_report(
                workspace, rubrics=rubrics, judges=judges, run=run, shown=shown, reveal=reveal
            )
            write_out([standalone(whole).encode(errors="replace")], file)
            if file and file != STANDARD_OUTPUT:
                warn(f"The report is in {file}.")
        if as_json:
            reading = None if run is None else run_reading(workspace, run, reveal=reveal, for_a_person=False)
            shown = DISAGREEMENTS_SHOWN if disagreements is None else disagreements
            found = agreement_report(workspace, rubrics=rubrics, judges=judges, run=run, shown=shown)
            emit(dict(found) | {"reading": reading} if reading else found)
        elif not html:
            show_report(workspace, ReportOptions(rubrics, judges, run, detail, reveal, disagreements), db)
