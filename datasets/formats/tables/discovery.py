"""Finds the field in which a home-made runner keeps its replies. Two likely fields are an error."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ...errors import Fault, InputError
from ..base import listed
from ..chats.turns import replies_in
from ..names import (
    ALIASES,
    CONTAINERS,
    ITEM_FIELDS,
    POSSIBLE_REPLY_NAMES,
    REPLY_NAMES,
    is_among,
    is_an_outcome,
    normalised,
)
from .machines import shows_a_grade
from .paths import Steps, written

_SAMPLED = 200  # entries of each list
_CONTEXT = {
    *ITEM_FIELDS,
    *ALIASES["messages"],
    *ALIASES["prompt"],
    *ALIASES["character"],
    "expected",
    "reference",
    "usage",
    "error",
    *("examples", "few_shot", "few_shots", "shots"),
} - {"output", "roll", "case"}
_OF_ONE_REPLY = {*REPLY_NAMES, *POSSIBLE_REPLY_NAMES, *ALIASES["prompt"], *ALIASES["messages"]}
# Never chosen as the reply. But beside one of these, `text` or `answer` may be the input, so ask.
_LIKE_AN_OUTPUT = re.compile(
    r"(?!expected|ref|gold|ideal|target|correct|user|human|raw)(.+_)?"
    r"(out|output|response|reply|completion|generation|bot|summary|story|continuation|translation)"
)


def find_replies(records: Iterable[Any], place: str) -> Steps | None:
    ranks: dict[Steps, int] = {}
    for steps, rank in _candidates(list(records), ()):
        ranks.setdefault(tuple(step if step == "*" else normalised(str(step)) for step in steps), rank)
    top = min(ranks.values(), default=0)
    best = [steps for steps, rank in ranks.items() if rank == top < 2]
    if top == 1:
        best += [steps for steps, rank in ranks.items() if rank == 2 and steps[:-1] == best[0][:-1]]
    if len({steps[:-1] for steps in best}) == 1 and (own := (*best[0][:-1], "output")) in best:
        return own
    if len(best) <= 1:
        return best[0] if best else None
    advice = "Say which with --map output=PATH"
    if len({(len(steps), steps[-1:]) for steps in best}) == 1:
        common = tuple(column[0] if len(set(column)) == 1 else "*" for column in zip(*best, strict=True))
        keys = [written(common[: at + 1]) for at, step in enumerate(common) if step == "*"]
        naming = " ".join(
            f'--map "{name}={key}"' for name, key in zip(("model", "preset", "case"), keys, strict=False)
        )
        advice += (
            f'. To take them all and say what the keys are, adapt: --map "output={written(common)}" {naming}'
        )
    raise InputError(
        Fault(f"has replies in more than one place: {listed(map(written, best), 4)}. {advice}", place)
    )


def _candidates(value: Any, steps: Steps) -> Iterator[tuple[Steps, int]]:
    """Each path that may hold replies, with a rank: 0 likely, 1 possible, 2 only casts doubt on rank 1."""
    if isinstance(value, list):
        for each in value[:_SAMPLED]:
            yield from _candidates(each, steps)
    elif (
        isinstance(value, dict)
        and replies_in(value) is not None
        and not set(map(normalised, value)) & set(REPLY_NAMES)
    ):
        yield steps, 0
    elif isinstance(value, dict):
        above = str(steps[-1]) if steps else ""
        keyed = normalised(above) in CONTAINERS and all(
            isinstance(each, dict | list) for each in value.values()
        )
        keyed = keyed and not any(
            is_among(key, (*REPLY_NAMES, *POSSIBLE_REPLY_NAMES, *CONTAINERS)) for key in value
        )
        # Higher up, `evaluations` is just the list of results.
        about_one = any(is_among(key, _OF_ONE_REPLY) for key in value)
        for key, each in value.items():
            if not keyed and ((about_one and shows_a_grade([key])) or is_an_outcome(key, each)):
                continue  # a judge's answer is not a reply
            if keyed and _holds_text(each):
                yield (*steps, "*"), 0
            elif keyed:
                yield from _candidates(each, (*steps, "*"))
            elif not _holds_text(each):
                below = [] if normalised(key) in _CONTEXT else list(_candidates(each, (*steps, key)))
                structured = isinstance(each, dict) and key == "output"  # a reply that is itself JSON
                yield from below or ([((*steps, key), 1)] if structured else [])
            elif is_among(key, REPLY_NAMES) or (isinstance(each, list) and is_among(key, ("roll", "sample"))):
                yield (*steps, key), 0
            elif is_among(key, POSSIBLE_REPLY_NAMES) and normalised(key) not in ("roll", "messages"):
                yield (
                    (*steps, key),
                    0
                    if is_among(above, (*REPLY_NAMES, "roll", "sample"))
                    and normalised(key) in ("text", "content")
                    else 1,
                )
            elif _LIKE_AN_OUTPUT.fullmatch(normalised(key)) and each:
                yield (*steps, key), 2


def _holds_text(value: Any) -> bool:
    return isinstance(value, str) or (
        isinstance(value, list) and any(isinstance(each, str) for each in value[:_SAMPLED])
    )
