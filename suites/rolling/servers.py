"""A tested model on a server, called through the chat client with exactly its preset's settings."""

from __future__ import annotations

from typing import Any

from ...datasets.records import Item
from ...judge.chat.client import ChatClient
from ...judge.chat.errors import Role, ServerError
from ...judge.chat.messages import ChatRequest
from ...judge.chat.retries import RetryConfig
from ...judge.chat.servers import CONTEXT_SETTINGS
from ...judge.config import JudgeConfig
from ...judge.interface import Monitor
from ..records import NOT_SENT
from .writers import NotRolled, Prompt

_STORED_FINISH_REASONS = {"context_full": "length", "refused": "content_filter"}  # OpenAI's names
_RAISE_THE_CONTEXT = (
    f"Raise the server's context ({CONTEXT_SETTINGS}), or cut the case with a variant such as 4k."
)
_ROLE = Role(
    "model",
    refused=("filtered the prompt", ""),
    if_too_long=_RAISE_THE_CONTEXT,
    if_rate_limited="Carry on later, or lower the concurrency.",
    if_rejected="A setting is never dropped to suit a server: change the preset.",
)


class ServerWriter:
    def __init__(self, name: str, config: JudgeConfig, monitor: Monitor, retry: RetryConfig | None) -> None:
        self._client = client = ChatClient(name, config, _ROLE, monitor=monitor, retry=retry)
        self.concurrency = client.concurrency
        self.server = client.endpoint.address if client.endpoint.is_local else name
        self.takes_text = client.endpoint.api.has_text_completions

    def request(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        return self._client.body(self._chat_request(draft, prompt))

    async def write(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        client, request = self._client, self._chat_request(draft, prompt)
        async with client.exchange() as exchange:
            result = await exchange.send(request)
        if isinstance(result, ServerError):
            raise NotRolled(client.explain(result))
        return {
            "output": result.text,
            "finish_reason": _STORED_FINISH_REASONS.get(result.finish_reason, result.finish_reason),
            "reasoning": result.reasoning or None,
            "served_as": result.model,
            "served_by": result.served_by,
        }

    async def aclose(self) -> None:
        await self._client.aclose()

    def _chat_request(self, draft: Item, prompt: Prompt) -> ChatRequest:
        if isinstance(prompt, str) and not self.takes_text:
            api = self._client.config.backend
            raise NotRolled(f"The {api}: model takes messages, and the `prompt` function returned text.")
        settings = {key: value for key, value in draft.settings.items() if key not in NOT_SENT}
        max_tokens, stop = settings.pop("max_tokens"), settings.pop("stop", ())
        schema = draft.schema_ if draft.settings.get("enforce_schema") else None
        return ChatRequest(prompt, max_tokens, settings, stop=stop, schema=schema, exact=True)
