"""The base class for an API's request format, and one HTTP call through its SDK."""

from __future__ import annotations

import asyncio
import json
import os
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Mapping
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
from ..config import JudgeConfig
from .documents import as_dict, parsed
from .endpoint import Endpoint, Key
from .errors import ServerError, classify, is_html
from .messages import ChatRequest, Completion
from .parameters import OptionalFields

_DEFAULT_TIMEOUT = 300
_CONNECT_TIMEOUT = 10
_LOOKUP_TIMEOUT = 5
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

    def __init__(self, config: JudgeConfig, endpoint: Endpoint) -> None:
        self.config = config
        self.model = config.model_name
        self.endpoint = endpoint
        self.timeout = config.timeout or _DEFAULT_TIMEOUT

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
        response = await self.response_to(self.post(sdk_client, self.route(body), body), self.timeout)
        if isinstance(response, ServerError):
            return response
        return self.result(response.status_code, response.headers, text_in(response))

    async def look_up(self, sdk_client: Any, path: str) -> Mapping[str, Any]:
        """The JSON object at a path from the server's root. It is empty if the server gives none."""
        url = self.endpoint.url.removesuffix("/").removesuffix("/v1") + path
        response = await self.response_to(self.get(sdk_client, url), _LOOKUP_TIMEOUT)
        if isinstance(response, ServerError) or not response.is_success:
            return {}
        return as_dict(parsed(text_in(response)))

    async def response_to(
        self, call: Awaitable[httpx2.Response], seconds: float
    ) -> httpx2.Response | ServerError:
        """The response, whatever its status, or why there is none."""
        try:
            async with asyncio.timeout(seconds):  # for the whole call: a server can trickle for ever
                return await call
        except self.sdk.APIStatusError as error:
            return error.response
        except TimeoutError:
            return ServerError("timeout", f"no reply within the `timeout` of {seconds:g} s")
        except (self.sdk.APIConnectionError, *_HTTP_ERRORS) as error:
            cause = error if isinstance(error, _HTTP_ERRORS) else error.__cause__ or error
            detail = self.endpoint.redact(str(cause)) or type(cause).__name__
            if _never_connected(cause):
                return ServerError("unreachable", f"no connection ({detail})")
            return ServerError("failed", f"the connection was dropped ({detail})")

    async def get(self, sdk_client: Any, url: str, query: Mapping[str, Any] | None = None) -> httpx2.Response:
        options = {"params": query or {}, **self.post_options}
        return await sdk_client.get(url, cast_to=httpx2.Response, options=options)

    async def post(self, sdk_client: Any, route: str, body: Mapping[str, Any]) -> httpx2.Response:
        # The SDKs' `create` methods spend a fifth of a call's CPU time checking types. The URL and the
        # options are given in full, since they would otherwise be worked out again for every call.
        url = self.endpoint.url.removesuffix("/") + route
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

    def result(self, status: int, headers: Mapping[str, str], text: str) -> Completion | ServerError:
        """What a response amounts to."""
        document = parsed(text)
        ok = 200 <= status < 300 and isinstance(document, dict) and not self.error_in(document)
        if ok and (completion := self.parse(as_dict(document))):
            return replace(
                completion,
                text=self._cleaned(completion.text),
                reasoning=completion.reasoning and self._cleaned(completion.reasoning),
                model=completion.model and mend_surrogates(completion.model)[:200],
                served_by=completion.served_by and mend_surrogates(completion.served_by)[:200],
            )
        return self.error(status, headers, text)

    def error(self, status: int, headers: Mapping[str, str], text: str) -> ServerError:
        """What went wrong, for a response that is not what was asked for."""
        document, success = parsed(text), 200 <= status < 300
        # JSON can escape any character of a key, so escapes are undone before the key is redacted.
        text = text if document is None else json.dumps(document, ensure_ascii=False)
        text = self.endpoint.redact(mend_surrogates(text))
        body = text[:_MAX_ERROR_CHARACTERS]
        if not success or self.error_in(as_dict(document)):
            document = parsed(text)
            error = self.error_in(document) if isinstance(document, dict) and success else None
            return classify(status, headers, body, error or document)
        if document is None and text.lstrip()[:1] in ("{", ""):
            return ServerError("failed", "a reply that was cut off", status, body=body)
        what = "a web page" if is_html(text) else "something other than a model's reply"
        return ServerError("not_an_api", what, status, body=body)

    def _cleaned(self, text: str) -> str:
        return self.endpoint.redact(mend_surrogates(text), shortest=_SHORTEST_REAL_KEY)


def text_in(response: httpx2.Response) -> str:
    return response.content.decode("utf-8-sig", "replace")


def _never_connected(error: BaseException) -> bool:
    """The SDKs' aiohttp adapter reports a dropped connection as a `ConnectTimeout`, so its cause decides."""
    if isinstance(cause := error.__cause__, aiohttp.ClientError):
        failed = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError)
        return isinstance(cause, failed)
    return isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError)
