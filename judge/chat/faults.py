"""What a server's error means. Servers agree on little, so the words count as much as the status."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal

Kind = Literal[
    # No item can be graded until the user acts.
    "key",
    "credit",
    "model",
    "address",
    # The same request may work later.
    "unreachable",
    "loading",
    "rate_limit",
    "timeout",
    "broken",
    "crowded",
    # This request will not work as it is.
    "refused",
    "too_long",
    "rejected",
    "not_an_api",
]


@dataclass(frozen=True)
class ServerError:
    kind: Kind
    words: str  # the server's, or ours where it said nothing
    status: int | None = None
    retry_after: float | None = None
    body: str = ""

    def __str__(self) -> str:
        return f"HTTP {self.status}: {self.words}" if self.status else self.words


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_FILTERED = _any_of(
    r"content[_ ](?:filter|policy|management policy|exists risk)",
    r"usage polic|invalid_prompt|(?:was|been) flagged|moderation",
    r"data_inspection_failed|prohibited_content|inappropriate content",
)
_NO_CREDIT = _any_of(
    r"insufficient[_ ](?:quota|credit|balance|funds)|credit balance|out of credits?|no credits?",
    r"billing_(?:hard_limit|error|not_active)|spend(?:ing)? limit|API usage limits",
)
_BAD_KEY = _any_of(r"(?:invalid|incorrect)[_ ](?:x-)?api[_ -]key|api key not valid|authentication_error")
_NO_MODEL = _any_of(
    r"model_not_found|(?:unknown|invalid|no such) model|not a valid model|no models? (?:is |are )?loaded",
    "no endpoints found",
    r"\bmodel\b:? (?:\S+ )?(?:was |is |has been )?(?:not found|does not exist|not exist|decommissioned)",
)
_TOO_LONG = _any_of(
    r"context[_ ](?:length|size|window|limit)|\bn_ctx\b|max(?:imum)?[_ ](?:model|prompt|sequence)[_ ]len",
    r"(?:prompt|input|request|messages?)(?: length)?(?: is| are)?[_ ]too[_ ](?:long|large)",
    r"input token count.*exceeds|`inputs` (?:tokens|must)|too many (?:input )?tokens\b(?! per|, please wait)",
    r"reduce the length of|string_above_max_length",
)
_TOO_LARGE_FOR_THE_RATE = _any_of("request too large")
_STATUS_BY_TYPE = {
    "invalid_request_error": 400,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
}
_MOST_WORDS = 600


def is_page(body: str) -> bool:
    return body.lstrip("\ufeff \t\r\n").startswith("<")


def from_error(status: int, headers: Mapping[str, str], body: str, document: object) -> ServerError:
    """`document` is the error as JSON, if it is JSON. It may have come with a 200."""
    parts = list(dict.fromkeys(_words(document)))
    if is_page(body):
        words = "a web page"
    else:
        words = " ".join(("; ".join(parts) or body or "no explanation").split())[:_MOST_WORDS]
    retry_after = _retry_after(headers)
    meant = status if status >= 300 else _inner_status(parts)
    return ServerError(_kind(meant, words, retry_after), words, status, retry_after, body)


def _kind(status: int | None, words: str, retry_after: float | None) -> Kind:
    if status and status >= 500:  # such an error can quote the story, so its words never stop a run
        if "context size has been exceeded" in words.lower():  # llama.cpp's slots share one context
            return "crowded"
        if status == 503 and "loading" in words.lower():
            return "loading"
        return "too_long" if _TOO_LONG.search(words) else "broken"
    if status == 401 or _BAD_KEY.search(words):
        return "key"
    if status == 402 or _NO_CREDIT.search(words):
        return "credit"
    if status == 429:
        if "exceeded your current quota" in words and retry_after is None and "retry" not in words.lower():
            return "credit"
        return "too_long" if _TOO_LARGE_FOR_THE_RATE.search(words) else "rate_limit"
    if _FILTERED.search(words):
        return "refused"
    if status == 413 or _TOO_LONG.search(words):
        return "too_long"
    if _NO_MODEL.search(words) or (status == 404 and "model" in words.lower()):
        return "model"
    if status == 403:
        return "key"
    if status in (*range(300, 400), 404, 405, 407, 410) or "unexpected endpoint" in words.lower():
        return "address"
    return "broken" if status in (None, 408, 409, 425) else "rejected"


def _words(node: object, depth: int = 0) -> Iterator[str]:
    """The server's own words. Fields that echo the request are left out: a story could say anything."""
    if isinstance(node, str | int) and node not in ("", "error"):
        yield str(node)
    elif isinstance(node, list) and depth < 6:
        for each in node[:8]:
            yield from _words(each, depth + 1)
    elif isinstance(node, dict) and depth < 6:
        for key in ("error", "message", "detail", "msg", "loc", "metadata", "raw", "param", "code", "type"):
            yield from _words(node.get(key), depth + 1)


def _inner_status(parts: list[str]) -> int | None:
    """Gateways that have already sent a 200 put the real status in the error."""
    for part in parts:
        if re.fullmatch("[45][0-9][0-9]", part):
            return int(part)
    return next((_STATUS_BY_TYPE[part] for part in parts if part in _STATUS_BY_TYPE), None)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        given = headers.get(name, "")
        try:
            seconds = float(given) * unit
        except ValueError:
            try:
                moment = parsedate_to_datetime(given)
            except (ValueError, OverflowError):
                continue
            seconds = (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
        if math.isfinite(seconds):
            return max(seconds, 0)
    return None
