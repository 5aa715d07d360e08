"""Gathers what SillyTavern would know of a case, from its cards and its saved chat."""

from __future__ import annotations

import json
import re
from dataclasses import replace

from ..datasets.formats.source import as_count, as_object
from ..datasets.formats.tavern.card import Card
from ..datasets.formats.tavern.chat_log import Log
from ..datasets.formats.tavern.placement import placed
from ..datasets.records import Character
from .tavern.saved import AT_DEPTH
from .tavern.story import Sheet

_SPEAKS = re.compile(r"^[^\n:]{1,60}:", re.MULTILINE)


def card_of(card: Card | None, written: Character | None) -> Card:
    """A card, with whatever the suite writes in place of its fields."""
    card = card or Card("")
    if written is None:
        return card
    if written.description:
        card = replace(card, description=written.description, personality="", scenario="")
    # SillyTavern drops an example in which nobody is named as the speaker.
    blocks = (each if _SPEAKS.search(each) else "{{char}}: " + each for each in written.examples)
    return card.overridden(name=written.name, example_text="\n<START>\n".join(blocks))


def sheet_of_chat(log: Log) -> Sheet:
    saved = log.metadata
    position = as_count(saved.get("note_position"))
    variables = as_object(saved.get("variables"))
    unreplayed = {
        "the chat's summary is not sent": any(line.summary for line in log.lines),
        "what the chat's scripts injected is not sent": saved.get("script_injects"),
    }
    return Sheet(
        note_placement=placed(
            AT_DEPTH if position is None else position, saved.get("note_depth"), saved.get("note_role")
        ),
        variables={
            name: each if isinstance(each, str) else json.dumps(each) for name, each in variables.items()
        },
        unreplayed=[note for note, applies in unreplayed.items() if applies],
    )
