"""Anthropic's messages, which llama.cpp and some gateways speak too."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import anthropic
import httpx2

from ..config import JudgeConfig
from .caching import is_worth_marking
from .endpoint import Endpoint, Key
from .parameters import optional_fields
from .prompt import Prompt
from .provider import Completion, Ending, Provider, count, string, table, text_of, turns
from .transport import http_client

_ENDINGS: dict[str, Ending] = {
    "max_tokens": "length",
    "pause_turn": "length",
    "refusal": "refused",
    "model_context_window_exceeded": "context_full",
}
_READ = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


class AnthropicProvider(Provider):
    status_error = anthropic.APIStatusError
    connection_error = anthropic.APIConnectionError

    def __init__(self, config: JudgeConfig, endpoint: Endpoint, key: Key, timeout: float) -> None:
        super().__init__(config, endpoint, timeout)
        self.client = anthropic.AsyncAnthropic(
            api_key=None if key.bearer else key.value,
            auth_token=key.value if key.bearer else None,
            http_client=http_client(anthropic, endpoint.url),
            open_telemetry=False,
            **self.client_options,
        )
        self._create = self.client.messages.with_raw_response.create

    def body(self, prompt: Prompt, room: int, dropped: frozenset[str]) -> tuple[dict[str, Any], list[str]]:
        extra, features = optional_fields(self.config, dropped)
        first: object = prompt.shared + prompt.own
        if "cache_control" not in dropped and is_worth_marking(self.config, prompt):
            cached = {"type": "text", "text": prompt.shared, "cache_control": {"type": "ephemeral"}}
            first = [cached, {"type": "text", "text": prompt.own}]
            features.append("cache_control")
        if prompt.schema and "json_schema" not in dropped:
            form = {"format": {"type": "json_schema", "schema": prompt.schema}}
            extra["output_config"] = {**form, **table(extra.get("output_config"))}
            features.append("json_schema")
        body = {"model": self.config.model_name, "max_tokens": room, "system": prompt.system}
        return {**body, "messages": turns(prompt, first), **extra}, features

    async def post(self, body: dict[str, Any]) -> httpx2.Response:
        rest = dict(body)
        named = {name: rest.pop(name) for name in ("model", "max_tokens", "system", "messages")}
        return (await self._create(**named, extra_body=rest)).http_response

    def completion(self, document: Mapping[str, Any]) -> Completion | None:
        ending = _ENDINGS.get(string(document.get("stop_reason")), "done")
        if not isinstance(document.get("content"), list | str) and ending == "done":
            return None
        usage = table(document.get("usage"))
        return Completion(
            text=text_of(document.get("content")),
            ending=ending,
            model=string(document.get("model")) or None,
            input_tokens=sum(count(usage.get(name)) for name in _READ),
            output_tokens=count(usage.get("output_tokens")),
            cache_written=count(usage.get("cache_creation_input_tokens")),
            cache_read=count(usage.get("cache_read_input_tokens")),
        )
