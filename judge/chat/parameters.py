"""Works out from a server's error messages which optional fields of a request it does not accept."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .errors import MAX_TOKENS, NO_ROUTE
from .messages import ChatRequest

JSON_MODES = ("json_schema", "json_object")
# When an error names no field, these are dropped one at a time, in this order.
_LIKELY_CAUSES = ("logprobs", "prompt_cache_breakpoint", *JSON_MODES)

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
# How an error message refers to a field, where that is not simply by its name.
_PATTERNS = {
    **dict.fromkeys(
        JSON_MODES,
        r"response[_ .]?format|output_(?:config|format)|json[_ ](?:schema|object|mode)"
        r"|structured[_ ]output|\bschemas?\b|grammar|guided",
    ),
    **dict.fromkeys(("logprobs", "top_logprobs"), r"\b(?:top_)?log[_ ]?prob(?:s|abilities)\b"),
    "reasoning_effort": r"reasoning[_. ]effort|does not support thinking",
    "prompt_cache_key": "prompt_cache_key",
    "prompt_cache_breakpoint": "prompt_cache_(?:breakpoint|options)",
    "system": r"system (?:role|message|prompt|instruction)|role.*\bsystem\b|developer instruction"
    r"|roles must alternate",
}
_MAX_TOKENS = re.compile(MAX_TOKENS, re.IGNORECASE)
_TOO_MANY = re.compile(r"too (?:large|high|big)|at most|less than|exceed|maximum|range|[<>≤]", re.IGNORECASE)
_COUNTS_THE_REPLY = re.compile(rf"{_MAX_TOKENS.pattern}|in the (?:completion|output)|output tokens", re.I)
_THINKING_BUDGET = re.compile(r'(?:budget\w*|"max_tokens)": (\d+)', re.IGNORECASE)
_LOWEST_LIMIT = 256


@dataclass
class ServerProfile:
    """What has been learned about one server. The sets only grow, so concurrent calls cannot conflict."""

    dropped: set[str] = field(default_factory=set)
    accepted: set[str] = field(default_factory=set)
    max_tokens_allowed: int | None = None
    max_tokens_needed: int = 0  # the highest limit that a truncated reply has had to be given
    caches_prompts: bool = False  # it has reported a write to its prompt cache
    model: str | None = None  # as the server last reported it
    providers: list[str] = field(
        default_factory=list
    )  # behind a gateway, in the order that they first answered
    overrun: int = 0  # the most tokens by which a reply has passed its `max_tokens`

    def drop(self, names: Iterable[str]) -> list[str]:
        """Returns those newly dropped. A field that has worked before is kept: one request was at fault."""
        new = sorted(set(names) - self.dropped - self.accepted)
        self.dropped.update(new)
        return new


class OptionalFields:
    """A provider asks this before it adds an optional field, so that a rejection can be traced to it."""

    def __init__(self, request: ChatRequest, dropped: Collection[str]) -> None:
        self.sent: dict[str, str | None] = {}  # each field that may be dropped, and any pattern of its own
        self._request = request
        self._dropped = dropped

    def allows(self, name: str) -> bool:
        """Whether to send a field that affects the reply. An exact request always has it."""
        return self._request.exact or self.allows_spelling(name)

    def allows_spelling(self, name: str, pattern: str | None = None) -> bool:
        """Whether to send one of several names for a setting. Even an exact request may lose one."""
        if name not in self._dropped:
            self.sent[name] = pattern
        return name not in self._dropped

    def settings(self) -> dict[str, Any]:
        """The request's settings, without those that the server has rejected."""
        return {
            name: value
            for name, value in self._request.settings.items()
            if (self.allows(name) if name in _SAMPLING else self._request.exact or name not in self._dropped)
        }

    def named_in(self, message: str, *, ignoring: Collection[str] = ()) -> str | None:
        """The field that an error message mentions first."""
        found = (
            (re.search(pattern or _PATTERNS.get(name, rf"\b{name}\b"), message, re.IGNORECASE), name)
            for name, pattern in self.sent.items()
            if name not in ignoring
        )
        return min(((match.start(), name) for match, name in found if match), default=(0, None))[1]

    def likeliest_cause(self, message: str, *, ignoring: Collection[str]) -> str | None:
        causes = (*_LIKELY_CAUSES, *_SAMPLING) if NO_ROUTE.search(message) else _LIKELY_CAUSES
        return next((name for name in causes if name in self.sent and name not in ignoring), None)


def lower_max_tokens(message: str, max_tokens: int) -> int | None:
    """The limit to try next, if the error says that `max_tokens` is more than the model can write."""
    if not (_MAX_TOKENS.search(message) and _TOO_MANY.search(message)):
        return None
    stated = max((n for n in _numbers(message) if _LOWEST_LIMIT <= n < max_tokens), default=0)
    return stated or (max_tokens // 2 if max_tokens // 2 >= _LOWEST_LIMIT else None)


def more_max_tokens(message: str, settings: Mapping[str, Any], max_tokens: int, highest: int) -> int:
    """The limit to try after a call for more room: what is asked for, with the old limit again on top."""
    budgets = map(int, _THINKING_BUDGET.findall(json.dumps(settings)))
    stated = max((n for n in (*_numbers(message), *budgets) if max_tokens <= n <= 4 * highest), default=0)
    return stated + max_tokens if stated else min(4 * max_tokens, highest)


def _numbers(message: str) -> list[int]:
    found = (int(digits.replace(",", "")) for digits in re.findall(r"(?<![\w-])\d[\d,]{0,11}", message))
    return [n for n in found if n not in (400, 422)]  # those are status codes


def counts_the_reply(message: str) -> bool:
    """Whether a "too long" error counts `max_tokens` too, so that a lower one might make the prompt fit."""
    return _COUNTS_THE_REPLY.search(message) is not None
