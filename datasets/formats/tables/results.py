"""A home-made runner's results as JSON or JSON Lines, flat or nested."""

from __future__ import annotations

from typing import Any

from ...errors import Fault, InputError
from ..base import Format, ParsedFile, UnknownFormat, listed
from ..mapping import Mapping
from ..names import REPLY_NAMES, REVIEW_FIELDS, is_among, normalised
from ..source import Source, as_object, as_text
from ..state import ImportState
from .columns import mapped_layout
from .discovery import find_replies
from .fields import SEVERAL_REPLIES, FieldCollector, FoundReply
from .paths import MISSING, child, for_this_roll, parse_path
from .reviews import read_table
from .sheets import MAX_COLUMNS, Table, cell_text
from .table_labels import TableLabels


def is_mapped(source: Source, mapping: Mapping) -> bool:
    """Whether --map names anything in this file."""
    keys = {key for each in source.first for key in each}
    routes = [
        parse_path(path, keys) for paths in mapping.fields.values() for path in paths if path[:1] != "="
    ]
    return any(
        route[0] == "*" or child(dict.fromkeys(keys), route[0]) is not MISSING for route in routes if route
    )


def _recognises(source: Source) -> bool:
    """Accepts any JSON file that the user named, so that the error can explain --map."""
    if not source.in_folder:
        return bool(source.records.values)
    try:
        return any(
            is_among(str(step), REPLY_NAMES) for step in find_replies(source.first, source.place) or ()
        )
    except InputError:
        return False


def _read(source: Source, state: ImportState) -> ParsedFile:
    found, records = ParsedFile(), _by_row(source) or list(source.records.entries())
    for _, record in records:
        if isinstance(record, InputError):
            raise record
    collector = FieldCollector(source, state, found, records)
    routes = collector.mapped_routes()
    if not routes and (table := _as_review(source)):
        return read_table(table, source, state, found)
    if not routes:
        route = find_replies((record for _, record in records), source.place)
        if route is None:
            raise _no_replies(source, state)
        routes = [route]
    replies = collector.read(routes)
    if not replies:
        raise source.error("holds no items")
    _add_labels(replies, collector, source, state, found)
    return found


def _by_row(source: Source) -> list[tuple[str, Any]]:
    """Reads pandas' default JSON, an object of columns that are each keyed by row. Empty for other files."""
    columns = source.document
    rows = list(as_object(next(iter(columns.values()), None)))
    if "0" not in rows or not all(list(as_object(column)) == rows for column in columns.values()):
        return []
    return [
        (f"{source.place}, row {row}", {name: column[row] for name, column in columns.items()})
        for row in rows
    ]


def _as_review(source: Source) -> Table | None:
    """Flat records that hold one label each, as a table. None for other files."""
    document = source.document
    entries = list(source.records.entries("labels" if set(document) == {"labels"} else ""))
    names = {normalised(key) for _, record in entries[:20] for key in as_object(record)}
    flat = all(
        isinstance(record, dict) and not any(isinstance(each, dict | list) for each in record.values())
        for _, record in entries
    )
    if not (flat and names & set(REVIEW_FIELDS["rubric"]) and names & set(REVIEW_FIELDS["answer"])):
        return None
    columns = list(dict.fromkeys(key for _, record in entries for key in record))
    if len(columns) > MAX_COLUMNS:
        return None
    return Table(
        source.place,
        columns,
        [(place, {key: cell_text(record.get(key)) for key in columns}) for place, record in entries],
        from_json=True,
    )


def _add_labels(
    replies: list[FoundReply],
    collector: FieldCollector,
    source: Source,
    state: ImportState,
    found: ParsedFile,
) -> None:
    """Reads the answers that --map names as if they were a sheet, with a row for each reply."""
    mapped = state.choices.mapping.fields.items()
    answers = [path for name, paths in mapped if name.startswith(("labels.", "fails.")) for path in paths]
    if not answers:
        return
    about = [paths[-1] for name, paths in mapped if name in REVIEW_FIELDS and not paths[-1].startswith("=")]
    rows = [(reply.placed.place, _fields_beside(reply)) for reply in replies]
    for path in (*answers, *about):
        holders: set[int] = set()
        for reply, (place, row) in zip(replies, rows, strict=True):
            value, level = collector.value_at(path, reply.trail, reply.route)
            if value is MISSING:
                continue
            row[path] = cell_text(for_this_roll(value, reply.trail))
            if path in answers and row[path] and not isinstance(value, list):
                if id(level.value) in holders:
                    raise InputError(Fault(SEVERAL_REPLIES, place, field=path))
                holders.add(id(level.value))
    table = Table(source.place, list(dict.fromkeys(name for _, row in rows for name in row)), rows)
    layout = mapped_layout(table, state)
    if layout.answers:
        for reply, given in zip(replies, TableLabels(table, layout, state, found).by_row(), strict=True):
            reply.placed.item.labels += [label for _, label in given]


def _fields_beside(reply: FoundReply) -> dict[str, str]:
    """The fields of the reply's record and those above, which show the rater and any judge's grade."""
    fields = (pair for level in reply.trail for pair in as_object(level.value).items())
    return {name: as_text(value) for name, value in fields}


def _no_replies(source: Source, state: ImportState) -> InputError:
    keys = listed(map(repr, dict.fromkeys(key[:40] for each in source.first for key in each)), 12)
    if not keys:
        return source.error("holds no items")
    if paths := state.choices.mapping.fields.get("output"):
        return source.error(
            f"has nothing at {paths[0]!r}, which --map gives for `output`. Its fields are {keys}"
        )
    return UnknownFormat(
        Fault(
            f"has no field that is plainly the `output` to grade; its fields are {keys}. If it holds a"
            ' runner\'s results, name the field, as in --map "output=rolls[].text", or "output=results.*"'
            " where names are keys",
            source.place,
        )
    )


FORMAT = Format("results", "a runner's results (JSON)", _recognises, _read)
