"""Reads the commands that a reply calls, in the forms that agent frameworks use."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from .json_reply import NotJson, read_json

_NAME_KEYS = ("command", "action", "tool", "function", "tool_name", "name")
_ARGUMENT_KEYS = ("arguments", "args", "input", "parameters", "params", "action_input", "tool_input")
_BESIDE = ("thoughts", "thought", "reasoning", "type", "id")
_BRACE = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}]')
_MOST = 10  # calls read from one text


class Call(NamedTuple):
    name: str
    arguments: Any


def calls_in(text: str) -> list[Call]:
    """The text may be JSON, or have JSON among prose, fences or `<tool_call>` tags."""
    with suppress(NotJson):
        return list(_calls(read_json(text)))[:_MOST]
    found: list[Call] = []
    for _, candidate in zip(range(_MOST), _objects(text), strict=False):
        with suppress(NotJson):
            found += _calls(read_json(candidate))
    return found[:_MOST]


def _objects(text: str) -> Iterator[str]:
    start = text.find("{")
    while start >= 0:
        depth = 0
        for mark in _BRACE.finditer(text, start):
            depth += {"{": 1, "}": -1}.get(mark[0], 0)
            if not depth:
                yield text[start : mark.end()]
                start = text.find("{", mark.end())
                break
        else:
            return


def _calls(value: Any) -> Iterator[Call]:
    if isinstance(value, list):
        for each in value:
            yield from _calls(each)
    elif isinstance(value, dict):
        key = next((key for key in ("tool_calls", "function_call", *_NAME_KEYS) if value.get(key)), None)
        if key and isinstance(value[key], str):
            yield Call(value[key], _arguments(value, key))
        elif key:
            yield from _calls(value[key])


def _arguments(call: dict[str, Any], name_key: str) -> Any:
    key = next((key for key in _ARGUMENT_KEYS if key in call), None)
    if key is None:
        return {name: value for name, value in call.items() if name not in (name_key, *_BESIDE)}
    if isinstance(call[key], str) and call[key].lstrip().startswith("{"):
        with suppress(NotJson):
            return read_json(call[key])  # OpenAI sends them as text
    return {} if call[key] is None else call[key]
