"""Learns from a server's complaints which of a request's optional features it cannot take."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from ..config import JudgeConfig

FORMATS = ("json_schema", "json_object")
SUSPECTS = ("logprobs", "prompt_cache_breakpoint", *FORMATS)  # in the order that they are given up

_FORMAT = (
    r"response[_ .]?format|output_(?:config|format)|json[_ ](?:schema|object|mode)"
    r"|structured[_ ]output|\bschemas?\b|grammar|guided"
)
# Only these are dropped from `extra_body`. Others, such as a gateway's privacy rules, are never optional.
_SAMPLING = (
    "temperature",
    "top_p",
    "top_k",
    "min_p",
    "seed",
    "logprobs",
    "top_logprobs",
    "frequency_penalty",
    "presence_penalty",
    "reasoning_effort",
)
_SIGNS = {
    **{name: rf"\b{name}\b" for name in (*_SAMPLING, "max_tokens", "max_completion_tokens", "cache_control")},
    "prompt_cache_key": "prompt_cache_key",
    "prompt_cache_breakpoint": "prompt_cache_(?:breakpoint|options)",
    **dict.fromkeys(FORMATS, _FORMAT),
    **dict.fromkeys(("logprobs", "top_logprobs"), r"\b(?:top_)?log[_ ]?prob(?:s|abilities)\b"),
    "system": r"system (?:role|message|prompt|instruction)|role.*\bsystem\b|developer instruction"
    r"|roles must alternate",
}
_LENGTH = re.compile(r"max_(?:completion_|output_|new_)?tokens", re.IGNORECASE)
_TOO_MANY = re.compile(r"too (?:large|high|big)|at most|less than|exceed|maximum|range|[<>≤]", re.IGNORECASE)
_COUNTS_THE_REPLY = re.compile(rf"{_LENGTH.pattern}|in the (?:completion|output)|output tokens", re.I)
_LEAST_CEILING = 256


@dataclass
class Learned:
    """What one judge's server is known to need.

    Each call blames a feature that it sent itself, and the sets only grow, so calls that are rejected
    together learn the same thing once.
    """

    dropped: set[str] = field(default_factory=set)
    accepted: set[str] = field(default_factory=set)
    ceiling: int | None = None  # the most reply tokens that may be asked for
    room: int = 0  # the most that a reply has needed
    caches: bool = False  # it has said that it wrote to its prompt cache
    model: str | None = None  # as the server last reported it

    def drop(self, features: Iterable[str]) -> list[str]:
        """Returns those that are news. What has worked before was at fault in one request only."""
        news = sorted(set(features) - self.dropped - self.accepted)
        self.dropped.update(news)
        return news


def temperature(config: JudgeConfig) -> float | None:
    """One sample should be the likeliest. Several should differ, as the server's default makes them."""
    return 0 if config.temperature is None and config.samples == 1 else config.temperature


def optional_fields(config: JudgeConfig, dropped: Collection[str]) -> tuple[dict[str, Any], list[str]]:
    """The fields that come from the settings, and which of them could be dropped."""
    fields: dict[str, Any] = dict(config.extra_body)
    if (value := temperature(config)) is not None:
        fields["temperature"] = value
    fields = {name: value for name, value in fields.items() if name not in dropped}
    return fields, [name for name in fields if name in _SAMPLING]


def blamed(complaint: str, sent: Iterable[str]) -> str | None:
    """The feature that the complaint names first."""
    places = {name: re.search(_SIGNS[name], complaint, re.IGNORECASE) for name in sent}
    return min(((place.start(), name) for name, place in places.items() if place), default=(0, None))[1]


def lower_ceiling(complaint: str, room: int) -> int | None:
    """The room to ask for next, if the complaint is that `room` was more than the model can write."""
    if not (_LENGTH.search(complaint) and _TOO_MANY.search(complaint)):
        return None
    numbers = (int(digits.replace(",", "")) for digits in re.findall(r"(?<![\w-])\d[\d,]*", complaint))
    # A status code in the words is no limit.
    lower = max((n for n in numbers if n < room and n not in (400, 422) and n >= _LEAST_CEILING), default=0)
    return lower or (room // 2 if room // 2 >= _LEAST_CEILING else None)


def counts_the_reply(complaint: str) -> bool:
    """Whether a prompt that did not fit might fit beside a shorter reply."""
    return _COUNTS_THE_REPLY.search(complaint) is not None
