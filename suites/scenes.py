"""Turns a case into one scene for each variant, reading the files it names and filling in macros."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from ..datasets.errors import InputError
from ..datasets.formats import companions
from ..datasets.formats.base import listed
from ..datasets.formats.tavern import world_info
from ..datasets.formats.tavern.activation import LoreIndex
from ..datasets.formats.tavern.card import Card
from ..datasets.formats.tavern.macros import filled
from ..datasets.formats.tavern.placement import USUAL_PLACEMENT
from ..datasets.records import CONTEXT_FIELDS, Character, Context, Lore, Message
from ..datasets.validation import Location
from .reading import ResolvedCase, StrictFile, SuiteFile
from .records import LORE_OFF, LORE_ON, ROUND_0, CharacterEntry, Chat
from .saved_chats import SavedChat, checked_companion, read_saved_chat
from .sheets import card_of, sheet_of_chat
from .tavern.story import Sheet

_ROLES = ("user", "assistant", "system")
_TEXTS = {"persona", "outline", "authors_note", "move", "facts", "promises", "notes", "earlier_openings"}

T = TypeVar("T")


@dataclass(frozen=True)
class Scene:
    """A case in one variant. The system prompt and any truncation come later, from the preset."""

    resolved: ResolvedCase
    variant: str | None
    context: Context
    card_system: str | None  # the card's system prompt and post-history instructions, as one
    sheet: Sheet
    warnings: list[str]

    @property
    def label(self) -> str:
        return f"{self.resolved.name}.{self.variant}" if self.variant else self.resolved.name

    @property
    def topics(self) -> list[str]:
        return self.resolved.case.topics


def scenes_of(source: SuiteFile, resolved: ResolvedCase) -> list[Scene]:
    return _SceneBuilder(source, resolved).scenes()


def read_referenced(source: SuiteFile, at: Location, written: str, read: Callable[[Path], T]) -> T:
    """Reads a file that the suite names. An error in it is reported at the suite's line."""
    try:
        return read(source.path(written))
    except InputError as error:
        raise InputError(*(source.file.fault(at, str(fault)) for fault in error.faults)) from None
    except (ValueError, RuntimeError):  # a null byte, or a home folder that does not exist
        raise source.file.error_at(at, "is not the path of a file") from None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


