"""The judges' providers, taught to keep a model's reasoning and to complete plain text."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import httpx2

from ...judge.chat.endpoint import Endpoint, Key
from ...judge.chat.provider import Completion, Provider, string, table
from ...judge.config import JudgeConfig


@dataclass(frozen=True)
class Written(Completion):
    reasoning: str = ""


Maker = Callable[[JudgeConfig, Endpoint, Key, float], Provider]


def provider_for(backend: str) -> Maker:
    """Imports the one SDK that is needed, which takes seconds."""
    return {"openai": _openai, "anthropic": _anthropic}[backend]()


def _openai() -> Maker:
    from ...judge.chat.openai_api import OpenAIProvider

    class Rolling(OpenAIProvider):
        async def post(self, body: dict[str, Any]) -> httpx2.Response:
            if "prompt" not in body:
                return await super().post(body)
            # The SDK's own method warns that OpenAI has retired this route. Local servers have not.
            options: Any = {"security": {"bearer_auth": True}}  # never an admin key
            return await self.client.post("/completions", body=body, cast_to=httpx2.Response, options=options)

        def completion(self, document: Mapping[str, Any]) -> Completion | None:
            choices = document.get("choices")
            choice = table(choices[0]) if isinstance(choices, list) and choices else {}
            if "message" not in choice and isinstance(choice.get("text"), str):
                choice = {**choice, "message": {"content": choice["text"].removeprefix(" ")}}
            message = table(choice.get("message"))
            reasoning = string(message.get("reasoning_content")) or string(message.get("reasoning"))
            plain = super().completion({**document, "choices": [choice]})
            return plain and Written(**vars(plain), reasoning=reasoning or _thinking(message.get("content")))

    return Rolling


def _anthropic() -> Maker:
    from ...judge.chat.anthropic_api import AnthropicProvider

    class Rolling(AnthropicProvider):
        async def post(self, body: dict[str, Any]) -> httpx2.Response:
            rest = dict(body)
            named = {name: rest.pop(name) for name in ("model", "max_tokens", "messages")}
            create = self.client.messages.with_raw_response.create
            return (await create(**named, extra_body=rest)).http_response

        def completion(self, document: Mapping[str, Any]) -> Completion | None:
            plain = super().completion(document)
            return plain and Written(**vars(plain), reasoning=_thinking(document.get("content")))

    return Rolling


def _thinking(content: object) -> str:
    blocks = map(table, content) if isinstance(content, list) else ()
    return "".join(string(block.get("thinking")) for block in blocks)
