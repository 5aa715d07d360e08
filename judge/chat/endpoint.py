"""Where a chat judge is, and the key for it. Only this file and the SDK client ever hold a secret."""

from __future__ import annotations

import ipaddress
import os
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from ..config import JudgeConfig, address_mistake
from ..interface import JudgeUnavailable
from .apis import APIS

_SECRET_PARAMETER = re.compile("key|token|secret|sig|auth|pass|code", re.IGNORECASE)
_NO_KEY = "no-key"  # the SDKs insist on one, and local servers ignore it


@dataclass(frozen=True)
class Key:
    value: str = field(repr=False)
    bearer: bool = False  # Anthropic's other kind


class Endpoint:
    def __init__(self, config: JudgeConfig) -> None:
        self.api = api = APIS[config.backend]
        usual = os.environ.get(api.address_variable, "").strip() or api.hosted
        url = config.base_url or usual
        self.setting = "`base_url`" if config.base_url else api.address_variable
        self._mistake = address_mistake(url)
        parts = urlsplit("" if self._mistake else url)
        query = parse_qsl(parts.query)
        public = [(name, value) for name, value in query if not _SECRET_PARAMETER.search(name)]

        self.url = parts._replace(query="", fragment="").geturl()
        self.query = dict(query)
        self.address = f"{_origin(url)}{parts.path.rstrip('/')}{'?' * bool(public)}{urlencode(public)}"
        self.is_hosted = _origin(url) == _origin(api.hosted)
        self.is_local = _is_local(parts.hostname or "")

        self._named = config.api_key_env
        if self._named:
            self._variables = [self._named]
        elif self.is_hosted or _origin(url) == _origin(usual):
            self._variables = list(api.key_variables)
        else:  # the key to one service is not handed to another
            self._variables = []
        self._secrets = {
            parts.password or "",
            unquote(parts.password or ""),
            *(value for name, value in query if (name, value) not in public),
        }

    def key(self) -> Key:
        """Raises if there is no point in calling."""
        if self._mistake:
            raise JudgeUnavailable(f"{self.setting} {self._mistake}.")
        for variable in self._variables:
            if value := os.environ.get(variable, "").strip():
                if not (value.isascii() and value.isprintable()):
                    raise JudgeUnavailable(f"{variable} holds a character that no key has. Copy it again.")
                self._secrets.add(value)
                return Key(value, bearer=variable == "ANTHROPIC_AUTH_TOKEN")
        if self._named:  # not repeated, in case it is a key after all
            raise JudgeUnavailable("the environment variable that `api_key_env` names is not set.")
        if self.is_hosted:
            raise JudgeUnavailable(
                f"{self.address} needs a key. Set {self._variables[0]}, or for a server of your own,"
                f" {self.setting}."
            )
        return Key(_NO_KEY)

    def key_advice(self) -> str:
        if not self._variables:
            return "No key was sent: a judge with its own `base_url` names its key with `api_key_env`."
        return f"Check the key in {' or '.join(self._variables)}."

    def redact(self, text: str, *, shortest: int = 4) -> str:
        for secret in sorted(self._secrets, key=len, reverse=True):
            if len(secret) >= shortest:
                text = text.replace(secret, "[key]")
        return text


def _origin(url: str) -> str:
    if address_mistake(url):
        return ""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}"


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith((".local", ".internal"))
