"""What a request can cost at worst, and what it did cost, in dollars."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..config import JudgeConfig
from . import tokens
from .faults import Fault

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
    return _dollars(config, read * (1 + _CACHE_WRITE_EXTRA), reply_limit(body) or 0)


def settled(config: JudgeConfig, outcome: Completion | Fault, at_worst: float) -> float:
    if isinstance(outcome, Fault):
        return 0.0 if outcome.kind in _FREE else at_worst
    if not outcome.input_tokens or (outcome.text and not outcome.output_tokens):
        return at_worst
    read = outcome.input_tokens + _CACHE_WRITE_EXTRA * outcome.cache_written
    # Without a price of their own, cached tokens count in full.
    cached = 0 if config.cached_price is None else min(outcome.cache_read, outcome.input_tokens)
    return (
        _dollars(config, read - cached, outcome.output_tokens)
        + cached * (config.cached_price or 0) / _MILLION
    )


def _dollars(config: JudgeConfig, read: float, written: int) -> float:
    return (read * (config.input_price or 0) + written * (config.output_price or 0)) / _MILLION
