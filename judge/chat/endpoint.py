"""A chat server's address and key. Only this file and the SDK's client ever hold a secret."""

from __future__ import annotations

import ipaddress
import os
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from ..config import JudgeConfig, url_error
from ..interface import JudgeUnavailable
from .apis import APIS, Api

_SECRET_PARAMETER = re.compile("key|token|secret|sig|auth|pass|code", re.IGNORECASE)
_NO_KEY = "no-key"  # the SDKs insist on one, and local servers ignore it


@dataclass(frozen=True)
class Key:
    value: str = field(repr=False)
    variable: str | None = None  # the environment variable that it came from


class Endpoint:
    def __init__(self, config: JudgeConfig) -> None:
        self.api = api = APIS[config.backend]
        default = os.environ.get(api.url_variable, "").strip() or api.default_url
        url = config.base_url or default
        if api.is_self_hosted:
            default, url = _completed(default, api), _completed(url, api)
        self.setting = "`base_url`" if config.base_url else api.url_variable
        self._url_error = url_error(url)
        parts = urlsplit("" if self._url_error else url)
        query = parse_qsl(parts.query)
        public = [(name, value) for name, value in query if not _SECRET_PARAMETER.search(name)]

        self.url = parts._replace(query="", fragment="").geturl()
        self.query = dict(query)
        # Without secrets: it is shown to the user, and is part of the grader version.
        self.address = f"{_origin(url)}{parts.path.rstrip('/')}{'?' * bool(public)}{urlencode(public)}"
        self.is_hosted = not api.is_self_hosted and _origin(url) == _origin(api.default_url)
        self.is_default = self.is_hosted or _origin(url) == _origin(default)  # or the environment's choice
        self.is_local = _is_local(parts.hostname or "")
        hosts = {_origin(each.default_url): name for name, each in APIS.items() if not each.is_self_hosted}
        self.server = hosts.get(_origin(url), config.backend)  # its name in `APIS`, even behind `openai:`

        self._api_key_env = config.api_key_env
        if self._api_key_env:
            self._variables = [self._api_key_env]
        elif self.is_default:
            self._variables = list(api.key_variables)
        else:  # one service's key is never sent to another
            self._variables = []
        self._secrets = {
            parts.password or "",
            unquote(parts.password or ""),
            *(value for name, value in query if (name, value) not in public),
        }

    def key(self) -> Key:
        """Raises `JudgeUnavailable` if the address is malformed, or a key that is needed is missing."""
        if self._url_error:
            raise JudgeUnavailable(f"{self.setting} {self._url_error}.")
        for variable in self._variables:
            if value := os.environ.get(variable, "").strip():
                if not (value.isascii() and value.isprintable()):
                    raise JudgeUnavailable(f"{variable} holds a character that no key has. Copy it again.")
                self._secrets.add(value)
                return Key(value, variable)
        if self._api_key_env:  # the name is not shown, in case the user wrote the key itself there
            raise JudgeUnavailable("the environment variable that `api_key_env` names is not set.")
        if self.is_hosted:
            raise JudgeUnavailable(
                f"{self.address} needs a key. Set {self._variables[0]}, or for a server of your own,"
                f" {self.setting}."
            )
        return Key(_NO_KEY)

    def key_advice(self, noun: str) -> str:
        if not self._variables:
            return f"No key was sent: a {noun} with its own `base_url` names its key with `api_key_env`."
        return f"Check the key in {' or '.join(self._variables)}."

    def redact(self, text: str, *, shortest: int = 4) -> str:
        for secret in sorted(self._secrets, key=len, reverse=True):
            if len(secret) >= shortest:
                text = text.replace(secret, "[key]")
        return text


def _completed(given: str, api: Api) -> str:
    """Takes an address as these servers print it or OLLAMA_HOST has it: `0.0.0.0`, `box:5001`, no `/v1`."""
    usual, bare = urlsplit(api.default_url), "://" not in given
    url = f"http://{'localhost' * given.startswith(':')}{given}" if bare else given
    if url_error(url):
        return given
    parts = urlsplit(url)
    host = re.sub(r"^(0\.0\.0\.0|\[::\])(?=:|$)", "localhost", parts.netloc)
    port = f":{usual.port}" if bare and parts.port is None else ""
    path = parts.path.rstrip("/").removesuffix("/v1").removesuffix("/api") + usual.path
    return parts._replace(netloc=host + port, path=path).geturl()


def _origin(url: str) -> str:
    if url_error(url):
        return ""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}"


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith((".local", ".internal"))
