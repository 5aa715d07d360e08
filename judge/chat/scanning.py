"""Finds the JSON objects in a model's reply, and leaves out its thinking."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any

_LANDMARK = re.compile(
    r"""(?P<object>\{(?=\s*["}]))
      | (?P<opens><(?:think|thinking|thought|reasoning)>|\[THINK\]|<\|channel\|>analysis)
      | (?P<closes></(?:think|thinking|thought|reasoning)>|\[/THINK\]|<\|channel\|>final)""",
    re.IGNORECASE | re.VERBOSE,
)
_MOST_BROKEN = 500  # each failed parse can cost a pass over the text

CONFLICT = object()  # the value of a key that is given twice, differently


@dataclass(frozen=True)
class JsonObject:
    value: dict[str, Any]
    source: str


@dataclass
class Scan:
    objects: list[JsonObject] = field(default_factory=list)  # the outermost ones
    prose: str = ""  # all else that is not thinking, broken JSON included
    syntax_error: str | None = None  # the first
    unfinished_thinking: bool = False


def _unless_repeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for key, value in pairs:
        merged[key] = value if merged.get(key, value) == value or key not in merged else CONFLICT
    return merged


# Not strict: models put real line breaks in their quotes.
_DECODER = json.JSONDecoder(object_pairs_hook=_unless_repeated, strict=False)


def scan(text: str) -> Scan:
    """Reads left to right, so that a think tag inside a JSON string is only text.

    Thinking that never closes runs to the end. A closing tag with no opening one closes everything
    before it, because many chat templates put the opening tag in the prompt.
    """
    result = Scan()
    at = broken = 0
    while broken < _MOST_BROKEN and (mark := _LANDMARK.search(text, at)):
        thinking = result.unfinished_thinking
        if not thinking:
            result.prose += text[at : mark.start()]
        at = mark.end()
        if mark["opens"]:
            result.unfinished_thinking = True
        elif mark["closes"]:
            result = result if thinking else Scan()
            result.unfinished_thinking = False
        else:
            try:
                value, at = _DECODER.raw_decode(text, mark.start())
            except (ValueError, RecursionError) as error:
                broken += 1
                if not thinking:
                    result.prose += "{"
                    result.syntax_error = result.syntax_error or str(error)
            else:
                if not thinking:
                    result.objects.append(JsonObject(value, text[mark.start() : at]))
    if broken == _MOST_BROKEN:  # what was left unread might overturn what was found
        return Scan(prose="{", syntax_error="too many broken objects")
    if not result.unfinished_thinking:
        result.prose += text[at:]
    return result
