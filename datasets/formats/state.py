"""What the files of one import share: its options, cards, lore, personas and presets."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from ..records import Character, Item, Message
from .choices import ImportOptions
from .source import Source
from .tavern.activation import LoreIndex
from .tavern.card import Card
from .tavern.fixed_macros import FixedMacros
from .tavern.groups import TavernGroup
from .tavern.persona import Persona
from .tavern.preset import SavedPreset
from .tavern.world_info import Book


@dataclass(frozen=True)
class ChatSetting:
    """What a SillyTavern chat says of the moment at which a reply was written."""

    cast: Sequence[Card] = ()
    members: str = ""  # the names of all in a group
    joins_cards: bool = False  # the cast's own notes were sent too
    card_file: str = ""
    avatar: str = ""  # identifies the persona
    book: str = ""  # the lorebook that the chat links to
    note: str = ""
    note_is_due: bool = True


_NO_CHAT = ChatSetting()


class ImportState:
    """Collects the companions, and adds them to items as context.

    A companion that the user named applies to every item. One that was found in a folder applies only where a
    chat or card links to it.
    """

    def __init__(self, choices: ImportOptions | None = None) -> None:
        self.choices = choices or ImportOptions()
        self.cards: list[Card] = []
        self.books: list[Book] = []
        self.personas: list[Persona] = []
        self.presets: list[SavedPreset] = []
        self.groups: list[TavernGroup] = []
        self.attachments: dict[str, Source] = {}  # by the file's name, in lower case
        self.shared: dict[str, Any] = {}  # by format: data that its files share
        self.mapped: set[str] = set()  # the --map fields that were found in some file
        self._warnings: dict[str, None] = {}  # in order, each once
        self._named_cards: list[Card] = []
        self._named_books: list[Book] = []
        self._named_presets: list[SavedPreset] = []
        # Each entry holds its card, so that its id cannot be reused.
        self._macros: dict[tuple[Any, ...], tuple[Card | None, FixedMacros]] = {}
        self._characters: dict[FixedMacros, tuple[Character, Message | None]] = {}
        self._worlds: dict[tuple[Any, ...], LoreIndex] = {}

    def add_card(self, card: Card, *, named: bool = True) -> None:
        self.cards.append(card)
        if named:
            self._named_cards.append(card)

    def add_book(self, book: Book, *, named: bool = True) -> None:
        self.books.append(book)
        if named:
            self._named_books.append(book)

    def add_preset(self, preset: SavedPreset, *, named: bool = True) -> None:
        self.presets.append(preset)
        if named:
            self._named_presets.append(preset)

    def warn(self, message: str) -> None:
        self._warnings[message] = None

    @property
    def gives_context(self) -> bool:
        companions = self.cards or self.books or self.personas or self.presets
        return bool(companions or self.choices.user or self.choices.authors_note)

    @property
    def only_card(self) -> Card | None:
        return self._named_cards[0] if len(self._named_cards) == 1 else None

    def card_for(self, name: str, file: str = "") -> Card | None:
        """Matches by the card's file name, which tells apart cards of one name, and otherwise by name."""
        stem = PurePosixPath(file).stem.casefold()
        for cards in (self._named_cards, self.cards):
            matches = [card for card in cards if stem and PurePosixPath(card.file).stem.casefold() == stem]
            matches = matches or [
                c for c in cards if name and name.casefold() in (c.name.casefold(), c.nickname.casefold())
            ]
            if len({(card.description, card.personality) for card in matches}) > 1:
                self.warn(
                    f"several cards are named {name!r}, so none of them was used. Choose one with --card"
                )
                return None
            if matches:
                return matches[0]
        return None

    def persona_for(self, name: str | None, avatar: str = "") -> Persona | None:
        """Never returns a persona of another name, which would describe someone else."""
        ranked = sorted(self.personas, key=lambda persona: (persona.avatar != avatar, not persona.default))
        for persona in ranked:
            if persona.avatar == avatar or persona.name.casefold() == (name or "").casefold():
                return persona
        return next((each for each in ranked if not name and (each.default or len(ranked) == 1)), None)

    def macros(self, card: Card | None, name: str | None, user: str | None, chat: ChatSetting) -> FixedMacros:
        """For the speaker who has this card or, with none, this name."""
        persona = self.persona_for(user, chat.avatar)
        key = (id(card), None if card else name, user, persona, chat.members)
        if key not in self._macros:
            others = {"persona": persona.description} if persona else {}
            others |= dict.fromkeys(("group", "charifnotgroup"), chat.members or "{{char}}")
            self._macros[key] = card, card.macros(user, **others) if card else FixedMacros(name, user, others)
        return self._macros[key][1]

    def character(self, card: Card, user: str | None, chat: ChatSetting) -> tuple[Character, Message | None]:
        """The character, and the card's instructions as a system message. Items share both."""
        macros = self.macros(card, None, user, chat)
        if macros not in self._characters:
            text = card.instructions(macros)
            system = Message(role="system", content=text) if text else None
            self._characters[macros] = card.character(user, macros), system
        return self._characters[macros]

    def add_context(self, item: Item, card: Card | None = None, chat: ChatSetting = _NO_CHAT) -> None:
        """Fills in the context that the item lacks."""
        item.user = item.user or self.choices.user
        if persona := self.persona_for(item.user, chat.avatar):
            item.user = item.user or persona.name
        speaker = (card and card.name) or (item.character and item.character.name) or None
        macros = self.macros(card, speaker, item.user, chat)
        if persona and persona.description.strip() and not item.persona:
            item.persona = macros.fill(persona.description)
        if card:
            item.character, system = self.character(card, item.user, chat)
            if system and system not in item.messages[:1]:
                item.messages = [system, *item.messages]
        item.cast = item.cast or [self.character(each, item.user, chat)[0] for each in chat.cast]
        note = self.choices.authors_note
        if note is None:
            note = chat.note if chat.note_is_due else ""
        notes = [macros.fill(note), macros.fill(card.note if card else "")]
        if chat.joins_cards:
            notes += [self.macros(each, None, item.user, chat).fill(each.note) for each in chat.cast]
        item.authors_note = item.authors_note or "\n\n".join(filter(None, notes)) or None
        if self.choices.lore and not item.lore:
            world = self._world(card, chat, speaker, macros)
            item.lore = world.lore(item.messages, note_is_due=chat.note_is_due)
        self._set_preset(item)

    def add_context_to_all(self, items: Sequence[Item]) -> None:
        """For items from any format but a SillyTavern chat. An item's own character is kept."""
        if not self.gives_context:
            return
        for item in items:
            own = item.character or Character()
            card = self.card_for(own.name) or self.only_card
            if card and (own.description or own.examples):
                self.warn("items that describe their own character keep it, in place of the card")
                card = None
            self.add_context(item, card)

    def warnings(self) -> list[str]:
        unusable = sorted({key for world in self._worlds.values() for key in world.unusable})
        found = [
            *self._warnings,
            *(f"the lore key {key:.80} is broken or too slow, and matches nothing" for key in unusable),
        ]
        if left := sorted({name for _, macros in self._macros.values() for name in macros.left}):
            found.append(
                f"{', '.join(left[:20])} cannot be replayed from these files, so the judge sees"
                f" {'them' if left[1:] else 'it'} as written"
            )
        if conditions := sorted({name for world in self._worlds.values() for name in world.unreplayed()}):
            found.append(
                f"some lore depends on {' or '.join(conditions)}, which cannot be replayed. Its keys alone"
                " decided whether it counts as shown"
            )
        return found

    def _world(
        self, card: Card | None, chat: ChatSetting, speaker: str | None, macros: FixedMacros
    ) -> LoreIndex:
        file = chat.card_file or (card.file if card else "")
        key = (macros, chat.book, file)
        if key not in self._worlds:
            names = {name for name in (chat.book, card and card.world) if name}
            books = [*self._named_books, *(book for book in self.books if book.name in names)]
            if card and card.book and card.world not in {book.name for book in books}:
                books.insert(0, card.book)  # only if its linked book is absent, since that may be newer
                names.discard(card.world)
            if not self._named_books:
                for name in sorted(names - {book.name for book in books}):
                    self.warn(f"the linked lorebook {name!r} was not given; add it with --lore")
            entries = (entry for book in books for entry in book.entries)
            self._worlds[key] = LoreIndex(entries, speaker, None, file=file, macros=macros)
        return self._worlds[key]

    def _set_preset(self, item: Item) -> None:
        preset = next((each for each in self.presets if each.name == item.preset), None)
        if item.preset is None and len(self._named_presets) == 1:
            preset = self._named_presets[0]
        elif item.preset is None and self._named_presets:
            self.warn("several presets were given, and some items do not say which they were rolled with")
        if preset:
            item.preset, item.settings = preset.name, item.settings or preset.settings
