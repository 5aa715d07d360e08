"""The APIs that can be named before the colon, as in `openai:MODEL`.

An entry here works at once for judges, the reflector, the probe and tested models. An API with a request
format of its own also needs a `Provider` subclass in this folder.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Api:
    provider: str  # as module:Class, so that it is imported only when it is used
    default_url: str
    url_variable: str  # the environment variable that replaces `default_url`
    key_variables: tuple[str, ...]
    url_hint: str  # finishes the sentence "Check the address, which ..."
    max_temperature: float = 2
    has_logprobs: bool = False  # it can return token probabilities, so they are asked for
    has_openai_fields: bool = False  # `default_url` takes OpenAI's cache fields and `max_completion_tokens`
    has_text_completions: bool = False  # it takes a prompt as one text, which instruct formats need
    has_schema_bounds: bool = False  # its local servers accept `maxItems` and `minLength` in a schema


APIS = {
    "openai": Api(
        provider="openai_api:OpenAIProvider",
        default_url="https://api.openai.com/v1",
        url_variable="OPENAI_BASE_URL",
        key_variables=("OPENAI_API_KEY",),
        url_hint="usually ends in /v1",
        has_logprobs=True,
        has_openai_fields=True,
        has_text_completions=True,
        has_schema_bounds=True,
    ),
    "anthropic": Api(
        provider="anthropic_api:AnthropicProvider",
        default_url="https://api.anthropic.com",
        url_variable="ANTHROPIC_BASE_URL",
        key_variables=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        url_hint="usually has no /v1 at its end",
        max_temperature=1,
    ),
}

CHAT_FORMS = tuple(f"{name}:MODEL" for name in APIS)
ANY_CHAT_FORM = ", ".join(CHAT_FORMS[:-1]) + f" or {CHAT_FORMS[-1]}"  # for help and error messages
