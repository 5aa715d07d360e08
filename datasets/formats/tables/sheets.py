"""Turns a grid of cells into a table: finds the header below any title, and drops empty rows."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from ...errors import Fault, InputError, TooLargeError
from ..choices import ImportOptions
from ..names import ALIASES, POSSIBLE_REPLY_NAMES, REPLY_NAMES, REVIEW_FIELDS, normalised

MAX_COLUMNS = 2_000
MAX_CELLS = 20_000_000
HEADER_WITHIN = 30  # rows

Grid = Sequence[tuple[int, Sequence[str]]]  # rows with their numbers

_KNOWN = {
    *REPLY_NAMES,
    *POSSIBLE_REPLY_NAMES,
    *(name for names in (*ALIASES.values(), *REVIEW_FIELDS.values()) for name in names),
} - {"pass", "ok"}
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|mean|average|avg|pass rate|合計|平均):?", re.IGNORECASE)
_FIGURE = re.compile(r"[-+\d\s.,%/]+|=.*")


@dataclass(frozen=True)
class Table:
    place: str
    columns: list[str]
    rows: list[tuple[str, dict[str, str]]]  # each with its place
    totals: int = 0  # rows of sums, which are left out
    unnamed: tuple[int, ...] = ()  # the numbers of columns that hold words and have no header
    sheet: str = ""  # its name, in a workbook that has several
    from_json: bool = False
    graded: bool = False  # columns of a judge's grades have been taken out


def cell_text(value: Any) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, dict | list | bool):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else value.isoformat() if isinstance(value, date) else str(value)


def header_of(grid: Grid, choices: ImportOptions) -> tuple[int, int]:
    """The header's index, and how many of its names are known."""
    known = (
        _KNOWN
        | {normalised(name) for name in choices.rubrics}
        | {normalised(path) for paths in choices.mapping.fields.values() for path in paths}
    )

    def score(index: int) -> tuple[int, int]:
        cells = [cell.strip() for cell in grid[index][1] if cell.strip()]
        names = {normalised(cell) for cell in cells if len(cell) <= 80 and not cell.endswith(":")}
        return len(cells), len(names & known)

    scores = [score(index) for index in range(min(len(grid), HEADER_WITHIN))]
    if not scores:
        return 0, 0
    # A title is narrower than the table, even when it uses a word that a header might.
    wide = min(max(width for width, _ in scores), 2)
    fitting = [index for index, (width, _) in enumerate(scores) if width >= wide]
    best = max(
        fitting, key=lambda index: (bool(scores[index][1]), scores[index][1] + scores[index][0], -index)
    )
    if not scores[best][1]:
        best = next((index for index, (_, count) in enumerate(scores) if count), best)
    elif any(_FIGURE.fullmatch(cell) for cell in grid[best][1] if cell.strip()):
        # That row has numbers, so it is data that happens to use a header's words.
        best = next((at for at in range(best) if scores[at][1] and scores[at][0] >= scores[best][0]), best)
    return best, scores[best][1]


def table_of(grid: Grid, place: str, choices: ImportOptions, unit: str = "row") -> Table | None:
    """None if the grid is empty."""
    grid = [(number, cells) for number, cells in grid if any(cell.strip() for cell in cells)]
    if not grid:
        return None
    at, _ = header_of(grid, choices)
    number, header = grid[at][0], [cell.strip() for cell in grid[at][1]]
    if len(header) > MAX_COLUMNS or len(header) * len(grid) > MAX_CELLS:
        raise TooLargeError(Fault(f"holds more than {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells", place))
    names = Counter(normalised(name) or name for name in header if name)
    if twice := [name for name in header if names[normalised(name) or name] > 1]:
        raise InputError(
            Fault(f"has two columns named {twice[0]!r:.80}; rename one", f"{place}, {unit} {number}")
        )
    columns = {index: name for index, name in enumerate(header) if name}
    rows: list[tuple[str, dict[str, str]]] = []
    totals: list[int] = []
    for number, cells in grid[at + 1 :]:
        here = f"{place}, {unit} {number}"
        if any(cell.strip() for cell in cells[len(header) :]):
            message = (
                f"has {len(cells)} cells, and the header has {len(header)}. A cell that holds the separator"
                " or a decimal comma needs double quotes around it"
            )
            raise InputError(Fault(message, here))
        filled = [cell.strip() for cell in cells if cell.strip()]
        figures = filled[1:] and all(map(_FIGURE.fullmatch, filled[1:]))
        if figures and _TOTAL.fullmatch(filled[0]):
            totals.append(number)
        elif not _is_no_data([cell.strip() for cell in cells], header):
            rows.append((here, {name: cells[index] for index, name in columns.items() if index < len(cells)}))
    unnamed = tuple(
        index + 1
        for index, name in enumerate(header)
        if not name
        and any(re.search(r"[^\d\s]", "".join(cells[index : index + 1])) for _, cells in grid[at + 1 :])
    )
    return Table(place, list(columns.values()), rows, len(totals), unnamed)


def _is_no_data(cells: list[str], header: list[str]) -> bool:
    """Whether the row is a line of dashes, the end of a Markdown fence, or a repeat of the header."""
    return cells == header or (len(header) > 1 and not "".join(cells).strip("-–—:`"))
