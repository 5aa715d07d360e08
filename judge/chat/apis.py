"""The APIs that a chat judge can speak. To add one, write its `Provider` in this folder and list it here."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Api:
    provider: str  # as module:Class, since importing an SDK takes seconds
    hosted: str  # its maker's address
    address_variable: str
    key_variables: tuple[str, ...]
    address_hint: str
    most_temperature: float = 2
    has_logprobs: bool = False


# By what stands before the colon in `--judge openai:MODEL`.
APIS = {
    "openai": Api(
        provider="openai_api:OpenAIProvider",
        hosted="https://api.openai.com/v1",
        address_variable="OPENAI_BASE_URL",
        key_variables=("OPENAI_API_KEY",),
        address_hint="usually ends in /v1",
        has_logprobs=True,
    ),
    "anthropic": Api(
        provider="anthropic_api:AnthropicProvider",
        hosted="https://api.anthropic.com",
        address_variable="ANTHROPIC_BASE_URL",
        key_variables=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        address_hint="usually has no /v1 at its end",
        most_temperature=1,
    ),
}
