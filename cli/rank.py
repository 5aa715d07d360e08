"""The `rank` command."""

from typing import Annotated

from typer import Exit, Option

from ..service.defaults import DEFAULT_DB, OWNER
from . import options
from .exits import UNFINISHED


def rank(
    run: Annotated[
        list[str] | None, Option(metavar="NAME", help="By default, the latest run. May be repeated.")
    ] = None,
    question: Annotated[
        str | None, Option(metavar="TEXT", help="By default, which reply a reader would rather get.")
    ] = None,
    judge: options.Judge = None,
    no_judge: Annotated[bool, Option("--no-judge", help="Rank by your own picks alone.")] = False,
    rater: Annotated[str, Option(metavar="NAME", help="Whose picks count.")] = OWNER,
    concurrency: options.Concurrency = None,
    estimate: Annotated[bool, Option("--estimate", help="Only say the most that it would cost.")] = False,
    budget: options.Budget = None,
    max_calls: Annotated[
        int | None, Option(min=0, metavar="N", help="A hard cap on calls to the judge.")
    ] = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Set replies to the same case against each other, and say which model or preset to use."""
    from ..datasets.errors import InputError
    from ..judge.meter import Meter
    from ..ranking import judging
    from ..ranking.result import ranking_result
    from ..service.grading.runs import latest_run
    from ..service.workspace import open_workspace
    from .progress import TerminalMonitor
    from .terminal import emit, warn
    from .views.ranking import show_ranking
    from .views.spending import show_spending

    if no_judge and judge:
        raise InputError("Give either --judge or --no-judge, not both.")
    with open_workspace(db, create=False) as workspace:
        store, monitor = workspace.store, TerminalMonitor()
        asked = None if no_judge else workspace.judge(judge, monitor, concurrency, Meter(max_calls, budget))
        job = judging.new_ranking(store, run or [latest_run(workspace)], question, asked, "command")
        if estimate:
            cost = judging.estimate(workspace, job)
            emit(cost) if as_json else show_spending(
                cost, "At most, it would cost about", "It would make no call."
            )
            return
        try:
            with monitor:
                judging.rank_now(store, job, asked, monitor)
        except KeyboardInterrupt:
            warn("Stopped. The judge's answers so far are stored. Run the same command to carry on.")
            raise
        result = ranking_result(store, job.id, rater)
    emit(result) if as_json else show_ranking(result, db)
    if result.ungraded or result.status == "stopped" or not (result.ranking or no_judge):
        raise Exit(UNFINISHED)
