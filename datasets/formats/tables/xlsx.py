"""Excel workbooks. No formula is worked out: a cell gives the value that was saved with it."""

from __future__ import annotations

import io
import re
import warnings
from dataclasses import replace
from typing import Any

from ...errors import Fault, InputError, TooLargeError, did_you_mean
from .. import archives
from ..base import Format, Found, listed
from ..names import plain
from ..source import Source
from ..staging import Stage
from .reviews import read_table
from .sheets import MAX_CELLS, Grid, Table, cell_text, header_of, table_of

MAX_UNPACKED_BYTES = 256 << 20
MAX_ROWS = 1_048_576  # Excel's own

_SHEET = "sheet"
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f])_")  # how Excel writes a control character


def _read(source: Source, stage: Stage) -> Found:
    sound = archives.repacked(source, MAX_UNPACKED_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it does not keep
            grids = _grids(sound, stage.choices.mapping.sheet)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise source.error(f"is a damaged workbook ({type(error).__name__}); save it again") from None
    found, passed_over = Found(), list[str]()
    likely = [name for name, grid in grids.items() if header_of(grid, stage.choices)[1] and len(grid) > 1]
    for name, grid in grids.items():
        table = (
            table_of(grid, f"{source.place}, sheet {name}", stage.choices)
            if name in likely or not likely
            else None
        )
        try:
            if table:
                several = len(likely or grids) > 1
                read_table(_one_of_several(table, name, stage) if several else table, source, stage, found)
                found.count("sheets")
            elif grid:
                passed_over.append(name)
        except InputError as error:
            if len(grids) == 1:
                raise
            raise type(error)(*error.faults, Fault("To read one sheet alone, name it with --sheet")) from None
    if not found.counts.get("sheets"):
        raise source.error("holds no items")
    named = [path for paths in stage.choices.mapping.fields.values() for path in paths]
    if found.counts["sheets"] > 1 and _SHEET not in map(plain, named):
        found.warnings.append(
            f"{source.place}: its sheets were read as one. If their names tell them apart, say how, as in"
            f" --map model={_SHEET} (or preset=, rater=, rubric=)"
        )
    if passed_over:
        found.warnings.append(
            f"{source.place}: sheet {listed(passed_over)} was not read; name it with --sheet"
        )
    return found


def _one_of_several(table: Table, name: str, stage: Stage) -> Table:
    """--map can take the sheet's name as if it were a column."""
    named = {plain(path) for paths in stage.choices.mapping.fields.values() for path in paths}
    if _SHEET not in named - set(map(plain, table.columns)):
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
        if _FORMULA.search(xml):
            # A script that saves a reply beginning with "=" makes a formula of it, with no value.
            written = load_workbook(io.BytesIO(source.data), read_only=True, keep_links=False)[name]
            for number, cells in _rows(written, MAX_CELLS, source)[0].items():
                values = rows.setdefault(number, [""] * len(cells))
                values[:] = [
                    value or ("" if _is_formula(cell) else cell)
                    for value, cell in zip(values, cells, strict=True)
                ]
        _fill_merged(rows, xml)
        grids[name] = sorted(rows.items())
    return grids


def _is_formula(cell: str) -> bool:
    """A real one, whose value is blank."""
    return bool(re.match(r"=[A-Z][A-Z.]*\(|=\$?[A-Z]{1,3}\$?\d+$", cell))


def _rows(sheet: Any, room: int, source: Source) -> tuple[dict[int, list[str]], int]:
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
    # A sheet leaves out the empty cells at the end of a row.
    width = max(map(len, rows.values()), default=0)
    if width * len(rows) > MAX_CELLS:
        raise TooLargeError(Fault(f"holds more than {MAX_CELLS:,} cells", source.place))
    return {number: cells + [""] * (width - len(cells)) for number, cells in rows.items()}, room


def _text(value: Any) -> str:
    return cell_text(
        _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value) if isinstance(value, str) else value
    )


def _fill_merged(rows: dict[int, list[str]], xml: bytes) -> None:
    """A cell that is merged down over several rows belongs to each."""
    from openpyxl.utils import column_index_from_string

    room = MAX_CELLS
    for letters, first, last in _MERGED.findall(xml):
        column, top = column_index_from_string(letters.decode()) - 1, rows.get(int(first), [])
        below = range(int(first) + 1, int(last) + 1)
        if column < len(top) and (room := room - len(below)) > 0:
            for number in below:
                if number in rows:
                    rows[number][column] = top[column]


FORMAT = Format(
    "xlsx", "Excel workbook", lambda source: "xl/workbook.xml" in archives.member_names(source), _read
)
