"""The probe's grid, and a summary of each model."""

from __future__ import annotations

from pathlib import Path

from ...probe.capabilities import CAPABILITIES
from ...probe.grid import format_result
from ...probe.records import ModelResults, ProbeGrid
from ..terminal import command, say, table

_SIDE_BY_SIDE = 4


def latest_cell(row: ModelResults) -> str | None:
    """A progress line for the capability that has just been tried."""
    name, cell = [*row.capabilities.items()][-1]
    return f"{row.judge}: {name}: {format_result(row, name)}" if cell.trials else None


def show_grid(grid: ProbeGrid, db: Path, *, kept: Path | None) -> None:
    judges = [row.judge for row in grid.models]
    names = [name for name in CAPABILITIES if any(name in row.capabilities for row in grid.models)]
    for start in range(0, len(grid.models), _SIDE_BY_SIDE):
        rows = grid.models[start : start + _SIDE_BY_SIDE]
        headers = [row.model if row.model and judges.count(row.judge) > 1 else row.judge for row in rows]
        lines = (
            [
                CAPABILITIES[name].title,
                *(format_result(row, name) if name in row.capabilities else "-" for row in rows),
            ]
            for name in names
        )
        table(["", *headers], lines, left=1 + len(rows))
        say()
    say("fail 2/3: two trials of three passed.", "dim")
    if any(cell.repaired for row in grid.models for cell in row.capabilities.values()):
        say("1+2/3: one passed at the first try, and two after a repair.", "dim")
    if any(len(row.capabilities) < len(names) for row in grid.models):
        say("-: not probed.", "dim")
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
    say()
    if kept:
        say(f"Every reply is in {kept}.", "dim")
        say(f"Add a model: {command(db, 'probe', '--grid', str(kept), '--judge', 'openai:MODEL')}", "dim")
    else:
        say("Nothing was kept. With --grid FILE, the replies are, and more models can be added later.", "dim")
