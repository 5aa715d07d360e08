"""OpenAI's batches: a file of requests and a file of results, joined by `custom_id`."""

from __future__ import annotations

from typing import Any

from ...errors import Fault, InputError
from ...records import CALL
from ..base import Format, ParsedFile, listed
from ..source import Source, as_list, as_object, as_text
from ..state import ImportState
from ..tavern.preset import settings_of
from .conversations import commands_in
from .turns import as_messages, parse_turns, replies_in


def _read_requests(source: Source, state: ImportState) -> ParsedFile:
    requests = state.shared.setdefault("openai_batch", {})
    records = source.objects()
    for place, record in records:
        name, body = as_text(record.get("custom_id")), as_object(record.get("body"))
        if requests.setdefault(name, (place, body))[1] != body:
            message = f"is also the id of another request ({requests[name][0]}); import one batch at a time"
            raise InputError(Fault(message, place, name[:100], "custom_id"))
    return ParsedFile({"requests": len(records)})


def _read_results(source: Source, state: ImportState) -> ParsedFile:
    requests: dict[str, tuple[str, dict[str, Any]]] = state.shared.get("openai_batch", {})
    found, failed, alone = ParsedFile(), list[str](), list[str]()
    for place, record in source.objects():
        found.count("results")
        name, response = as_text(record.get("custom_id")), as_object(record.get("response"))
        replies = replies_in(response.get("body"))
        if record.get("error") or response.get("status_code", 200) not in (200, "200"):
            failed.append(name)
            continue
        if replies is None:
            raise InputError(
                Fault("should hold the `choices` of a chat completion", place, name[:100], "response.body")
            )
        asked_at, asked = requests.get(name, (place, {}))
        alone += [] if asked else [name]
        prompt = [{"role": "user", "content": asked["prompt"]}] if "prompt" in asked else []
        messages = as_messages(parse_turns(as_list(asked.get("messages")) or prompt, asked_at))
        for roll, reply in enumerate(replies, 1):
            fields = {
                "id": (name if len(replies) == 1 else f"{name}-{roll}") or None,
                "case": None if asked else name or None,
                "roll": roll,
                "model": as_text(asked.get("model")) or None,
                "messages": messages,
                "settings": settings_of(asked),
                "commands": commands_in(asked.get("tools")) if reply.name == CALL else [],
            }
            found.add([(place, fields | reply.as_output())])
    found.no_reply(source, failed)
    if alone:
        found.warnings.append(
            f"{source.place}: {listed(alone)} came without the request, and so without context. Import the"
            " batch's input file together with this one"
        )
    return found


def _has(source: Source, *keys: str) -> bool:
    return bool(source.first) and all("custom_id" in each and set(keys) & set(each) for each in source.first)


REQUESTS = Format(
    "openai_batch_requests",
    "OpenAI batch requests",
    lambda source: _has(source, "body") and not _has(source, "response"),
    _read_requests,
    companion=True,
)
FORMAT = Format(
    "openai_batch",
    "OpenAI batch results",
    lambda source: (
        _has(source, "response", "error")
        and all(isinstance(each.get("response") or {}, dict) for each in source.first)
    ),
    _read_results,
)
