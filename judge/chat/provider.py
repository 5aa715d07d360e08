"""What the two APIs have in common: one call, and what came of it."""

from __future__ import annotations

import asyncio
import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import httpx2

from ...datasets.decoding import mend_surrogates
from ...datasets.records import Usage
from ..config import JudgeConfig
from . import transport
from .endpoint import Endpoint
from .faults import ServerError, from_error, is_page
from .prompt import Prompt

if TYPE_CHECKING:
    import anthropic
    import openai

Ending = Literal["done", "length", "refused", "context_full"]

_CONNECT_TIMEOUT = 10
_MOST_KEPT_OF_AN_ERROR = 2000
# A shorter key, such as "ollama", is a placeholder and may be a word that the judge has to quote.
_SHORTEST_REAL_KEY = 8


@dataclass(frozen=True)
class Completion:
    text: str
    ending: Ending
    model: str | None
    input_tokens: int  # cached ones included; 0 if the server does not say
    output_tokens: int
    cache_written: int = 0  # those of the input that cost extra
    cache_read: int = 0  # those of the input that cost less
    logprobs: Sequence[object] = ()

    @property
    def usage(self) -> Usage:
        return Usage(
            calls=1,
            input_tokens=self.input_tokens,
            output_tokens=self.output_tokens,
            cached_tokens=self.cache_read,
            cache_write_tokens=self.cache_written,
        )


class Provider(ABC):
    """Takes the SDK's response unparsed: its classes let pages, `{}` and broken JSON through."""

    status_error: ClassVar[type[openai.APIStatusError | anthropic.APIStatusError]]
    connection_error: ClassVar[type[Exception]]
    client: Any

    def __init__(self, config: JudgeConfig, endpoint: Endpoint, timeout: float) -> None:
        self.config = config
        self.endpoint = endpoint
        self.timeout = timeout
        self.client_options: dict[str, Any] = {
            "base_url": endpoint.url,
            "default_query": endpoint.query,
            "max_retries": 0,
            "timeout": httpx2.Timeout(None, connect=_CONNECT_TIMEOUT),
        }

    @abstractmethod
    def body(self, prompt: Prompt, room: int, dropped: frozenset[str]) -> tuple[dict[str, Any], list[str]]:
        """The request without the `dropped` features, and the features in it that could be dropped."""

    @abstractmethod
    async def post(self, body: dict[str, Any]) -> httpx2.Response: ...

    @abstractmethod
    def completion(self, document: Mapping[str, Any]) -> Completion | None:
        """None if the document is not this API's."""

    def error_in(self, document: Mapping[str, Any]) -> object:
        return document.get("error")

    async def send(self, body: dict[str, Any]) -> Completion | ServerError:
        try:
            async with asyncio.timeout(self.timeout):  # for the whole call: a server can trickle for ever
                response = await self.post(body)
        except self.status_error as error:
            response = error.response
        except TimeoutError:
            return ServerError("timeout", f"no reply within the `timeout` of {self.timeout:g} s")
        except (self.connection_error, *transport.ERRORS) as error:
            cause = error if isinstance(error, transport.ERRORS) else error.__cause__ or error
            detail = self.endpoint.redact(str(cause)) or type(cause).__name__
            if transport.never_connected(cause):
                return ServerError("unreachable", f"no connection ({detail})")
            return ServerError("broken", f"the connection was dropped ({detail})")
        return self._read(response)

    async def aclose(self) -> None:
        await self.client.close()

    def _read(self, response: httpx2.Response) -> Completion | ServerError:
        text = response.content.decode("utf-8-sig", "replace")
        document = _json(text)
        error = self.error_in(document) if isinstance(document, dict) else None
        ok = response.is_success and not error
        if ok and isinstance(document, dict) and (completion := self.completion(document)):
            model = completion.model and mend_surrogates(completion.model)[:200]
            reply = self.endpoint.redact(mend_surrogates(completion.text), shortest=_SHORTEST_REAL_KEY)
            return replace(completion, text=reply, model=model)

        # JSON can escape any character of a key, so it is written out plainly before it is redacted.
        text = text if document is None else json.dumps(document, ensure_ascii=False)
        text = self.endpoint.redact(mend_surrogates(text))
        kept = text[:_MOST_KEPT_OF_AN_ERROR]
        if not ok:
            document = _json(text)
            error = self.error_in(document) if isinstance(document, dict) and response.is_success else None
            return from_error(response.status_code, response.headers, kept, error or document)
        if document is None and text.lstrip()[:1] in ("{", ""):
            return ServerError("broken", "a reply that was cut off", response.status_code, body=kept)
        what = "a web page" if is_page(text) else "something other than a model's reply"
        return ServerError("not_an_api", what, response.status_code, body=kept)


def _json(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


def turns(prompt: Prompt, first: object) -> list[dict[str, Any]]:
    later = ({"role": role, "content": text} for role, text in prompt.later)
    return [{"role": "user", "content": first}, *later]


def table(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def string(value: object) -> str:
    return value if isinstance(value, str) else ""


def count(value: object) -> int:
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**31 else 0


def text_of(content: object) -> str:
    """Content is a string or a list of blocks, of which thinking is no part of the reply."""
    if not isinstance(content, list):
        return string(content)
    blocks = map(table, content)
    return "".join(string(block.get("text")) for block in blocks if block.get("type", "text") == "text")
