"""Reads a reply that is JSON, and finds the field of it that is spoken."""

from __future__ import annotations

import json
import re
from functools import lru_cache
from typing import Any, NoReturn

from ...datasets.errors import InputError
from ...datasets.json_text import parse_json
from ...datasets.records import Item
from .prompting import asks_for, instructions

SPOKEN_FIELDS = ("text", "line", "speech", "utterance", "dialogue", "message", "reply", "content")
_FENCE = re.compile(r"```[a-zA-Z]{0,8}")
_JSON = re.compile("JSON|[Jj]son")


class NotJson(Exception):
    pass


def read_json(text: str) -> Any:
    """Parses the text as one JSON value, fenced or not. The result is cached, so do not change it."""
    value, why = _parsed(text)
    if why:
        raise NotJson(why)
    return value


def wants_json(item: Item) -> bool:
    declared = item.schema_ is not None or item.commands or (item.expect and item.expect.spoken_field)
    return bool(declared or asks_for(_JSON, instructions(item)))


def declares_speech(item: Item) -> bool:
    """Whether the item or its schema names a field that is spoken."""
    listed = [(item.schema_ or {}).get(key) for key in ("properties", "required")]
    in_schema = any(
        name in each for each in listed if isinstance(each, dict | list) for name in SPOKEN_FIELDS
    )
    return in_schema or bool(item.expect and item.expect.spoken_field)


def spoken(item: Item, text: str | None = None) -> str:
    """The text that would be read out: a JSON reply's spoken field, or else the whole text."""
    text = item.output if text is None else text
    field = spoken_field(item, text)
    return field if field is not None else "" if is_json_reply(item, text) else text


def is_json_reply(item: Item, text: str) -> bool:
    looks = text.lstrip()[:1] in ("{", "[", "`")
    return looks and isinstance(_parsed(text)[0], dict | list) and wants_json(item)


def spoken_field(item: Item, text: str) -> str | None:
    if not is_json_reply(item, text) or not isinstance(value := read_json(text), dict):
        return None
    names = [item.expect.spoken_field] if item.expect and item.expect.spoken_field else SPOKEN_FIELDS
    return next((value[name] for name in names if isinstance(value.get(name), str)), None)


@lru_cache(maxsize=16)
def _parsed(text: str) -> tuple[Any, str | None]:
    text = text.strip()
    if (fence := _FENCE.match(text)) and text.endswith("```"):
        text = text[fence.end() : -3]
    try:
        json.loads(
            text, parse_constant=_refuse
        )  # the reader of users' files forgives what a program would not
        return parse_json(text, "reply"), None
    except InputError as error:
        return None, f"{error.faults[0].field or 'it'} {error.faults[0].message}"
    except ValueError as error:
        return None, str(error)[:120]
    except RecursionError:
        return None, "it is nested too deep"


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON value")
