"""OpenAI's chat files: a `messages` list on each line, or one bare list of messages."""

from __future__ import annotations

from ..base import Format, ParsedFile
from ..names import names_a_reply
from ..source import Source, as_list
from ..state import ImportState
from .conversations import add_conversation, finished, read_records
from .turns import is_message, parse_turns


def _is_bare(source: Source) -> bool:
    return bool(source.first) and all("role" in each and is_message(each) for each in source.first)


def _recognises(source: Source) -> bool:
    if any(map(names_a_reply, source.first)):
        return False
    return _is_bare(source) or any(
        any(map(is_message, as_list(each.get("messages")))) for each in source.first
    )


def _read(source: Source, state: ImportState) -> ParsedFile:
    if not _is_bare(source):
        return read_records(source, state, "messages")
    found = ParsedFile()
    turns = parse_turns([each for _, each in source.objects()], source.place, state.choices.user)
    add_conversation(found, source.place, turns, {}, every=state.choices.every_reply)
    return finished(found, source)


FORMAT = Format("openai_chat", "OpenAI chat", _recognises, _read, general=True)
