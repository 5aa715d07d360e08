"""The base class for an API's request format, and one HTTP call through its SDK."""

from __future__ import annotations

import asyncio
import json
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar
from urllib.parse import urlsplit
from urllib.request import getproxies

import aiohttp
import httpx2
from pydantic_core import to_json

from ...datasets.decoding import mend_surrogates
from .endpoint import Endpoint, Key
from .errors import ServerError, classify, is_html
from .messages import ChatRequest, Completion
from .parameters import OptionalFields

_CONNECT_TIMEOUT = 10
_MAX_ERROR_CHARACTERS = 2000
# A shorter key, such as "ollama", is a placeholder, and may be a word that the model really wrote.
_SHORTEST_REAL_KEY = 8
_HTTP_ERRORS = (httpx2.HTTPError, aiohttp.ClientError)


class Provider(ABC):
    """A subclass writes four methods: `body`, `route`, `connect` and `parse`.

    Responses are parsed here and not by the SDK, whose classes accept web pages, `{}` and broken JSON.
    """

    sdk_name: ClassVar[str]
    account_headers: ClassVar[tuple[str, ...]] = ()  # that the SDK fills in from the environment
    post_options: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, model: str, endpoint: Endpoint, timeout: float) -> None:
        self.model = model
        self.endpoint = endpoint
        self.timeout = timeout

    @abstractmethod
    def body(self, request: ChatRequest, optional: OptionalFields) -> dict[str, Any]:
        """The request as this API's JSON. It must not load the SDK."""

    @abstractmethod
    def connect(self, key: Key) -> Any:
        """A new async client of the SDK."""

    @abstractmethod
    def route(self, body: Mapping[str, Any]) -> str:
        """The path to post to, after the base URL."""

    @abstractmethod
    def parse(self, document: Mapping[str, Any]) -> Completion | None:
        """None if the JSON is not a reply in this API's format."""

    def error_in(self, document: Mapping[str, Any]) -> object:
        """The error that a response holds, which gateways send even with a 200."""
        return document.get("error")

    @cached_property
    def sdk(self) -> ModuleType:
        return import_module(self.sdk_name)

    def sdk_options(self, auth: Mapping[str, str]) -> dict[str, Any]:
        """`auth` is the header that carries the key, by its name in lower case."""
        http = self.sdk.DefaultAioHttpClient if self._suits_aiohttp() else self.sdk.DefaultAsyncHttpxClient
        return {
            "base_url": self.endpoint.url,
            "default_query": self.endpoint.query,
            "default_headers": self._without_ambient_headers(auth),
            "max_retries": 0,
            "timeout": httpx2.Timeout(None, connect=_CONNECT_TIMEOUT),
            "http_client": http(follow_redirects=False),  # a redirect would carry the key with it
        }

    async def send(self, sdk_client: Any, body: dict[str, Any]) -> Completion | ServerError:
        try:
            async with asyncio.timeout(self.timeout):  # for the whole call: a server can trickle for ever
                response = await self._post(sdk_client, body)
        except self.sdk.APIStatusError as error:
            response = error.response
        except TimeoutError:
            return ServerError("timeout", f"no reply within the `timeout` of {self.timeout:g} s")
        except (self.sdk.APIConnectionError, *_HTTP_ERRORS) as error:
            cause = error if isinstance(error, _HTTP_ERRORS) else error.__cause__ or error
            detail = self.endpoint.redact(str(cause)) or type(cause).__name__
            if _never_connected(cause):
                return ServerError("unreachable", f"no connection ({detail})")
            return ServerError("failed", f"the connection was dropped ({detail})")
        return self._result(response)

    async def _post(self, sdk_client: Any, body: dict[str, Any]) -> httpx2.Response:
        # The SDKs' `create` methods spend a fifth of a call's CPU time checking types. The URL and the
        # options are given in full, since they would otherwise be worked out again for every call.
        url = self.endpoint.url.removesuffix("/") + self.route(body)
        options = {"headers": {}, "max_retries": 0, "timeout": sdk_client.timeout, **self.post_options}
        return await sdk_client.post(url, content=to_json(body), cast_to=httpx2.Response, options=options)

    def _without_ambient_headers(self, auth: Mapping[str, str]) -> dict[str, Any]:
        """The SDK adds its vendor's headers from the environment. No other server may get them."""
        vendor = self.sdk_name.upper()
        if self.endpoint.is_default and self.endpoint.api.url_variable == f"{vendor}_BASE_URL":
            return {}
        lines = os.environ.get(f"{vendor}_CUSTOM_HEADERS", "").splitlines()
        names = [*self.account_headers, *(line.partition(":")[0].strip() for line in lines if ":" in line)]
        # The key is given again, since an SDK drops its own when any such header is omitted.
        return {name: auth.get(name.lower(), self.sdk.omit) for name in [*names, *auth]}

    def _suits_aiohttp(self) -> bool:
        """aiohttp halves a call's CPU time, but supports neither SOCKS nor a password in the address."""
        socks = any(proxy.lower().startswith("socks") for proxy in getproxies().values())
        return not socks and "@" not in urlsplit(self.endpoint.url).netloc

    def _result(self, response: httpx2.Response) -> Completion | ServerError:
        text = response.content.decode("utf-8-sig", "replace")
        document = _json(text)
        error = self.error_in(document) if isinstance(document, dict) else None
        ok = response.is_success and not error
        if ok and isinstance(document, dict) and (completion := self.parse(document)):
            return replace(
                completion,
                text=self._cleaned(completion.text),
                reasoning=completion.reasoning and self._cleaned(completion.reasoning),
                model=completion.model and mend_surrogates(completion.model)[:200],
            )

        # JSON can escape any character of a key, so escapes are undone before the key is redacted.
        text = text if document is None else json.dumps(document, ensure_ascii=False)
        text = self.endpoint.redact(mend_surrogates(text))
        body = text[:_MAX_ERROR_CHARACTERS]
        if not ok:
            document = _json(text)
            error = self.error_in(document) if isinstance(document, dict) and response.is_success else None
            return classify(response.status_code, response.headers, body, error or document)
        if document is None and text.lstrip()[:1] in ("{", ""):
            return ServerError("failed", "a reply that was cut off", response.status_code, body=body)
        what = "a web page" if is_html(text) else "something other than a model's reply"
        return ServerError("not_an_api", what, response.status_code, body=body)

    def _cleaned(self, text: str) -> str:
        return self.endpoint.redact(mend_surrogates(text), shortest=_SHORTEST_REAL_KEY)


def _never_connected(error: BaseException) -> bool:
    """The SDKs' aiohttp adapter reports a dropped connection as a `ConnectTimeout`, so its cause decides."""
    if isinstance(cause := error.__cause__, aiohttp.ClientError):
        failed = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError)
        return isinstance(cause, failed)
    return isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError)


def _json(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


# Servers put nulls and wrong types anywhere in a response. These turn them into empty values.


def as_dict(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def as_str(value: object) -> str:
    return value if isinstance(value, str) else ""


def as_count(value: object) -> int:
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**31 else 0


def text_of(content: object) -> str:
    """A message's content is a string, or a list of blocks of which only the text ones are the reply."""
    if not isinstance(content, list):
        return as_str(content)
    blocks = map(as_dict, content)
    return "".join(as_str(block.get("text")) for block in blocks if block.get("type", "text") == "text")


def thinking_of(content: object) -> str:
    blocks = map(as_dict, content) if isinstance(content, list) else ()
    return "".join(as_str(block.get("thinking")) for block in blocks)