class _SceneBuilder:
    def __init__(self, source: SuiteFile, resolved: ResolvedCase) -> None:
        self._source, self._resolved, self._case = source, resolved, resolved.case
        case = resolved.case
        self._warnings: list[str] = []
        self._as_written: dict[str, str] = {}
        self._chat = chat = self._read_saved_chat()
        self._chat_item, self._log = (chat.item, chat.log) if chat else (None, None)
        self._user = case.user or (self._chat_item and self._chat_item.user)
        self._persona, self._persona_placement = case.persona, USUAL_PLACEMENT
        if case.persona_file:
            found = self._read(
                ("persona_file",), case.persona_file, lambda p: companions.read_persona(p, self._user)
            )
            self._user, self._persona = found.name, case.persona or found.description
            self._persona_placement = found.placement
        member = case.character
        path, at = (case.card, ("card",)) if case.card else (member and member.card, ("character", "card"))
        self._card = self._read(at, path, companions.read_card) if path else None
        from_chat = self._chat_item and self._chat_item.character
        if self._log and from_chat:
            bare = self._card or Card(from_chat.name)
            changed = bare.in_chat(self._log.metadata)
            self._card = self._card if changed == bare else changed
        self._character = self._character_from(member, self._card) or from_chat
        self._cards = [card_of(self._card, member if member or self._card else from_chat)]
        self._cast = [self._cast_member(index, each) for index, each in enumerate(case.cast)]

    def scenes(self) -> list[Scene]:
        case, card = self._case, self._card
        messages = self._messages()
        self._check(messages)
        given = {key: getattr(case, key) for key in CONTEXT_FIELDS}
        given["persona"] = self._persona
        note = case.authors_note or (self._chat_item and self._chat_item.authors_note) or ""
        given["authors_note"] = "\n\n".join(filter(None, (note, card and card.note))) or None
        given |= {key: self._filled(given[key]) for key in _TEXTS}
        given |= {"user": self._user, "character": self._character, "cast": self._cast}
        if given["move"]:
            messages.append(Message(role="user", name=self._user, content=given["move"]))
        system = None
        if card and (card.system_prompt or card.closing_instructions):
            system = f"{card.system_prompt or '{{original}}'}\n\n{card.closing_instructions}"
        world = self._world()
        sheet = self._sheet(note, world)
        scenes = []
        for variant in dict.fromkeys(case.variants) or [None]:
            changes: dict[str, Any] = (
                {"messages": [], "move": None} if variant == ROUND_0 else {"messages": messages}
            )
            changes["lore"] = self._lore(world, changes["messages"], variant)
            context = Context().model_copy(update=given | changes)
            active = [] if variant == LORE_OFF else self._active(world, context)
            scenes.append(
                Scene(self._resolved, variant, context, system, replace(sheet, lore=active), self._warnings)
            )
        return scenes

    def _sheet(self, note: str, world: LoreIndex) -> Sheet:
        sheet = sheet_of_chat(self._log) if self._log else Sheet()
        unreplayed = list(sheet.unreplayed)
        if self._log and not (self._case.card or self._case.character):
            unreplayed.append(
                "a saved chat does not hold its card, so none is sent. Name that file under `card`"
            )
        if self._log and (book := self._log.metadata.get("world_info")) and not self._case.lorebook:
            unreplayed.append(f"the chat links the lorebook {book!r}. Name that file under `lorebook`")
        if self._chat and self._chat.joins_cards:
            unreplayed.append("the group joins its members' cards, but only the speaker's is sent")
        if conditions := world.unreplayed():
            unreplayed.append(f"lore that depends on {listed(conditions)} is chosen by its keys alone")
        if any(card.has_regex_scripts for card in self._cards):
            unreplayed.append("the card's regex scripts are not run")
        return replace(
            sheet,
            cards={card.name: card for card in self._cards if card.name},
            note=note,
            persona_placement=self._persona_placement,
            as_written=self._as_written,
            unreplayed=unreplayed,
        )

    def _active(self, world: LoreIndex, context: Context) -> list[tuple[world_info.Entry, Lore]]:
        constant = (each.content for each in self._case.lore if each.shown and not each.keys)
        # Entries of equal order are sent last first, so these are reversed to be sent as they were written.
        own = [(world_info.Entry(text), Lore(content=self._filled(text))) for text in constant][::-1]
        return own + world.active(context.messages)

    def _check(self, messages: list[Message]) -> None:
        case = self._case
        if case.topics:
            if len({each.name for each in self._cast}) < max(len(self._cast), 2):
                raise self._error_at(("cast",), "banter needs a `cast` of two or more, with different names")
            for key in ("character", "card", "move", "topic"):
                if getattr(case, key):
                    raise self._error_at(
                        (key,), "has no place in banter, where the `cast` speak in turn on `topics`"
                    )
            if set(case.variants) - {LORE_ON, LORE_OFF, ROUND_0}:
                raise self._error_at(("variants",), "banter is cut by its `window`, and not by a variant")
        elif not (messages or case.move or self._character or self._cast or case.outline or case.system):
            raise self._error_at(
                ("",), "gives a model nothing to answer: add `history`, a `card` or a `move`"
            )

    def _messages(self) -> list[Message]:
        case, card = self._case, self._card
        saved = self._chat_item.messages if self._chat_item else []
        # The only system message of a SillyTavern chat is its own system prompt, which the card now has.
        saved = [each for each in saved if not (self._log and each.role == "system")]
        messages = [*self._greeting(), *case.messages, *saved]
        if case.chat and not self._chat_item:
            messages += self._read(("chat",), case.chat[0], self._read_chat)
        messages += self._turns(case.history, self._source.file, self._resolved.at("history"))
        if (
            card
            and case.greeting is None
            and not case.chat
            and messages[1:2]
            and messages[1].role == "assistant"
        ):
            del messages[: len(self._greeting())]  # the history brings its own first message
        return messages

    def _greeting(self) -> list[Message]:
        case, card = self._case, self._card
        greetings = card.greetings if card else ()
        if (case.greeting or 0) > len(greetings):
            have = f"the card has {len(greetings)}" if card else "the case has no `card`"
            raise self._error_at(("greeting",), f"there is no greeting {case.greeting}: {have}")
        number = case.greeting if case.greeting is not None else int(bool(greetings) and not case.chat)
        name = self._character and self._character.name
        return (
            [Message(role="assistant", name=name, content=self._filled(greetings[number - 1]))]
            if number
            else []
        )

    def _turns(self, turns: list[dict[str, str]], file: StrictFile, at: Location) -> list[Message]:
        own = self._character and self._character.name
        speakers: dict[str, tuple[str, str | None]] = {role: (role, None) for role in _ROLES}
        speakers |= {"user": ("user", self._user), "assistant": ("assistant", own)}
        speakers |= {name: ("assistant", name) for name in (own, *(each.name for each in self._cast)) if name}
        speakers |= {self._user: ("user", self._user)} if self._user else {}
        folded = {_folded(name): found for name, found in speakers.items()}
        messages = []
        for index, turn in enumerate(turns):
            ((speaker, words),) = turn.items()
            if not (found := speakers.get(speaker) or folded.get(_folded(speaker))):
                hint = f". A speaker is one of {', '.join(speakers)}"
                raise file.error_at((*at, index), f"{speaker!r} is not in this case{hint}")
            messages.append(Message(role=found[0], name=found[1], content=self._filled(words)))
        return messages

    def _read_chat(self, path: Path) -> list[Message]:
        file = StrictFile(path)
        return self._turns(file.parse_strictly(Chat).history, file, ("history",))

    def _read_saved_chat(self) -> SavedChat | None:
        """None if the case has no `chat`, or has one in YAML."""
        if not self._case.chat:
            return None
        written, *others = self._case.chat
        if written.lower().endswith((".yaml", ".yml")):
            if others:
                raise self._error_at(("chat",), "a chat in YAML takes no other files")
            return None
        paths = [self._read(("chat", n), each, checked_companion) for n, each in enumerate(others, 1)]
        chat = self._read(("chat",), written, lambda path: read_saved_chat(path, paths))
        for warning in chat.warnings:
            self._warn(warning)
        return chat

    def _cast_member(self, index: int, member: CharacterEntry) -> Character:
        card = self._read(("cast", index, "card"), member.card, companions.read_card) if member.card else None
        character = self._character_from(member, card)
        self._cards.append(card_of(card, member))
        assert character is not None
        return character

    def _character_from(self, member: CharacterEntry | None, card: Card | None) -> Character | None:
        base = card and card.character(self._user)
        if member is None:
            return base
        name = member.name or (base.name if base else "")
        description = filled(member.description, name, self._user) or (base.description if base else "")
        examples = [filled(each, name, self._user) for each in member.examples] or (
            base.examples if base else []
        )
        return Character(name=name, description=description, examples=examples)

    def _world(self) -> LoreIndex:
        case, card = self._case, self._card
        books = [
            self._read(("lorebook", n), path, companions.read_book) for n, path in enumerate(case.lorebook)
        ]
        if card and card.world not in {book.name for book in books}:
            books += [card.book] if card.book else []
            if card.world and not books:
                self._warn(f"its card links the lorebook {card.world!r}; name that file under `lorebook`")
        keyed = (
            world_info.Entry(e.content, e.title or "", tuple(e.keys)) for e in case.lore if e.keys and e.shown
        )
        return LoreIndex(
            [*(entry for book in books for entry in book.entries), *keyed],
            self._name(),
            self._user,
            file=card.file if card else "",
        )

    def _lore(self, world: LoreIndex, messages: list[Message], variant: str | None) -> list[Lore]:
        constant = (each for each in self._case.lore if not (each.keys and each.shown))
        lore = [
            Lore(content=self._filled(each.content), title=each.title, shown=each.shown) for each in constant
        ]
        # In an imported chat the active lore is a guess. Here it is exactly what will be sent.
        lore += [each.model_copy(update={"estimated": False}) for each in world.lore(messages)]
        if variant in (LORE_ON, LORE_OFF) and not any(each.shown for each in lore):
            cause = "the last two turns hold none of its lore's keys" if lore else "the case has no lore"
            raise self._error_at(("variants",), f"{variant} would change nothing: {cause}")
        return [each.model_copy(update={"shown": False}) for each in lore] if variant == LORE_OFF else lore

    def _name(self) -> str | None:
        return (self._card and self._card.nickname) or (self._character and self._character.name) or None

    def _filled(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._filled(each) for each in value]
        if text := value and filled(value, self._name(), self._user):
            self._as_written[text] = value
        return text

    def _read(self, at: Location, written: str, read: Callable[[Path], T]) -> T:
        return read_referenced(self._source, self._resolved.at(str(at[0]), *at[1:]), written, read)

    def _warn(self, message: str) -> None:
        self._warnings.append(f"case {self._resolved.name}: {message}.")

    def _error_at(self, at: tuple[str], message: str) -> InputError:
        return self._source.file.error_at(self._resolved.at(*at), message)
