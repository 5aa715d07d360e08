"""Fills the macros that a card and a persona decide, such as `{{scenario}}`, for what was already written."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .macros import Macros, filled, unreplayable

_OLD_GROUP = re.compile("<(group|charifnotgroup)>", re.IGNORECASE)


class FixedMacros:
    """Random picks, dice, variables and the time were not saved. They stay as written, and are in `left`."""

    def __init__(self, character: str | None, user: str | None, fields: Mapping[str, str]) -> None:
        """`fields` has each macro's text by its lower-case name. A text may use those that come after it."""
        self.left: set[str] = set()
        self._names = character, user
        self._done: dict[str, str] = {}
        self._macros = Macros({"char": "{{char}}", "user": "{{user}}"}, keep_variables=True)
        for name, text in reversed(list(fields.items())):
            self._macros.values[name] = self.fill_quietly(text)

    def fill(self, text: str) -> str:
        if text not in self._done:
            self._done[text] = self.fill_quietly(text)
            self.left.update(unreplayable(self._done[text]))
        return self._done[text]

    def fill_quietly(self, text: str) -> str:
        """Adds nothing to `left`, for a text that may never reach a judge."""
        if "group" in self._macros.values:
            text = _OLD_GROUP.sub(r"{{\1}}", text)
        return filled(self._macros.fill(text) if unreplayable(text) else text, *self._names)
