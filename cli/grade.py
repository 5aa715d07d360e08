"""The `grade` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ..datasets.errors import Fault, InputError
from ..service.defaults import DEFAULT_DB, HOST, PORT
from . import options
from .exits import UNFINISHED
from .read_options import FORMATS_HELP, DryRun, ReadOptions, read_and_match, with_read_options


@with_read_options
def grade(
    files: Annotated[
        list[Path] | None,
        Argument(metavar="[FILE…]", help=f"{FORMATS_HELP} With no file, the latest run is graded."),
    ] = None,
    run: options.RunForFiles = None,
    rubric: Annotated[
        list[str] | None,
        Option(
            metavar="R",
            help="Grade on this rubric instead of the items' own. Give a name or a YAML file. May be"
            " repeated.",
        ),
    ] = None,
    judge: options.Judge = None,
    concurrency: options.Concurrency = None,
    estimate: Annotated[
        bool, Option("--estimate", help="Import the files and say what grading would cost, but do not grade.")
    ] = False,
    budget: options.Budget = None,
    in_batches: Annotated[
        bool,
        Option(
            "--batch",
            help="Use OpenAI's or Anthropic's batch API, which costs half as much and can take a day.",
        ),
    ] = False,
    scheduler: options.Scheduler = None,
    rubrics: options.RubricsDir = None,
    audit: options.Audit = False,
    dry_run: DryRun = False,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
    *,
    how: ReadOptions,
) -> None:
    """Import files, then grade every reply that has no verdict yet."""
    from ..calibration.words import count
    from ..datasets.records import JUDGE_FAILURES
    from ..service.blindness import note_small_totals, surest_failures
    from ..service.coverage import certificates_held, wholly_certified
    from ..service.grading.runs import latest_run
    from ..service.items.importing import require_replies
    from ..service.items.matching import Matched
    from ..service.run_check import standing
    from ..service.workspace import open_workspace
    from .foreground import import_and_estimate, import_and_grade
    from .terminal import command, emit, say
    from .views.imports import show_files, show_problems
    from .views.run_check import show_what_to_read
    from .views.spending import show_spending
    from .views.verdicts import show_verdicts

    batch = Matched()
    if files:
        reading, batch = read_and_match(
            files, how, run, db, rubrics, rubric or [], dry_run=dry_run, as_json=as_json
        )
        if not batch.items:
            require_replies(reading, batch)
            raise InputError(Fault("holds no reply by a model to grade", reading.main_file.file))
        if not as_json:
            show_files([each for each in reading.files if each.format != "items"])
        show_problems([], batch.unmatched)
        run = batch.run
    elif dry_run or how != ReadOptions():
        raise InputError("--dry-run, --card and the other options for reading files need a FILE")
    with open_workspace(db, rubrics=rubrics, create=bool(files), scheduler=scheduler) as workspace:
        if run is None:
            run = latest_run(workspace)
        if estimate:
            cost = import_and_estimate(
                workspace, run, batch, rubrics=rubric or [], judge=judge, audit=audit, in_batches=in_batches
            )
            emit(cost) if as_json else show_spending(cost, "It would cost about", "It would make no call.")
            return
        verdicts = import_and_grade(
            workspace,
            run,
            batch,
            rubrics=rubric or [],
            judge=judge,
            concurrency=concurrency,
            budget=budget,
            audit=audit,
            quiet=as_json,
            in_batches=in_batches,
        )
        if not as_json:
            note_small_totals(workspace, run, ((None, verdict) for verdict in verdicts))
            show_verdicts(verdicts, surest_failures(workspace, run, verdicts, 3))
            say(f"\nSave every verdict: {command(db, 'export', '--run', run, '-o', 'verdicts.csv')}", "dim")
            graded = {verdict.rubric for verdict in verdicts}
            if not all(map(workspace.registry.is_check, graded)):
                say(f"See whether you can trust the judge: {command(db, 'report')}", "dim")
            check, left = standing(workspace, run), {each.item for each in verdicts if each.needs_review}
            if not check.finished and 0 < len(left) < check.replies and certificates_held(workspace, graded):
                say(
                    f"Certificates leave {count(len(left), 'reply', 'replies')} for you to read. Run"
                    f" `{command(db, 'serve')}` and open http://{HOST}:{PORT}/review?queue=uncovered"
                )
                say("Or check this run from a random sample instead:")
            show_what_to_read(check, db, certified=wholly_certified(workspace, run))
    if as_json:
        emit({"run": run, "verdicts": verdicts, "unmatched": batch.unmatched, "warnings": batch.warnings})
    if any(verdict.reason in JUDGE_FAILURES for verdict in verdicts):
        raise Exit(UNFINISHED)
