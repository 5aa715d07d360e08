"""Chat completions, as OpenAI and most local servers speak them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import httpx2
from pydantic_core import to_json

from ...datasets.digest import digest
from ..config import JudgeConfig
from .caching import is_worth_marking
from .endpoint import Endpoint, Key
from .lazy_types import import_openai
from .likelihood import ALTERNATIVES
from .parameters import optional_fields
from .prompt import Prompt, bounded
from .provider import Completion, Ending, Provider, count, string, table, text_of, turns
from .transport import http_client

if TYPE_CHECKING:
    import openai
else:
    openai = import_openai()

_FILTERS = (
    "content_filter", "content_filtered", "refusal", "safety", "sensitive", "prohibited_content", "blocklist",
    "recitation", "guardrail_intervened",
)  # fmt: skip
_ENDINGS: dict[str, Ending] = {
    "length": "length",
    "max_tokens": "length",
    "model_length": "context_full",
    **dict.fromkeys(_FILTERS, "refused"),
}
# The server stopped the model, so whatever verdict the text holds may be a draft.
_BROKEN_OFF = ("error", "abort", "aborted", "cancelled", "insufficient_system_resource", "network_error")


class OpenAIProvider(Provider):
    status_error = openai.APIStatusError
    connection_error = openai.APIConnectionError

    def __init__(self, config: JudgeConfig, endpoint: Endpoint, key: Key, timeout: float) -> None:
        super().__init__(config, endpoint, timeout)
        http = http_client(openai, endpoint.url)
        self.client = openai.AsyncOpenAI(api_key=key.value, http_client=http, **self.client_options)
        # What the SDK would otherwise work out again for every call.
        self._address = str(self.client.base_url).removesuffix("/") + "/chat/completions"
        self._options = {
            "security": {"bearer_auth": True},  # as `create` has it: never an admin key
            "headers": {},
            "max_retries": 0,
            "timeout": self.client.timeout,
        }

    def body(self, prompt: Prompt, room: int, dropped: frozenset[str]) -> tuple[dict[str, Any], list[str]]:
        extra, features = optional_fields(self.config, dropped)
        body: dict[str, Any] = {"model": self.config.model_name}
        if "system" in dropped:
            body["messages"] = turns(prompt, f"{prompt.system}\n\n{prompt.shared}{prompt.own}")
        else:
            system = {"role": "system", "content": prompt.system}
            body["messages"] = [system, *turns(prompt, prompt.shared + prompt.own)]
            features.append("system")
            # Other servers match any prefix unasked, and some reject content that comes in parts.
            if self.endpoint.is_hosted and is_worth_marking(self.config, prompt):
                features += _mark_for_caching(body, prompt, dropped)

        # Local servers that do not know the newer name ignore it in silence.
        names = ["max_tokens", "max_completion_tokens"][:: -1 if self.endpoint.is_hosted else 1]
        if length := next((name for name in names if name not in dropped), None):
            body[length] = room
            features.append(length)

        if prompt.schema and "response_format" not in extra:
            if "json_schema" not in dropped:
                schema = bounded(prompt.schema) if self.endpoint.is_local else prompt.schema
                form = {"name": "grade", "strict": True, "schema": schema}
                body["response_format"] = {"type": "json_schema", "json_schema": form}
                features.append("json_schema")
            elif "json_object" not in dropped:
                body["response_format"] = {"type": "json_object"}
                features.append("json_object")
        if prompt.schema and self.config.logprobs and not {"logprobs", "top_logprobs"} & {*extra, *dropped}:
            body |= {"logprobs": True, "top_logprobs": ALTERNATIVES}
            features.append("logprobs")
        return body | extra, features

    async def post(self, body: dict[str, Any]) -> httpx2.Response:
        # `create` spends a fifth of a call's CPU time walking its parameters' types, to change nothing.
        return await self.client.post(
            self._address, content=to_json(body), cast_to=httpx2.Response, options=self._options
        )

    def error_in(self, document: Mapping[str, Any]) -> object:
        choice = _first_choice(document)
        gave_up = _finish_reason(choice) in _BROKEN_OFF and "the model stopped with an error"
        flat = document.get("object") == "error" and dict(document)
        return document.get("error") or choice.get("error") or gave_up or flat

    def completion(self, document: Mapping[str, Any]) -> Completion | None:
        choice = _first_choice(document)
        message, usage = table(choice.get("message")), table(document.get("usage"))
        refusal = string(message.get("refusal"))
        ending = "refused" if refusal else _ENDINGS.get(_finish_reason(choice), "done")
        if not message and ending == "done":
            return None
        logprobs = table(choice.get("logprobs")).get("content")
        read = table(usage.get("prompt_tokens_details"))
        return Completion(
            text=refusal or text_of(message.get("content")),
            ending=ending,
            model=string(document.get("model")) or None,
            input_tokens=count(usage.get("prompt_tokens")),
            output_tokens=count(usage.get("completion_tokens")),
            cache_written=count(read.get("cache_write_tokens")),
            cache_read=count(read.get("cached_tokens")),
            logprobs=logprobs if isinstance(logprobs, list) else (),
        )


def _mark_for_caching(body: dict[str, Any], prompt: Prompt, dropped: frozenset[str]) -> list[str]:
    """Older models reject the breakpoint, and find the shared prefix themselves."""
    features = [name for name in ("prompt_cache_key", "prompt_cache_breakpoint") if name not in dropped]
    if "prompt_cache_key" in features:
        body["prompt_cache_key"] = digest(prompt.system, prompt.shared, length=16)
    if "prompt_cache_breakpoint" in features:
        shared = {"type": "text", "text": prompt.shared, "prompt_cache_breakpoint": {"mode": "explicit"}}
        body["messages"][1]["content"] = [shared, {"type": "text", "text": prompt.own}]
        body["prompt_cache_options"] = {"mode": "explicit"}  # or the graded text is written there too
    return features


def _finish_reason(choice: Mapping[str, Any]) -> str:
    """Some servers add a detail, as in `content_filter: OTHER`."""
    return string(choice.get("finish_reason")).partition(":")[0].lower()


def _first_choice(document: Mapping[str, Any]) -> Mapping[str, Any]:
    choices = document.get("choices")
    return table(choices[0]) if isinstance(choices, list) and choices else {}
