"""Applies an instruct template's sequences to a turn, an example, the story string and the reply's cue."""

from __future__ import annotations

import re
from typing import Literal

from .saved import InstructTemplate
from .story import ChatTurn, Story

End = Literal["first", "last"] | None  # a turn at an end of the chat may have a sequence of its own

_NAME = re.compile(r"\{\{name\}\}", re.IGNORECASE)


class Sequences:
    def __init__(self, template: InstructTemplate, story: Story) -> None:
        self.template, self._story = template, story
        self._newline = "\n" if template.wrap else ""

    def turn(self, turn: ChatTurn, end: End = None) -> str:
        behavior, story = self.template.names_behavior, self._story
        forced = behavior == "force" and story.is_group and turn.name != story.user
        named = bool(turn.name) and turn.role != "system" and (behavior == "always" or forced)
        return self._wrapped(turn, named, end)

    def example(self, turn: ChatTurn) -> str:
        behavior = self.template.names_behavior
        forced = behavior == "force" and (self._story.is_group or turn.role == "user")
        return self._wrapped(turn, behavior == "always" or forced, None)

    def cue(self, reply_start: str) -> str:
        """What the prompt ends with, for the reply to follow."""
        template, newline, name = self.template, self._newline, self._story.char
        usual, last = template.output_sequence, template.last_output_sequence
        text = newline + self._filled(last or usual, name)
        if template.names_behavior == "always" or (
            template.names_behavior == "force" and self._story.is_group
        ):
            # Mistral's last sequence lacks the space of its usual one, which a name needs back.
            space = usual[-1] if last and usual[-1:].isspace() and not last[-1].isspace() else ""
            text = f"{text}{newline}{space}{name}:{reply_start}"
            return text.rstrip() if template.wrap else text
        text += newline + reply_start.lstrip() if reply_start else ""
        return (text.rstrip() if template.wrap else text) + newline

    def system_prompt(self, text: str) -> str:
        prefix = _NAME.sub("System", self.template.system_sequence_prefix)
        return text and self._newline.join(filter(None, (prefix, text, self.template.system_sequence_suffix)))

    def story_string(self, text: str) -> str:
        prefix = self._story.fill(self.template.story_string_prefix, name="System")
        suffix = self._story.fill(self.template.story_string_suffix)
        return text and self._newline.join(filter(None, (prefix, text))) + suffix

    def stops(self) -> list[str]:
        template, story = self.template, self._story
        sequences = [(template.stop_sequence, "")]
        if template.sequences_as_stop_strings:
            outputs = (
                template.output_sequence,
                template.first_output_sequence,
                template.last_output_sequence,
            )
            sequences += [(template.input_sequence, story.user), *((each, story.char) for each in outputs)]
            sequences += [(template.system_sequence, "System"), (template.last_system_sequence, "System")]
        return [
            self._filled(self._newline + name.join(_NAME.split(line)), name)
            for sequence, name in sequences
            for line in sequence.split("\n")
            if line.strip()
        ]

    def _wrapped(self, turn: ChatTurn, named: bool, end: End) -> str:
        template = self.template
        side = {"user": "input", "assistant": "output"}.get(turn.role)
        own = side and end and getattr(template, f"{end}_{side}_sequence")
        side = side or ("input" if template.system_same_as_user else "system")
        name = turn.name or ("System" if turn.role == "user" else self._story.char)
        prefix = self._filled(own or getattr(template, f"{side}_sequence"), name)
        suffix = self._filled(getattr(template, f"{side}_suffix"), name) or self._newline
        text = f"{turn.name}: {turn.text}" if named else turn.text
        return self._newline.join(filter(None, (prefix, text + suffix)))

    def _filled(self, sequence: str, name: str) -> str:
        return self._story.fill(sequence, name=name) if self.template.macro else sequence
