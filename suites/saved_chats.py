"""Reads a case's saved chat with the files that go with it, and says what of it cannot be sent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..datasets.errors import InputError
from ..datasets.formats.base import listed
from ..datasets.formats.reading import read_files
from ..datasets.formats.source import Source
from ..datasets.formats.state import ImportState
from ..datasets.formats.tavern.attachments import is_attachment
from ..datasets.formats.tavern.chat_log import Line, Log, is_chat, parse_log
from ..datasets.formats.tavern.chat_setup import ChatSetup
from ..datasets.formats.tavern.groups import is_group, parse_group
from ..datasets.records import Item


@dataclass(frozen=True)
class SavedChat:
    item: Item  # the last reply, which the tested model will write again
    log: Log | None = None  # if the chat is SillyTavern's
    joins_cards: bool = False
    warnings: list[str] = field(default_factory=list)


def checked_companion(path: Path) -> Path:
    source = Source.open(path)
    if not (is_attachment(path.parts) or is_group(source)):
        raise source.error("is neither a group's file nor an attached file from SillyTavern's `user/files`")
    return path


def read_saved_chat(path: Path, companions: Sequence[Path]) -> SavedChat:
    reading = read_files([path, *companions])
    replies = [each.item for each in reading.items if each.item.rubrics != ["summary_faithfulness"]]
    if not replies:
        raise InputError(f"{path.name} holds no reply to write afresh")
    item, source = max(reversed(replies), key=lambda item: item.turn or 0), Source.open(path)
    if not is_chat(source):
        return SavedChat(item)
    log, state = parse_log(source), ImportState()
    state.groups += [parse_group(Source.open(each)) for each in companions if not is_attachment(each.parts)]
    setup = ChatSetup(source, log, state)
    sent = [line for line in log.lines[: (item.turn or 1) - 1] if not line.hidden]
    warnings = list(_left_out(log, sent, {each.name.lower() for each in companions}))
    if not setup.group and (state.groups or setup.may_be_group):
        warnings.append(
            "its group's settings are not used. List the group's file after the chat under `chat`, and keep"
            " the name that the chat has in SillyTavern"
        )
    joins_cards = bool(setup.group and setup.group.joins_cards)
    return SavedChat(item, replace(log, metadata=setup.metadata), joins_cards, warnings)


def _left_out(log: Log, sent: Sequence[Line], given: set[str]) -> Iterator[str]:
    if log.skipped:
        numbers = listed(each.rpartition(" ")[2] for each in log.skipped)
        yield f"line {numbers} of its chat is broken or holds no message, and is not sent"
    attached = (each for line in sent for each in line.attachments)
    if missing := [each.file for each in attached if not (each.text or each.file.lower() in given)]:
        yield (
            "its chat's attached files are not sent. List these, from SillyTavern's `user/files`, after the"
            f" chat under `chat`: {listed(missing)}"
        )
    if any(line.has_picture for line in sent):
        yield "its chat's pictures are not sent, though their captions are"
