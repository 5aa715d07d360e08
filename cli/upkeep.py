"""The `runs`, `cost`, `cancel`, `delete`, `backup` and `token` commands."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, confirm

from ..datasets.errors import InputError, SetupError
from ..service.defaults import DEFAULT_DB
from . import options

Run = Annotated[str, Argument(metavar="RUN", help="The run's name, as `secondreader runs` lists it.")]


def runs(db: options.Db = DEFAULT_DB, as_json: options.Json = False) -> None:
    """List the runs, the latest first."""
    from ..service.grading.runs import all_runs
    from ..service.workspace import open_workspace
    from .terminal import emit, say, table

    with open_workspace(db, create=False) as workspace:
        found = all_runs(workspace)
    if as_json:
        emit({"runs": found})
    elif not found:
        say("There are no runs yet. Start with `secondreader grade FILE`.")
    else:
        rows = [
            (
                r.id,
                r.status if r.total else "imported",
                f"{r.items:,}",
                f"{r.done:,} of {r.total:,}",
                r.ungraded,
            )
            for r in found
        ]
        table(["Run", "Status", "Items", "Verdicts, last asked for", "Ungraded"], rows, left=2)
        for each in (each for each in found if each.message):
            say(f"{each.id}: {each.message}", "yellow")


def cost(
    run: Annotated[
        str | None, Option(metavar="NAME", help="Show only this run. By default, every run is shown.")
    ] = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Show the tokens and money that grading took."""
    from ..service.grading.spending import spent
    from ..service.workspace import open_workspace
    from .terminal import emit
    from .views.spending import show_spending

    with open_workspace(db, create=False) as workspace:
        found = spent(workspace, run)
    return emit(found) if as_json else show_spending(found, "It cost", "No chat judge has been called.")


def cancel(run: Run, db: options.Db = DEFAULT_DB, as_json: options.Json = False) -> None:
    """Stop grading a run. What was graded is kept."""
    from ..service.upkeep import cancel_run
    from ..service.workspace import open_workspace
    from .terminal import command, emit, say

    with open_workspace(db, create=False) as workspace:
        state = cancel_run(workspace, run)
    if as_json:
        emit(state)
    elif state.status == "done":
        say(f"{run} is not being graded.")
    else:
        say(f"Cancelled at {state.done:,} of {state.total:,}.")
        say(f"To carry on: {command(db, 'grade', '--run', run)}", "dim")


def delete(
    run: Run,
    yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Delete a run for good, with its labels and verdicts."""
    from ..service.grading.runs import run_state
    from ..service.upkeep import delete_run
    from ..service.workspace import open_workspace
    from .terminal import emit, printable, say

    with open_workspace(db, create=False) as workspace:
        what = f"{run!r} ({run_state(workspace, run).items:,} items) with its labels and verdicts"
        if not yes and (as_json or not sys.stdin.isatty()):
            raise InputError(f"This would delete {what}, for good. Add --yes to go ahead.")
        if not (yes or confirm(printable(f"Delete {what}, for good?"))):
            return
        deleted = delete_run(workspace, run)
    if as_json:
        emit(deleted)
        return
    say(f"Deleted {what}.")
    if deleted.revoked:
        say(f"It was part of the audit of {', '.join(deleted.revoked)}, which now starts afresh.")
    say(f"Its text may still be in: {'; '.join([*deleted.remains, 'your backups and exports'])}.", "dim")


def backup(
    file: Annotated[
        Path | None,
        Argument(
            metavar="[FILE]", help="The file to copy it to. By default, the copy goes beside the database."
        ),
    ] = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Copy the database, even while it is in use."""
    from ..service.upkeep import back_up
    from ..service.workspace import open_workspace
    from .terminal import emit, say

    if not db.exists():
        raise SetupError(f"{db} does not exist, so there is nothing to back up.")
    with open_workspace(db) as workspace:
        path = back_up(workspace, file)
    return emit({"backup": str(path)}) if as_json else say(f"Backed up to {path}. Open it with --db.")


def token(
    rater: Annotated[
        str | None,
        Argument(metavar="[RATER]", help="The rater's name. Leave it out to list everyone who has a token."),
    ] = None,
    withdraw: Annotated[bool, Option("--withdraw", help="End their access. Their labels stay.")] = False,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Make an access token with which a rater can only review."""
    from ..service.review import raters
    from ..service.workspace import open_workspace
    from .terminal import emit, say, warn

    if withdraw and rater is None:
        raise InputError("--withdraw needs the RATER whose token it ends")
    with open_workspace(db, create=rater is not None and not withdraw) as workspace:
        if rater is not None and not withdraw:
            made = raters.new_token(workspace, rater)
            warn("It is shown only now, and replaces any earlier one. Start `serve` with SECONDREADER_TOKEN.")
            return emit({"rater": rater, "token": made}) if as_json else print(made)
        if rater is not None:
            raters.withdraw_token(workspace, rater)
        names = raters.with_tokens(workspace)
    return emit({"raters": names}) if as_json else say(f"Raters with a token: {', '.join(names) or 'none'}.")
