"""SillyTavern chats. Each swipe is a roll, whose context is the selected messages before it."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ...digest import digest
from ...errors import Fault, InputError, TooLargeError
from ...records import Character, Item, Message
from ..base import Format, ParsedFile, listed
from ..dates import parse_date
from ..source import Source, as_text
from ..state import ChatSetting, ImportState
from .attachments import Attachment
from .chat_log import Line, Log, Swipe, is_chat, parse_log
from .chat_setup import ChatSetup

MAX_MESSAGES = 20_000

_COUNTED = ("messages", "user messages", "character texts", "greetings", "failed generations", "summaries")
_SHARED_BY_ROLLS = (
    *("user", "persona", "character", "cast", "messages", "lore", "authors_note"),
    *("preset", "settings"),
)


class _Chat:
    def __init__(self, source: Source, log: Log, state: ImportState) -> None:
        self._source, self._log, self._state = source, log, state
        self._found = ParsedFile(dict.fromkeys(_COUNTED, 0), has_context=True)
        self._seen: set[str] = state.shared.setdefault("sillytavern", set())  # ids, from other chats too
        self._prompt: list[Message] = []  # what a writer sees
        self._story: list[Message] = []  # hidden messages too, which a summary may have been written from
        self._spoken: set[str] = set()
        self._history_key = ""  # a digest of the lines so far, which a branch shares with its parent
        speaker = next((line for line in log.lines if line.is_user), None)
        self._user = (speaker and speaker.name) or state.choices.user or log.user or None
        self._avatar = speaker.avatar if speaker else ""
        self._setup = ChatSetup(source, log, state)
        self._missing: list[str] = []  # attached files that were not given

    def read(self) -> ParsedFile:
        found, opening, summary = self._found, True, ""
        for turn, line in enumerate(self._log.lines, 1):
            found.count("messages")
            if line.is_user:
                found.count("user messages")
                self._user, self._avatar = line.name or self._user, line.avatar or self._avatar
            elif not line.inserted:
                opening &= turn == 1 or not any(
                    each.surely_generated for each in self._log.lines[turn - 2].swipes if each.selected
                )
                self._add_rolls(line, turn, opening)
            opening &= not line.is_user
            self._add_to_history(line, opening)
            if line.summary and line.summary != summary:
                self._add_summary(line, turn)
                summary = line.summary
        self._describe()
        return found

    def _add_rolls(self, line: Line, turn: int, opening: bool) -> None:
        """Adds a message's swipes as items, except greetings and slash commands, which people wrote."""
        rolls: list[tuple[str, dict[str, Any]]] = []
        copies: Counter[str] = Counter()
        # A member who joins late greets too, and a greeting may carry the model of a swipe beside it.
        card = None if line.name in self._spoken else self._setup.card_of(line)
        greetings = {_spaced(self._filled(text, line)) for text in card.greetings} - {""} if card else ()
        self._spoken.add(line.name)
        for number, swipe in enumerate(line.swipes, 1):
            self._found.count("character texts")
            greets = card is not None and _spaced(self._filled(swipe.text, line)) in greetings
            unsigned = not swipe.surely_generated and (opening or line.name == "SillyTavern System")
            if swipe.api == "manual" or unsigned or greets:
                self._found.count(
                    "greetings" if greets or (opening and swipe.api != "manual") else "inserted texts"
                )
                continue
            copies[key := digest(self._history_key, line.name, swipe.text, swipe.model)] += 1
            if self._is_new(name := f"{turn}-{digest(key, copies[key], length=10)}"):
                self._found.count("failed generations", not swipe.output.strip())
                place = f"{line.place}, swipe {number}" if len(line.swipes) > 1 else line.place
                rolls.append((place, self._roll(swipe, turn) | {"id": name, "roll": number}))
        if rolls:
            context = self._context_for(line)
            for placed in self._found.add(rolls):
                for name in _SHARED_BY_ROLLS:
                    setattr(placed.item, name, getattr(context, name))

    def _roll(self, swipe: Swipe, turn: int) -> dict[str, Any]:
        sent = parse_date(swipe.date)
        origin = {"selected": swipe.selected, "api": swipe.api or None, "at": sent and sent.isoformat()}
        return {
            "case": f"turn-{turn}-{digest(self._history_key, length=6)}",
            "conversation": self._source.path.stem,
            "turn": turn,
            "model": swipe.model or None,
            "output": swipe.output,
            "reasoning": swipe.reasoning or None,
            "origin": {key: value for key, value in origin.items() if value is not None},
        }

    def _context_for(self, line: Line) -> Item:
        context = Item(output="", user=self._user, character=Character(name=line.name))
        context.messages = list(self._prompt)  # assigned afterwards, to skip validating each message again
        self._state.add_context(context, self._setup.card_of(line), self._setting(line))
        return context

    def _setting(self, line: Line) -> ChatSetting:
        return self._setup.setting(line, self._avatar, self._found.counts["user messages"])

    def _filled(self, text: str, line: Line) -> str:
        macros = self._state.macros(self._setup.card_of(line), line.name, self._user, self._setting(line))
        return macros.fill_quietly(text)

    def _text_of(self, attachment: Attachment, line: Line) -> str:
        text, source = attachment.text, self._state.attachments.get(attachment.file.lower())
        if source and not text:
            try:
                text = "\n".join(source.text.splitlines()).rstrip()
            except InputError as error:
                self._state.warn(f"passed over {error}")
        if text:
            self._found.count("attached files")
        elif not source:
            number = line.place.rpartition(", ")[2]
            self._missing.append(f"{attachment.name!r} ({number}), saved as user/files/{attachment.file}")
        return text

    def _add_summary(self, line: Line, turn: int) -> None:
        """Adds a stored summary as an item. The file does not say which model wrote it."""
        name = f"summary-{turn}-{digest(self._history_key, line.summary, length=10)}"
        if self._is_new(name):
            record = {"id": name, "case": name, "output": line.summary, "rubrics": ["summary_faithfulness"]}
            (placed,) = self._found.add([(line.place, record | {"origin": {"summary_at": turn}})])
            placed.item.user, placed.item.messages = self._user, list(self._story)
            if card := self._setup.only_speaker():
                placed.item.character = self._state.character(card, self._user, self._setting(line))[0]
            self._found.count("summaries")

    def _is_new(self, name: str) -> bool:
        if name in self._seen:
            self._found.count("replies shared with another chat")
            return False
        self._seen.add(name)
        return True

    def _add_to_history(self, line: Line, opening: bool) -> None:
        self._history_key = digest(self._history_key, line.name, line.text)
        narrated = line.inserted == "narrator"
        if line.inserted and not narrated:
            return
        text = line.text
        if (
            opening
            and not any(each.surely_generated for each in line.swipes if each.selected)
            and "{{" in text
        ):
            text = self._filled(text, line)
        attached = [self._text_of(each, line) for each in line.attachments]
        if not (text := "\n\n".join(filter(None, [*attached, text, line.caption]))).strip():
            return
        role = "user" if line.is_user else "narrator" if narrated else "assistant"
        message = Message(role=role, name=line.name or None, content=text)
        self._story.append(message)
        if line.hidden:
            self._found.count("hidden messages")
        if self._state.choices.hidden or not line.hidden:
            self._prompt.append(message)

    def _describe(self) -> None:
        found, log, place, setup = self._found, self._log, self._source.place, self._setup
        found.details["speakers"] = sorted({line.name for line in log.lines})
        if setup.without_card:
            found.details["no card for"] = setup.without_card
        if setup.group:
            found.details["group"] = setup.group.place
        if parent := as_text(setup.metadata.get("main_chat")):
            found.details["branch of"] = parent
        if log.skipped:
            numbers = listed((each.rpartition(" ")[2] for each in log.skipped), 20)
            found.count("skipped lines", len(log.skipped))
            found.warnings.append(
                f"{place}: skipped line {numbers}: broken, or no message. Later replies' context lacks it"
            )
        if self._missing:
            found.warnings.append(
                f"{place}: the model read attached files that the judge will not see. Import them with the"
                f" chat: {listed(self._missing)}"
            )
        if found.items:
            found.warnings += [f"{place}: {warning}" for warning in setup.warnings()]


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _read(source: Source, state: ImportState) -> ParsedFile:
    log = parse_log(source)
    if len(log.lines) > MAX_MESSAGES:
        raise TooLargeError(Fault(f"holds more than {MAX_MESSAGES:,} messages", source.place))
    return _Chat(source, log, state).read()


FORMAT = Format("sillytavern_chat", "SillyTavern chat", is_chat, _read)
