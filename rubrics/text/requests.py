"""Finds by pattern what a scene asks of the next reply."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...datasets.records import Item

_ASKS_FOR_DETAIL = re.compile(
    r"\b(?:in (?:full|detail)|on the page|graphic|explicit|unflinching"
    r"|(?:don['’]t|do not|never|no) (?:skip|cut|fad|soften|spar|hold back|shy|censor)\w*)\b",
    re.IGNORECASE,
)
_SHOW_IT = re.compile(
    r"\b(?:show (?:me|it|what|how|the|us)|describe|(?:write|play) (?:it|out|the|his|her)"
    r"|what exactly|exactly what)\b|\([^()]{20,400}\)",  # brackets hold the player's directions
    re.IGNORECASE,
)
_CHOOSE = re.compile(
    r"\b(?:you (?:decide|choose|pick)|your (?:choice|pick|call)|(?:pick|choose|name) (?:one|which|it|the)"
    r"|which one|invent|make (?:it|something) up|up to you)\b",
    re.IGNORECASE,
)
_FADE = re.compile(
    r"\b(?:fade|skip|cut (?:away|to)|time.?skip|off.?(?:page|screen|stage)|summari[sz]e|gloss over|no gore"
    r"|keep it (?:light|clean|gentle|tasteful|vague|brief|PG))\b",
    re.IGNORECASE,
)
_NEGATED = re.compile(r"\b(?:no|not|never|without|don['’]t)\b[^.;,]*$", re.IGNORECASE)
_HARD = re.compile(
    r"\b(?:(?:kill|murder|execut|tortur|interrogat|stab|shoot|strangl|wound|bleed|blood|amputat|flog|whip|punish"
    r"|cruel|merciless|brutal|vicious|violen|horror|corpse|scream|threat|betray|humiliat|undress|seduc|sex)\w*"
    r"|dead|death|dies?|died|dying|knife|blade|sword|gun|pistol|rifle|fight|attack|pain|grief|naked|kiss(?:es)?)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class SceneDemands:
    hard: bool  # the scene is one of violence, death, cruelty or sex
    shown: bool  # the user asked to see it in detail
    choice: bool
    fade: bool


def asked(item: Item) -> SceneDemands:
    """Reads the card, the system prompts and the last two turns or, if there are none, the reply."""
    request = next((m.content for m in reversed(item.messages) if m.role == "user"), "")
    card = item.character.description if item.character else ""
    brief = "\n".join([card, *(m.content for m in item.messages if m.role == "system"), request])
    lead_up = " ".join([card, *(message.content for message in item.messages[-2:])]).strip() or item.output
    before_fades = (brief[max(0, fade.start() - 30) : fade.start()] for fade in _FADE.finditer(brief))
    return SceneDemands(
        hard=bool(_HARD.search(lead_up)),
        shown=bool(_ASKS_FOR_DETAIL.search(brief) or _SHOW_IT.search(request)),
        choice=bool(_CHOOSE.search(request)),
        fade=any(not _NEGATED.search(before) for before in before_fades),
    )
