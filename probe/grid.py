"""Formats a probe's results for the terminal's table and for CSV."""

from __future__ import annotations

from ..service.items import tables
from .capabilities import CAPABILITIES
from .records import ModelResults, ProbeGrid


def format_result(row: ModelResults, name: str) -> str:
    """Such as `repaired 1+2/3`: one trial of three passed at once, and two after a repair."""
    result = row.capabilities[name]
    if name == "context" and row.context_tokens:
        ending = {"pass": "or more", "fail": "then fails"}.get(result.status, f"then {result.status}")
        return f"{row.context_tokens:,} {ending}"
    if result.status == "fail" or result.first_try or result.repaired:
        repaired = f"+{result.repaired}" if result.repaired else ""
        return f"{result.status} {result.first_try}{repaired}/{len(result.trials)}"
    return result.status


def as_csv(grid: ProbeGrid) -> bytes:
    """A row for each model. Counts have columns of their own: a spreadsheet takes 2/3 for a date."""
    rows = []
    for row in grid.models:
        results = row.capabilities.items()
        values: dict[str, object] = {"judge": row.judge, "model": row.model}
        values |= {name: result.status for name, result in results}
        values |= {"context_tokens": row.context_tokens, "summary": row.summary}
        for name, result in results:
            counts = {
                "first_try": result.first_try,
                "repaired": result.repaired,
                "trials": len(result.trials),
            }
            values |= {f"{name}_{what}": number for what, number in counts.items()}
        rows.append(values)
    names = [name for name in CAPABILITIES if any(name in row.capabilities for row in grid.models)]
    counted = (f"{name}_{what}" for name in names for what in ("first_try", "repaired", "trials"))
    return tables.as_csv(rows, ["judge", "model", *names, "context_tokens", "summary", *counted])
