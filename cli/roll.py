"""The `init` and `roll` commands."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from ..judge.chat.apis import ANY_CHAT_FORM
from ..service.defaults import DEFAULT_DB
from . import options
from .exits import BAD_INPUT, UNFINISHED

if TYPE_CHECKING:
    from ..judge.interface import Judge
    from ..service.workspace import Workspace
    from ..suites.rolling.planning import RollPlan
    from ..suites.rolling.running import Rolled
    from .progress import TerminalMonitor


def init(
    kind: Annotated[
        str,
        Argument(
            metavar="[KIND]",
            help="The suite to write: starter (three short cases), roleplay, narrator or banter.",
        ),
    ] = "starter",
    model: Annotated[str | None, Option(metavar="M", help=f"The model under test: {ANY_CHAT_FORM}.")] = None,
    base_url: Annotated[
        str | None,
        Option(metavar="URL", help="The address of the model's server, if it is not the usual one."),
    ] = None,
    folder: Annotated[Path, Option(metavar="DIR", help="The folder to write the files in.")] = Path(),
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Write a suite and a secondreader.toml to start from. No file is overwritten."""
    from ..suites.starting import start
    from .terminal import command, emit, say

    started = start(kind, folder, model=model, base_url=base_url)
    if as_json:
        emit(started)
        return
    say(f"Wrote {', '.join(map(str, started.written))}.")
    say(f"It tests {started.tests}. To test another model, edit `models` in {started.suite}.")
    say(f"\nSee what would be sent: {command(db, 'roll', started.suite.as_posix(), '--show')}", "dim")
    say(f"Roll and grade it: {command(db, 'roll', started.suite.as_posix())}", "dim")


def roll(
    suite: Annotated[
        str,
        Argument(
            metavar="SUITE", help="A suite's YAML file, or a bundled suite: roleplay, narrator or banter."
        ),
    ],
    model: Annotated[
        list[str] | None,
        Option(metavar="M", help=f"Test only this model. Give its name in the suite, or {ANY_CHAT_FORM}."),
    ] = None,
    preset: Annotated[list[str] | None, Option(metavar="P", help="Use only this preset.")] = None,
    case: Annotated[
        list[str] | None, Option(metavar="C", help="Use only this case, variant or CASE.VARIANT.")
    ] = None,
    skip: Annotated[list[str] | None, Option(metavar="C", help="Leave out this case or variant.")] = None,
    rolls: Annotated[
        int | None,
        Option(
            min=1, max=1000, metavar="N", help="How many times each model writes each case with each preset."
        ),
    ] = None,
    turns: Annotated[
        int | None, Option(min=1, max=1000, metavar="N", help="How many lines each conversation has.")
    ] = None,
    run: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="The run's name. An unfinished run of that name is carried on. By default, a new run is"
            " started.",
        ),
    ] = None,
    resume: Annotated[bool, Option("--resume", help="Carry on this suite's latest run.")] = False,
    rubric: Annotated[
        list[str] | None, Option(metavar="R", help="Grade on this rubric instead of the cases' own.")
    ] = None,
    judge: options.Judge = None,
    no_grade: Annotated[bool, Option("--no-grade", help="Leave grading for later.")] = False,
    show: Annotated[
        bool, Option("--show", help="Print what the models would be sent. Nothing is sent or stored.")
    ] = False,
    concurrency: Annotated[
        int | None,
        Option(min=1, max=1024, metavar="N", help="The most requests to send to each tested model at once."),
    ] = None,
    rubrics: options.RubricsDir = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Have your models write a suite's replies, and grade them as they arrive.

    --model, --preset, --case, --skip and --rubric may be repeated."""
    from ..datasets.records import JUDGE_FAILURES
    from ..service.workspace import open_workspace
    from ..suites.reading import find_suite, read_suite
    from ..suites.rolling.cells import Selection
    from ..suites.rolling.planning import choose_run, plan_rolls
    from .progress import TerminalMonitor
    from .terminal import emit, warn
    from .views.rolls import resume_hint, show_requests, show_rolled

    source = read_suite(find_suite(suite))
    choice = Selection(model or (), preset or (), case or (), skip or (), rubric or (), rolls, turns)
    monitor = TerminalMonitor()
    with open_workspace(db, rubrics=rubrics, create=not show) as workspace:
        with redirect_stdout(sys.stderr):  # a user's function may print
            plan = plan_rolls(workspace, source, choice, monitor, concurrency=concurrency)
            for warning in plan.warnings:
                warn(f"Warning: {warning}")
        if show:
            show_requests(plan, as_json=as_json)
            return
        asked = None if no_grade else workspace.judge(judge, monitor)
        name = choose_run(workspace, plan.suite, run, resume=resume)
        rolled = _roll(workspace, plan, name, asked, monitor, resume=resume, quiet=as_json)
        if as_json:
            fields = {key: value for key, value in vars(rolled).items() if key != "cells"}
            error = {"error": "\n".join(rolled.stopped)} if rolled.stopped else {}
            emit(fields | {"warnings": plan.warnings} | error)
        else:
            show_rolled(
                workspace, rolled, db, graded=not no_grade, has_banter=any(c.banter for c in plan.cells)
            )
    for message in rolled.stopped:
        warn(f"Error: {message}")
    ungraded = any(verdict.reason in JUDGE_FAILURES for verdict in rolled.verdicts)
    if rolled.stopped or rolled.failed or ungraded:
        warn(resume_hint(rolled))
        raise Exit(BAD_INPUT if rolled.stopped else UNFINISHED)


def _roll(
    workspace: "Workspace",
    plan: "RollPlan",
    run: str,
    judge: "Judge | None",
    monitor: "TerminalMonitor",
    *,
    resume: bool,
    quiet: bool,
) -> "Rolled":
    import asyncio

    from ..suites.rolling import planning
    from ..suites.rolling.running import Rolling
    from .terminal import say, warn
    from .views.rolls import described, resume_hint

    so_far = planning.resume_rolls(workspace, plan, run, resume=resume)
    before = planning.run_before(workspace, plan.suite, run)
    if before and not so_far.planned and before.items < before.planned:
        warn(
            f"This is a new run. {before.run} has {before.items:,} of {before.planned:,} replies;"
            f" --run {before.run} carries it on."
        )
    if not quiet:
        say(f"Run {run}: {described(plan)}.")
    if so_far.planned:
        warn(f"{len(so_far.planned):,} of these were rolled before, and are kept.")
    rolling = Rolling(workspace, plan, run, so_far, judge, monitor)
    try:
        with monitor, redirect_stdout(sys.stderr):  # a user's function may print
            return asyncio.run(rolling.roll())
    except KeyboardInterrupt:
        warn(f"Stopped. {resume_hint(rolling.result)}")
        raise
