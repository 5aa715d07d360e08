"""Classifies a server's errors, and explains them to the user.

Servers use status codes inconsistently, so the text of an error counts as much as its status.
"""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal

from .endpoint import Endpoint

ErrorKind = Literal[
    # No request can work until the user acts.
    "auth",
    "credit",
    "daily_quota",
    "model",
    "address",
    "no_batch",  # a batch could not be sent, run or read
    # The same request may work later.
    "unreachable",
    "loading",
    "rate_limit",
    "timeout",
    "failed",  # a 5xx, a dropped connection or an incomplete response
    "shared_context_full",  # llama.cpp's slots share one context, which other requests have filled
    "expired",  # its batch ran out of time
    # This request will not work as it is.
    "refused",
    "too_long",
    "rejected",
    "needs_room",  # `max_tokens` is too low, as for a thinking budget
    "ignored",  # the server would not apply one of the request's settings
    "unfinished",  # the reply is not known to be whole
    "cancelled",  # its batch was
    "not_an_api",
]


@dataclass(frozen=True)
class ServerError:
    kind: ErrorKind
    message: str  # the server's own, or ours if it sent none
    status: int | None = None
    retry_after: float | None = None
    body: str = ""

    def __str__(self) -> str:
        return f"HTTP {self.status}: {self.message}" if self.status else self.message


@dataclass(frozen=True)
class Role:
    """What a model is being called for, and the advice that depends on that."""

    noun: str  # "judge" or "model"
    refused: tuple[str, str]  # the cause and the remedy, when a content filter blocks the prompt
    if_too_long: str
    if_rate_limited: str
    if_rejected: str = ""
    if_failing: str = ""


def explain(error: ServerError, role: Role, model: str, endpoint: Endpoint) -> str:
    """The cause, and what the user can do about it."""
    match error.kind:
        case "auth":
            cause, remedy = "denied access", endpoint.key_advice(role.noun)
        case "credit":
            cause, remedy = "says that the account is out of credit", "Add credit, then run this again."
        case "daily_quota":
            cause, remedy = "says that the day's quota is used up", "Run this again tomorrow, or raise it."
        case "model":
            cause, remedy = f"has no model {model!r}", "Check the model's name."
        case "address" | "not_an_api":
            cause = f"did not answer as a {role.noun}'s API does"
            remedy = f"Check the address in {endpoint.setting}, which {endpoint.api.url_hint}."
        case "unreachable":
            cause, remedy = "cannot be reached", f"Start the server, or check {endpoint.setting}."
        case "rate_limit":
            cause, remedy = "kept to its rate limit", role.if_rate_limited
        case "timeout":
            cause, remedy = "was too slow", f"Raise the {role.noun}'s `timeout`, or lower the concurrency."
        case "refused":
            cause, remedy = role.refused
        case "too_long":
            cause, remedy = "cannot take a prompt this long", role.if_too_long
        case "shared_context_full":
            cause, remedy = "ran out of context", f"Lower the concurrency. {role.if_too_long}"
        case "rejected":
            cause, remedy = "rejected the request", role.if_rejected
        case "needs_room":
            cause, remedy = (
                "asks for more room for the reply",
                "Raise `max_tokens`, or lower the thinking budget.",
            )
        case "no_batch":
            cause, remedy = "did not carry out the batch", "Try again later, or grade without --batch."
        case "expired" | "cancelled":
            cause, remedy = "gave no result", role.if_failing
        case "ignored":
            return f"{endpoint.address} {error}"
        case "unfinished":
            cause, remedy = "gave no whole reply", ""
        case "failed" | "loading":
            cause, remedy = "kept failing", role.if_failing
    return f"{endpoint.address} {cause} ({error}). {remedy}".strip()


