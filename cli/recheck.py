"""The `recheck` command."""

from typing import Annotated

from typer import Exit, Option

from ..service.defaults import DEFAULT_DB
from . import options
from .exits import GATE_FAILED, UNFINISHED


def recheck(
    rubric: options.OnlyRubrics = None,
    judge: Annotated[
        list[str] | None,
        Option(
            metavar="J",
            help="The judge to recheck. By default, every judge with a certificate is rechecked. May be"
            " repeated.",
        ),
    ] = None,
    limit: Annotated[
        int, Option(min=1, metavar="N", help="The most items to grade again for each rubric.")
    ] = 200,
    concurrency: options.Concurrency = None,
    rubrics: options.RubricsDir = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Grade labelled items afresh. A judge that has got worse loses its certificate."""
    from ..service.grading.rechecking import recheck_judges
    from ..service.workspace import open_workspace
    from .progress import TerminalMonitor
    from .terminal import emit, say

    with open_workspace(db, rubrics=rubrics, create=False) as workspace, TerminalMonitor() as monitor:
        found = recheck_judges(
            workspace, judge or (), monitor, rubrics=rubric or (), limit=limit, concurrency=concurrency
        )
    if as_json:
        emit(found)
    else:
        for each in found.rechecks:
            say(f"{each.rubric}, judged by {each.judge}", "bold")
            failed = (
                f" The judge could not grade {each.ungraded} of the {each.replayed}." if each.ungraded else ""
            )
            say(each.summary + failed, "green" if each.status == "steady" else "yellow", indent=2)
        for note in found.notes:
            say(note, "dim")
    if any(each.status in ("moved", "new_model") for each in found.rechecks):
        raise Exit(GATE_FAILED)
    if any(each.ungraded for each in found.rechecks):
        raise Exit(UNFINISHED)
