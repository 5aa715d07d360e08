"""Collects each reply's fields from its record and the levels above it, by --map or by their names."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...errors import Fault, InputError
from ...native import MAX_FAULTS, LocatedItem
from ...private import has_email
from ..base import ParsedFile, listed
from ..chats.turns import content_of, replies_in
from ..names import ALIASES, CONTAINERS, ITEM_FIELDS, normalised, request_failed
from ..source import Source, as_text
from ..state import ImportState
from ..tavern.preset import SAMPLERS, usual_name
from .misreads import misreads, missing_prompts
from .paths import MISSING, Level, Steps, Trail, child, for_this_roll, look_up, parse_path, walk, written
from .shaping import number_in, shaped

SEVERAL_REPLIES = "has several replies, so it is not plain which one its answers are about"

_WRAPPERS = (
    *("metadata", "meta", "config", "params", "parameters", "request", "inputs", "vars"),
    *("case", "test", "test_case", "scenario", "scene"),
)
_ONE_EACH = ("id", "case", "model", "preset", "prompt", "finish_reason")
_BY_ALIAS = {
    **{name: (name, 0) for name in ITEM_FIELDS - {"output"}},
    **{alias: (name, rank) for name, aliases in ALIASES.items() for rank, alias in enumerate(aliases)},
    **{
        f"{prefix}_{part}": (f"character.{part}", 0)
        for prefix in ("character", "char")
        for part in ("description", "examples")
    },
}


@dataclass(frozen=True)
class FoundReply:
    placed: LocatedItem
    record: int  # which of the records it came from
    trail: Trail
    route: Steps


class _Row(NamedTuple):
    place: str
    values: dict[str, Any]  # as written in the file
    record: dict[str, Any]  # converted to an item's fields
    origin: tuple[int, Trail, Steps]


class FieldCollector:
    def __init__(
        self, source: Source, state: ImportState, found: ParsedFile, records: Sequence[tuple[str, Any]]
    ) -> None:
        self._source, self._state, self._found, self._records = source, state, found, records
        self._keys = {key for _, record in records[:200] if isinstance(record, dict) for key in record}
        self._used: dict[str, str] = {}  # for each item field, the file's field that it came from
        self._unused: dict[str, None] = {}
        self._mapped = {
            name: paths[-1]
            for name, paths in state.choices.mapping.fields.items()
            if name in (*ITEM_FIELDS, *ALIASES) or name.startswith(("character.", "settings."))
        }
        self._mapped.pop("output", None)
        self._steps = {path: parse_path(path, self._keys) for path in self._mapped.values()}
        ends = [steps[-1] for steps in self._steps.values() if steps]
        labelled = state.choices.mapping.family("labels") | state.choices.mapping.family("fails")
        ends += [step for path in labelled.values() for step in parse_path(path, self._keys)]
        self._taken = {normalised(str(step)) for step in ends}  # mapped fields are not also matched by name

    def mapped_routes(self) -> list[Steps]:
        """The paths of `--map output=…` that exist in this file."""
        routes = [
            parse_path(path, self._keys) for path in self._state.choices.mapping.fields.get("output", [])
        ]
        routes = [
            route
            for route in routes
            if any(trail[-1].value is not MISSING for _, _, trail in self._trails(route))
        ]
        self._state.mapped |= {"output"} if routes else set()
        return routes

    def value_at(self, path: str, trail: Trail, route: Steps) -> tuple[Any, Level]:
        """The value at `path` for the reply that `trail` leads to, and the level that holds it."""
        if path.startswith("="):  # a constant
            return path[1:], trail[0]
        if path not in self._steps:
            self._steps[path] = parse_path(path, self._keys)
        return look_up(trail, route, self._steps[path])

    def read(self, routes: Sequence[Steps]) -> list[FoundReply]:
        rows: list[_Row] = []
        faults, errors = list[Fault](), list[str]()
        self._used["output"] = ", ".join(map(written, routes))
        for route in routes:
            for index, place, trail in self._trails(route):
                values, extras = self._values(trail, route, routes)
                reply = trail[-1].value
                if request_failed(
                    None if reply is MISSING else reply, values.get("error"), extras.get("status")
                ):
                    errors.append(place.removeprefix(f"{self._source.place}, "))
                elif reply is MISSING:
                    faults.append(Fault("is required", place, field=written(route)))
                else:
                    if len(routes) > 1:  # a column for each model
                        values.setdefault("model", str(route[-1]))
                    for each in self._rolls(reply, values):
                        record = extras | shaped(each, self._source, place, self._state.choices.user)
                        rows.append(_Row(place, values, record, (index, trail, route)))
        if faults:
            raise InputError(*faults[:MAX_FAULTS])
        _refuse_shared_grades(rows)
        self._shared_ids_as_cases([row.record for row in rows])
        added = self._found.add((row.place, row.record) for row in rows)
        self._report(errors)
        doubts = list(misreads(added))
        if doubts and "output" not in self._state.choices.mapping.fields:
            way_on = f'To grade it as it stands, give --map "output={written(routes[0])}"'
            raise InputError(*(Fault(each, self._source.place) for each in doubts), way_on)
        self._found.warnings += (
            f"{self._source.place}: {each}" for each in (*doubts, *missing_prompts(added))
        )
        return [FoundReply(placed, *row.origin) for placed, row in zip(added, rows, strict=True)]

    def _trails(self, route: Steps) -> Iterator[tuple[int, str, Trail]]:
        for index, (place, record) in enumerate(self._records):
            for trail in walk(Level(0, record), route):
                steps: list[str | int] = []
                for level in trail[1:]:
                    steps += [
                        level.key or route[level.depth - 1],
                        *([level.position - 1] if level.position else []),
                    ]
                nested = any(level.key or level.position for level in trail[1:])
                yield index, f"{place}, {written(tuple(steps))}" if nested else place, trail

    def _values(
        self, trail: Trail, route: Steps, routes: Sequence[Steps]
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        values: dict[str, Any] = {}
        extras: dict[str, Any] = {}
        for name, path in self._mapped.items():
            if (value := self.value_at(path, trail, route)[0]) is not MISSING:
                self._state.mapped.add(name)
                self._used[name] = path
                single = name in ("id", "finish_reason", "model", "reasoning")
                values[name] = for_this_roll(value, trail) if single else value
        position = None
        for level in reversed(trail):
            before = set(values)
            if isinstance(level.value, dict) and level is not trail[-1]:
                onward = {normalised(str(each[level.depth])) for each in routes if level.depth < len(each)}
                self._take(_for_one_reply(level, trail, route), values, extras, self._taken | onward)
            own = {"messages", "prompt", "case", "model", "preset"} & (set(values) - set(self._mapped))
            named_at = level.depth - (1 if level.key is None else 2)
            holds = CONTAINERS.get(normalised(str(route[named_at]))) if named_at >= 0 else None
            if position is None and (level.position or not level.depth):
                # A list is one of rolls unless its entries bring their own prompt, case or model.
                position = 0 if own or not level.depth or (holds and not level.key) else level.position
            if holds and holds not in values:
                name = level.key or next(
                    (extras.pop(key) for key in ("name", "title") if key in extras), None
                )
                values[holds] = name or (values.pop("id") if "id" in set(values) - before else None)
                self._used.setdefault(holds, written(route[: level.depth]))
        if position and {"messages", "prompt", "case", "id"} & set(values):
            values.setdefault("roll", position)
        return {name: value for name, value in values.items() if value not in (None, "")}, extras

    def _take(
        self, fields: dict[str, Any], values: dict[str, Any], extras: dict[str, Any], skip: set[str]
    ) -> None:
        """Adds one level's fields. Inner levels come first, and their values win."""
        here = set[str]()
        for key in sorted(fields, key=lambda key: _BY_ALIAS.get(normalised(key), ("", 99))[1]):
            value, name = fields[key], _item_field(key, fields[key])
            if normalised(key) in skip or value is None:
                continue
            if name and name not in values:
                values[name] = value
                here.add(name)
                self._used.setdefault(name, key)
            elif name == "prompt" and name in here and normalised(key) == "input" and as_text(values[name]):
                values[name] = f"{values[name]}\n\n{as_text(value)}".strip()  # an instruction and its input
            elif not isinstance(value, dict | list) and value != "":
                extras.setdefault(f"source_{key}" if key in ITEM_FIELDS else key, value)
                if name in here & {"prompt", "messages"}:
                    self._unused[key] = None
        for key, value in fields.items():
            if normalised(key) in _WRAPPERS and normalised(key) not in skip and isinstance(value, dict):
                self._take(value, values, extras, skip | {"id", "name"})

    def _rolls(self, reply: Any, values: dict[str, Any]) -> list[dict[str, Any]]:
        turns = replies_in(reply)
        if turns is None:
            text, reasoning = (
                content_of(reply)
                if not isinstance(reply, dict)
                else (json.dumps(reply, ensure_ascii=False), "")
            )
            return [values | {"output": text} | ({"reasoning": reasoning} if reasoning else {})]
        rolls = [turn.as_output() | values for turn in turns]
        return rolls if len(rolls) == 1 else [each | {"roll": roll} for roll, each in enumerate(rolls, 1)]

    def _shared_ids_as_cases(self, records: list[dict[str, Any]]) -> None:
        """An id that several replies share is used as their case."""
        ids = Counter(as_text(record["id"]) for record in records if record.get("id") is not None)
        if max(ids.values(), default=0) > 1:
            name = "source_id" if "case" in self._used else "case"
            self._used[name] = self._used.pop("id", "id")
            for record in records:
                record[name] = record.pop("id", None)

    def _report(self, errors: list[str]) -> None:
        found, place = self._found, self._source.place
        found.details["fields"] = found.details.get("fields", {}) | self._used
        found.no_reply(self._source, errors)
        if self._unused:
            found.warnings.append(
                f"{place}: {listed(map(repr, self._unused))} may be context too, and no judge will see it. To"
                " choose, use --map prompt=…, messages=… or system=…"
            )


