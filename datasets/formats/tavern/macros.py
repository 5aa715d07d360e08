"""Fills the macros of cards and lore. Replies are never filled, since a macro there is a fault."""

from __future__ import annotations

import re

_COMMENT = re.compile(r"\{\{//(?:(?!\{\{|\}\}).)*+\}\}", re.DOTALL)
_NAMES = re.compile(r"\{\{(?:(char)|(user)|original)\}\}|<(?:(bot|char)|(user))>", re.IGNORECASE)
_OTHER = re.compile(r"\{\{(?!(?:char|user)\}\})(\w{1,40})", re.IGNORECASE)


def filled(text: str, character: str | None, user: str | None) -> str:
    """Fills in the names. An unknown one stays as `{{char}}` or `{{user}}`, which judges are told about."""

    def name(macro: re.Match[str]) -> str:
        if macro[1] or macro[3]:
            return (character or "{{char}}")[:200]
        return (user or "{{user}}")[:200] if macro[2] or macro[4] else ""

    return _NAMES.sub(name, _COMMENT.sub("", text)).replace("\r\n", "\n").strip()


def unreplayable(text: str) -> list[str]:
    """The macros whose values were not saved: random picks, dice, variables and the like."""
    return sorted({f"{{{{{name.lower()}}}}}" for name in _OTHER.findall(filled(text, None, None))})
