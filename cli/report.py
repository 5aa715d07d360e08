"""`report`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..datasets.errors import InputError
from . import options


def report(
    file: Annotated[
        Path | None, Argument(metavar="FILE", help="With --html, where to write it.", show_default=False)
    ] = None,
    rubric: Annotated[
        list[str] | None, Option(metavar="R", help="Only this rubric. May be repeated.")
    ] = None,
    judge: Annotated[list[str] | None, Option(metavar="J", help="Only this judge. May be repeated.")] = None,
    run: Annotated[
        str | None, Option(metavar="NAME", help="Count only this run; decisions rest on all.")
    ] = None,
    disagreements: Annotated[
        int | None, Option(min=0, metavar="N", help="How many to list for each judge: 2, or 20 with --json.")
    ] = None,
    html: Annotated[
        bool, Option("--html", help="Write the full report as one HTML file: to FILE, or standard output.")
    ] = False,
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Compare each judge with your labels, and say whether you can stop reading."""
    from ..service.reports.agreement import DISAGREEMENTS_SHOWN, agreement_report
    from ..service.reports.analysis import DISPUTES_SHOWN, rubric_team, whole_report
    from ..service.workspace import open_workspace
    from .terminal import emit
    from .views.agreement import show_report

    if file and not html:
        raise InputError(f"`report` reads no file. To write the report to {file}, add --html.")
    if html and as_json and not file:
        raise InputError("--html and --json cannot share standard output: give --html a FILE.")
    if html:
        from ..api.rendering import standalone

        shown = DISPUTES_SHOWN if disagreements is None else disagreements
        with open_workspace(db, create=False) as workspace:
            if file and file.exists() and db.exists() and file.samefile(db):
                raise InputError(f"{file} is the database. Name another file for the report.")
            whole = whole_report(workspace, rubrics=rubric or (), judges=judge or (), run=run, shown=shown)
        _write(standalone(whole), file)
        if not as_json:
            return
    if disagreements is None:
        disagreements = DISAGREEMENTS_SHOWN if as_json else 2
    with open_workspace(db, create=False) as workspace:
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
    if as_json:
        emit(found)
    else:
        show_report(found, teams)


def _write(page: str, file: Path | None) -> None:
    """As bytes, since the page declares UTF-8 whatever the console's code page is."""
    data = page.encode("utf-8", errors="replace")
    if file is None:
        sys.stdout.buffer.write(data)
        return
    try:
        file.write_bytes(data)
    except OSError as error:
        raise InputError(f"{file} cannot be written: {error.strerror or error}.") from error
    print(f"The report is in {file}.", file=sys.stderr)
