"""A table's rows as items, as labels, or as both: a runner's results, or an old manual review."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from typing import Any

from ...errors import Fault, InputError
from ...native import LocatedItem
from ...records import Label
from ..base import ParsedFile, Review, UnknownFormat, listed
from ..names import REPLY_NAMES, is_among, normalised
from ..source import Source
from ..state import ImportState
from .columns import layout_of
from .discovery import find_replies
from .fields import SEVERAL_REPLIES, FieldCollector
from .layout import Answers, Layout
from .shaping import parsed_cell
from .sheets import Table
from .table_labels import TableLabels

_OUR_EXPORT = {"record", "by", "outcome", "needs_review"}
_OF_OUR_GRADES = {*_OUR_EXPORT, "version", "kind", "p_pass", "reason", "audit", "evidence"}
_KEYS = ("run", "id", "case", "model", "preset", "variant", "roll")


def read_table(table: Table, source: Source, state: ImportState, found: ParsedFile) -> ParsedFile:
    found.count("rows", len(table.rows))
    if table.totals:
        found.warnings.append(f"{table.place}: left out a row of totals or averages")
    if table.unnamed:
        found.warnings.append(
            f"{table.place}: column {listed(table.unnamed)} has no header, and was left out"
        )
    if not table.rows:
        raise InputError(Fault("holds no items: there is no row below its header", table.place))
    if set(table.columns) >= _OUR_EXPORT:
        table = _without_its_grades(table, state)
    layout = layout_of(table, state)
    labels = TableLabels(table, layout, state, found).by_row() if layout.answers else []
    own = _own_items(table, layout, source, state, found)
    if not (own or layout.answers):
        message = (
            f"has no column that is plainly the `output` to grade, or a reviewer's answers; its columns are"
            f" {listed((repr(name[:40]) for name in table.columns), 12)}. Name one, as in --map"
            ' "output=COLUMN" or --map "labels.RUBRIC=COLUMN"'
        )
        raise UnknownFormat(Fault(message, table.place))
    if layout.unread:
        found.warnings.append(
            f"{table.place}: column {listed(map(repr, layout.unread))} was not read as labels. If it holds"
            " people's"
            ' answers, give --map "labels.RUBRIC=COLUMN"'
        )
    if layout.answers:
        found.reviews += _reviews(table, layout, labels, own)
    return found


def _without_its_grades(table: Table, state: ImportState) -> Table:
    """Drops the verdicts from a table that `export` wrote, leaving the answers that someone added."""
    if not any(name.startswith(("answer", "labels.", "fails.")) for name in state.choices.mapping.fields):
        message = (
            "is a table that Second Reader exported, which leaves out each item's context. Import the JSON"
            ' Lines export. To read answers that you added in a new column, give --map "answer=COLUMN"'
        )
        raise InputError(Fault(message, table.place))
    kept = [name for name in table.columns if name not in _OF_OUR_GRADES]
    rows = [(place, {name: row[name] for name in kept if name in row}) for place, row in table.rows]
    return replace(table, columns=kept, rows=rows, graded=True)


def _own_items(
    table: Table, layout: Layout, source: Source, state: ImportState, found: ParsedFile
) -> dict[int, list[LocatedItem]]:
    """The table's items by row. Rows that differ only in rubric, rater and answer share one item."""
    apart = layout.of_labels() | set(layout.rolls)
    # A cell under `responses` may hold a list of rolls.
    listing = [
        name
        for name in table.columns
        if normalised(name).endswith("s") and is_among(name, (*REPLY_NAMES, "roll"))
    ]
    repeated = bool({"rubric", "rater"} & set(layout.about))
    records: list[tuple[str, dict[str, Any]]] = []
    rows_of: dict[object, list[int]] = defaultdict(list)
    for index, (place, row) in enumerate(table.rows):
        record: dict[str, Any] = {name: text for name, text in row.items() if name not in apart}
        record |= {name: parsed_cell(record[name]) for name in listing if name in record}
        if layout.rolls:
            record["outputs"] = [
                row.get(name, "") for name in sorted(layout.rolls, key=layout.rolls.__getitem__)
            ]
        key = repr(record) if repeated else index
        records += [] if key in rows_of else [(place, record)]
        rows_of[key].append(index)
    collector = FieldCollector(source, state, found, records)
    routes = collector.mapped_routes()
    if not routes and (route := find_replies((each for _, each in records), table.place)):
        routes = [route]
    own: dict[int, list[LocatedItem]] = defaultdict(list)
    groups = list(rows_of.values())
    for reply in collector.read(routes) if routes else ():
        for index in groups[reply.record]:
            own[index].append(reply.placed)
    return own


def _reviews(
    table: Table, layout: Layout, labels: list[list[tuple[Answers, Label]]], own: dict[int, list[LocatedItem]]
) -> list[Review]:
    columns = {name: column for name, column in (layout.keys | layout.about).items() if name in _KEYS}
    constants = {name: text for name, text in layout.constants.items() if name in _KEYS and name != "id"}
    if not (own or {"id", "case"} & {*columns, *layout.constants}):
        message = (
            'does not say which item each row is about. Name the column, as in --map "id=COLUMN" (or case=,'
            " or output=)"
        )
        raise InputError(Fault(message, table.place))
    reviews: list[Review] = []
    for index, ((place, row), given) in enumerate(zip(table.rows, labels, strict=True)):
        keys = {name: row.get(column, "").strip() for name, column in columns.items()} | constants
        keys = {name: text for name, text in keys.items() if text}
        if given and len(own.get(index, ())) > 1:
            raise InputError(Fault(SEVERAL_REPLIES, place))
        if index in own:
            reviews += [
                Review(place, keys | {"output": each.item.output}, [label for _, label in given], each)
                for each in own[index]
            ]
        else:
            for roll, model in dict.fromkeys((answers.roll, answers.model) for answers, _ in given):
                chosen = [label for answers, label in given if (answers.roll, answers.model) == (roll, model)]
                which = {name: text for name, text in (("roll", roll), ("model", model)) if text}
                reviews.append(Review(place, keys | which, chosen))
    # Each rater's last label counts, so sort a dated sheet by time.
    dated = all(label.at for review in reviews for label in review.labels)
    if dated and not own:
        reviews.sort(key=lambda review: review.labels[0].at or datetime.min)
    return reviews
