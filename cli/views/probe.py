"""The probe's grid, and a summary of each model."""

from __future__ import annotations

from pathlib import Path

from ...judge.meter import money
from ...probe.capabilities import CAPABILITIES
from ...probe.grid import format_result
from ...probe.realistic import RUN_REPLIES, references
from ...probe.records import ModelResults, ProbeGrid, TwinResults
from ...probe.twins import HEADLINE
from ..terminal import command, say, table

_SIDE_BY_SIDE = 4


def latest_cell(row: ModelResults) -> str | None:
    """A progress line for the capability that has just been tried."""
    name, cell = [*row.capabilities.items()][-1]
    return f"{row.judge}: {name}: {format_result(row, name)}" if cell.trials else None


def show_grid(grid: ProbeGrid, db: Path, *, kept: Path | None) -> None:
    names = [name for name in CAPABILITIES if any(name in row.capabilities for row in grid.models)]
    for start in range(0, len(grid.models), _SIDE_BY_SIDE):
        rows = grid.models[start : start + _SIDE_BY_SIDE]
        headers = [_heading(row, grid) for row in rows]
        lines = (
            [
                CAPABILITIES[name].title,
                *(format_result(row, name) if name in row.capabilities else "-" for row in rows),
            ]
            for name in names
        )
        table(["", *headers], lines, left=1 + len(rows))
        say()
    say('The numbers count trials. For example, "fail 2/3" means that only two of three passed.', "dim")
    if any(cell.repaired for row in grid.models for cell in row.capabilities.values()):
        say(
            '"1+2/3" means that one trial passed at once, and two after the model was told of a fault'
            " in form.",
            "dim",
        )
    if any(len(row.capabilities) < len(names) for row in grid.models):
        say('"-" means that the model was not tested on this.', "dim")
    _show_twins(grid)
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
            about = "; ".join(titles) if len(titles) <= 3 else f"In {len(titles)} tests"
            say(f"{about}: {note}", "dim", indent=2)
    say()
    if kept:
        say(f"The grid and the models' replies are saved in {kept}.", "dim")
        say(f"Add a model: {command(db, 'probe', '--grid', str(kept), '--judge', 'openai:MODEL')}", "dim")
    else:
        say(
            "Nothing was saved. To save the grid and the replies, and add more models later, use"
            " --grid FILE.",
            "dim",
        )


def _heading(row: ModelResults, grid: ProbeGrid) -> str:
    is_shared = sum(other.judge == row.judge for other in grid.models) > 1
    return row.model if row.model and is_shared else row.judge


def _show_twins(grid: ProbeGrid) -> None:
    cells = ((_heading(row, grid), row.capabilities.get("twins")) for row in grid.models)
    tried = [(heading, cell.twins) for heading, cell in cells if cell and cell.twins]
    if not tried:
        return
    titles = [*HEADLINE, "Faults caught", "Sound replies passed", f"Time for {RUN_REPLIES} replies"]
    titles += ["Tokens in", "Tokens out", "Cost"]
    for start in range(0, len(tried), 2):
        shown = [*tried[start : start + 2], *((f"{name}*", each) for name, each in references().items())]
        say()
        lines = zip(titles, *(_twin_column(each) for _, each in shown), strict=True)
        table(["Twins", *(heading for heading, _ in shown)], map(list, lines), left=1 + len(shown))
    say()
    say(
        'Twins are a sound reply and a faulty copy of it. "4/5, 5/5" means that the judge caught'
        " four of five faults, and passed all five sound replies.",
        "dim",
    )
    say("The twins are model-written and model-labelled. Time, tokens and cost are rough estimates.", "dim")
    say(
        "* These columns were measured beforehand, for comparison."
        " The strong judge is a large model like the one that wrote the twins,"
        " priced at $3 in, $0.30 cached and $15 out for a million tokens.",
        "dim",
    )
    if any(each.run_usage and each.run_dollars is None for _, each in tried):
        say("For a cost, give the judge an `input_price` and an `output_price` in secondreader.toml.", "dim")


def _twin_column(results: TwinResults) -> list[str]:
    counts, used, seconds = results.rubrics, results.run_usage, results.run_seconds
    every = counts.values()
    return [
        *(
            f"{c.caught}/{c.faulty}, {c.cleared}/{c.sound}" if (c := counts.get(name)) else "-"
            for name in HEADLINE
        ),
        f"{sum(c.caught for c in every)}/{sum(c.faulty for c in every)}",
        f"{sum(c.cleared for c in every)}/{sum(c.sound for c in every)}",
        "-" if seconds is None else f"{max(1, round(seconds / 60)):,} min",
        f"{used.input_tokens / 1e6:.1f} M" if used else "-",
        f"{round(used.output_tokens, -3):,}" if used else "-",
        "-" if results.run_dollars is None else money(results.run_dollars),
    ]
