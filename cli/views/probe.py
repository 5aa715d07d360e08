"""A probe's grid, and what each model's cells add up to."""

from __future__ import annotations

from ...service.probing.grid import in_brief
from ...service.probing.qualifying import CAPABILITIES
from ...service.probing.records import Grid
from ..terminal import say, table

_SIDE_BY_SIDE = 4


def show_grid(grid: Grid) -> None:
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
