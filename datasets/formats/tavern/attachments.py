"""Files that were attached to a chat's messages. SillyTavern keeps their text in `user/files`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from ..source import as_list, as_object, as_text

# The text may be anything, so only its path tells what it is. api/static/upload.js has the same rule.
_PATH = re.compile(r"(?:^|/)(?:user/files/[^/]+|[0-9]{13}_[0-9]+)\.txt$", re.IGNORECASE)


@dataclass(frozen=True)
class Attachment:
    name: str  # as the user knew it
    file: str  # as it is saved in `user/files`
    text: str  # older chats hold it themselves


def is_attachment(parts: Sequence[str]) -> bool:
    return bool(_PATH.search("/".join(parts)))


def attachments_in(extra: dict[str, Any]) -> list[Attachment]:
    """Newer releases of SillyTavern allow several to a message."""
    found: list[Attachment] = []
    for each in filter(None, map(as_object, as_list(extra.get("files")) or [extra.get("file")])):
        file = unquote(as_text(each.get("url"))).replace("\\", "/").rpartition("/")[2][:200]
        found.append(Attachment(as_text(each.get("name"))[:200] or file, file, as_text(each.get("text"))))
    return [each for each in found if each.file or each.text]
