"""`probe`."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from . import options
from .exits import BAD_INPUT, UNFINISHED
from .outputs import STANDARD_OUTPUT, writable, write_out


def probe(
    judge: Annotated[
        list[str] | None,
        Option(metavar="J", help="openai:MODEL, anthropic:MODEL or any other judge. May be repeated."),
    ] = None,
    only: Annotated[
        list[str] | None, Option(metavar="NAME", help="One capability, such as json. May be repeated.")
    ] = None,
    context: Annotated[
        int, Option(min=1024, max=2**20, metavar="TOKENS", help="The longest context to try.")
    ] = 16_384,
    csv: Annotated[
        Path | None,
        Option(
            "--csv",
            metavar="FILE",
            callback=writable,
            help="Write the grid there too; - for standard output.",
        ),
    ] = None,
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Put models through short trials, and print a grid of what each can do. Nothing is stored."""
    import asyncio

    from ..service.probing import qualifying
    from ..service.probing.grid import as_csv
    from ..service.probing.records import Grid
    from ..service.settings import load_settings
    from .terminal import TerminalMonitor, emit
    from .views.probe import show_grid

    settings, names = load_settings(db), qualifying.chosen(only or ())
    with TerminalMonitor() as monitor:
        judges = [
            qualifying.judge_to_probe(name, settings.judges, monitor)
            for name in dict.fromkeys(judge or [settings.judge])
        ]
        rows = [asyncio.run(qualifying.probe(each, names, monitor, longest=context)) for each in judges]
    grid = Grid(models=rows)
    if not as_json and csv != STANDARD_OUTPUT:
        show_grid(grid)
    if csv:
        write_out([as_csv(grid)], csv)
    if as_json:
        emit(grid)
    if all(row.error for row in rows):
        raise Exit(BAD_INPUT)
    if any(qualifying.is_at_fault(*each) for row in rows for each in row.capabilities.items()):
        raise Exit(UNFINISHED)
