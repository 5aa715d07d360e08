"""The lines of a SillyTavern chat, old or new, as plain records."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from ...errors import InputError
from ..source import Source, as_count, as_list, as_object, as_text, is_set
from .attachments import Attachment, attachments_in

_HEADER = {"chat_metadata", "user_name", "character_name"}
_NO_NAME = "unused"  # newer files have this in place of names in the header
_PLACEHOLDER = "..."  # what a message holds until the first words of its stream arrive


@dataclass(frozen=True)
class Swipe:
    text: str
    selected: bool
    model: str
    api: str
    timed: bool  # it has the time at which its generation began
    reasoning: str
    date: Any

    @property
    def output(self) -> str:
        """What the model wrote."""
        return "" if self.text.strip() == _PLACEHOLDER else self.text

    @property
    def surely_generated(self) -> bool:
        return self.api != "manual" and bool(self.model or self.api or self.timed)


@dataclass(frozen=True)
class Line:
    place: str
    name: str
    text: str
    is_user: bool
    hidden: bool
    inserted: str  # `narrator`, `comment` and the like; empty for a normal message
    avatar: str  # the file of its card, or of the user's persona
    summary: str
    swipes: list[Swipe]
    attachments: list[Attachment]
    has_picture: bool
    caption: str  # of a picture; it is sent after the text


@dataclass
class Log:
    metadata: dict[str, Any] = field(default_factory=dict)
    user: str = ""
    character: str = ""
    has_header: bool = False
    lines: list[Line] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # places


def is_chat(source: Source) -> bool:
    return any(
        ("mes" in each and bool({"name", "is_user"} & set(each)))
        or "chat_metadata" in each
        or {"user_name", "character_name"} <= set(each) <= {*_HEADER, "create_date"}
        for each in source.first[:3]
    )


def parse_log(source: Source) -> Log:
    log = Log()
    for place, record in source.records.entries():
        fields = as_object(record)
        if "mes" not in fields and _HEADER & set(fields) and not log.lines:
            log.metadata, log.has_header = as_object(fields.get("chat_metadata")), True
            names = (as_text(fields.get(key)) for key in ("user_name", "character_name"))
            log.user, log.character = ("" if name == _NO_NAME else name for name in names)
        elif isinstance(record, InputError) or "mes" not in fields or _text(fields["mes"]) is None:
            log.skipped.append(place)
        else:
            log.lines.append(_line(place, fields, log))
    return log


def _line(place: str, fields: dict[str, Any], log: Log) -> Line:
    extra, is_user = as_object(fields.get("extra")), is_set(fields.get("is_user"))
    avatar = as_text(fields.get("force_avatar" if is_user else "original_avatar"))
    text = _text(fields["mes"]) or ""
    return Line(
        place=place,
        name=(as_text(fields.get("name")) or (log.user if is_user else log.character))[:200],
        text=text,
        is_user=is_user,
        hidden=is_set(fields.get("is_system")),
        inserted=as_text(extra.get("type")) or ("notice" if _is_notice(fields, extra) else ""),
        avatar=PurePosixPath(
            unquote(avatar.rpartition("file=")[2].partition("&")[0]) if is_user else avatar
        ).name,
        summary=as_text(extra.get("memory")).strip(),
        swipes=_swipes(fields, text),
        attachments=attachments_in(extra),
        has_picture=any(extra.get(key) for key in ("image", "video", "media")),
        caption=as_text(extra.get("title")) if extra.get("append_title") else "",
    )


def _is_notice(fields: dict[str, Any], extra: dict[str, Any]) -> bool:
    """Whether SillyTavern itself wrote the line: a record of tool calls, or a picture's caption."""
    return any(extra.get(key) for key in ("isSmallSys", "tool_invocations")) or (
        "generationType" in extra and not (extra.get("api") or extra.get("model") or fields.get("is_user"))
    )


def _swipes(fields: dict[str, Any], current: str) -> list[Swipe]:
    texts = [_text(each) or "" for each in as_list(fields.get("swipes"))]
    selected = as_count(fields.get("swipe_id"))
    if selected is None or selected >= len(texts):
        selected = texts.index(current) if current in texts else len(texts)
    texts[selected : selected + 1] = [current]  # an edit may have reached only `mes`
    infos = as_list(fields.get("swipe_info"))
    swipes: list[Swipe] = []
    for index, text in enumerate(texts):
        info = as_object(infos[index]) if index < len(infos) else {}
        # The message's own fields describe the selected swipe, and say nothing of the others.
        if index == selected and not as_object(info.get("extra")).get("model"):
            info = fields | {key: value for key, value in info.items() if value and key != "extra"}
        extra = as_object(info.get("extra"))
        swipes.append(
            Swipe(
                text=text,
                selected=index == selected,
                model=as_text(extra.get("model")),
                api=as_text(extra.get("api")),
                timed=bool(info.get("gen_started")),
                reasoning=as_text(extra.get("reasoning")),
                date=info.get("send_date"),
            )
        )
    return swipes


def _text(value: Any) -> str | None:
    """Chub's export wraps each text in an object. None if the value is not text."""
    value = value.get("message", []) if isinstance(value, dict) else value
    return None if isinstance(value, dict | list) else as_text(value)
