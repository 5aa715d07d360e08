"""The one text of a text completion: the story string, the examples, the chat and the cue for the reply."""

from __future__ import annotations

from .saved import AFTER_MAIN, AT_DEPTH, BEFORE_MAIN, ContextTemplate, InstructTemplate, SystemPrompt
from .sequences import End, Sequences
from .story import Built, ChatTurn, Injection, NoRoom, Overrides, Story, fitting, overridden, tokens_in
from .story_string import rendered

_PADDING = 64  # tokens that SillyTavern keeps free
_FIELDS = (
    "anchorBefore", "system", "wiBefore", "description", "personality", "scenario", "wiAfter", "persona",
    "anchorAfter",
)  # fmt: skip
PLAIN_CONTEXT = ContextTemplate(
    story_string="".join(f"{{{{#if {name}}}}}{{{{{name}}}}}\n{{{{/if}}}}" for name in _FIELDS) + "{{trim}}",
    story_string_position=0,
)


class TextCompletion:
    def __init__(self, story: Story, context: ContextTemplate, instruct: InstructTemplate | None) -> None:
        self._story, self._context = story, context
        self._sequences = Sequences(instruct, story) if instruct else None
        self._chat_start = context.chat_start and story.fill(f"{context.chat_start}\n")
        self._separator = context.example_separator and f"{story.fill(context.example_separator)}\n"
        story.macros.values |= {"chatstart": context.chat_start, "chatseparator": context.example_separator}

    def build(self, saved: SystemPrompt, overrides: Overrides, reply_start: str) -> Built:
        story, context = self._story, self._context
        system = overridden(story, saved.content, [*overrides.card_system, *overrides.suite_system])
        closing = overridden(
            story, saved.post_history, overrides.card_closing if context.allow_jailbreak else []
        )
        story.macros.values["systemprompt"] = system
        examples = self._examples()
        head, injections = self._story_string(system, examples), list(story.notes_in_chat)
        if context.story_string_position == AT_DEPTH:
            injections.append(Injection(head, context.story_string_depth, context.story_string_role))
            head = ""
        chat = story.with_injections([*injections, *story.lore_in_chat])
        chat += [ChatTurn("user", "", closing, True)] if closing else []
        lines, alignment = self._lines(chat), self._alignment()

        # What is injected is kept first, then the latest turns, and the examples get what is left.
        fixed = [head, alignment, self._chat_start, self._ended("", reply_start)]
        fixed += [line for line, turn in zip(lines, chat, strict=True) if turn.injected]
        own = [index for index, turn in enumerate(chat) if not turn.injected]
        room = story.room - _PADDING - sum(map(tokens_in, fixed))
        turns, room = fitting((tokens_in(lines[index]) for index in reversed(own)), room)
        if room < 0 or (own and not turns):
            raise NoRoom
        dropped = set(own[: len(own) - turns])
        kept = [index for index in range(len(chat)) if index not in dropped]
        shown, _ = fitting(map(tokens_in, examples), room)
        if shown < len(examples):
            story.notes.append("the context has no room for all of the example dialogue")

        opens_with_user = bool(kept) and chat[kept[0]].role == "user"
        *earlier, last = [
            *([] if opens_with_user else filter(None, [alignment])),
            *(lines[n] for n in kept),
        ] or [""]
        prompt = "".join(
            [head, *examples[:shown], self._chat_start, *earlier, self._ended(last, reply_start)]
        )
        return Built(prompt.replace("\r", ""), [system, closing], turns, self._stops())

    def _story_string(self, system: str, examples: list[str]) -> str:
        story, context, sequences = self._story, self._context, self._sequences
        before, after = story.note_at(BEFORE_MAIN), story.note_at(AFTER_MAIN)
        fields = {
            "system": sequences.system_prompt(system) if sequences else system,
            "description": story.description,
            "personality": story.personality,
            "scenario": story.scenario,
            "persona": story.persona,
            "char": story.char,
            "user": story.user,
            **dict.fromkeys(("wiBefore", "loreBefore"), story.lore_before),
            **dict.fromkeys(("wiAfter", "loreAfter"), story.lore_after),
            "anchorBefore": before,
            "anchorAfter": after,
            "mesExamples": "".join(examples),
            "mesExamplesRaw": "".join(
                ("<START>\n" if sequences else self._separator) + f"{block}\n" for block in story.examples
            ),
        }
        text = story.fill(rendered(context.story_string, fields)).lstrip("\n")
        if context.story_string_position == AT_DEPTH:
            return text
        ends_line = not sequences or (sequences.template.wrap and not sequences.template.story_string_suffix)
        text += "\n" if text and ends_line and not text.endswith("\n") else ""
        text = sequences.story_string(text) if sequences else text
        if context.story_string_position is None:
            return (before and f"{before}\n") + text + (after and f"\n{after}\n")
        return text

    def _examples(self) -> list[str]:
        """The pieces that are kept or left out, in order."""
        story, sequences = self._story, self._sequences
        pieces: list[str] = []
        if sequences and not sequences.template.skip_examples:
            for turns in filter(None, map(story.example_turns, story.examples)):
                pieces += [self._separator, *map(sequences.example, turns)]
        return pieces or [f"{self._separator}{block}\n" for block in story.examples]

    def _lines(self, chat: list[ChatTurn]) -> list[str]:
        if not self._sequences:
            named = (each.name and each.role != "system" for each in chat)
            return [
                f"{t.name}: {t.text}\n" if name else f"{t.text}\n"
                for t, name in zip(chat, named, strict=True)
            ]
        ends: dict[int, End] = {0: "first"}
        ends |= dict.fromkeys([index for index, turn in enumerate(chat) if turn.role == "user"][-1:], "last")
        return [self._sequences.turn(turn, ends.get(index)) for index, turn in enumerate(chat)]

    def _alignment(self) -> str:
        """The turn that goes first if the chat does not open with the user's."""
        story, sequences = self._story, self._sequences
        if not (sequences and (text := sequences.template.user_alignment_message)):
            return ""
        return sequences.turn(ChatTurn("user", story.user, story.fill(text)), "first")

    def _ended(self, last: str, reply_start: str) -> str:
        """The chat's last line, followed by the cue for the reply."""
        sequences = self._sequences
        last = last.removesuffix("\n") if not sequences or sequences.template.wrap else last
        if sequences:
            return last + sequences.cue(reply_start)
        if self._context.always_force_name2:
            last = last.removesuffix("\n") + f"\n{self._story.char}:"
        return last + (
            ("" if last[-1:].isspace() else " ") + reply_start.lstrip() if reply_start.strip() else ""
        )

    def _stops(self) -> list[str]:
        story, context = self._story, self._context
        stops = ["\n"] if context.single_line else []
        if context.names_as_stop_strings:
            stops += [f"\n{name}:" for name in (story.user, *story.members) if name != story.char]
        stops += self._sequences.stops() if self._sequences else []
        if context.use_stop_strings:
            stops += [
                f"\n{story.fill(each)}" for each in (context.chat_start, context.example_separator) if each
            ]
        return stops
