"""Ollama's own API. Its imitation of OpenAI's cuts prompts, wraps text in a template and lacks samplers."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .documents import as_count, as_dict, as_str
from .messages import ChatRequest, Completion, FinishReason
from .openai_api import OpenAIProvider, logprobs_fields
from .parameters import OptionalFields
from .servers import OLLAMA_FIELDS

_FINISH_REASONS: dict[str, FinishReason] = {"stop": "stop", "length": "length"}


class OllamaProvider(OpenAIProvider):
    """OpenAI's SDK only carries the requests."""

    def body(self, request: ChatRequest, optional: OptionalFields) -> dict[str, Any]:
        options = optional.settings()
        fields = {name: options.pop(name) for name in OLLAMA_FIELDS if name in options}
        options |= as_dict(fields.pop("options", None))
        if "repetition_penalty" in options:
            options["repeat_penalty"] = options.pop("repetition_penalty")
        if effort := options.pop("reasoning_effort", None):
            fields["think"] = effort != "none" and effort
        if request.stop:
            options["stop"] = list(request.stop)
        if self.config.context_tokens:
            options.setdefault("num_ctx", self.config.context_tokens)
        if request.schema and optional.allows("json_schema"):
            fields.setdefault("format", request.schema)
        text = isinstance(request.prompt, str)
        return {
            "model": self.model,
            **({"prompt": request.prompt, "raw": True} if text else {"messages": request.prompt}),
            **fields,
            **logprobs_fields(request, optional),
            "options": options | {"num_predict": request.max_tokens},
            "stream": False,
            "truncate": False,
            "shift": False,  # or a long reply pushes the start of the prompt out
        }

    def route(self, body: Mapping[str, Any]) -> str:
        return "/api/chat" if "messages" in body else "/api/generate"

    def error_in(self, document: Mapping[str, Any]) -> object:
        return document.get("error") or (document.get("done") is False and "the model stopped with an error")

    def parse(self, document: Mapping[str, Any]) -> Completion | None:
        message, logprobs = as_dict(document.get("message")), document.get("logprobs")
        if not (message or "response" in document):
            return None
        stop_reason = as_str(document.get("done_reason"))
        return Completion(
            text=as_str(message.get("content")) or as_str(document.get("response")).removeprefix(" "),
            finish_reason=_FINISH_REASONS.get(stop_reason, "unknown"),
            model=as_str(document.get("model")) or None,
            input_tokens=as_count(document.get("prompt_eval_count")),
            output_tokens=as_count(document.get("eval_count")),
            reasoning=as_str(message.get("thinking") or document.get("thinking")),
            logprobs=logprobs if isinstance(logprobs, list) else (),
            stop_reason=stop_reason,
        )
