"""What a request can cost at worst, and what it did cost, in dollars."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ...datasets.records import Usage
from ..config import JudgeConfig
from . import tokens
from .faults import ServerError

if TYPE_CHECKING:
    from .provider import Completion

_MILLION = 1_000_000
_SERVERS_OWN = 1024  # tokens: a chat template, and what a server adds to explain the schema
_CACHE_WRITE_EXTRA = 0.25  # of the input price
# Turned away before any model read it.
_FREE = ("key", "credit", "model", "address", "unreachable", "loading", "rate_limit", "rejected")


def reply_limit(body: Mapping[str, Any]) -> int | None:
    return body.get("max_tokens") or body.get("max_completion_tokens")


def likely_tokens(body: Mapping[str, Any]) -> int:
    return tokens.likely(json.dumps(body, ensure_ascii=False)) + (reply_limit(body) or 0)


def worst(config: JudgeConfig, body: Mapping[str, Any]) -> float:
    """No tokenizer makes more than one token of a byte."""
    if config.input_price is None:
        return 0.0
    read = len(json.dumps(body, ensure_ascii=False).encode("utf-8", "replace")) + _SERVERS_OWN
    most = Usage(input_tokens=read, cache_write_tokens=read, output_tokens=reply_limit(body) or 0)
    return dollars(config, most) or 0.0


def settled(config: JudgeConfig, outcome: Completion | ServerError, at_worst: float) -> float:
    if isinstance(outcome, ServerError):
        return 0.0 if outcome.kind in _FREE else at_worst
    if not (at_worst and outcome.input_tokens) or (outcome.text and not outcome.output_tokens):
        return at_worst
    return dollars(config, outcome.usage) or 0.0


def dollars(config: JudgeConfig, used: Usage) -> float | None:
    """None for a judge with no prices. Without a price of their own, cached tokens count in full."""
    if config.input_price is None or config.output_price is None:
        return None
    cached = min(used.cached_tokens, used.input_tokens)
    read = (used.input_tokens - cached + _CACHE_WRITE_EXTRA * used.cache_write_tokens) * config.input_price
    reread = cached * (config.input_price if config.cached_price is None else config.cached_price)
    return (read + reread + used.output_tokens * config.output_price) / _MILLION
