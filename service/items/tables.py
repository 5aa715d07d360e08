"""Flattens exported items into rows, and writes rows as CSV, xlsx or Parquet."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...datasets.records import Item
from ...store.parquet import parquet_bytes

COLUMNS: dict[str, type] = {
    **dict.fromkeys(["run", "item", "case", "model", "preset"], str),
    "roll": int,
    **dict.fromkeys(["rubric", "record", "by", "version", "kind", "outcome"], str),
    "p_pass": float,
    "reason": str,
    "needs_review": bool,
    "audit": bool,
    **dict.fromkeys(["note", "evidence", "output"], str),
}
_LONGEST_CELL = 32_767  # Excel's limit
_CUT = " [cut here: a cell holds no more]"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_rows(run: str, exported: Iterable[Item]) -> Iterator[dict[str, Any]]:
    """A row for each verdict and each label, and one for an item that has neither."""
    for item in exported:
        shared = {
            "run": run,
            "item": item.id,
            **item.model_dump(include=set(COLUMNS) & set(Item.model_fields)),
        }
        for verdict in item.verdicts:
            fields = verdict.model_dump(
                include={"rubric", "version", "outcome", "p_pass", "reason", "needs_review"}
            )
            quotes = "\n".join(each.quote for each in verdict.evidence)
            yield (
                shared
                | fields
                | {"record": "verdict", "by": verdict.judge, "note": verdict.rationale, "evidence": quotes}
            )
        for label in (label for label in item.labels if not label.withdrawn):
            fields = label.model_dump(include={"rubric", "kind", "audit", "note"})
            yield shared | fields | {"record": "label", "by": label.rater, "outcome": label.choice}
        if not (item.verdicts or item.labels):
            yield shared | {"record": "item"}


def as_csv(rows: Iterable[dict[str, Any]], columns: Iterable[str] = COLUMNS) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, list(columns))
    writer.writeheader()
    writer.writerows({name: _no_formula(value) for name, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Iterable[dict[str, Any]]) -> bytes:
    """Every text is marked as text, so none becomes a formula, a number or a date."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Second Reader")
    sheet.freeze_panes = "A2"

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = _NOT_IN_XML.sub("\ufffd", value)
        if len(units := text.encode("utf-16-le")) > 2 * _LONGEST_CELL:
            text = units[: 2 * (_LONGEST_CELL - len(_CUT))].decode("utf-16-le", "ignore") + _CUT
        made = WriteOnlyCell(sheet, text)
        made.data_type, made.quotePrefix = "s", _no_formula(text) != text  # so that editing it keeps it text
        return made

    sheet.append(list(COLUMNS))
    for row in rows:
        sheet.append([cell(row.get(name)) for name in COLUMNS])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def as_parquet(rows: Iterable[dict[str, Any]]) -> bytes:
    return parquet_bytes(COLUMNS, rows)


def _no_formula(value: object) -> object:
    """Prefixes text that a spreadsheet would run as a formula."""
    risky = isinstance(value, str) and (
        value.lstrip().startswith(tuple("=+-@＝＋－＠")) or value.startswith(("\t", "\r"))
    )
    return f"'{value}" if risky else value
