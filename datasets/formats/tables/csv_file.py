"""CSV and TSV, with any of the usual separators."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import dropwhile, islice

from ...errors import Fault, InputError
from ...native import MAX_FILE_BYTES
from ..base import Format, ParsedFile
from ..choices import ImportOptions
from ..source import Source
from ..state import ImportState
from .reviews import read_table
from .sheets import HEADER_WITHIN, Grid, cell_text, header_of, table_of

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?\r?\n')  # a first line that Excel obeys


def _grid(text: str, separator: str, place: str, *, most: int | None = None, quoted: bool = True) -> Grid:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    quoting = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    # In a table typed by hand, the header has a space after every separator.
    header = text[:10_000].lstrip().partition("\n")[0]
    spaced = 1 < header.count(separator) == header.count(f"{separator} ")
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, quoting=quoting, strict=not most, skipinitialspace=spaced)
    grid, line = list[tuple[int, list[str]]](), 1
    try:
        for cells in islice(reader, most):
            grid.append((line, [cell_text(cell) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        message = 'has a double quote that is not closed, or not doubled. Inside a quoted cell, write " as ""'
        raise InputError(Fault(message, f"{place}, line {line}")) from None
    return grid


def _best_separator(source: Source, choices: ImportOptions) -> tuple[str, int, int]:
    """Returns the separator, how many header names are known, and the width if most rows share it."""
    if (declared := _DECLARED.match(source.text)) and declared[1] in _SEPARATORS:
        return declared[1], 1, 2
    scores: list[tuple[str, int, int]] = []
    for separator in _SEPARATORS:
        grid = _grid(source.text[: 1 << 20], separator, source.place, most=2 * HEADER_WITHIN)
        grid = [row for row in grid if any(cell.strip() for cell in row[1])] or [(1, [])]
        at, known = header_of(grid, choices)
        widths = Counter(len(cells) for _, cells in grid[at + 1 :])
        width = len(grid[at][1])
        scores.append((separator, known, width if 2 * widths[width] > widths.total() else 0))
    return max(scores, key=lambda score: (score[1] > 0 and score[2] > 1, *score[1:]))


def _recognises(source: Source) -> bool:
    if source.records.values or not source.text.strip() or source.text.count("\0", 0, 4096) > 3:
        return False
    _, known, width = _best_separator(source, ImportOptions())
    by_suffix = source.path.suffix.lower() in (".csv", ".tsv") and not source.in_folder
    return known > 0 or (width > 1 and not source.in_folder) or by_suffix


def _read(source: Source, state: ImportState) -> ParsedFile:
    separator = _best_separator(source, state.choices)[0]
    text = _DECLARED.sub("\n", source.text, count=1) if _DECLARED.match(source.text) else source.text
    grid = _unquoted_tsv(text, source) if separator == "\t" else None
    table = table_of(grid or _grid(text, separator, source.place), source.place, state.choices, "line")
    if table is None:
        raise source.error("holds no items")
    return read_table(table, source, state, ParsedFile())


def _unquoted_tsv(text: str, source: Source) -> Grid | None:
    """Reads a TSV whose writer did no quoting, so that its quote marks are text. None if it is quoted.

    The sign is a cell that no quoting writer would produce, such as `"Go," she said.`
    """
    grid = _grid(text, "\t", source.place, quoted=False)
    rows = list(dropwhile(lambda cells: len(cells) < 2, (cells for _, cells in grid if cells)))
    if len({len(cells) for cells in rows}) != 1:
        return None
    with suppress(InputError):
        _grid(text, "\t", source.place)
        return (
            grid
            if any('"' in cell and cell[0] != '"' for cells in rows for cell in cells)
            and not any('""' in cell for cells in rows for cell in cells)
            else None
        )
    return grid


FORMAT = Format("csv", "CSV or TSV", _recognises, _read)
