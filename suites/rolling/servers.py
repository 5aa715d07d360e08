"""A model under test behind an OpenAI-style or Anthropic endpoint."""

from __future__ import annotations

import asyncio
import re
from functools import partial
from typing import Any

from ...datasets.decoding import mend_surrogates
from ...datasets.records import Item
from ...judge.chat import tokens
from ...judge.chat.advice import advise
from ...judge.chat.connection import DEFAULT_TIMEOUT
from ...judge.chat.endpoint import Endpoint
from ...judge.chat.faults import ServerError
from ...judge.chat.health import RetryConfig, RetryState
from ...judge.chat.judge import HOSTED_CONCURRENCY, LOCAL_CONCURRENCY
from ...judge.chat.pace import RateLimiter
from ...judge.chat.provider import Completion, Provider
from ...judge.config import JudgeConfig
from ...judge.interface import JudgeUnavailable, Monitor
from ..records import NOT_SENT
from .providers import Written, provider_for
from .writers import NotRolled, Prompt

# llama.cpp and KoboldCpp have their own names for these, and ignore the usual ones in silence.
_ALSO_KNOWN_AS = {"repetition_penalty": ("repeat_penalty", "rep_pen"), "typical_p": ("typical",)}
_SPARE = ("repeat_penalty", "rep_pen", "typical", "json_schema")
_PING = 16  # tokens
_FINISH = {"done": "stop", "length": "length", "context_full": "length", "refused": "content_filter"}
_MORE_CONTEXT = "Raise the server's context, or cut the case with a variant such as 4k."
_REMEDIES = {
    "rejected": ("rejected the request", "A setting is never dropped to suit a server: change the preset."),
    "refused": ("filtered the prompt", ""),
    "too_long": ("cannot take a prompt this long", _MORE_CONTEXT),
    "crowded": ("ran out of context", f"Lower the concurrency. {_MORE_CONTEXT}"),
    "timeout": ("was too slow", "Raise the model's `timeout`, or lower the concurrency."),
    "rate_limit": ("kept to its rate limit", "Carry on later, or lower the concurrency."),
    "broken": ("kept failing", ""),
    "loading": ("kept failing", ""),
}


class ServerWriter:
    def __init__(self, name: str, config: JudgeConfig, monitor: Monitor, patience: RetryConfig) -> None:
        self._config = config
        self._endpoint = Endpoint(config)
        self._health = RetryState(name, self._advise, monitor, patience, role="Model")
        self._opening = asyncio.Lock()
        self._provider: Provider | None = None
        self._unknown: set[str] = set()  # spare spellings that this server rejects
        self._length = "max_completion_tokens" if self._endpoint.is_hosted else "max_tokens"
        self._probe: Prompt = "Hello"
        self.server = self._endpoint.address if self._endpoint.is_local else name
        usual = LOCAL_CONCURRENCY if self._endpoint.is_local else HOSTED_CONCURRENCY
        self.concurrency = config.concurrency or usual
        self._pace = RateLimiter(
            config, self.concurrency, patience, lambda news: monitor.notice(f"Model {name} {news}")
        )

    def request(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        fields = {key: value for key, value in draft.settings.items() if key not in NOT_SENT}
        schema = draft.schema_ if draft.settings.get("enforce_schema") else None
        return self._body(prompt, fields, schema)

    async def write(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        self._probe = "Hello" if isinstance(prompt, str) else [{"role": "user", "content": "Hello"}]
        sent = prompt if isinstance(prompt, str) else "\n".join(each["content"] for each in prompt)
        expected = tokens.likely(sent) + draft.settings["max_tokens"]
        async with self._health.guard():
            while True:
                body = self.request(draft, prompt)
                outcome = await self._health.call(partial(self._send, body, expected), self._ping)
                if not (isinstance(outcome, ServerError) and self._respell(outcome, body, draft)):
                    break
        if isinstance(outcome, ServerError):
            raise NotRolled(self._advise(outcome))
        if tokens.was_cut(sent, outcome.input_tokens, self._config.context_tokens):
            raise NotRolled(
                f"{self._endpoint.address} read only {outcome.input_tokens:,} tokens of a longer prompt."
                f" {_MORE_CONTEXT}"
            )
        reasoning = mend_surrogates(outcome.reasoning) if isinstance(outcome, Written) else ""
        return {
            "output": outcome.text,
            "finish_reason": _FINISH[outcome.ending],
            "reasoning": self._endpoint.redact(reasoning, shortest=8) or None,
            "served_as": outcome.model,
        }

    async def aclose(self) -> None:
        if self._provider is not None:
            await self._provider.aclose()

    def _body(self, prompt: Prompt, fields: dict[str, Any], schema: dict[str, Any] | None) -> dict[str, Any]:
        body = {"model": self._config.model_name, **fields}
        if self._config.backend == "anthropic":
            if isinstance(prompt, str):
                raise NotRolled(
                    "An anthropic: model takes messages, and the `prompt` function returned text."
                )
            if system := "\n\n".join(each["content"] for each in prompt if each["role"] == "system"):
                body["system"] = system
            if "stop" in body:
                body["stop_sequences"] = body.pop("stop")
            if schema:
                body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
            return body | {"messages": [each for each in prompt if each["role"] != "system"]}

        spare = {alias: body[key] for key in _ALSO_KNOWN_AS if key in body for alias in _ALSO_KNOWN_AS[key]}
        if schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": schema},
            }
            spare |= {"json_schema": schema} if isinstance(prompt, str) else {}
        if not self._endpoint.is_hosted:
            body = {key: value for key, value in spare.items() if key not in self._unknown} | body
        if isinstance(prompt, str):
            return body | {"prompt": prompt}
        body[self._length] = body.pop("max_tokens")
        return body | {"messages": prompt}

    def _respell(self, fault: ServerError, body: dict[str, Any], draft: Item) -> bool:
        """Whether the server objected only to a spelling, which it will not be sent again."""
        if fault.kind != "rejected":
            return False
        named = set(re.findall(r"\w+", fault.words))
        if "max_completion_tokens" in named and {"max_tokens", "messages"} <= set(body):
            self._length = "max_completion_tokens"
            return self._config.backend == "openai"
        spare = named.intersection(_SPARE, body) - set(draft.settings)
        self._unknown |= spare
        return bool(spare)

    async def _send(self, body: dict[str, Any], expected: int) -> Completion | ServerError:
        provider = await self._open()
        async with self._pace.turn(expected) as turn:
            turn.note(outcome := await provider.send(body))
        return outcome

    async def _ping(self) -> Completion | ServerError:
        return await self._send(self._body(self._probe, {"max_tokens": _PING}, None), _PING)

    async def _open(self) -> Provider:
        def start() -> Provider:
            key, config = self._endpoint.key(), self._config
            try:
                return provider_for(config.backend)(
                    config, self._endpoint, key, config.timeout or DEFAULT_TIMEOUT
                )
            except Exception as error:  # a proxy or certificate variable that the SDK rejects
                cause = self._endpoint.redact(f"{type(error).__name__}: {error}")
                raise JudgeUnavailable(f"its client could not start ({cause}).") from None

        async with self._opening:
            self._provider = self._provider or await asyncio.to_thread(start)
            return self._provider

    def _advise(self, fault: ServerError) -> str:
        if fault.kind not in _REMEDIES:
            return advise(fault, self._config, self._endpoint).replace("a judge", "a model")
        cause, remedy = _REMEDIES[fault.kind]
        return f"{self._endpoint.address} {cause} ({fault}). {remedy}".strip()
