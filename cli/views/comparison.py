"""A run against its baselines."""

from __future__ import annotations

from ...calibration.release.comparison import GateResult
from ...results import summaries
from ..terminal import say, table

_COLOURS = {"green": "green", "amber": "yellow", "red": "red"}


def show_comparison(found: GateResult) -> None:
    lines = [line for row in found.rubrics for line in summaries.rows(row)]
    for baseline in found.baselines or [None]:
        say(f"{found.run} against {baseline or 'its minimums'}", "bold")
        own = [line for line in lines if line[2] in ("-", baseline and baseline.run)]
        headers, *rows = ([*line[:2], *line[3:]] for line in (summaries.HEADERS, *own))
        table(headers, rows, left=2, indent=2)
    if found.baselines:
        say(summaries.LEGEND, "dim", indent=2)
    blocks = [("The run as a whole", c.status, [c.message]) for c in found.concerns]
    for name, status, said in [*blocks, *((r.rubric, r.status, summaries.reasons(r)) for r in found.rubrics)]:
        if said:
            say(f"\n{name}: {status}", f"bold {_COLOURS[status]}")
            for line in said:
                say(line, indent=2)
    say()
    for note in found.notes:
        say(note, "dim")
    say(f"{found.status.upper()}. {found.summary}", f"bold {_COLOURS[found.status]}")
