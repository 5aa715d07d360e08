"""What calls to a chat model cost. `dollars` is the one place where tokens are turned into money."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from ...datasets.records import Usage
from ..config import JudgeConfig
from ..interface import Request
from . import prompt, tokens
from .errors import ServerError
from .messages import Completion
from .retries import FATAL

IN_BATCH = " (batch)"  # follows a judge's name in the record of calls, where they cost `_BATCH_SHARE`

_BATCH_SHARE = 0.5
_MILLION = 1_000_000
_SERVER_OVERHEAD = 1024  # tokens: the chat template, and what a server adds to explain the schema
_CACHE_WRITE_SURCHARGE = 0.25  # of the input price
_TOKENS_PER_REPLY, _TOKENS_PER_ANSWER = 60, 8  # with one reason; a reasoning model writes far more
# With these errors, the request was refused before any model read it.
_NOT_BILLED = (*FATAL, "unreachable", "loading", "rate_limit", "rejected", "needs_room")


def dollars(config: JudgeConfig, used: Usage) -> float | None:
    """None for a judge with no prices. Without a `cached_price`, cached tokens cost the input price."""
    if config.input_price is None or config.output_price is None:
        return None
    cached = min(used.cached_tokens, used.input_tokens)
    uncached = used.input_tokens - cached + _CACHE_WRITE_SURCHARGE * used.cache_write_tokens
    cached_price = config.input_price if config.cached_price is None else config.cached_price
    total = uncached * config.input_price + cached * cached_price + used.output_tokens * config.output_price
    return total / _MILLION


def at_batch_prices(config: JudgeConfig) -> JudgeConfig:
    given = config.model_dump(include={"input_price", "output_price", "cached_price"}, exclude_none=True)
    return config.model_copy(update={name: _BATCH_SHARE * price for name, price in given.items()})


def expected_usage(request: Request, config: JudgeConfig) -> Usage:
    """An estimate of what a chat judge would use to answer the request, with no retries or repairs."""
    return Usage(
        calls=config.samples,
        input_tokens=config.samples * tokens.estimate(prompt.build(request).text),
        output_tokens=config.samples * (_TOKENS_PER_REPLY + _TOKENS_PER_ANSWER * len(request.questions)),
    )


def max_tokens_of(body: Mapping[str, Any]) -> int | None:
    options = body.get("options")
    ollamas = options.get("num_predict") if isinstance(options, dict) else None
    return body.get("max_tokens") or body.get("max_completion_tokens") or ollamas


def expected_tokens(body: Mapping[str, Any]) -> int:
    """What a call counts against `tokens_per_minute` until the server reports its usage."""
    return tokens.estimate(json.dumps(body, ensure_ascii=False)) + (max_tokens_of(body) or 0)


def max_cost(config: JudgeConfig, body: Mapping[str, Any], overrun: int = 0) -> float:
    """An upper bound in dollars. No tokenizer makes more than one token from a byte.

    `overrun` is how far this server's thinking may go past `max_tokens`.
    """
    if config.input_price is None:
        return 0.0
    size = len(json.dumps(body, ensure_ascii=False).encode("utf-8", "replace")) + _SERVER_OVERHEAD
    most = Usage(
        input_tokens=size, cache_write_tokens=size, output_tokens=(max_tokens_of(body) or 0) + overrun
    )
    return dollars(config, most) or 0.0


def final_cost(config: JudgeConfig, result: Completion | ServerError, upper_bound: float) -> float:
    """A call that may have been billed, but reported no usage, counts at its upper bound."""
    if isinstance(result, ServerError):
        return 0.0 if result.kind in _NOT_BILLED else upper_bound
    if not (upper_bound and result.input_tokens) or (result.text and not result.output_tokens):
        return upper_bound
    return dollars(config, result.usage) or 0.0
