"""Keeps connection secrets and people's addresses out of the store. The story itself is never altered."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from .digest import digest

_SECRET = re.compile(
    r"api.?(key|base|url|server|token)|passw(or)?d|authori[sz]ation|credential|bearer|cookie|proxy|e-?mail"
    r"|headers$|(base|custom|server|endpoint).?url|^endpoint$|(access|secret|private).?key|client.?secret"
    r"|^token$|(access|auth|refresh|session|hf|hub).?token$|(openai|anthropic|openrouter).?key",
    re.IGNORECASE,
)
_EMAIL = re.compile(r"[^@\s]{1,64}@[\w-]{1,63}\.[\w.-]{1,200}")


@lru_cache(maxsize=4096)
def is_private(key: str) -> bool:
    return bool(_SECRET.search(key[:200]))


def scrubbed(fields: dict[str, Any], dropped: set[str]) -> dict[str, Any]:
    """Without the keys, at any depth, that name a secret or hold only an address. Adds them to `dropped`."""

    def clean(value: Any) -> Any:
        if isinstance(value, dict):
            return scrubbed(value, dropped)
        return [clean(each) for each in value] if isinstance(value, list) else value

    private = {
        key
        for key, value in fields.items()
        if is_private(key) or (isinstance(value, str) and _EMAIL.fullmatch(value))
    }
    dropped |= private
    return {key: clean(value) for key, value in fields.items() if key not in private}


def rater_name(given: str) -> str:
    """An email address becomes a name that is the same each time and does not show it."""
    found = _EMAIL.search(given[:500])
    return "rater-" + digest(found[0].lower().lstrip("<("), length=6) if found else given
