"""The file that lists a SillyTavern group's members, so that those who never spoke are in the cast too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..base import Format, Found
from ..source import Source, as_texts

if TYPE_CHECKING:
    from ..staging import Stage


def _read(source: Source, stage: Stage) -> Found:
    members, chats = (as_texts(source.document.get(key)) for key in ("members", "chats"))
    disabled = set(as_texts(source.document.get("disabled_members")))
    stage.members |= {chat: [each for each in members if each not in disabled] for chat in chats}
    return Found({"members": len(members), "chats": len(chats)})


FORMAT = Format(
    "sillytavern_group",
    "SillyTavern group",
    lambda source: {"members", "chats"} <= set(source.document),
    _read,
    companion=True,
)