def provider_changed(title: str, before: Sequence[str], now: str) -> str:
    return (
        f"{title} is now served by {now}, after {', '.join(before)}. Providers run different builds of a"
        " model. To keep to one, set `provider.only` in the judge's `extra_body` or the preset's `extra`."
    )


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
_BAD_KEY = _any_of(
    r"(?:invalid|incorrect)[_ ](?:x-)?api[_ -]key|api key not valid|authentication_error",
    "pass a valid api key",
)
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
MAX_TOKENS = r"max_(?:completion_|output_|new_)?tokens"
_NEEDS_ROOM = _any_of(
    rf"{MAX_TOKENS}.{{0,40}}?(?:(?:must|should|needs? to)"
    r" (?:exceed|be (?:greater|larger|higher|more|at least|>))"
    r"|too (?:small|low)|below (?:the )?minimum)(?!.*(?:<|at most|less than))",
    rf"(?:higher|larger|increase|increasing|raise) (?:the |your )?\W?{MAX_TOKENS}",
    rf"budget.{{0,60}}?(?:less|lower|smaller) than (?:the )?\W?{MAX_TOKENS}",
)
# OpenRouter's 404 when the model exists, but none of its providers takes every field of the request.
NO_ROUTE = _any_of("no endpoints found that (?:can handle|support)")
# Google names each quota that was reached, and puts the wait in the error, not in a header.
_PER_DAY, _PER_MINUTE = re.compile(r"quotaId\W+\w*PerDay"), re.compile(r"quotaId\W+\w*PerMinute")
_STATED_WAIT = _any_of(r"(?:retryDelay\W+|(?:retry|try again) in )(\d{1,9}(?:\.\d+)?) ?s(?:ec|\b)")
_STATUS_BY_TYPE = {
    "invalid_request_error": 400,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
}
_MAX_MESSAGE_CHARACTERS = 600


def is_html(body: str) -> bool:
    return body.lstrip("\ufeff \t\r\n").startswith("<")


def classify(status: int, headers: Mapping[str, str], body: str, document: object) -> ServerError:
    """`document` is the parsed error, if it is JSON. It may have come with a 200."""
    parts = list(dict.fromkeys(_texts(document)))
    if is_html(body):
        message = "a web page"
    else:
        message = " ".join(("; ".join(parts) or body or "no explanation").split())[:_MAX_MESSAGE_CHARACTERS]
    retry_after = _retry_after(headers)
    real_status = status if status >= 300 else _inner_status(parts)
    kind = _kind(real_status, message, retry_after)
    if real_status == 429 and kind != "too_long":
        whole = body if document is None else json.dumps(document)
        if retry_after is None and (wait := _STATED_WAIT.search(whole)):
            retry_after = float(wait[1])
            kind = _kind(real_status, message, retry_after)
        kind = (
            "daily_quota" if _PER_DAY.search(whole) else "rate_limit" if _PER_MINUTE.search(whole) else kind
        )
    return ServerError(kind, message, status, retry_after, body)


def _kind(status: int | None, message: str, retry_after: float | None) -> ErrorKind:
    if status and status >= 500:  # it may quote the story, so its text never stops a run
        if "context size has been exceeded" in message.lower():
            return "shared_context_full"
        if status == 503 and "loading" in message.lower():
            return "loading"
        return "too_long" if _TOO_LONG.search(message) else "failed"
    if status == 401 or _BAD_KEY.search(message):
        return "auth"
    if status == 402 or _NO_CREDIT.search(message):
        return "credit"
    if status == 429:
        may_retry = retry_after is not None or "retry" in message.lower()
        if "exceeded your current quota" in message and not may_retry:
            return "credit"
        return "too_long" if _TOO_LARGE_FOR_THE_RATE.search(message) else "rate_limit"
    if _FILTERED.search(message):
        return "refused"
    if status == 413 or _TOO_LONG.search(message):
        return "too_long"
    if _NEEDS_ROOM.search(message):
        return "needs_room"
    if NO_ROUTE.search(message):
        return "rejected"
    if _NO_MODEL.search(message) or (status == 404 and "model" in message.lower()):
        return "model"
    if status == 403:
        return "auth"
    if status in (*range(300, 400), 404, 405, 407, 410) or "unexpected endpoint" in message.lower():
        return "address"
    return "failed" if status in (None, 408, 409, 425) else "rejected"


def _texts(node: object, depth: int = 0) -> Iterator[str]:
    """The texts in an error. Fields that echo the request are skipped, since a story could say anything."""
    if isinstance(node, str | int) and node not in ("", "error"):
        yield str(node)
    elif isinstance(node, list) and depth < 6:
        for each in node[:8]:
            yield from _texts(each, depth + 1)
    elif isinstance(node, dict) and depth < 6:
        for key in ("error", "message", "detail", "msg", "loc", "metadata", "raw", "param", "code", "type"):
            yield from _texts(node.get(key), depth + 1)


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
