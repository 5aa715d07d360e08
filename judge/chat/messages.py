"""What the chat client takes and returns, whichever API is behind it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from ...datasets.records import Usage

Messages = list[dict[str, str]]  # each has a `role` and a `content`
# `unknown` is any reason that is not known to leave a whole reply. The client turns it into an error.
FinishReason = Literal["stop", "length", "refused", "context_full", "unknown"]


@dataclass(frozen=True)
class ChatRequest:
    prompt: Messages | str  # text goes to the API's text completion route
    max_tokens: int
    settings: Mapping[str, Any] = field(default_factory=dict)  # further fields, such as `temperature`
    stop: Sequence[str] = ()
    schema: Mapping[str, Any] | None = None  # a JSON schema for the reply
    logprobs: bool = False
    # For a system message followed by a user's: how many characters of the user's to cache with it.
    cached_prefix: int = 0
    cached_context: int = 0  # the start of that prefix, which more requests share, and is cached too
    # A judge's request loses whatever the server rejects. A tested model's is exact: it fails instead.
    exact: bool = False

    @cached_property
    def text(self) -> str:
        prompt = self.prompt
        return prompt if isinstance(prompt, str) else "\n\n".join(each["content"] for each in prompt)

    @property
    def turns(self) -> int:
        """How many messages it has besides the system's."""
        return 1 if isinstance(self.prompt, str) else sum(each["role"] != "system" for each in self.prompt)

    @property
    def hello(self) -> Messages | str:
        """The shortest prompt of the same kind."""
        return "Hello" if isinstance(self.prompt, str) else [{"role": "user", "content": "Hello"}]

    def split_at_cache(self) -> tuple[str, list[str], str]:
        """The system message, the blocks of the user's message that end at a breakpoint, and the rest."""
        assert not isinstance(self.prompt, str)
        system, user = (each["content"] for each in self.prompt[:2])
        blocks = user[: self.cached_context], user[self.cached_context : self.cached_prefix]
        return system, [block for block in blocks if block], user[self.cached_prefix :]


@dataclass(frozen=True)
class Completion:
    text: str
    finish_reason: FinishReason
    model: str | None  # as the server reports it
    input_tokens: int  # including cached ones; 0 if the server does not say
    output_tokens: int
    cache_write_tokens: int = 0
    cached_tokens: int = 0
    reasoning: str = ""  # thinking that the server returned apart from the text
    logprobs: Sequence[object] = ()
    stop_reason: str = ""  # the server's own word for `finish_reason`
    served_by: str | None = None  # the provider that a gateway passed the request to
    system_fingerprint: str = ""

    @property
    def usage(self) -> Usage:
        return Usage(
            calls=1,
            input_tokens=self.input_tokens,
            output_tokens=self.output_tokens,
            cached_tokens=self.cached_tokens,
            cache_write_tokens=self.cache_write_tokens,
        )
