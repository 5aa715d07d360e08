"""`compare`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from . import options
from .recheck import GATE_FAILED

if TYPE_CHECKING:
    from ..calibration.release.comparison import Comparison
    from ..service.reports.comparing import Asked
    from ..service.workspace import Workspace

_COLOURS = {"green": "green", "amber": "yellow", "red": "red"}


def compare(
    run: Annotated[str | None, Argument(metavar="[RUN]", help="By default, the latest.")] = None,
    baseline: Annotated[
        str | None, Option(metavar="RUN", help="By default, the pinned run and the last green one.")
    ] = None,
    rubric: Annotated[
        list[str] | None, Option(metavar="R", help="Only this rubric. May be repeated.")
    ] = None,
    judge: Annotated[str | None, Option(metavar="J", help="Where several have graded the run.")] = None,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    markdown: Annotated[Path | None, Option(metavar="FILE", help="Also write a Markdown summary.")] = None,
    recheck: Annotated[
        bool, Option("--recheck", help="Grade some of the baseline again, to see if the judge has moved.")
    ] = False,
    allow_missing: Annotated[
        bool, Option("--allow-missing", help="Only warn of cases, models or rubrics that the run lacks.")
    ] = False,
    no_baseline: Annotated[bool, Option("--no-baseline", help="Hold the run to its minimums alone.")] = False,
    pin: Annotated[
        bool | None, Option("--pin/--unpin", help="Make the run the baseline of later ones; compare nothing.")
    ] = None,
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Gate a run against a baseline. Red exits with 1; green and amber with 0."""
    from ..datasets.errors import InputError, SecondReaderError
    from ..service.reports import comparing, summaries
    from ..service.reports.baselines import latest_result
    from ..service.workspace import open_workspace
    from .terminal import emit

    asked = comparing.Asked(
        baseline=baseline,
        rubrics=rubric or [],
        judge=judge,
        allow_missing=allow_missing,
        no_baseline=no_baseline,
    )
    if pin is not None and (asked != comparing.Asked() or junit or markdown or recheck):
        raise InputError("--pin and --unpin compare nothing. Compare first, and then pin if you agree.")
    for path in filter(None, (junit, markdown)):
        if path.resolve() == db.resolve():
            raise InputError(f"{path} is the database. Name another file.")
    try:
        with open_workspace(db, create=False) as workspace:
            run = latest_result(workspace) if run is None else run
            if pin is not None:
                return _pin(workspace, run, pin, as_json)
            notes = _recheck(workspace, run, asked) if recheck else []
            found = comparing.compare(workspace, run, asked)
    except SecondReaderError as error:
        _write((markdown, junit), summaries.unmade(run or "the latest run", str(error)))
        raise
    found.notes += notes
    _write((markdown, junit), (summaries.markdown(found), summaries.junit(found)))
    if as_json:
        emit(found)
    else:
        show_comparison(found)
    if found.status == "red":
        raise Exit(GATE_FAILED)
    return None


def show_comparison(found: "Comparison") -> None:
    from ..service.reports import summaries
    from .terminal import say, table

    lines = [line for row in found.rubrics for line in summaries.rows(row)]
    for baseline in found.baselines or [None]:
        say(f"{found.run} against {baseline or 'its minimums'}", "bold")
        own = [line for line in lines if line[2] in ("-", baseline and baseline.run)]
        headers, *rows = ([*line[:2], *line[3:]] for line in (summaries.HEADERS, *own))
        table(headers, rows, left=2, indent=2)
    if found.baselines:
        say(summaries.LEGEND, "dim", indent=2)
    blocks = [("The run as a whole", c.status, [c.message]) for c in found.concerns]
    for name, status, said in [*blocks, *((r.rubric, r.status, summaries.reasons(r)) for r in found.rubrics)]:
        if said:
            say(f"\n{name}: {status}", f"bold {_COLOURS[status]}")
            for line in said:
                say(line, indent=2)
    say()
    for note in found.notes:
        say(note, "dim")
    say(f"{found.status.upper()}. {found.summary}", f"bold {_COLOURS[found.status]}")


def _pin(workspace: "Workspace", run: str, pinned: bool, as_json: bool) -> None:
    from ..service.reports.baselines import pin
    from .terminal import emit, say

    done = pin(workspace, run, pinned=pinned)
    if as_json:
        emit(done)
    else:
        say(f"Pinned {run}. Later runs of its cases are compared with it." if pinned else f"Unpinned {run}.")


def _recheck(workspace: "Workspace", run: str, asked: "Asked") -> list[str]:
    import asyncio
    from contextlib import aclosing

    from ..service.reports import comparing
    from ..store.verdicts import own_judges
    from .terminal import TerminalMonitor

    first = comparing.compare(workspace, run, asked, record=False)
    judged = [row for row in first.rubrics if row.changes and row.trust != "check"]
    own = workspace.store.call(own_judges)
    notes = [
        f"{row.rubric}: {row.judge} runs elsewhere, and cannot be rechecked."
        for row in judged
        if row.judge not in own
    ]

    async def replay(name: str, rubrics: list[str]) -> list[str]:
        async with aclosing(workspace.judge(name, monitor)) as judge:
            return await comparing.replay_baseline(workspace, first.baselines[0].run, judge, rubrics, monitor)

    with TerminalMonitor() as monitor:
        for name in own:
            if rubrics := [row.rubric for row in judged if row.judge == name]:
                notes += asyncio.run(replay(name, rubrics))
    return notes


def _write(paths: tuple[Path | None, ...], texts: tuple[str, ...]) -> None:
    from ..datasets.errors import SetupError

    for path, text in zip(paths, texts, strict=True):
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise SetupError(f"{path} cannot be written: {error.strerror or error}.") from error
