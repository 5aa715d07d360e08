"""Content hashes. Stored ids and versions rest on these, so the encoding must never change."""

from __future__ import annotations

import hashlib
import json


def digest(*parts: object, length: int = 32) -> str:
    """A hex digest of JSON values that does not depend on the order of their keys."""
    text = json.dumps(parts, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode("ascii")).hexdigest()[:length]