def _refuse_shared_grades(rows: Sequence[_Row]) -> None:
    """An outer level's fields go to every reply inside it, but one label must not become several."""
    for name in ("labels", "verdicts"):
        holders = Counter(id(row.values[name]) for row in rows if row.record.get(name) and name in row.values)
        if shared := next((row for row in rows if holders[id(row.values.get(name))] > 1), None):
            raise InputError(Fault(SEVERAL_REPLIES, shared.place, field=name))


def _for_one_reply(level: Level, trail: Trail, route: Steps) -> dict[str, Any]:
    """A level's fields. A list of prompts or models that parallels the replies gives this reply's entry."""
    replies, at = child(level.value, route[level.depth]), trail[level.depth + 1].position
    if not (at and isinstance(replies, list)):
        return level.value
    fields = {}
    for key, value in level.value.items():
        name = _BY_ALIAS.get(normalised(key).removesuffix("s"), ("",))[0]
        beside = name in _ONE_EACH and isinstance(value, list) and len(value) == len(replies)
        if beside and value is not replies and isinstance(value[at - 1], str | int):
            fields[name] = value[at - 1]
        else:
            fields.setdefault(key, value)
    return fields


def _item_field(key: str, value: Any) -> str | None:
    """The item field that this key stands for, or None."""
    if usual_name(normalised(key)) in SAMPLERS and number_in(value) is not None:
        return f"settings.{usual_name(normalised(key))}"
    name = _BY_ALIAS.get(normalised(key), (None,))[0]
    if name == "conversation" and (isinstance(value, list) or len(as_text(value)) > 100):
        return "messages"
    if name == "case" and len(as_text(value)) > 100:
        return "system" if normalised(key) == "scenario" else None
    if name == "user" and has_email(as_text(value)) and " " not in value.strip():
        return None  # an account, as in OpenAI's requests
    if name == "user" and len(as_text(value)) > 40:
        return "prompt"
    if name in ("roll", "turn") and number_in(value) is None:
        return None
    if name in ("notes", "attempts", "labels", "verdicts", "settings", "origin", "schema", "expect"):
        return name if isinstance(value, list | dict) else None  # as plain text, these are only remarks
    if name == "messages" and isinstance(value, int | float):
        return None
    return name
