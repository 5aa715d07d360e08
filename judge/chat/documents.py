"""Reads a server's JSON. Servers put nulls and wrong types anywhere, which become empty values here."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any


def parsed(text: str) -> object:
    """None if it is not JSON."""
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


def as_dict(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def as_dicts(value: object) -> list[Mapping[str, Any]]:
    return list(map(as_dict, value)) if isinstance(value, list) else []


def as_str(value: object) -> str:
    return value if isinstance(value, str) else ""


def as_count(value: object) -> int:
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**31 else 0


def text_of(content: object) -> str:
    """A message's content is a string, or a list of blocks of which only the text ones are the reply."""
    texts = (as_str(block.get("text")) for block in as_dicts(content) if block.get("type", "text") == "text")
    return as_str(content) or "".join(texts)


def thinking_of(content: object) -> str:
    return "".join(as_str(block.get("thinking")) for block in as_dicts(content))
