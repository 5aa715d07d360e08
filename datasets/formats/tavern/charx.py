"""A character card as CHARX: a zip, of which only card.json is read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...decoding import decode
from ...json_text import parse_json
from .. import archives
from ..base import Format, Found
from ..source import Source
from .card import MAX_CARD_BYTES, take_card

if TYPE_CHECKING:
    from ..staging import Stage

_CARD = "card.json"


def _read(source: Source, stage: Stage) -> Found:
    names = archives.member_names(source)
    if _CARD not in names:
        raise source.error(f"has no {_CARD} at its root")
    with archives.opened(source) as archive:
        data = archives.member(archive, _CARD, MAX_CARD_BYTES, source)
    place = f"{source.place}, {_CARD}"
    found = take_card(parse_json(decode(data, place=place), place), source, stage)
    found.count("zip members", len(names))
    return found


FORMAT = Format(
    "charx",
    "character card (CHARX)",
    lambda source: _CARD in archives.member_names(source),
    _read,
    companion=True,
)
