"""The formats of SillyTavern's companion files, which hold no replies but give other files their context."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from .. import archives
from ..base import Format, ParsedFile
from ..source import Source
from ..state import ImportState
from .attachments import is_attachment
from .card import is_card, parse_card
from .card_files import card_in_charx, card_in_png, is_charx, is_png_card
from .groups import is_group, parse_group
from .persona import parse_personas
from .preset import SAMPLERS, SavedPreset, is_preset, settings_of
from .world_info import book_in, is_book, parse_book


def _add_card(document: Any, source: Source, state: ImportState) -> ParsedFile:
    card = parse_card(document, source)
    state.add_card(card, named=not source.in_folder)
    counts = {"example blocks": len(card.examples()), "greetings": len(card.greetings)}
    details = {"name": card.name, "version": card.version, "nickname": card.nickname, "world": card.world}
    return ParsedFile(
        counts | (card.book.counts() if card.book else {}),
        {key: value for key, value in details.items() if value},
    )


def _read_json_card(source: Source, state: ImportState) -> ParsedFile:
    return _add_card(source.document, source, state)


def _read_png_card(source: Source, state: ImportState) -> ParsedFile:
    document, chunks = card_in_png(source)
    found = _add_card(document, source, state)
    found.details["chunks"] = chunks
    return found


def _read_charx(source: Source, state: ImportState) -> ParsedFile:
    found = _add_card(card_in_charx(source), source, state)
    found.count("zip members", len(archives.member_names(source)))
    return found


def _read_book(source: Source, state: ImportState) -> ParsedFile:
    # SillyTavern links a book by its file's name.
    book = parse_book(book_in(source.document), source.path.stem, source.place)
    state.add_book(book, named=not source.in_folder)
    return ParsedFile(book.counts())


def _read_personas(source: Source, state: ImportState) -> ParsedFile:
    personas = parse_personas(source.document)
    state.personas += personas
    return ParsedFile({"personas": len(personas)})


def _read_group(source: Source, state: ImportState) -> ParsedFile:
    group = parse_group(source)
    state.groups.append(group)
    return ParsedFile({"members": len(group.members), "chats": len(group.chats)})


def _read_attachment(source: Source, state: ImportState) -> ParsedFile:
    state.attachments[source.path.name.lower()] = source
    return ParsedFile()


def _read_preset(source: Source, state: ImportState) -> ParsedFile:
    preset = SavedPreset(source.path.stem, settings_of(source.document))
    state.add_preset(preset, named=not source.in_folder)
    shown = {name: preset.settings[name] for name in SAMPLERS if name in preset.settings}
    counts = {"keys": len(source.document), "settings kept": len(preset.settings)}
    return ParsedFile(counts, {"name": preset.name, **shown})


def _has(*keys: str) -> Callable[[Source], bool]:
    return lambda source: set(keys) <= set(source.document)


_companion = partial(Format, companion=True)

CHARX = _companion("charx", "character card (CHARX)", is_charx, _read_charx)
CARD_PNG = _companion("card_png", "character card (PNG)", is_png_card, _read_png_card)
CARD_JSON = _companion(
    "card_json", "character card (JSON)", lambda file: is_card(file.document), _read_json_card
)
WORLD_INFO = _companion("world_info", "world info", lambda file: is_book(file.document), _read_book)
PERSONAS = _companion("personas", "persona backup", _has("personas", "persona_descriptions"), _read_personas)
GROUP = _companion("sillytavern_group", "SillyTavern group", is_group, _read_group)
ATTACHMENT = _companion(
    "sillytavern_attachment",
    "file attached in SillyTavern",
    lambda file: is_attachment(file.path.parts),
    _read_attachment,
)
PRESET = _companion("preset", "sampler preset", lambda file: is_preset(file.document), _read_preset)
