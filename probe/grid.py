"""A probe's result as a table."""

from __future__ import annotations

from ..service.items import exporting
from .capabilities import CAPABILITIES
from .records import ModelResults, ProbeGrid


def in_brief(row: ModelResults, name: str) -> str:
    """Such as `repaired 1+2/3`: one trial of three passed at once, and two after a repair."""
    cell = row.capabilities[name]
    if name == "context" and row.context_tokens:
        ending = {"pass": "or more", "fail": "then fails"}.get(cell.status, f"then {cell.status}")
        return f"{row.context_tokens:,} {ending}"
    if cell.status == "fail" or cell.first_try or cell.repaired:
        return f"{cell.status} {cell.first_try}{f'+{cell.repaired}' * bool(cell.repaired)}/{len(cell.trials)}"
    return cell.status


def as_csv(grid: ProbeGrid) -> bytes:
    """A row for each model. Counts have columns of their own: a spreadsheet takes 2/3 for a date."""
    rows = []
    for row in grid.models:
        cells = row.capabilities.items()
        values: dict[str, object] = {"judge": row.judge, "model": row.model}
        values |= {name: cell.status for name, cell in cells}
        values |= {"context_tokens": row.context_tokens, "summary": row.summary}
        for name, cell in cells:
            counts = {"first_try": cell.first_try, "repaired": cell.repaired, "trials": len(cell.trials)}
            values |= {f"{name}_{what}": number for what, number in counts.items()}
        rows.append(values)
    names = [name for name in CAPABILITIES if any(name in row.capabilities for row in grid.models)]
    counted = (f"{name}_{what}" for name in names for what in ("first_try", "repaired", "trials"))
    return exporting.as_csv(rows, ["judge", "model", *names, "context_tokens", "summary", *counted])
