"""A conversation's replies as items, for the formats that hold whole conversations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ...digest import digest
from ...errors import Fault, InputError
from ...json_text import parse_json
from ...native import LocatedItem, validate_records
from ...records import CALL, Item
from ..base import ParsedFile, listed
from ..source import Source, as_list, as_object, as_text
from ..state import ImportState
from .turns import Turn, as_messages, parse_turns


def read_records(source: Source, state: ImportState, key: str) -> ParsedFile:
    """Reads records that each hold a conversation under `key`, and perhaps a system prompt."""
    found, records = ParsedFile(), source.objects()
    ids = Counter(as_text(record.get("id")) for _, record in records)
    for place, record in records:
        if not isinstance(record.get(key), list):
            raise InputError(Fault("should be a list of turns", place, field=key))
        turns = parse_turns(record[key], place, state.choices.user)
        if system := as_text(record.get("system")):
            turns.insert(0, Turn("system", "system", system))
        fields = record_fields(record, [key, "system"])
        if "id" in fields and ids[as_text(fields["id"])] > 1:
            fields["source_id"] = fields.pop("id")
        add_conversation(found, place, turns, fields, every=state.choices.every_reply)
    return finished(found, source)


def finished(found: ParsedFile, source: Source) -> ParsedFile:
    if not found.items:
        raise source.error("holds no reply by a model to grade")
    if unanswered := found.counts.get("conversations with no reply"):
        found.warnings.append(f"{source.place}: {unanswered:,} of its conversations have no reply to grade")
    return found


def add_conversation(
    found: ParsedFile,
    place: str,
    turns: Sequence[Turn],
    fields: dict[str, Any],
    *,
    every: bool,
    greetings: bool = False,
) -> dict[int, LocatedItem]:
    """Adds the last reply or every one as items, and returns them by their index among the turns."""
    if len(names := dict.fromkeys(turn.name for turn in turns if turn.guessed)) > 1:
        message = f"has speakers with a name and no role ({listed(names)}). Name the user's part with --user"
        raise InputError(Fault(message, place))
    found.count("conversations")
    for turn in turns:
        found.count(
            f"{turn.said_by} turns" if turn.name != turn.said_by or turn.role == "tool" else "named turns"
        )
    replies = [at for at, turn in enumerate(turns) if turn.role == "assistant"]
    if turns and turns[-1].name == CALL:
        replies.append(len(turns) - 1)
    asked = next((at for at, turn in enumerate(turns) if turn.role == "user"), 0)
    # What comes before the user's first turn is a card's greeting, unless it names the model that wrote it.
    replies = [at for at in replies if at > asked or not asked or turns[at].model or greetings]
    if not replies:
        found.count("conversations with no reply")
    messages, added = as_messages(turns), dict[int, LocatedItem]()
    for at in replies if every else replies[-1:]:
        record = fields | turns[at].as_output()
        if at != replies[-1]:  # a conversation's own grades are about its last reply
            record |= {"labels": [], "verdicts": []}
        if every:
            name = as_text(fields.get("id")) or "conversation-" + digest(
                [turn.text for turn in turns], length=8
            )
            record |= {
                "conversation": name,
                "turn": at + 1,
                "id": f"{name}-{at + 1}" if "id" in fields else None,
            }
        if turns[at].name != CALL:
            record.pop("commands", None)  # or a reply in prose would be checked as a call
            if turns[at].name:
                record.setdefault("character", {"name": turns[at].name})
        (added[at],) = found.add([(place, record)])
        added[at].item.messages = messages[:at]
    return added


def record_fields(record: dict[str, Any], used: Sequence[str]) -> dict[str, Any]:
    """A record's other fields. One that is not valid as the item's field is renamed `source_…`."""
    fields: dict[str, Any] = {}
    for key, value in record.items():
        if key in ("tools", "functions"):
            fields["commands"] = commands_in(value)
        elif key not in used:
            fields[key if _fits(key, value) else f"source_{key}"] = value
    return fields


def _fits(key: str, value: Any) -> bool:
    if key not in Item.model_fields and key != "schema":
        return True
    with suppress(InputError):
        return key not in ("output", "messages") and bool(
            validate_records([("", {key: value, "output": ""})])
        )
    return False


def commands_in(tools: Any) -> list[dict[str, Any]]:
    with suppress(InputError):
        tools = parse_json(tools, "") if isinstance(tools, str) else tools
    described = [as_object(as_object(tool).get("function", tool)) for tool in as_list(tools)]
    return [
        {
            "name": name,
            "description": as_text(each.get("description")),
            "parameters": as_object(each.get("parameters")),
        }
        for each in described
        if (name := as_text(each.get("name"))[:500])
    ]
