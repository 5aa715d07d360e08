"""The HTTP client under both SDKs, and what its errors mean."""

from __future__ import annotations

from types import ModuleType
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies

import httpx2

try:
    import aiohttp
except ImportError:  # it halves the CPU time of a call, and nothing else depends on it
    aiohttp = None

ERRORS = (httpx2.HTTPError, *([aiohttp.ClientError] if aiohttp else []))


def http_client(sdk: ModuleType, url: str) -> Any:
    """It follows no redirect, which would carry the key's header to wherever it points."""
    through_socks = any(proxy.lower().startswith("socks") for proxy in getproxies().values())
    suits = aiohttp and not through_socks and "@" not in urlsplit(url).netloc  # it takes no password there
    return (sdk.DefaultAioHttpClient if suits else sdk.DefaultAsyncHttpxClient)(follow_redirects=False)


def never_connected(error: BaseException) -> bool:
    """As against a connection that was dropped, which the SDKs' aiohttp adapter calls a `ConnectTimeout`."""
    if aiohttp and isinstance(cause := error.__cause__, aiohttp.ClientError):
        failed = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError)
        return isinstance(cause, failed)
    return isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError)
