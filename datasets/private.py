"""Keeps API keys, server addresses and emails out of the store. Story text is never altered."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from .digest import digest

_SECRET = re.compile(
    r"api.?(key|base|url|server|token)|passw(or)?d|authori[sz]ation|credential|bearer|cookie|proxy|e-?mail"
    r"|headers$|(base|custom|server|endpoint).?url|^endpoint$|(access|secret|private).?key|client.?secret"
    r"|^token$|(access|auth|refresh|session|hf|hub).?token$|(openai|anthropic|openrouter).?(key|token)"
    r"|(api|app|jwt|aws).?secret",
    re.IGNORECASE,
)
_EMAIL = re.compile(r"[^@\s]{1,64}@[\w-]{1,63}\.[\w.-]{1,200}")
# Secret under any field name: a provider's key, or a URL with a password or key in it.
_IN_A_VALUE = re.compile(
    r"\b(?:sk-|pk-|hf_|gsk_|xai-|AIza|ghp_|r8_|pst-|Bearer )(?=[\w-]{0,200}[0-9A-Z])[\w-]{20}"
    r"|://[^\s/:@]{1,200}:[^\s/@]{1,200}@|[?&](?:api[-_]?)?(?:key|token)="
)
_SHORT = 300  # characters; an email address in a longer text is part of the story


@lru_cache(maxsize=4096)
def is_private(key: str) -> bool:
    return bool(_SECRET.search(key[:200]))


def scrubbed(fields: dict[str, Any], dropped: set[str]) -> dict[str, Any]:
    """A copy without the private fields, at any depth. Their names are added to `dropped`."""

    def clean(value: Any) -> Any:
        if isinstance(value, dict):
            return scrubbed(value, dropped)
        return [clean(each) for each in value] if isinstance(value, list) else value

    private = {
        key
        for key, value in fields.items()
        if is_private(key) or any(map(_holds_secret, value if isinstance(value, list) else [value]))
    }
    dropped |= private
    return {key: clean(value) for key, value in fields.items() if key not in private}


def has_email(text: str) -> bool:
    return len(text) <= _SHORT and "@" in text and bool(_EMAIL.search(text))


def _holds_secret(value: Any) -> bool:
    return isinstance(value, str) and (has_email(value) or bool(_IN_A_VALUE.search(value)))


def rater_name(given: str) -> str:
    """Replaces an email address with a stable pseudonym."""
    found = _EMAIL.search(given[:500])
    return "rater-" + digest(found[0].lower().lstrip("<("), length=6) if found else given
