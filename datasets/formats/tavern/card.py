"""Character cards, V1 to V3."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any

from ...errors import Fault, InputError
from ...records import Character
from ..names import names_a_reply
from ..source import Source, as_object, as_text, as_texts
from .fixed_macros import FixedMacros
from .placement import IN_CHAT, USUAL_NOTE_PLACEMENT, Placement, placed
from .world_info import Book, parse_book

_OLD_NAMES = {
    "name": "char_name",
    "description": "description",
    "personality": "char_persona",
    "scenario": "world_scenario",
    "first_mes": "char_greeting",
    "mes_example": "example_dialogue",
}
_START = re.compile("<START>", re.IGNORECASE)
_USER = r"\{\{user\}\}|<user>"
_NOT_SPEECH = re.compile(r"^[ \t]*\[[^\n\]]*[:=]", re.MULTILINE)  # [Genre: fantasy; …]


@dataclass(frozen=True)
class Card:
    """A card with its macros unfilled. The creator's notes and tags are left out, as no model sees them."""

    name: str
    version: int = 1
    file: str = ""  # a group chat names its members by this
    nickname: str = ""
    revision: str = ""  # its author's own version number
    description: str = ""
    personality: str = ""
    scenario: str = ""
    example_text: str = ""
    greetings: tuple[str, ...] = ()
    system_prompt: str = ""
    closing_instructions: str = ""
    note: str = ""
    note_placement: Placement = USUAL_NOTE_PLACEMENT
    has_regex_scripts: bool = False
    world: str = ""  # the name of a linked book
    book: Book | None = None

    def macros(self, user: str | None = None, **others: str) -> FixedMacros:
        """`others` has the macros that the card does not decide, such as `persona`."""
        fields = {
            "charprompt": self.system_prompt,
            **dict.fromkeys(("charjailbreak", "charinstruction"), self.closing_instructions),
            "description": self.description,
            "personality": self.personality,
            "scenario": self.scenario,
            **dict.fromkeys(("mesexamples", "mesexamplesraw"), self.example_text),
            **dict.fromkeys(("charversion", "char_version"), self.revision),
        }
        # A card with no file stands in for one that was not given, so its empty fields are unknown.
        known = {name: text for name, text in fields.items() if text or self.file}
        return FixedMacros(self.nickname or self.name, user, known | others)

    def character(self, user: str | None = None, macros: FixedMacros | None = None) -> Character:
        fill = (macros or self.macros(user)).fill
        titled = {"Personality": self.personality, "Scenario": self.scenario}
        parts = [self.description, *(f"{title}: {text}" for title, text in titled.items() if text.strip())]
        return Character(
            name=self.name,
            description=fill("\n\n".join(part.strip() for part in parts if part.strip())),
            examples=[fill(block) for block in self.examples()],
        )

    def instructions(self, macros: FixedMacros) -> str:
        """The card's system prompt and post-history instructions."""
        return "\n\n".join(filter(None, map(macros.fill, (self.system_prompt, self.closing_instructions))))

    def examples(self) -> list[str]:
        """Blocks of dialogue, from their own field and from the description, where many cards keep them."""
        blocks = [block.strip() for block in _START.split(self.example_text)]
        names = "|".join(re.escape(name) for name in (self.name, self.nickname) if name)
        own = r"\{\{char\}\}|<bot>|<char>" + f"|{names}"
        speaks, turn = (re.compile(rf"^[ \t]*(?:{who}):", re.I | re.M) for who in (own, f"{own}|{_USER}"))
        opening, *marked = _START.split(self.description)
        # With no marker, "Name: tall, grey" may be a list of traits. It is dialogue if the user speaks too.
        unmarked = [opening] if re.search(rf"^[ \t]*(?:{_USER}):", opening, re.I | re.M) else []
        for text in (*unmarked, *marked):
            if speaks.search(text) and (first := turn.search(text)):
                blocks.append(_NOT_SPEECH.split(text[first.start() :])[0].strip())
        return list(dict.fromkeys(filter(None, blocks)))

    def overridden(self, **fields: str) -> Card:
        return replace(self, **{name: text for name, text in fields.items() if text.strip()})

    def in_chat(self, metadata: dict[str, Any]) -> Card:
        """A chat may have a scenario, examples and a system prompt of its own."""
        keys = {"scenario": "scenario", "example_text": "mes_example", "system_prompt": "system_prompt"}
        return self.overridden(**{name: as_text(metadata.get(key)) for name, key in keys.items()})


def is_card(data: dict[str, Any]) -> bool:
    if as_text(data.get("spec")).startswith("chara_card"):
        return True
    telling = {"first_mes", "mes_example", "personality", "char_persona", "char_greeting"}
    return bool({"name", "char_name"} & set(data) and telling & set(data) and not names_a_reply(data))


def parse_card(document: Any, source: Source) -> Card:
    top = as_object(document)
    data = top | {key: value for key, value in as_object(top.get("data")).items() if value is not None}

    def text(name: str) -> str:
        value = data.get(name) or data.get(_OLD_NAMES.get(name, name))
        if isinstance(value, dict | list):
            raise InputError(Fault("should be text", source.place, field=name))
        return as_text(value)

    if not (name := text("name").strip()[:500]):
        raise source.error("holds a character card with no name")
    extensions, book = as_object(data.get("extensions")), as_object(data.get("character_book"))
    note = as_object(extensions.get("depth_prompt"))
    return Card(
        name=name,
        version={"chara_card_v2": 2, "chara_card_v3": 3}.get(as_text(top.get("spec")), 1),
        file=source.path.name,
        nickname=text("nickname").strip()[:500],
        revision=as_text(data.get("character_version")),
        description=text("description"),
        personality=text("personality"),
        scenario=text("scenario"),
        example_text=text("mes_example"),
        greetings=tuple(as_texts([text("first_mes"), *as_texts(data.get("alternate_greetings"))])),
        system_prompt=text("system_prompt"),
        closing_instructions=text("post_history_instructions"),
        note=as_text(note.get("prompt")),
        note_placement=placed(IN_CHAT, note.get("depth"), note.get("role")),
        has_regex_scripts=bool(extensions.get("regex_scripts")),
        world=as_text(extensions.get("world")),
        book=parse_book(book, as_text(book.get("name")), source.place) if book else None,
    )
