"""`report`."""

from typing import Annotated

from typer import Option

from . import options


def report(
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
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Compare each judge with your labels, and say whether you can stop reading."""
    from ..service.report import DISAGREEMENTS_SHOWN, agreement_report
    from ..service.workspace import open_workspace
    from .terminal import emit
    from .views import show_report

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
    if as_json:
        emit(found)
    else:
        show_report(found)
