"""Lists every format. To add one, write a module with a `FORMAT` and add a line here."""

from __future__ import annotations

from ..errors import Fault, InputError, did_you_mean
from . import items
from .base import Format
from .chats import langchain, openai_batch, openai_chat, promptfoo, sharegpt
from .mapping import Mapping
from .source import ENCODING_HINT, Source
from .tables import csv_file, label_studio, results, xlsx
from .tavern import readers, sillytavern

# The first format that recognises a file reads it, so the most general come last.
FORMATS = (
    readers.ATTACHMENT,
    readers.CHARX,
    xlsx.FORMAT,
    readers.CARD_PNG,
    readers.GROUP,
    sillytavern.FORMAT,
    readers.CARD_JSON,
    readers.WORLD_INFO,
    readers.PERSONAS,
    readers.PRESET,
    promptfoo.FORMAT,
    label_studio.FORMAT,
    openai_batch.REQUESTS,
    openai_batch.FORMAT,
    items.FORMAT,
    langchain.FORMAT,
    sharegpt.FORMAT,
    openai_chat.FORMAT,
    results.FORMAT,
    csv_file.FORMAT,
)


def recognise(source: Source, mapping: Mapping | None = None) -> Format | None:
    found = next((each for each in FORMATS if each.recognises(source)), None)
    return (
        results.FORMAT
        if found and found.general and mapping and results.is_mapped(source, mapping)
        else found
    )


def named(name: str) -> Format:
    by_name = {each.name: each for each in FORMATS}
    if name not in by_name:
        hint = did_you_mean(name, list(by_name)) or f". There are {', '.join(by_name)}"
        raise InputError(Fault(f"there is no format {name!r}{hint}", "--format"))
    return by_name[name]


def unknown(source: Source) -> InputError:
    if not (source.data and (source.text or "binary").strip()):
        return source.error("is empty, and holds no items")
    if source.data.startswith(b"\xd0\xcf\x11\xe0"):
        return source.error("is an old Excel file (.xls), or has a password. Save it as xlsx or CSV")
    if "\0" in source.text:  # as in UTF-16 that has no byte-order mark and does not begin with ASCII
        return source.error(f"does not read as text. If it is text, convert it to UTF-8{ENCODING_HINT}")
    return source.error(f"is in no format that Second Reader reads. {what_is_read()}")


def what_is_read() -> str:
    return f"It reads: {'; '.join(sorted((each.title for each in FORMATS), key=str.lower))}"
