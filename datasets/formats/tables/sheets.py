"""A grid of cells as a table: finds its header below any title, and drops its empty rows."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from ...errors import Fault, InputError, TooLargeError
from ..choices import Choices
from ..names import ALIASES, OF_A_REVIEW, PERHAPS_REPLIES, REPLIES, plain

MAX_COLUMNS = 2_000
MAX_CELLS = 20_000_000
HEADER_WITHIN = 30  # rows

Grid = Sequence[tuple[int, Sequence[str]]]  # rows with their numbers

_KNOWN = {
    *REPLIES,
    *PERHAPS_REPLIES,
    *(name for names in (*ALIASES.values(), *OF_A_REVIEW.values()) for name in names),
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


def header_of(grid: Grid, choices: Choices) -> tuple[int, int]:
    """The header's index, and how many of its names are known."""
    known = (
        _KNOWN
        | {plain(name) for name in choices.rubrics}
        | {plain(path) for paths in choices.mapping.fields.values() for path in paths}
    )

    def merit(index: int) -> tuple[int, int]:
        cells = [cell.strip() for cell in grid[index][1] if cell.strip()]
        names = {plain(cell) for cell in cells if len(cell) <= 80 and not cell.endswith(":")}
        return len(cells), len(names & known)

    merits = [merit(index) for index in range(min(len(grid), HEADER_WITHIN))]
    if not merits:
        return 0, 0
    # A title is narrower than the table, even when it uses a word that a header might.
    wide = min(max(width for width, _ in merits), 2)
    fitting = [index for index, (width, _) in enumerate(merits) if width >= wide]
    best = max(
        fitting, key=lambda index: (bool(merits[index][1]), merits[index][1] + merits[index][0], -index)
    )
    if not merits[best][1]:
        best = next((index for index, (_, count) in enumerate(merits) if count), best)
    elif any(_FIGURE.fullmatch(cell) for cell in grid[best][1] if cell.strip()):
        # A row of data, whose cells happen to be words that a header might use.
        best = next((at for at in range(best) if merits[at][1] and merits[at][0] >= merits[best][0]), best)
    return best, merits[best][1]


def table_of(grid: Grid, place: str, choices: Choices, unit: str = "row") -> Table | None:
    """None for a grid with nothing in it."""
    grid = [(number, cells) for number, cells in grid if any(cell.strip() for cell in cells)]
    if not grid:
        return None
    at, _ = header_of(grid, choices)
    number, header = grid[at][0], [cell.strip() for cell in grid[at][1]]
    if len(header) > MAX_COLUMNS or len(header) * len(grid) > MAX_CELLS:
        raise TooLargeError(Fault(f"holds more than {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells", place))
    names = Counter(plain(name) or name for name in header if name)
    if twice := [name for name in header if names[plain(name) or name] > 1]:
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
    """A rule of dashes, the end of a Markdown fence, or the header again, as where sheets were joined."""
    return cells == header or (len(header) > 1 and not "".join(cells).strip("-–—:`"))
