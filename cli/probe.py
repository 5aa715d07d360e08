"""`probe`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from . import options
from .grade import SOME_UNGRADED

if TYPE_CHECKING:
    from ..service.probing.records import Grid

_UNREACHABLE = 2
_SIDE_BY_SIDE = 4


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
        Path | None, Option("--csv", metavar="FILE", help="Write the grid there too; - for standard output.")
    ] = None,
    db: options.Db = options.DEFAULT_DB,
    as_json: options.Json = False,
) -> None:
    """Put models through short trials, and print a grid of what each can do. Nothing is stored."""
    import asyncio

    from ..datasets.errors import Fault, InputError
    from ..service.probing import qualifying
    from ..service.probing.grid import as_csv
    from ..service.probing.records import Grid
    from ..service.settings import load_settings
    from .import_export import write_out
    from .terminal import TerminalMonitor, emit

    piped = csv == Path("-")
    if piped and as_json:
        raise InputError("--csv - and --json both want standard output; give the CSV a file")
    if csv and not piped and (csv.is_dir() or not csv.parent.is_dir() or csv.resolve() == db.resolve()):
        raise InputError(Fault("is no place for a CSV file", place=str(csv)))
    settings, names = load_settings(db), qualifying.chosen(only or ())
    with TerminalMonitor() as monitor:
        judges = [
            qualifying.judge_to_probe(name, settings.judges, monitor)
            for name in dict.fromkeys(judge or [settings.judge])
        ]
        rows = [asyncio.run(qualifying.probe(each, names, monitor, longest=context)) for each in judges]
    grid = Grid(models=rows)
    if not (as_json or piped):
        _show(grid)
    if csv:
        write_out([as_csv(grid)], None if piped else csv)
    if as_json:
        emit(grid)
    if all(row.error for row in rows):
        raise Exit(_UNREACHABLE)
    if any(qualifying.is_at_fault(*each) for row in rows for each in row.capabilities.items()):
        raise Exit(SOME_UNGRADED)


def _show(grid: "Grid") -> None:
    from ..service.probing.grid import in_brief
    from ..service.probing.qualifying import CAPABILITIES
    from .terminal import say, table

    for start in range(0, len(grid.models), _SIDE_BY_SIDE):
        rows = grid.models[start : start + _SIDE_BY_SIDE]
        lines = (
            [CAPABILITIES[name].title, *(in_brief(row, name) for row in rows)]
            for name in rows[0].capabilities
        )
        table(["", *(row.judge for row in rows)], lines, left=1 + len(rows))
        say()
    say("1+2/3: of three trials, one passed at the first try and two after a repair.", "dim")
    for row in grid.models:
        say()
        spent = f"{row.usage.calls:,} calls, " * bool(row.usage.calls)
        say(f"{row.judge} ({f'{row.model}, ' * bool(row.model)}{spent}{row.seconds:.0f} s)", "bold")
        say(row.summary, indent=2)
        notes: dict[str, list[str]] = {}
        for name, cell in row.capabilities.items():
            if cell.note:
                notes.setdefault(cell.note, []).append(CAPABILITIES[name].title)
        for note, titles in notes.items():
            about = ", ".join(titles) if len(titles) <= 3 else f"{titles[0]} and {len(titles) - 1} more"
            say(f"{about} – {note}", "dim", indent=2)
