"""The APIs that can be named before the colon, as in `openai:MODEL`.

An entry here works at once for judges, the reflector, the probe and tested models. An API with a request
format of its own also needs a `Provider` subclass in this folder, and `servers.py` has a server's quirks.
"""

from __future__ import annotations

from dataclasses import dataclass, replace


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
    batches: str | None = None  # its batch API, as module:Class
    is_self_hosted: bool = False  # a program that the user runs, which needs no key unless it was given one


def _self_hosted(default_url: str, url_variable: str, key_variable: str) -> Api:
    return Api(
        provider="openai_api:OpenAIProvider",
        default_url=default_url,
        url_variable=url_variable,
        key_variables=(key_variable,),
        url_hint=f"is usually {default_url}",
        has_logprobs=True,
        has_text_completions=True,
        has_schema_bounds=True,
        is_self_hosted=True,
    )


APIS = {
    "openai": Api(
        provider="openai_api:OpenAIProvider",
        default_url="https://api.openai.com/v1",
        url_variable="OPENAI_BASE_URL",
        key_variables=("OPENAI_API_KEY",),
        url_hint="usually ends in /v1",
        has_logprobs=True,
        has_openai_fields=True,
        batches="batch_apis:OpenAIBatches",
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
        batches="batch_apis:AnthropicBatches",
    ),
    "ollama": replace(
        _self_hosted("http://localhost:11434", "OLLAMA_HOST", "OLLAMA_API_KEY"),
        provider="ollama_api:OllamaProvider",
    ),
    "koboldcpp": _self_hosted("http://localhost:5001/v1", "KOBOLDCPP_BASE_URL", "KOBOLDCPP_API_KEY"),
    "llamacpp": _self_hosted("http://localhost:8080/v1", "LLAMACPP_BASE_URL", "LLAMA_API_KEY"),
    "lmstudio": _self_hosted("http://localhost:1234/v1", "LMSTUDIO_BASE_URL", "LM_API_TOKEN"),
    "vllm": _self_hosted("http://localhost:8000/v1", "VLLM_BASE_URL", "VLLM_API_KEY"),
    "openrouter": Api(
        provider="openai_api:OpenAIProvider",
        default_url="https://openrouter.ai/api/v1",
        url_variable="OPENROUTER_BASE_URL",
        key_variables=("OPENROUTER_API_KEY",),
        url_hint="usually ends in /api/v1",
        has_logprobs=True,
    ),
    "gemini": Api(
        provider="openai_api:OpenAIProvider",
        default_url="https://generativelanguage.googleapis.com/v1beta/openai",
        url_variable="GEMINI_BASE_URL",
        key_variables=("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        url_hint="usually ends in /v1beta/openai",
    ),
}

_FIRST, _SECOND, *_OTHERS = APIS
# For help and error messages.
ANY_CHAT_FORM = f"{_FIRST}:MODEL or {_SECOND}:MODEL (likewise {', '.join(f'{name}:' for name in _OTHERS)})"
