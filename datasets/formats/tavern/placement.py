"""Where in a prompt SillyTavern puts a lore entry, a note or a persona."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..source import as_count

# A lore entry's `position`. A persona's has the same numbers for the note and for the chat.
BEFORE_CARD, AFTER_CARD, ABOVE_NOTE, BELOW_NOTE, IN_CHAT, ABOVE_EXAMPLES, BELOW_EXAMPLES, OUTLET = range(8)

USUAL_DEPTH = 4

ROLES = ("system", "user", "assistant")


class Placement(NamedTuple):
    position: int = BEFORE_CARD
    depth: int = USUAL_DEPTH  # in the chat, how many messages come after it
    role: str = "system"
    outlet: str = ""


USUAL_PLACEMENT, USUAL_NOTE_PLACEMENT = Placement(), Placement(IN_CHAT)


def placed(position: int, depth: Any = None, role: Any = None, outlet: str = "") -> Placement:
    count = as_count(depth)
    return Placement(position, USUAL_DEPTH if count is None else count, role_of(role), outlet)


def role_of(saved: Any) -> str:
    """A role is saved as its name or as its number."""
    number = as_count(saved) or 0
    return saved if saved in ROLES else ROLES[number if number < len(ROLES) else 0]
