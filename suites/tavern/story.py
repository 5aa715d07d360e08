"""One case as SillyTavern holds it just before a reply: cards, lore, notes and turns, with macros filled."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...datasets.formats.tavern import placement
from ...datasets.formats.tavern.card import Card
from ...datasets.formats.tavern.macros import Macros
from ...datasets.formats.tavern.placement import Placement
from ...datasets.formats.tavern.world_info import Entry
from ...datasets.records import Item, Lore, Message
from ...judge.chat import tokens
from .saved import AT_DEPTH, USUAL_ORDER

_LORE_SHARE = 0.25  # of the context, as SillyTavern ships
_TOKEN_MARGIN = 1.1  # some tokenizers give this much more than the estimate
_START = re.compile("<START>", re.IGNORECASE)
_USUAL_NOTE = Placement(AT_DEPTH)


@dataclass(frozen=True)
class Sheet:
    """What SillyTavern knows of a case, and an item does not hold."""

    cards: Mapping[str, Card] = field(default_factory=dict)  # by name
    lore: Sequence[tuple[Entry, Lore]] = ()  # the active entries, in the order in which they are taken
    note: str = ""
    note_placement: Placement = _USUAL_NOTE  # its position is AFTER_MAIN, AT_DEPTH or BEFORE_MAIN
    persona_placement: Placement = placement.USUAL_PLACEMENT
    variables: Mapping[str, str] = field(default_factory=dict)
    as_written: Mapping[str, str] = field(default_factory=dict)  # a text before its names were filled in
    unreplayed: Sequence[str] = ()


class ChatTurn(NamedTuple):
    role: str  # system, user or assistant
    name: str
    text: str
    injected: bool = False


class Injection(NamedTuple):
    text: str
    depth: int
    role: str
    order: int = USUAL_ORDER


class Built(NamedTuple):
    """What a builder makes of a story."""

    prompt: list[dict[str, str]] | str
    instructions: list[str]  # the parts of the prompt that say how to write
    turns: int  # how many of the latest it holds
    stop: Sequence[str] = ()


class NoRoom(Exception):
    """The context cannot hold the prompts and the latest turn."""


def tokens_in(text: str) -> int:
    """An estimate, erring high."""
    return round(tokens.estimate(text) * _TOKEN_MARGIN)


class Story:
    def __init__(self, item: Item, sheet: Sheet, record: str, *, room: float, seed: str) -> None:
        """`record` is what the case holds that SillyTavern has no field for. `room` is in tokens."""
        self.room, self.notes = room, list[str]()
        self.user = item.user or "User"
        self.char = (item.character and item.character.name) or "Assistant"
        self.card = card = sheet.cards.get(self.char) or Card(self.char)
        speakers = (each.name for each in item.messages if each.role == "assistant")
        self.members = list(dict.fromkeys(filter(None, [*sheet.cards, *speakers, self.char])))
        self.is_group = len(self.members) > 1
        self._sheet = sheet

        group = ", ".join(self.members)
        names = {"char": self.char, "user": self.user, "model": item.model or ""}
        names |= dict.fromkeys(("group", "groupnotmuted", "charifnotgroup"), group)
        names["notchar"] = ", ".join([*(each for each in self.members if each != self.char), self.user])
        self.macros = Macros(names, variables=sheet.variables, seed=seed)
        self.fill = self.macros.fill
        self.persona = self._field(item.persona or "", "persona")
        self.description = self._field(card.description, "description")
        self.personality = self._field(card.personality, "personality")
        self.scenario = self._field(card.scenario, "scenario")
        own_examples = self._field(card.example_text, "mesexamples", "mesexamplesraw")
        self.turns = [self._turn(each) for each in item.messages]
        for macro, role in (
            ("lastmessage", ""),
            ("lastusermessage", "user"),
            ("lastcharmessage", "assistant"),
        ):
            said = (each.text for each in reversed(self.turns) if role in ("", each.role))
            self.macros.values[macro] = next(said, "")
        self.macros.values["lastmessageid"] = str(len(self.turns) - 1) if self.turns else ""

        self.lore_left_out: set[str] = set()
        self._lore = self._lore_by_placement()
        self.lore_before = self._lore_at(placement.BEFORE_CARD)
        self.lore_after = _lines([self._lore_at(placement.AFTER_CARD), record])
        examples = (self._lore_at(placement.ABOVE_EXAMPLES, "\n<START>\n"), own_examples)
        examples += (self._lore_at(placement.BELOW_EXAMPLES, "\n<START>\n", latest_first=True),)
        self.examples = [block.strip() for text in examples for block in _START.split(text) if block.strip()]
        self._place_notes()

    def example_turns(self, block: str) -> list[ChatTurn]:
        """A turn runs until the other side speaks. A block in which nobody speaks has none."""
        turns: list[ChatTurn] = []
        opening = ""
        for line in block.split("\n"):
            name = next((each for each in (self.user, *self.members) if line.startswith(f"{each}:")), None)
            role = "user" if name == self.user else "assistant"
            if name and not (turns and turns[-1].role == role):
                turns.append(ChatTurn(role, name, opening + line.removeprefix(f"{name}:")))
                opening = ""
            elif turns:
                turns[-1] = turns[-1]._replace(text=f"{turns[-1].text}\n{line}")
            else:
                opening += f"{line}\n"
        return [each._replace(text=each.text.strip()) for each in turns]

    def with_injections(self, injections: Iterable[Injection]) -> list[ChatTurn]:
        """The chat, with each injection that many turns from its end."""
        together: dict[tuple[int, int, int], list[str]] = defaultdict(list)
        for each in injections:
            if each.text.strip():
                together[-each.depth, each.order, -placement.ROLES.index(each.role)].append(each.text.strip())
        before: dict[int, list[ChatTurn]] = defaultdict(list)
        for (depth, _, number), texts in sorted(together.items()):
            role = placement.ROLES[-number]
            name = {"user": self.user, "assistant": self.char}.get(role, "")
            before[max(len(self.turns) + depth, 0)].append(ChatTurn(role, name, "\n".join(texts), True))
        chat = [each for index, turn in enumerate(self.turns) for each in (*before[index], turn)]
        return chat + before[len(self.turns)]

    def _field(self, text: str, *macros: str) -> str:
        text = self.fill(self._sheet.as_written.get(text, text).strip())
        self.macros.values |= dict.fromkeys(macros, text)
        return text

    def _turn(self, message: Message) -> ChatTurn:
        role = message.role if message.role in ("user", "assistant") else "system"
        name = message.name or {"user": self.user, "assistant": self.char}.get(role, "")
        written = self._sheet.as_written.get(message.content)
        return ChatTurn(role, name, self.fill(message.content if written is None else written.strip()))

    def _lore_by_placement(self) -> list[tuple[Placement, str]]:
        taken: list[tuple[Entry, str]] = []
        spent = 0
        for entry, lore in self._sheet.lore:
            text = self.fill(entry.content)
            spent += tokens.estimate(text)
            if spent < self.room * _LORE_SHARE:
                taken.append((entry, text))
            else:
                self.lore_left_out.add(lore.content)
        # The lowest order comes first, and of equals the one that was taken last.
        taken.sort(key=lambda each: -each[0].order)
        placed = [(entry.placement, text) for entry, text in reversed(taken)]
        for name in {where.outlet for where, _ in placed if where.position == placement.OUTLET}:
            texts = (text for where, text in placed[::-1] if where.outlet == name)
            self.macros.values[f"outlet::{name.lower()}"] = _lines(texts)
        return placed

    def _lore_at(self, position: int, between: str = "\n", *, latest_first: bool = False) -> str:
        texts = [text for where, text in self._lore if where.position == position and text]
        return between.join(texts[::-1] if latest_first else texts)

    def _place_notes(self) -> None:
        """Sets the author's note, and whatever goes into the chat whichever preset is used."""
        sheet, card = self._sheet, self.card
        where = sheet.persona_placement
        above, below = (
            (self.persona if where.position == position else "", self._lore_at(position))
            for position in (placement.ABOVE_NOTE, placement.BELOW_NOTE)
        )
        self.note, self.note_placement = (
            _lines([*above, self.fill(sheet.note), *below[::-1]]),
            sheet.note_placement,
        )
        in_chat = [(self.note, self.note_placement)] if self.note_placement.position == AT_DEPTH else []
        in_chat.append((self.fill(card.note), card.note_placement))
        in_chat += [(self.persona, where)] if where.position == placement.IN_CHAT else []
        self.notes_in_chat = [Injection(text, at.depth, at.role) for text, at in in_chat]
        self.lore_in_chat = [
            Injection(text, at.depth, at.role) for at, text in self._lore if at.position == placement.IN_CHAT
        ]
        in_its_own_place = where.position not in (
            placement.ABOVE_NOTE,
            placement.BELOW_NOTE,
            placement.IN_CHAT,
        )
        self.persona = self.persona if in_its_own_place else ""

    def note_at(self, position: int) -> str:
        return self.note.strip() if self.note_placement.position == position else ""

    def fields(self) -> dict[str, str]:
        """What a prompt is expected to hold, by the name that a warning gives it."""
        return {
            "the description": self.description,
            "the personality": self.personality,
            "the scenario": self.scenario,
            "the persona": self.persona,
            "the lore before the card": self.lore_before,
            "the lore and record after the card": self.lore_after,
            "the author's note": self.note,
        }


class Overrides(NamedTuple):
    """What replaces a saved system prompt and post-history instructions. Each may hold `{{original}}`."""

    card_system: list[str]  # the card's, if it has one
    card_closing: list[str]
    suite_system: list[str]  # the case's, then the preset's


def overridden(story: Story, original: str, replacements: Iterable[str]) -> str:
    text = story.fill(original)
    for each in replacements:
        text = story.fill(each.strip(), original=text)
    return text


def fitting(sizes: Iterable[int], room: float) -> tuple[int, float]:
    """How many of these fit, taken in order until one does not, and the room that is then left."""
    count = 0
    for size in sizes:
        if size > room:
            break
        count, room = count + 1, room - size
    return count, room


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(filter(None, texts))
