"""A home-made runner's results as JSON or JSON Lines, flat or nested."""

from __future__ import annotations

from typing import Any

from ...errors import Fault, InputError
from ..base import Format, Found, UnknownFormat, listed
from ..mapping import Mapping
from ..names import OF_A_REVIEW, REPLIES, is_among, plain
from ..source import Source, as_object
from ..staging import Stage
from .answers import column_of, label_from
from .discovery import find_replies
from .fields import Gatherer, Reply
from .graders import is_a_machine, shows_a_grade
from .paths import MISSING, child, for_this_roll, parse_path
from .reviews import read_table
from .sheets import MAX_COLUMNS, Table, cell_text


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
    """A file that was named is always taken, for the sake of the advice on --map."""
    if not source.in_folder:
        return bool(source.records.values)
    try:
        return any(is_among(str(step), REPLIES) for step in find_replies(source.first, source.place) or ())
    except InputError:
        return False


def _read(source: Source, stage: Stage) -> Found:
    found, records = Found(), _by_row(source) or list(source.records.entries())
    for _, record in records:
        if isinstance(record, InputError):
            raise record
    gatherer = Gatherer(source, stage, found, records)
    routes = gatherer.mapped_routes()
    if not routes and (table := _as_review(source)):
        return read_table(table, source, stage, found)
    if not routes:
        route = find_replies((record for _, record in records), source.place)
        if route is None:
            raise _no_replies(source, stage)
        routes = [route]
    replies = gatherer.read(routes)
    if not replies:
        raise source.error("holds no items")
    _add_labels(replies, gatherer, source, stage)
    return found


def _by_row(source: Source) -> list[tuple[str, Any]]:
    """Unless told otherwise, pandas saves a table as an object of columns, each keyed by row."""
    columns = source.document
    rows = list(as_object(next(iter(columns.values()), None)))
    if "0" not in rows or not all(list(as_object(column)) == rows for column in columns.values()):
        return []
    return [
        (f"{source.place}, row {row}", {name: column[row] for name, column in columns.items()})
        for row in rows
    ]


def _as_review(source: Source) -> Table | None:
    """Labels alone, one to a record, are read as a sheet would be."""
    document = source.document
    entries = list(source.records.entries("labels" if set(document) == {"labels"} else ""))
    names = {plain(key) for _, record in entries[:20] for key in as_object(record)}
    flat = all(
        isinstance(record, dict) and not any(isinstance(each, dict | list) for each in record.values())
        for _, record in entries
    )
    if not (flat and names & set(OF_A_REVIEW["rubric"]) and names & set(OF_A_REVIEW["answer"])):
        return None
    columns = list(dict.fromkeys(key for _, record in entries for key in record))
    if len(columns) > MAX_COLUMNS:
        return None
    return Table(
        source.place,
        columns,
        [(place, {key: cell_text(record.get(key)) for key in columns}) for place, record in entries],
    )


def _add_labels(replies: list[Reply], gatherer: Gatherer, source: Source, stage: Stage) -> None:
    mapping = stage.choices.mapping

    def cell(path: str, reply: Reply) -> Any:
        return for_this_roll(gatherer.value_at(path, reply.trail, reply.route), reply.trail)

    for family in ("labels", "fails"):
        for rubric, path in mapping.family(family).items():
            values = [cell(path, reply) for reply in replies]
            if all(value is MISSING for value in values):
                continue
            stage.mapped.add(f"{family}.{rubric}")
            cells = [
                (r.placed.place, "" if v is MISSING else cell_text(v))
                for r, v in zip(replies, values, strict=True)
            ]
            for reply, choice in zip(
                replies, column_of(rubric, path, cells, mapping, inverted=family == "fails"), strict=True
            ):
                about = {
                    name: cell(mapping.fields[name][-1], reply)
                    for name in ("rater", "note", "kind")
                    if name in mapping.fields
                }
                about = {name: cell_text(value) for name, value in about.items() if value is not MISSING}
                stage.mapped |= set(about)
                seen = shows_a_grade(key for level in reply.trail for key in as_object(level.value))
                if choice:
                    reply.placed.item.labels.append(
                        label_from(
                            rubric,
                            choice,
                            mapping,
                            seen=seen,
                            rater=about.get("rater", path if is_a_machine(path) else ""),
                            note=about.get("note", ""),
                            kind="human" if about.get("kind") == "human" else None,
                        )
                    )


def _no_replies(source: Source, stage: Stage) -> InputError:
    keys = listed(map(repr, dict.fromkeys(key[:40] for each in source.first for key in each)), 12)
    if not keys:
        return source.error("holds no items")
    if paths := stage.choices.mapping.fields.get("output"):
        return source.error(
            f"has nothing at {paths[0]!r}, which --map gives for `output`. Its fields are {keys}"
        )
    return UnknownFormat(
        Fault(
            f"has no field that is plainly the `output` to grade; its fields are {keys}. If it holds a"
            " runner's"
            ' results, name the field, as in --map "output=rolls[].text", or "output=results.*" where names'
            " are keys",
            source.place,
        )
    )


FORMAT = Format("results", "a runner's results (JSON)", _recognises, _read)
