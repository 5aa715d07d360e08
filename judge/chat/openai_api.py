"""OpenAI's chat and text completions, which most local servers also serve."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from ...datasets.digest import digest
from .documents import as_count, as_dict, as_dicts, as_str, text_of, thinking_of
from .endpoint import Key
from .messages import ChatRequest, Completion, FinishReason
from .parameters import OptionalFields
from .provider import Provider

_TOP_LOGPROBS = 5
_COMPRESSION = "context-compression"
# llama.cpp and KoboldCpp have their own names for these samplers, and silently ignore the usual ones.
_ALIASES = {"repetition_penalty": ("repeat_penalty", "rep_pen"), "typical_p": ("typical",)}
_FILTERS = (
    "content_filter", "content_filtered", "refusal", "safety", "sensitive", "prohibited_content", "blocklist",
    "recitation", "guardrail_intervened",
)  # fmt: skip
_WHOLE = ("stop", "eos", "eos_token", "end", "end_turn", "stop_sequence", "complete", "completed")
_FINISH_REASONS: dict[str, FinishReason] = {
    **dict.fromkeys(_WHOLE, "stop"),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens"), "length"),
    **dict.fromkeys(("model_length", "model_context_window_exceeded"), "context_full"),
    **dict.fromkeys(_FILTERS, "refused"),
}
# The server interrupted the model, so any verdict in the text may be only a draft.
_ABORTED = ("error", "abort", "aborted", "cancelled", "insufficient_system_resource", "network_error")


class OpenAIProvider(Provider):
    sdk_name = "openai"
    account_headers = ("OpenAI-Organization", "OpenAI-Project")
    post_options: ClassVar = {"security": {"bearer_auth": True}}  # so that an admin key is never sent

    def body(self, request: ChatRequest, optional: OptionalFields) -> dict[str, Any]:
        body = {**self._aliases(request, optional), "model": self.model, **optional.settings()}
        if request.stop:
            body["stop"] = list(request.stop)
        if form := _response_format(request, optional):
            body["response_format"] = form
        body |= logprobs_fields(request, optional)
        if self.endpoint.server == "openrouter":
            body |= _openrouter_fields(request)
        if isinstance(request.prompt, str):
            return body | {"max_tokens": request.max_tokens, "prompt": request.prompt}
        if name := self._max_tokens_field(request, optional):
            body[name] = request.max_tokens

        first, *later = body["messages"] = list(request.prompt)
        if first["role"] == "system" and not optional.allows("system"):
            joined = f"{first['content']}\n\n{later[0]['content']}"
            body["messages"] = [{"role": "user", "content": joined}, *later[1:]]
        # Other servers find a shared prefix by themselves, and some reject content that comes in blocks.
        elif request.cached_prefix and self._at_openai:
            _mark_for_caching(body, request, optional)
        return body

    def connect(self, key: Key) -> Any:
        options = self.sdk_options({"authorization": f"Bearer {key.value}"})
        return self.sdk.AsyncOpenAI(api_key=key.value, **options)

    def route(self, body: Mapping[str, Any]) -> str:
        return "/chat/completions" if "messages" in body else "/completions"

    def error_in(self, document: Mapping[str, Any]) -> object:
        choice = _first_choice(document)
        aborted = _stop_reason(choice) in _ABORTED and "the model stopped with an error"
        top_level = document.get("object") == "error" and dict(document)
        return document.get("error") or choice.get("error") or aborted or top_level

    def parse(self, document: Mapping[str, Any]) -> Completion | None:
        choice = _first_choice(document)
        message, usage = as_dict(choice.get("message")), as_dict(document.get("usage"))
        if "message" not in choice and isinstance(choice.get("text"), str):  # a text completion
            message = {"content": choice["text"].removeprefix(" ")}
        refusal, stop_reason = as_str(message.get("refusal")), _stop_reason(choice)
        finish_reason = "refused" if refusal else _FINISH_REASONS.get(stop_reason, "unknown")
        if not message and finish_reason in ("stop", "unknown"):
            return None
        reasoning = as_str(message.get("reasoning_content")) or as_str(message.get("reasoning"))
        logprobs = as_dict(choice.get("logprobs")).get("content")
        details = as_dict(usage.get("prompt_tokens_details"))
        read = as_count(usage.get("prompt_tokens"))
        # Gemini and xAI bill for thinking, but count it only in the total.
        rest = as_count(usage.get("total_tokens")) - read if read else 0
        return Completion(
            text=refusal or text_of(message.get("content")),
            finish_reason=finish_reason,
            model=as_str(document.get("model")) or None,
            input_tokens=read,
            output_tokens=max(as_count(usage.get("completion_tokens")), rest),
            cache_write_tokens=as_count(details.get("cache_write_tokens")),
            cached_tokens=as_count(details.get("cached_tokens")),
            reasoning=reasoning or thinking_of(message.get("content")),
            logprobs=logprobs if isinstance(logprobs, list) else (),
            stop_reason=stop_reason,
            served_by=as_str(document.get("provider")) or None,
            system_fingerprint=as_str(document.get("system_fingerprint")),
        )

    @property
    def _at_openai(self) -> bool:
        return self.endpoint.is_hosted and self.endpoint.api.has_openai_fields

    def _aliases(self, request: ChatRequest, optional: OptionalFields) -> dict[str, Any]:
        """An exact request's settings again, under local servers' names, so that none is ignored."""
        if not request.exact or self.endpoint.is_hosted or self.endpoint.server in ("openrouter", "gemini"):
            return {}
        given = request.settings
        aliases = {alias: given[name] for name in _ALIASES if name in given for alias in _ALIASES[name]}
        if request.schema and isinstance(request.prompt, str):
            aliases["json_schema"] = request.schema
        return {
            alias: value
            for alias, value in aliases.items()
            if alias not in given and optional.allows_spelling(f"alias {alias}", rf"\b{alias}\b")
        }

    def _max_tokens_field(self, request: ChatRequest, optional: OptionalFields) -> str | None:
        """Local servers get the older name first, since those that lack the newer one silently ignore it."""
        old, new = "max_tokens", "max_completion_tokens"
        if request.exact:  # so it changes name only if the server asks for the newer one
            return old if not self._at_openai and optional.allows_spelling(old, new) else new
        return next(filter(optional.allows, (new, old) if self._at_openai else (old, new)), None)


def logprobs_fields(request: ChatRequest, optional: OptionalFields) -> dict[str, Any]:
    wanted = request.logprobs and {"logprobs", "top_logprobs"}.isdisjoint(request.settings)
    return {"logprobs": True, "top_logprobs": _TOP_LOGPROBS} if wanted and optional.allows("logprobs") else {}


def _openrouter_fields(request: ChatRequest) -> dict[str, Any]:
    """By default it may drop the middle of a prompt, or use a provider that ignores a sampler."""
    plugins = [each for each in as_dicts(request.settings.get("plugins")) if each.get("id") != _COMPRESSION]
    fields: dict[str, Any] = {"plugins": [*plugins, {"id": _COMPRESSION, "enabled": False}], "transforms": []}
    if request.exact:
        fields["provider"] = {"require_parameters": True, **as_dict(request.settings.get("provider"))}
    return fields


def _response_format(request: ChatRequest, optional: OptionalFields) -> dict[str, Any] | None:
    if not request.schema:
        return None
    if request.exact:  # strict mode would refuse many of the schemas that users write
        return {"type": "json_schema", "json_schema": {"name": "reply", "schema": request.schema}}
    if "response_format" in request.settings:
        return None
    if optional.allows("json_schema"):
        strict = {"name": "grade", "strict": True, "schema": request.schema}
        return {"type": "json_schema", "json_schema": strict}
    return {"type": "json_object"} if optional.allows("json_object") else None


def _mark_for_caching(body: dict[str, Any], request: ChatRequest, optional: OptionalFields) -> None:
    """Older models reject the breakpoint, and find the shared prefix by themselves."""
    system, shared, rest = request.split_at_cache()
    if optional.allows("prompt_cache_key"):
        body.setdefault("prompt_cache_key", digest(system, shared[0], length=16))
    if optional.allows("prompt_cache_breakpoint"):
        cached = (
            {"type": "text", "text": each, "prompt_cache_breakpoint": {"mode": "explicit"}} for each in shared
        )
        body["messages"][1] = {"role": "user", "content": [*cached, {"type": "text", "text": rest}]}
        body.setdefault("prompt_cache_options", {"mode": "explicit"})  # or the rest is cached too, at a cost


def _stop_reason(choice: Mapping[str, Any]) -> str:
    """Some servers add a detail, as in `content_filter: OTHER`, and the simplest have no such field."""
    given, native = (
        as_str(choice.get(name, "stop")).partition(":")[0].lower()
        for name in ("finish_reason", "native_finish_reason")
    )
    # OpenRouter may report as `stop` what its provider had another word for.
    hidden = _FINISH_REASONS.get(native, "stop") != "stop" or native in (
        *_ABORTED,
        "schema_enforcement_failed",
    )
    return native if given == "stop" and hidden else given


def _first_choice(document: Mapping[str, Any]) -> Mapping[str, Any]:
    choices = document.get("choices")
    return as_dict(choices[0]) if isinstance(choices, list) and choices else {}
