"""What the files of one import share: its options, cards, lore, personas and presets."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import Any

from ..records import Character, Item, Message
from .choices import ImportOptions
from .tavern.activation import LoreIndex
from .tavern.card import Card
from .tavern.macros import filled
from .tavern.persona import Persona
from .tavern.preset import SavedPreset
from .tavern.world_info import Book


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
        self.members: dict[str, list[str]] = {}  # a group chat's card files, by the chat's name
        self.shared: dict[str, Any] = {}  # by format: data that its files share
        self.mapped: set[str] = set()  # the --map fields that were found in some file
        self._warnings: dict[str, None] = {}  # in order, each once
        self._named_cards: list[Card] = []
        self._named_books: list[Book] = []
        self._named_presets: list[SavedPreset] = []
        self._characters: dict[tuple[int, str | None], tuple[Card, Character, Message | None]] = {}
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

    def character(self, card: Card, user: str | None) -> tuple[Character, Message | None]:
        """The character, and the card's instructions as a system message. Items share both."""
        if (id(card), user) not in self._characters:
            text = card.instructions(user)
            system = Message(role="system", content=text) if text else None
            self._characters[id(card), user] = card, card.character(user), system
        return self._characters[id(card), user][1:]

    def add_context(
        self,
        item: Item,
        card: Card | None = None,
        *,
        cast: Iterable[Card] = (),
        avatar: str = "",
        book: str = "",
        note: str = "",
    ) -> None:
        """Fills in the context that the item lacks.

        `avatar` identifies the persona, and `book` is the lorebook that the chat links to.
        """
        item.user = item.user or self.choices.user
        if persona := self.persona_for(item.user, avatar):
            item.user = item.user or persona.name
        speaker = (card and (card.nickname or card.name)) or (item.character and item.character.name) or None
        if persona and persona.description.strip() and not item.persona:
            item.persona = filled(persona.description, speaker, item.user)
        if card:
            item.character, system = self.character(card, item.user)
            if system and system not in item.messages[:1]:
                item.messages = [system, *item.messages]
        item.cast = item.cast or [self.character(each, item.user)[0] for each in cast]
        if self.choices.authors_note is not None:
            note = self.choices.authors_note
        notes = (filled(text, speaker, item.user) for text in (note, card.note if card else ""))
        item.authors_note = item.authors_note or "\n\n".join(filter(None, notes)) or None
        if self.choices.lore and not item.lore:
            item.lore = self._world(card, book, speaker, item.user).lore(item.messages)
        self._set_preset(item)

    def add_context_to_all(self, items: Sequence[Item]) -> None:
        """For items from any format but a SillyTavern chat. An item's own character is kept."""
        companions = self.cards or self.books or self.personas or self.presets
        if not (companions or self.choices.user or self.choices.authors_note):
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
        return [
            *self._warnings,
            *(f"the lore key {key:.80} is broken or too slow, and matches nothing" for key in unusable),
        ]

    def _world(self, card: Card | None, linked: str, speaker: str | None, user: str | None) -> LoreIndex:
        key = (card and id(card.book), card and card.world, linked, speaker, user)
        if key not in self._worlds:
            names = {name for name in (linked, card and card.world) if name}
            books = [*self._named_books, *(book for book in self.books if book.name in names)]
            if card and card.book and card.world not in {book.name for book in books}:
                books.insert(0, card.book)  # only if its linked book is absent, since that may be newer
                names.discard(card.world)
            if not self._named_books:
                for name in sorted(names - {book.name for book in books}):
                    self.warn(f"the linked lorebook {name!r} was not given; add it with --lore")
            self._worlds[key] = LoreIndex((entry for book in books for entry in book.entries), speaker, user)
        return self._worlds[key]

    def _set_preset(self, item: Item) -> None:
        preset = next((each for each in self.presets if each.name == item.preset), None)
        if item.preset is None and len(self._named_presets) == 1:
            preset = self._named_presets[0]
        elif item.preset is None and self._named_presets:
            self.warn("several presets were given, and some items do not say which they were rolled with")
        if preset:
            item.preset, item.settings = preset.name, item.settings or preset.settings
