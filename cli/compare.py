"""The `compare` command."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option

from ..service.defaults import DEFAULT_DB
from . import options
from .exits import GATE_FAILED
from .outputs import writable, write_out

if TYPE_CHECKING:
    from ..service.workspace import Workspace


def _writable_in_new_folder(context: Context, path: Path | None) -> Path | None:
    """Creates the folder first, since a CI job's folder for results seldom exists yet."""
    if path:
        with suppress(OSError):  # `writable` reports it
            path.parent.mkdir(parents=True, exist_ok=True)
    return writable(context, path)


def compare(
    run: Annotated[
        str | None, Argument(metavar="[RUN]", help="The run to test. By default, it is the latest.")
    ] = None,
    baseline: Annotated[
        str | None,
        Option(
            metavar="RUN",
            help="The earlier run to compare with. By default, both the pinned run and the last green one"
            " are used.",
        ),
    ] = None,
    rubric: options.OnlyRubrics = None,
    judge: Annotated[
        str | None, Option(metavar="J", help="The judge to go by, if several have graded the run.")
    ] = None,
    junit: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            callback=_writable_in_new_folder,
            help="Also write the result to this file as JUnit XML.",
        ),
    ] = None,
    markdown: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            callback=_writable_in_new_folder,
            help="Also write the result to this file as Markdown.",
        ),
    ] = None,
    recheck: Annotated[
        bool, Option("--recheck", help="Grade some of the baseline again, to see if the judge has changed.")
    ] = False,
    allow_missing: Annotated[
        bool,
        Option(
            "--allow-missing",
            help="Warn instead of blocking if the run lacks a case, model or rubric of the baseline.",
        ),
    ] = False,
    no_baseline: Annotated[bool, Option("--no-baseline", help="Check only the minimum pass rates.")] = False,
    pin: Annotated[
        bool | None,
        Option(
            "--pin/--unpin",
            help="Make this run the baseline for later runs, or undo that. Nothing is compared.",
        ),
    ] = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Say whether a run is worse than an earlier one. Red exits with 1. Green and amber exit with 0."""
    from ..datasets.errors import InputError, SecondReaderError
    from ..results import comparing, summaries
    from ..results.baselines import latest_rolled_run
    from ..service.workspace import open_workspace
    from .progress import TerminalMonitor
    from .terminal import emit
    from .views.comparison import show_comparison

    asked = comparing.GateOptions(
        baseline=baseline,
        rubrics=rubric or [],
        judge=judge,
        allow_missing=allow_missing,
        no_baseline=no_baseline,
    )
    if pin is not None and (asked != comparing.GateOptions() or junit or markdown or recheck):
        raise InputError("--pin and --unpin compare nothing. Compare first, and then pin if you agree.")
    try:
        with open_workspace(db, create=False) as workspace:
            run = latest_rolled_run(workspace) if run is None else run
            if pin is not None:
                return _pin(workspace, run, pin, as_json)
            with TerminalMonitor() as monitor:
                notes = comparing.recheck_baseline(workspace, run, asked, monitor) if recheck else []
            found = comparing.compare(
                workspace, run, asked, for_a_person=bool(markdown or junit) or not as_json
            )
    except SecondReaderError as error:
        _write((markdown, junit), summaries.not_compared(run or "the latest run", str(error)))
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


def _pin(workspace: "Workspace", run: str, pinned: bool, as_json: bool) -> None:
    from ..calibration.rates.cells import listed
    from ..results.baselines import pin, unaccepted_drops
    from .terminal import emit, say

    accepted = unaccepted_drops(workspace, run) if pinned else {}
    done = pin(workspace, run, pinned=pinned)
    if as_json:
        emit(done)
    else:
        say(f"Pinned {run}. Later runs of its cases are compared with it." if pinned else f"Unpinned {run}.")
        if accepted:
            say(f"This accepts its drop on {listed(list(accepted))}. To undo that, use --unpin.", "yellow")


def _write(paths: tuple[Path | None, ...], texts: tuple[str, ...]) -> None:
    for path, text in zip(paths, texts, strict=True):
        if path:
            write_out([text.encode()], path)
