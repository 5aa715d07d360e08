"""Finds what a SillyTavern chat was played with: its group, its cards and its author's note."""

from __future__ import annotations

from pathlib import PurePosixPath
from typing import Any

from ..base import listed
from ..source import Source, as_count, as_text
from ..state import ChatSetting, ImportState
from .card import Card
from .chat_log import Line, Log
from .groups import TavernGroup


class ChatSetup:
    def __init__(self, source: Source, log: Log, state: ImportState) -> None:
        self._path, self._log, self._state = source.path, log, state
        # Each is a name and the file of a card.
        self._speakers = list(
            dict.fromkeys((line.name, line.avatar) for line in log.lines if _in_character(line))
        )
        self._files = {file for _, file in self._speakers if file}
        self.group, saved = self._find_group()
        self.metadata = saved | log.metadata  # newer releases keep a group chat's in its own header
        self._is_group = bool(self.group and self.group.members[1:]) or len(self._files) > 1
        self.without_card: list[str] = []
        self._cards = self._find_cards()
        self._members = ", ".join(self._member_names()) if self._is_group else ""
        self._note = as_text(self.metadata.get("note_prompt"))
        interval = as_text(self.metadata.get("note_interval")) or "1"
        self._interval = as_count(interval) or 0

    @property
    def may_be_group(self) -> bool:
        """Older releases saved a group's chat with no header."""
        return self._is_group or bool(self._files and not self._log.has_header)

    def card_of(self, line: Line) -> Card | None:
        return self._cards.get((line.name, line.avatar))

    def only_speaker(self) -> Card | None:
        return self._cards.get(self._speakers[0]) if len(self._speakers) == 1 else None

    def setting(self, line: Line, avatar: str, user_messages: int) -> ChatSetting:
        """For the reply on this line. `user_messages` counts those before it, hidden ones too."""
        card, interval = self.card_of(line), self._interval
        return ChatSetting(
            cast=list({id(each): each for each in self._cards.values() if each is not card}.values()),
            members=self._members,
            joins_cards=bool(self.group and self.group.joins_cards),
            card_file=line.avatar,
            avatar=avatar,
            book=as_text(self.metadata.get("world_info")),
            note=self._note,
            note_is_due=interval == 1
            or (interval > 0 and user_messages > 0 and user_messages % interval == 0),
        )

    def warnings(self) -> list[str]:
        found: list[str] = []
        if self._files and not (self.group or self._log.has_header):
            lost = "this is a group chat, and its author's note, scenario and lorebook were not read"
            if given := self._fitting_groups():
                names = listed(f"{name}{self._path.suffix}" for group in given for name in group.chats)
                found.append(
                    f"{lost}, since {given[0].place} lists no chat of this name. Give the file the name that"
                    f" it has in SillyTavern, which is one of: {names}"
                )
            else:
                found.append(f"{lost}. Import it with its group's file, from SillyTavern's `groups` folder")
        if self._note.strip() and self._interval and self._state.choices.authors_note is None:
            given_to = "every reply was given it"
            if self._interval > 1:
                given_to = f"it was given at its interval, once in {self._interval} of your messages"
            found.append(
                f"only the latest author's note is saved, and {given_to}. If it came late in the chat, leave"
                " it out with --no-authors-note"
            )
        return found

    def _find_group(self) -> tuple[TavernGroup | None, dict[str, Any]]:
        """The group, and what it keeps for this chat."""
        name = self._path.stem
        if self._files or not self._log.has_header:
            for group in self._state.groups:
                if name in group.chats:
                    return group, group.chats[name]
        # A download may have been renamed. If the group has only one chat, it is that one.
        fitting = [] if self._log.has_header else self._fitting_groups()
        if len(fitting) == 1 and fitting[0].named and len(fitting[0].chats) == 1:
            return fitting[0], next(iter(fitting[0].chats.values()))
        return None, {}

    def _fitting_groups(self) -> list[TavernGroup]:
        return [group for group in self._state.groups if self._files and self._files <= set(group.members)]

    def _find_cards(self) -> dict[tuple[str, str], Card]:
        state, group = self._state, self.group
        silent = (
            [("", file) for file in group.members if file not in self._files | group.muted] if group else []
        )
        # A single chat's folder is named after its card's file.
        folder = "" if self._is_group else f"{self._path.parent.name}.png"
        cards = {who: state.card_for(who[0], who[1] or folder) for who in (*self._speakers, *silent)}
        if state.only_card and not (self._is_group or (len(cards) > 1 and state.only_card in cards.values())):
            if cards and not any(cards.values()):
                names = listed(repr(name) for name, _ in cards)
                state.warn(f"the card of {state.only_card.name!r} was used for {names}")
            cards = dict.fromkeys(cards, state.only_card)
        self.without_card = [name for (name, _), card in cards.items() if name and not card]
        if Card("").in_chat(self.metadata) != Card(
            ""
        ):  # a speaker with no card still has the chat's scenario
            cards = {who: card or Card(who[0]) for who, card in cards.items() if card or who[0]}
        changed = {id(card): card.in_chat(self.metadata) for card in cards.values() if card}
        return {who: changed[id(card)] for who, card in cards.items() if card}

    def _member_names(self) -> list[str]:
        names = {file or name: name for name, file in self._speakers}
        for file in self.group.members if self.group else ():
            card = None if file in names else self._state.card_for("", file)
            names.setdefault(file, card.name if card else PurePosixPath(file).stem)
        return [names[file] for file in self.group.members] if self.group else list(names.values())


def _in_character(line: Line) -> bool:
    return not (line.is_user or line.inserted or all(swipe.api == "manual" for swipe in line.swipes))
