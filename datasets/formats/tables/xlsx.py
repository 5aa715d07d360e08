"""Excel workbooks. No formula is evaluated: a cell gives the value that was saved with it.

python-calamine would be faster, but it reads a reply that a script saved with a leading "=" as a blank.
"""

from __future__ import annotations

import io
import re
import warnings
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import iterparse

from ...errors import Fault, InputError, TooLargeError, did_you_mean
from .. import archives
from ..base import Format, ParsedFile, listed
from ..names import normalised
from ..source import Source
from ..state import ImportState
from .reviews import read_table
from .sheets import MAX_CELLS, Grid, Table, cell_text, header_of, table_of

MAX_UNPACKED_BYTES = 256 << 20
MAX_ROWS = 1_048_576  # Excel's own

_SHEET = "sheet"
_REAL_FORMULA = re.compile(r"[A-Z][A-Z.]*\(|\$?[A-Z]{1,3}\$?\d+$")
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f])_")  # how Excel writes a control character


def _read(source: Source, state: ImportState) -> ParsedFile:
    checked = archives.repacked(source, MAX_UNPACKED_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it drops
            grids = _grids(checked, state.choices.mapping.sheet)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise source.error(f"is a damaged workbook ({type(error).__name__}); save it again") from None
    found, passed_over = ParsedFile(), list[str]()
    likely = [name for name, grid in grids.items() if header_of(grid, state.choices)[1] and len(grid) > 1]
    for name, grid in grids.items():
        table = (
            table_of(grid, f"{source.place}, sheet {name}", state.choices)
            if name in likely or not likely
            else None
        )
        try:
            if table:
                several = len(likely or grids) > 1
                read_table(_one_of_several(table, name, state) if several else table, source, state, found)
                found.count("sheets")
            elif grid:
                passed_over.append(name)
        except InputError as error:
            if len(grids) == 1:
                raise
            raise type(error)(*error.faults, Fault("To read one sheet alone, name it with --sheet")) from None
    if not found.counts.get("sheets"):
        raise source.error("holds no items")
    named = [path for paths in state.choices.mapping.fields.values() for path in paths]
    if found.counts["sheets"] > 1 and _SHEET not in map(normalised, named):
        found.warnings.append(
            f"{source.place}: its sheets were read as one. If their names tell them apart, say how, as in"
            f" --map model={_SHEET} (or preset=, rater=, rubric=)"
        )
    if passed_over:
        found.warnings.append(
            f"{source.place}: sheet {listed(passed_over)} was not read; name it with --sheet"
        )
    return found


def _one_of_several(table: Table, name: str, state: ImportState) -> Table:
    """Notes the sheet's name, and adds it as a column if --map refers to `sheet`."""
    named = {normalised(path) for paths in state.choices.mapping.fields.values() for path in paths}
    if _SHEET not in named - set(map(normalised, table.columns)):
        return replace(table, sheet=name)
    rows = [(place, row | {_SHEET: name}) for place, row in table.rows]
    return replace(table, columns=[*table.columns, _SHEET], rows=rows, sheet=name)


def _grids(source: Source, only: str | None) -> dict[str, Grid]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(source.data), read_only=True, data_only=True, keep_links=False)
    names = [
        sheet.title
        for sheet in book.worksheets
        if sheet.title == only or (not only and sheet.sheet_state == "visible")
    ]
    if only and not names:
        hint = did_you_mean(only, book.sheetnames) or f"; it has {listed(book.sheetnames)}"
        raise source.error(f"has no sheet {only!r}{hint}")
    grids: dict[str, Grid] = {}
    room = MAX_CELLS
    for name in names:
        sheet: Any = book[name]
        with archives.opened(source) as archive:
            xml = archives.member(archive, sheet._worksheet_path, MAX_UNPACKED_BYTES, source)
        rows, room = _rows(sheet, room, source)
        grids[name] = _completed(rows, *_formulas_and_merges(xml), source)
    return grids


def _rows(sheet: Any, room: int, source: Source) -> tuple[dict[int, list[str]], int]:
    """The rows by number, and how many more cells the limit allows."""
    sheet.reset_dimensions()  # the size that a sheet declares is often wrong
    rows: dict[int, list[str]] = {}
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        room -= len(values)
        if room < 0 or number > MAX_ROWS:
            raise TooLargeError(
                Fault(f"holds more than {MAX_CELLS:,} cells or {MAX_ROWS:,} rows", source.place)
            )
        if any(value is not None for value in values):
            rows[number] = [_text(value) for value in values]
    return rows, room


def _text(value: Any) -> str:
    return cell_text(
        _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value) if isinstance(value, str) else value
    )


def _formulas_and_merges(xml: bytes) -> tuple[dict[tuple[int, int], str], list[str]]:
    """Finds what openpyxl's read-only mode leaves out: text that was saved as a formula, and merges.

    A script that saves a reply beginning with "=" makes a formula of it, with no value. These texts are keyed
    by row and column.
    """
    from openpyxl.utils import coordinate_to_tuple

    texts, merged = dict[tuple[int, int], str](), list[str]()
    for _, element in iterparse(io.BytesIO(xml)):
        tag = element.tag.rpartition("}")[2]
        if tag == "mergeCell":
            merged.append(element.get("ref", ""))
        elif tag == "row":
            for cell in element.iterfind("*/{*}f/..[@r]"):
                if (formula := cell.findtext("{*}f")) and not _REAL_FORMULA.match(formula):
                    texts[coordinate_to_tuple(cell.attrib["r"])] = _text(f"={formula}")
            element.clear()
    return texts, merged


def _completed(
    rows: dict[int, list[str]], texts: dict[tuple[int, int], str], merged: list[str], source: Source
) -> Grid:
    """Pads the rows to one width, fills in `texts`, and copies each merged cell down into its rows."""
    from openpyxl.utils import range_boundaries

    rows = {number: [] for number, _ in texts} | rows
    width = max((*map(len, rows.values()), *(column for _, column in texts)), default=0)
    if width * len(rows) > MAX_CELLS:
        raise TooLargeError(Fault(f"holds more than {MAX_CELLS:,} cells", source.place))
    for cells in rows.values():
        cells += [""] * (width - len(cells))
    for (number, column), text in texts.items():
        rows[number][column - 1] = rows[number][column - 1] or text
    room = MAX_CELLS
    for column, first, _, last in map(range_boundaries, merged):
        if column and last and first in rows and column <= width and (room := room - (last - first)) > 0:
            for number in filter(rows.__contains__, range(first + 1, last + 1)):
                rows[number][column - 1] = rows[first][column - 1]
    return sorted(rows.items())


FORMAT = Format(
    "xlsx", "Excel workbook", lambda source: "xl/workbook.xml" in archives.member_names(source), _read
)
