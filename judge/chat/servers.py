"""What is known about particular servers: how each tells its context size, and which settings it ignores.

A server is known by its name in `apis.py`. Behind `openai:` it is recognised by its address or its answers.
"""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from .documents import as_count, as_dict, as_dicts, as_str
from .messages import ChatRequest

Get = Callable[[str], Awaitable[Mapping[str, Any]]]  # the JSON at a path from the server's root, or {}

CONTEXT_SETTINGS = (
    "Ollama: `context_tokens` with ollama:MODEL, or OLLAMA_CONTEXT_LENGTH; llama.cpp: -c;"
    " KoboldCpp: --contextsize; LM Studio: Context Length; vLLM: --max-model-len"
)

# At these values a sampler is off, so a server that lacks it writes the same.
_OFF = {
    "typical_p": (1,),
    "min_p": (0,),
    "frequency_penalty": (0,),
    "top_k": (0, -1),
    "repetition_penalty": (1,),
}
_OLLAMA_OFF = {name: _OFF[name] for name in ("typical_p", "min_p")}  # it turns the others on by itself
_OLLAMA_TAKES = ("temperature", "top_p", "seed", "frequency_penalty", "presence_penalty", "reasoning_effort")
OLLAMA_FIELDS = ("think", "keep_alive", "format", "options", "logprobs", "top_logprobs")
_OLLAMA_OPTIONS = (
    "top_k", "min_p", "repetition_penalty", "repeat_penalty", "repeat_last_n", "stop",
    "num_ctx", "num_keep", "num_batch", "num_gpu", "main_gpu", "num_thread", "use_mmap",
)  # fmt: skip
_OLLAMA_REFUSES_FROM = (0, 12, 6)  # older versions ignore `truncate: false`


async def _always(get: Get) -> bool:
    return True


async def _never(get: Get) -> bool:
    return False


@dataclass(frozen=True)
class Server:
    title: str = ""  # empty for a server that has not been recognised
    context_size: Callable[[Get, str], Awaitable[int]] | None = (
        None  # of the named model; 0 if it is not told
    )
    refuses_long_prompts: Callable[[Get], Awaitable[bool]] = _never
    owner: str | None = None  # what it gives as `owned_by` in OpenAI's list of models
    reserves_reply: bool = False  # all of `max_tokens` is set aside in the context, whatever is written
    ignores: tuple[str, ...] = ()
    takes: tuple[str, ...] | None = None  # in place of `ignores`: it ignores everything else
    off: Mapping[str, tuple[float, ...]] = field(default_factory=lambda: _OFF)
    wraps_text: bool = False  # it puts its own chat template around a text prompt
    remedy: str = "Take that out of the preset, or use another server."

    def unapplied(self, request: ChatRequest) -> str | None:
        """What the server would silently leave out of the request, after its name."""
        if self.wraps_text and isinstance(request.prompt, str):
            return f"{self.title}, which would put its own template around the instruct format's."
        settings = self.without_idle_settings(request).settings
        names = ", ".join(f"`{name}`" for name in settings if self._ignores(name))
        return f"{self.title}, which ignores {names}." if names else None

    def without_idle_settings(self, request: ChatRequest) -> ChatRequest:
        """Leaves out samplers that the server lacks and that are off, since it may reject their names."""
        given = request.settings
        idle = [name for name in given if self._ignores(name) and given[name] in self.off.get(name, ())]
        kept = {name: value for name, value in given.items() if name not in idle}
        return replace(request, settings=kept) if idle else request

    def _ignores(self, name: str) -> bool:
        return name in self.ignores or (self.takes is not None and name not in self.takes)


def _entry(entries: object, key: str, *names: str) -> Mapping[str, Any]:
    return next((each for each in as_dicts(entries) if as_str(each.get(key)).lower() in names), {})


async def _ollama_size(get: Get, model: str) -> int:
    loaded = _entry((await get("/api/ps")).get("models"), "name", model.lower(), f"{model.lower()}:latest")
    return as_count(loaded.get("context_length"))


async def _ollama_refuses(get: Get) -> bool:
    version = re.findall(r"\d{1,9}", as_str((await get("/api/version")).get("version")))
    return tuple(map(int, version[:3])) >= _OLLAMA_REFUSES_FROM


async def _koboldcpp_size(get: Get, model: str) -> int:
    return as_count((await get("/api/extra/true_max_context_length")).get("value"))


async def _llamacpp_size(get: Get, model: str) -> int:
    """That of one slot. A router, which serves several models, has it only in its list of them."""
    slot = as_dict((await get("/props")).get("default_generation_settings"))
    if size := as_count(slot.get("n_ctx")):
        return size
    listed = _entry((await get("/v1/models")).get("data"), "id", model.lower())
    return as_count(as_dict(listed.get("meta")).get("n_ctx"))


async def _lmstudio_size(get: Get, model: str) -> int:
    listed = _entry((await get("/api/v0/models")).get("data"), "id", model.lower())
    return as_count(listed.get("loaded_context_length"))


async def _vllm_size(get: Get, model: str) -> int:
    return as_count(_entry((await get("/v1/models")).get("data"), "id", model.lower()).get("max_model_len"))


SERVERS = {
    "ollama": Server(
        "Ollama",
        _ollama_size,
        _ollama_refuses,
        takes=(*_OLLAMA_TAKES, *OLLAMA_FIELDS, *_OLLAMA_OPTIONS),
        off=_OLLAMA_OFF,
    ),
    "koboldcpp": Server(
        "KoboldCpp", _koboldcpp_size, owner="koboldcpp", reserves_reply=True, ignores=("frequency_penalty",)
    ),
    "llamacpp": Server("llama.cpp", _llamacpp_size, _always, owner="llamacpp"),
    "lmstudio": Server("LM Studio", _lmstudio_size, owner="organization_owner", ignores=("typical_p",)),
    "vllm": Server("vLLM", _vllm_size, _always, owner="vllm", reserves_reply=True, ignores=("typical_p",)),
    "openrouter": Server("OpenRouter", None, _always, ignores=("typical_p",)),
    "gemini": Server("Gemini", None, _always, ignores=("top_k", "min_p", "typical_p", "repetition_penalty")),
}

OLLAMA_FINGERPRINT = "fp_ollama"
OLLAMA_AS_OPENAI = Server(
    "Ollama's imitation of OpenAI's API",
    _ollama_size,
    takes=(*_OLLAMA_TAKES, "reasoning", "response_format", "logprobs", "top_logprobs", "stop"),
    off=_OLLAMA_OFF,
    wraps_text=True,
    remedy="Name the model as ollama:MODEL, which uses Ollama's own API.",
)


async def recognise(get: Get) -> Server | None:
    owners = {as_str(each.get("owned_by")) for each in as_dicts((await get("/v1/models")).get("data"))}
    return next((server for server in SERVERS.values() if server.owner in owners), None)
