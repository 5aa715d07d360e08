"""Converts the values of a runner's fields or a sheet's cells into an item's fields."""

from __future__ import annotations

import json
import re
import unicodedata
import warnings
from contextlib import suppress
from typing import Any

from ...errors import InputError, TooLargeError
from ...json_text import parse_json
from ...records import Message
from ..chats.turns import as_messages, parse_turns
from ..source import Source, as_object, as_text
from ..tavern.card import is_card, parse_card
from ..tavern.preset import SAMPLERS, settings_of

_NAMES = ("id", "case", "model", "preset", "variant", "user", "conversation")
_LISTS = (
    *("facts", "promises", "notes", "dead", "openings", "earlier_openings", "attempts"),
    "character.examples",
)
_NESTED = (
    *("secrets", "cast", "lore", "rewound", "schema", "commands", "expect"),
    *("settings", "labels", "verdicts", "origin"),
)
_NUMBER = re.compile(r"[-+]?\d{1,15}(?:[.,]\d{1,20})?(?:[eE][-+]\d\d?)?")


def number_in(value: Any) -> float | None:
    """Reads a number with a decimal point or a decimal comma."""
    text = unicodedata.normalize("NFKC", as_text(value)[:60]).strip()
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def shaped(values: dict[str, Any], source: Source, place: str, user: str | None) -> dict[str, Any]:
    """An item's record from `values`, which are keyed by --map's names. Validation comes later."""
    record: dict[str, Any] = {}
    character: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    for name, value in values.items():
        if name in (*_LISTS, *_NESTED, "character", "rubrics"):
            value = parsed_cell(value)
        if name in _LISTS and isinstance(value, str):
            value = [line.strip() for line in value.splitlines() if line.strip()]
        if name in ("system", "messages", "prompt", "error"):
            continue
        if name.startswith("character."):
            character[name.partition(".")[2]] = value
        elif name.startswith("settings."):
            settings[name.partition(".")[2]] = value if number_in(value) is None else number_in(value)
        elif name in _NAMES and isinstance(value, dict):
            record[name] = next(
                (value[key] for key in ("name", "id", "model", "title") if key in value), None
            )
            settings = {
                key: each for key, each in settings_of(value).items() if name == "preset" or key in SAMPLERS
            } | settings
        elif name in ("roll", "turn") and (number := number_in(value)) is not None:
            record[name] = number
        elif name == "rubrics" and isinstance(value, str):
            record[name] = [each.strip() for each in re.split(r"[,;\n]", value) if each.strip()]
        else:
            record[name] = value.strip() if name in _NAMES and isinstance(value, str) else value
    if character or "character" in record:
        given = _character(record.get("character", {}), source, as_text(record.get("user")) or user)
        record["character"] = given | character if isinstance(given, dict) else given
    if settings:
        record["settings"] = as_object(record.get("settings")) | settings
    record["messages"] = _messages(values, place, as_text(record.get("user")) or user)
    return record


def _character(value: Any, source: Source, user: str | None) -> Any:
    if isinstance(value, dict) and is_card(value):
        return parse_card(value, source).character(user).model_dump()
    if isinstance(value, str):
        return {"name": value.strip()} if len(value) <= 60 and ". " not in value else {"description": value}
    return value


def _messages(values: dict[str, Any], place: str, user: str | None) -> list[Message]:
    def turns(name: str, role: str) -> list[Message]:
        value = parsed_cell(values.get(name))
        if isinstance(value, dict) and isinstance(value.get("messages"), list):
            value = value["messages"]
        if isinstance(value, list) and not all(isinstance(each, str) for each in value):
            try:
                return as_messages(parse_turns(value, f"{place}, {name}", user))
            except InputError:
                if not isinstance(values[name], str):  # text may be a prompt that is itself JSON
                    raise
        value = values.get(name)
        texts = (
            value
            if isinstance(value, list)
            else [json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else value]
        )
        return [Message(role=role, content=text) for text in map(as_text, texts) if text.strip()]

    history = turns("messages", "system" if "prompt" in values else "user")
    prompt = turns("prompt", "user")
    last = history[-1].content.strip() if history else ""
    if last and history[-1].role != "system" and any(last in each.content for each in prompt):
        prompt = []  # the prompt only repeats the history
    messages = [*(each for each in turns("system", "system") if each not in history[:1]), *history, *prompt]
    said = messages and messages[-1].role == "assistant" and messages[-1].content == values.get("output")
    return messages[:-1] if said else messages


def parsed_cell(value: Any) -> Any:
    """Parses a cell that holds JSON or a Python literal, which is how pandas saves a list."""
    if isinstance(value, str) and re.match(r"""\s*(\[\s*[\[{("'\]]|\{\s*["'])""", value):
        try:
            return parse_json(value, "a cell")
        except TooLargeError:
            raise
        except InputError:
            with suppress(InputError):
                return parse_json(_PYTHON.sub(_as_json, value), "a cell")
    return value


# Python literals are rewritten as JSON, since `ast.literal_eval` takes far too much memory on a large cell.
_PYTHON = re.compile(
    r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|\b(?:None|True|False)\b|[()]|['"].*""", re.DOTALL
)
_PYTHON_WORDS = {"None": "null", "True": "true", "False": "false", "(": "[", ")": "]"}


def _as_json(token: re.Match[str]) -> str:
    if token[0] in _PYTHON_WORDS:
        return _PYTHON_WORDS[token[0]]
    with suppress(UnicodeError, DeprecationWarning), warnings.catch_warnings(action="error"):
        if len(token[0]) > 1 and token[0][0] == token[0][-1]:
            return json.dumps(token[0][1:-1].encode("latin-1", "backslashreplace").decode("unicode_escape"))
    return "?"  # which is not JSON, so the cell stays text
