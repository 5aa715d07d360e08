"""The `probe` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from ..judge.chat.apis import ANY_CHAT_FORM
from ..service.defaults import DEFAULT_DB
from . import options
from .exits import BAD_INPUT, UNFINISHED
from .outputs import STANDARD_OUTPUT, writable, write_out

if TYPE_CHECKING:
    from ..probe.records import ModelResults, ProbeGrid


def probe(
    judge: Annotated[
        list[str] | None,
        Option(
            metavar="J",
            help=f"The model to test, even if it will never be a judge: {ANY_CHAT_FORM}, or a name from"
            " secondreader.toml.",
        ),
    ] = None,
    only: Annotated[list[str] | None, Option(metavar="NAME", help="Test only this capability.")] = None,
    skip: Annotated[list[str] | None, Option(metavar="NAME", help="Leave out this capability.")] = None,
    context: Annotated[
        int, Option(min=1024, max=2**20, metavar="TOKENS", help="The longest context to try.")
    ] = 16_384,
    minutes: Annotated[
        float,
        Option(
            min=0.1,
            max=1440,
            metavar="N",
            help="Stop starting new trials of `twins` after this many minutes.",
        ),
    ] = 5,
    grid: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            callback=writable,
            help="Add the results to the grid in this JSON file. With no --judge, the grid is only shown.",
        ),
    ] = None,
    csv: Annotated[
        Path | None,
        Option(
            "--csv",
            metavar="FILE",
            callback=writable,
            help="Also write the grid to this file as CSV. Give - for standard output.",
        ),
    ] = None,
    db: options.Db = DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Put models through short trials, and print a grid of what each can do.

    The capabilities are answers, template, recall, context, false_belief, json, action, arguments,
    maths_chain and search_chain. Six more test the model as a judge: verdict, dark_fiction, repeatable,
    padding, injection and twins.
    --judge, --only and --skip may be repeated."""
    from ..datasets.errors import Fault, InputError
    from ..probe import capabilities, saving
    from ..probe.grid import as_csv
    from ..probe.records import ProbeGrid
    from .terminal import emit
    from .views.probe import show_grid

    names = capabilities.chosen(only or (), skip or ())
    if grid is not None and grid in (STANDARD_OUTPUT, csv):
        raise InputError(Fault("needs a file of its own", field="--grid"))
    found, rows = saving.read_grid(grid) if grid else ProbeGrid(models=[]), []
    if judge or not grid:
        found, rows = _probe(judge or [], names, context, minutes, db, found, grid)
    elif not found.models:
        raise InputError(Fault("holds no model yet. Name one with --judge", place=str(grid)))
    if not as_json and csv != STANDARD_OUTPUT:
        show_grid(found, db, kept=grid)
    if csv:
        write_out([as_csv(found)], csv)
    if as_json:
        emit(found)
    if rows and all(row.error for row in rows):
        raise Exit(BAD_INPUT)
    if any(capabilities.is_setup_fault(*each) for row in rows for each in row.capabilities.items()):
        raise Exit(UNFINISHED)


def _probe(
    asked: list[str],
    names: list[str],
    longest: int,
    minutes: float,
    db: Path,
    found: "ProbeGrid",
    grid_file: Path | None,
) -> "tuple[ProbeGrid, list[ModelResults]]":
    """The whole grid, and the rows that are new in it."""
    import asyncio

    from ..probe import capabilities, saving
    from ..service.settings import load_settings
    from .progress import TerminalMonitor
    from .views.probe import latest_cell

    def so_far(row: "ModelResults") -> None:
        if news := latest_cell(row):
            monitor.notice(news)
        if grid_file:
            saving.add_row(grid_file, row, finished=False)

    settings, rows = load_settings(db), []
    with TerminalMonitor() as monitor:
        judges = [
            capabilities.judge_to_probe(name, settings.judges, monitor)
            for name in dict.fromkeys(asked or [settings.judge])
        ]
        for judge in judges:
            probing = capabilities.probe(
                judge, names, monitor, longest=longest, minutes=minutes, so_far=so_far
            )
            rows.append(asyncio.run(probing))
            found = saving.with_row(found, rows[-1])
            if grid_file:
                saving.add_row(grid_file, rows[-1], finished=True)
    return found, rows
