"""Anthropic's Messages API, which llama.cpp and some gateways also serve."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .documents import as_count, as_dict, as_str, text_of, thinking_of
from .endpoint import Key
from .messages import ChatRequest, Completion, FinishReason
from .parameters import OptionalFields
from .provider import Provider

_FINISH_REASONS: dict[str, FinishReason] = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "length",
    "refusal": "refused",
    "model_context_window_exceeded": "context_full",
}
_INPUT_COUNTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


class AnthropicProvider(Provider):
    sdk_name = "anthropic"

    def body(self, request: ChatRequest, optional: OptionalFields) -> dict[str, Any]:
        assert not isinstance(request.prompt, str)
        body = {"model": self.model, **optional.settings(), "max_tokens": request.max_tokens}
        if system := "\n\n".join(each["content"] for each in request.prompt if each["role"] == "system"):
            body["system"] = system
        if request.stop:
            body["stop_sequences"] = list(request.stop)
        if request.schema and optional.allows("json_schema"):
            form = {"format": {"type": "json_schema", "schema": request.schema}}
            body["output_config"] = {**form, **as_dict(body.get("output_config"))}
        messages: list[dict[str, Any]] = [each for each in request.prompt if each["role"] != "system"]
        if request.cached_prefix and optional.allows("cache_control"):
            _, shared, rest = request.split_at_cache()
            cached = (
                {"type": "text", "text": each, "cache_control": {"type": "ephemeral"}} for each in shared
            )
            messages[0] = {"role": "user", "content": [*cached, {"type": "text", "text": rest}]}
        return body | {"messages": messages}

    def connect(self, key: Key) -> Any:
        kind = "auth_token" if key.variable == "ANTHROPIC_AUTH_TOKEN" else "api_key"
        auth = {"authorization": f"Bearer {key.value}"} if kind == "auth_token" else {"x-api-key": key.value}
        return self.sdk.AsyncAnthropic(**{kind: key.value}, open_telemetry=False, **self.sdk_options(auth))

    def route(self, body: Mapping[str, Any]) -> str:
        return "/v1/messages"

    def parse(self, document: Mapping[str, Any]) -> Completion | None:
        stop_reason = as_str(document.get("stop_reason", "end_turn"))
        finish_reason = _FINISH_REASONS.get(stop_reason, "unknown")
        content, usage = document.get("content"), as_dict(document.get("usage"))
        if not isinstance(content, list | str) and finish_reason == "stop":
            return None
        return Completion(
            text=text_of(content),
            finish_reason=finish_reason,
            model=as_str(document.get("model")) or None,
            input_tokens=sum(as_count(usage.get(name)) for name in _INPUT_COUNTS),
            output_tokens=as_count(usage.get("output_tokens")),
            cache_write_tokens=as_count(usage.get("cache_creation_input_tokens")),
            cached_tokens=as_count(usage.get("cache_read_input_tokens")),
            reasoning=thinking_of(content),
            stop_reason=stop_reason,
            served_by=as_str(document.get("provider")) or None,
        )
