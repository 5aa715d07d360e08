"""Paths into nested JSON, such as `cases[].rolls[].text`. Lists are entered with or without `[]`.

A route is the path to the replies. A trail is the values along that route for one reply, outermost first.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..names import normalised

Steps = tuple[str | int, ...]  # keys, `*` for every key, and indexes

MISSING: Any = object()


@dataclass(frozen=True)
class Level:
    """One value on the way down to an output."""

    depth: int  # in steps
    value: Any
    key: str | None = None  # the key that `*` matched
    position: int | None = None  # in its list, from 1


Trail = tuple[Level, ...]


def parse_path(path: str, keys: set[str]) -> Steps:
    """A path that is one of the record's own `keys` is a single step, even if it has dots."""
    if path != "*" and path.casefold() in {key.strip().casefold() for key in keys}:
        return (path,)
    parts = re.findall(r"\[(-?\d{1,9})\]|\[\*?\]|([^.\[\]]+)", path.removeprefix("$"))
    return tuple(int(index) if index else key for index, key in parts if index or key)


def written(steps: Steps) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).removeprefix(".")


def child(value: Any, step: str | int) -> Any:
    if isinstance(value, list):
        index = int(step) if re.fullmatch(r"-?[0-9]{1,9}", str(step)) else len(value)
        return value[index] if -len(value) <= index < len(value) else MISSING
    if not isinstance(value, dict):
        return MISSING
    if str(step) in value:
        return value[str(step)]
    wanted = normalised(str(step))
    return next((each for key, each in value.items() if wanted and normalised(key) == wanted), MISSING)


def walk(level: Level, steps: Steps, above: Trail = ()) -> Iterator[Trail]:
    """The trail to each value at the path. Where the path breaks off, the trail ends in MISSING."""
    value, depth = level.value, level.depth
    step = steps[depth] if depth < len(steps) else None
    if (
        isinstance(value, list)
        and not _is_one_text(value)
        and (step is None or child(value, step) is MISSING)
    ):
        for position, each in enumerate(value, 1):
            yield from walk(Level(depth, each, level.key, position), steps, above)
    elif step is None or value is MISSING:
        yield (*above, level)
    elif step == "*" and isinstance(value, dict):
        for key, each in value.items():
            yield from walk(Level(depth + 1, each, key), steps, (*above, level))
    else:
        yield from walk(Level(depth + 1, child(value, step)), steps, (*above, level))


def look_up(trail: Trail, route: Steps, steps: Steps) -> tuple[Any, Level]:
    """The value at `steps` that belongs with the reply at the end of `trail`, and the level that holds it.

    A path that ends at a `*` or a list on the reply's route gives the key or the position there.
    """
    shared = 0
    while shared < min(len(route), len(steps), len(trail) - 1) and _same(route[shared], steps[shared]):
        shared += 1
    start = trail[shared]
    if shared == len(steps):
        return start.key if start.key is not None else start.position or start.value, start
    # Try from the shared prefix first, and then from each level, innermost first.
    for level, rest in [(start, steps[shared:]), *((level, steps) for level in reversed(trail))]:
        if (found := _below(level.value, rest)) is not MISSING:
            return found, level
    return MISSING, start


def for_this_roll(value: Any, trail: Trail) -> Any:
    """If `value` is a list that parallels the list of rolls, returns this roll's entry."""
    at = next((level.position for level in reversed(trail) if level.position), None)
    if not (isinstance(value, list) and at):
        return value
    return value[at - 1] if at <= len(value) else None


def _below(value: Any, steps: Steps) -> Any:
    for at, step in enumerate(steps):
        if isinstance(value, list) and child(value, step) is MISSING:
            found = [each for each in (_below(each, steps[at:]) for each in value) if each is not MISSING]
            return found or MISSING
        value = child(value, step)
    return value


def _same(one: str | int, other: str | int) -> bool:
    return one == other or "" != normalised(str(one)) == normalised(str(other))


def _is_one_text(values: list[Any]) -> bool:
    """Whether the list is one reply in content blocks, rather than a list of rolls."""
    return bool(values) and all(
        isinstance(each, dict) and each.get("type") in ("text", "output_text", "reasoning", "thinking")
        for each in values
    )
