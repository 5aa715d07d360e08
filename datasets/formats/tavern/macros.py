"""Fills the macros of cards and lore. Replies are never filled, since a macro there is a fault."""

from __future__ import annotations

import re
from collections.abc import Mapping
from random import Random

from ...errors import TooLargeError

MAX_FILLED_CHARACTERS = 20_000_000

_COMMENT = re.compile(r"\{\{//(?:(?!\{\{|\}\}).)*+\}\}", re.DOTALL)
_NAMES = re.compile(r"\{\{(?:(char)|(user)|original)\}\}|<(?:(bot|char)|(user))>", re.IGNORECASE)
_OTHER = re.compile(r"\{\{(?!(?:char|user)\}\})(\w{1,40})", re.IGNORECASE)
_BRACES = re.compile(r"(\{\{(?!\{)|\}\})")
_CALL = re.compile(r"\s*(\w+)(?:\s*(::|:| )(.*))?", re.DOTALL)
_VARIABLE = re.compile(r"(set|add|get|inc|dec)(global)?var")
_DICE = re.compile(r"(?:([0-9]{0,3})d)?([1-9][0-9]{0,8})([-+][0-9]{1,9})?", re.IGNORECASE)
_NUMBER = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]{1,15})?")
_TRIM = "{{trim}}"
_CONSTANTS = {"newline": "\n", "space": " ", "noop": "", "input": "", "original": "", "trim": _TRIM}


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


class Macros:
    """Fills every macro that can be known, for one prompt. Variables last from one text to the next.

    `values` has the plain macros by lower-case name, with at least `char` and `user`. Without a `seed`,
    random picks and dice stay as written. So does any other unknown macro, and `unknown` collects them.
    """

    def __init__(
        self,
        values: Mapping[str, str],
        *,
        variables: Mapping[str, str] | None = None,
        seed: str | None = None,
        keep_variables: bool = False,  # leave them as written, where their values are not known
    ) -> None:
        self.values = _CONSTANTS | dict(values)
        self.unknown: set[str] = set()
        self._variables = {("", name): value for name, value in (variables or {}).items()}
        self._seed, self._keep_variables = seed, keep_variables
        self._draws: dict[str, Random] = {}
        self._size = 0

    def fill(self, text: str, **values: str) -> str:
        """`values` hold for this text alone. White space is kept, except around `{{trim}}`."""
        text = _NAMES.sub(_in_braces, text.replace("\r", ""))
        opened: list[list[str]] = [[]]  # the text so far, then that of each macro that is still open
        for piece in _BRACES.split(text):
            if piece == "{{" and len(opened) < 100:
                opened.append([])
            elif piece == "}}" and len(opened) > 1:
                inside = "".join(opened.pop())
                opened[-1].append(self._counted(self._value(inside, values)))
            else:
                opened[-1].append(piece)
        first, *later = "{{".join(map("".join, opened)).split(_TRIM)
        if not later:
            return first
        return "".join(
            [first.rstrip("\n"), *(each.strip("\n") for each in later[:-1]), later[-1].lstrip("\n")]
        )

    def _counted(self, value: str) -> str:
        self._size += len(value)
        if self._size > MAX_FILLED_CHARACTERS:
            raise TooLargeError(f"the macros of one prompt give over {MAX_FILLED_CHARACTERS:,} characters")
        return value

    def _value(self, inside: str, values: Mapping[str, str]) -> str:
        if inside.startswith("//"):
            return ""
        key = inside.strip().lower()
        value = values.get(key, self.values.get(key))
        call = _CALL.fullmatch(inside)
        if value is None and call and call[3] is not None:
            value = self._called(call[1].lower(), call[3])
        if value is None:
            self.unknown.add("{{" + (call[1] if call else key)[:40] + "}}")
        return "{{" + inside + "}}" if value is None else value

    def _called(self, name: str, argument: str) -> str | None:
        if self._keep_variables and (name == "outlet" or _VARIABLE.fullmatch(name)):
            return None
        if variable := _VARIABLE.fullmatch(name):
            key, _, value = argument.partition("::")
            return self._variable(variable[1], (variable[2] or "", key.strip()), value)
        if name == "reverse":
            return argument[::-1]
        if name == "outlet":
            return ""  # one that has entries is among `values`
        if self._seed is None or name not in ("random", "pick", "roll"):
            return None
        # Each macro has its own sequence, so that it draws alike whatever else the prompt holds.
        draw = self._draws.setdefault(argument, Random(f"{self._seed} {argument}"))
        if name != "roll":
            by_comma = [each.strip().replace("\\,", ",") for each in re.split(r"(?<!\\),", argument)]
            return draw.choice(argument.split("::") if "::" in argument else by_comma)
        if dice := _DICE.fullmatch(argument.strip()):
            return str(
                sum(draw.randint(1, int(dice[2])) for _ in range(int(dice[1] or 1))) + int(dice[3] or 0)
            )
        return None

    def _variable(self, action: str, key: tuple[str, str], value: str) -> str:
        held = self._variables.get(key, "")
        if action == "get":
            if key[0] and key not in self._variables:  # SillyTavern keeps these with its own settings
                self.unknown.add(f"{{{{getglobalvar::{key[1][:40]}}}}}")
            return held
        value = {"inc": "1", "dec": "-1"}.get(action, value)
        if action != "set":
            numbers = _NUMBER.fullmatch(held or "0") and _NUMBER.fullmatch(value)
            value = f"{float(held or 0) + float(value):.15g}" if numbers else held + value
        self._variables[key] = self._counted(value)
        return value if action in ("inc", "dec") else ""


def _in_braces(macro: re.Match[str]) -> str:
    return "{{char}}" if macro[3] else "{{user}}" if macro[4] else macro[0]
