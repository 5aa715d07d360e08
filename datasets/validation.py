"""Turns pydantic's errors into plain words that name the field."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from pydantic import ValidationError

from .errors import did_you_mean

Location = tuple[int | str, ...]

_MOST_EXPLAINED = 100
_TOO_MANY = 200_000  # errors; listing them would take a kilobyte each

_MESSAGES = {
    "missing": "is required",
    "model_type": "should be an object",
    "model_attributes_type": "should be an object",
    "dict_type": "should be an object",
    "list_type": "should be a list",
    "tuple_type": "should be a list",
    "string_type": "should be text",
    "string_too_short": "should not be empty",
    "bool_type": "should be true or false",
    "bool_parsing": "should be true or false",
}
_SPANS = {
    "a-z": "small letters (a to z)",
    "A-Z": "capitals",
    "0-9": "digits",
    r"\w": "letters, digits, '_'",
}


def explain(error: ValidationError, known: Sequence[str] = ()) -> Iterator[tuple[Location, str]]:
    """Each mistake's location and cause. `known` are the keys to suggest in place of a misspelt one."""
    if error.error_count() > _TOO_MANY:
        yield (), f"has {error.error_count():,} mistakes"
        return
    for detail in error.errors(include_url=False)[:_MOST_EXPLAINED]:
        kind, location, given = detail["type"], detail["loc"], detail["input"]
        if kind == "extra_forbidden":
            yield location, "is not a known key" + did_you_mean(str(location[-1]), known)
            continue
        message = _MESSAGES.get(kind) or detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
        if kind == "string_pattern_mismatch":
            message = _in_words(detail.get("ctx", {})["pattern"])
        if kind == "missing" and isinstance(given, dict):
            near = [key for key in given if did_you_mean(str(key), [str(location[-1])])]
            message += f" (there is {near[0]!r}: check its spelling)" if near else ""
        elif kind != "value_error" and isinstance(given, str | int | float) and given != "":
            message += f", not {given!r:.60}"
        yield location, message


def _in_words(pattern: str) -> str:
    """Describes a simple pattern of character classes in words."""
    classes = re.findall(r"\[([^\]^]+)\]", pattern)
    if not classes or not re.fullmatch(r"\^(\[[^\]^]+\]){1,2}([*+]|\{[\d,]+\})\$", pattern):
        return "is not in the form that is needed"
    message = f"should hold only {_characters(classes[-1], 'and')}"
    if len(classes) > 1:
        message += f", and begin with {_characters(classes[0], 'or')}"
    if most := re.search(r",(\d+)\}", pattern):
        message += f" (at most {int(most[1]) + len(classes) - 1} characters)"
    return message


def _characters(allowed: str, joiner: str) -> str:
    names: list[str] = []
    for span, name in _SPANS.items():
        if span in allowed:
            names.append(name)
            allowed = allowed.replace(span, "")
    *first, last = [*names, *(repr(each) for each in allowed.replace("\\", ""))]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def dotted(location: Iterable[int | str]) -> str | None:
    """`messages[2].content`"""
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location)
    return path.removeprefix(".") or None
