"""`grade`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from . import options

SOME_UNGRADED = 3


def grade(
    files: Annotated[
        list[Path] | None,
        Argument(metavar="[FILE…]", help="Items to import first. With none, the latest run."),
    ] = None,
    run: options.RunForFiles = None,
    rubric: Annotated[
        list[str] | None,
        Option(
            metavar="R", help="A rubric's name or YAML file, in place of the items' own. May be repeated."
        ),
    ] = None,
    judge: options.Judge = None,
    concurrency: options.Concurrency = None,
    rubrics: options.RubricsDir = None,
    audit: options.Audit = False,
    encoding: options.Encoding = None,
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Import, then grade whatever has no verdict yet."""
    from ..datasets.native import read_files
    from ..datasets.records import JUDGE_FAILURES
    from ..service.blindness import surest_failures
    from ..service.runs import latest_run
    from ..service.workspace import open_workspace
    from .grading import import_and_grade
    from .terminal import emit, say
    from .views import command, show_verdicts

    batch = read_files(files or [], encoding=encoding)
    with open_workspace(db, rubrics=rubrics, create=bool(files)) as workspace:
        if run is None:
            run = files[0].stem if files else latest_run(workspace)
        verdicts = import_and_grade(
            workspace,
            run,
            batch,
            rubrics=rubric or [],
            judge=judge,
            concurrency=concurrency,
            audit=audit,
            quiet=as_json,
        )
        examples = [] if as_json else surest_failures(workspace, run, verdicts, 3)
    if as_json:
        emit({"run": run, "verdicts": verdicts, "warnings": batch.warnings})
    else:
        show_verdicts(verdicts, examples)
        say(f"\nEvery verdict: {command(db, 'export', '--run', run, '-o', 'verdicts.csv')}", "dim")
        say(f"Label some blind: {command(db, 'serve')}", "dim")
        say(f"Whether to trust the judge: {command(db, 'report')}", "dim")
    if any(verdict.reason in JUDGE_FAILURES for verdict in verdicts):
        raise Exit(SOME_UNGRADED)
