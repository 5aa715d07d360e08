"""Content hashes. Stored ids and versions depend on these, so the encoding must never change."""

from __future__ import annotations

import hashlib
import json

_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def digest(*parts: object, length: int = 32) -> str:
    """A hex digest of JSON values that does not depend on the order of their keys."""
    return hashlib.sha256(_ENCODER.encode(parts).encode("ascii")).hexdigest()[:length]
