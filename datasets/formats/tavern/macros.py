"""The macros of cards and lore. They are filled in context only: in a reply, a macro is a finding."""

from __future__ import annotations

import re

_COMMENT = re.compile(r"\{\{//(?:(?!\{\{|\}\}).)*+\}\}", re.DOTALL)
_NAMES = re.compile(r"\{\{(?:(char)|(user)|original)\}\}|<(?:(bot|char)|(user))>", re.IGNORECASE)
_OTHER = re.compile(r"\{\{(?!(?:char|user)\}\})(\w{1,40})", re.IGNORECASE)


def filled(text: str, character: str | None, user: str | None) -> str:
    """A name that is not known stays a macro, in the one spelling that judges are told about."""

    def name(macro: re.Match[str]) -> str:
        if macro[1] or macro[3]:
            return (character or "{{char}}")[:200]
        return (user or "{{user}}")[:200] if macro[2] or macro[4] else ""

    return _NAMES.sub(name, _COMMENT.sub("", text)).replace("\r\n", "\n").strip()


def unreplayable(text: str) -> list[str]:
    """Random picks, dice, variables and the like, whose values were not saved."""
    return sorted({f"{{{{{name.lower()}}}}}" for name in _OTHER.findall(filled(text, None, None))})
