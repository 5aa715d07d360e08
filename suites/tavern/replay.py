"""Gives an item the prompt that SillyTavern would send for it, and says where that is not possible."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from ...datasets.formats.base import listed
from ...datasets.records import Item, Message
from .chat_completion import chat_completion
from .post_processing import post_processed
from .saved import SavedFiles, SystemPrompt
from .story import Built, Overrides, Sheet, Story
from .text_completion import PLAIN_CONTEXT, TextCompletion


class ReplayedItem(NamedTuple):
    item: Item  # with the turns and the lore that the prompt holds, and its stop strings
    prompt: list[dict[str, str]] | str
    reply_start: str  # the end of the prompt, which is also the beginning of the reply
    notes: list[str]  # whatever of the case was not sent


@dataclass(frozen=True)
class Replay:
    """One preset's files, for one model and one case."""

    saved: SavedFiles
    sheet: Sheet
    api: str
    context_size: int | None
    usual_system: str  # for templates that come with no system prompt
    suite_system: list[str]
    card_prompts: bool

    def of(self, item: Item, record: str) -> ReplayedItem:
        """`item` has no system prompt yet. Raises `NoRoom`."""
        room = self.context_size - item.settings["max_tokens"] if self.context_size else math.inf
        # The same for every preset and model, so that a random pick does not favour one of them.
        seed = f"{item.case} {item.roll or 1} {item.turn}"
        story = Story(item, self.sheet, record, room=room, seed=seed)
        reply_start = story.fill(self.saved.reply_start or "")
        built = self._built(story, reply_start)
        first = len(story.turns) - built.turns
        kept = zip(item.messages[first:], story.turns[first:], strict=True)
        instructions = "\n\n".join(filter(None, (each.strip() for each in built.instructions)))
        stop = list(dict.fromkeys([*built.stop, *item.settings.get("stop", ())]))
        update = {
            "user": story.user,
            "messages": [
                *([Message(role="system", content=instructions)] if instructions else []),
                *(message.model_copy(update={"content": turn.text}) for message, turn in kept),
            ],
            "lore": [
                each.model_copy(update={"shown": False}) if each.content in story.lore_left_out else each
                for each in item.lore
            ],
            "settings": item.settings | ({"stop": stop} if stop else {}),
        }
        return ReplayedItem(
            item.model_copy(update=update), built.prompt, reply_start, self._notes(story, built)
        )

    def _built(self, story: Story, reply_start: str) -> Built:
        saved, card = self.saved, story.card
        own = (card.system_prompt, card.closing_instructions) if self.card_prompts else ("", "")
        system, closing = ([text] if text.strip() else [] for text in own)
        overrides = Overrides(system, closing, self.suite_system)
        for text, names in zip(own, (["charprompt"], ["charjailbreak", "charinstruction"]), strict=True):
            story.macros.values |= dict.fromkeys(names, story.fill(text.strip()))
        if not saved.chat:
            older = saved.instruct and saved.instruct.system_prompt
            prompt = saved.system or SystemPrompt(content=older or self.usual_system)
            text = TextCompletion(story, saved.context or PLAIN_CONTEXT, saved.instruct)
            return text.build(prompt, overrides, reply_start)
        chat = saved.chat.with_system(saved.system) if saved.system else saved.chat
        built = chat_completion(story, chat, overrides, reply_start)
        assert not isinstance(built.prompt, str)
        return built._replace(prompt=post_processed(built.prompt, story, chat, self.api))

    def _notes(self, story: Story, built: Built) -> list[str]:
        notes = [*self.sheet.unreplayed, *story.notes]
        if story.macros.unknown:
            notes.append(f"{listed(sorted(story.macros.unknown))} cannot be filled in")
        size = f"a context of {self.context_size or 0:,} tokens"
        if 0 < built.turns < len(story.turns):
            notes.append(
                f"only the last {built.turns:,} of {len(story.turns):,} turns fit {size}, by an estimate that"
                " may differ a little from SillyTavern's. `context_size` changes that size"
            )
        if story.lore_left_out:
            notes.append(f"some lore is left out: by estimate it is over its share, a quarter of {size}")
        prompt = built.prompt
        sent = prompt if isinstance(prompt, str) else "\n".join(each["content"] for each in prompt)
        if absent := [name for name, text in story.fields().items() if text.strip() not in sent]:
            notes.append(f"the prompt has no place for {listed(absent)}")
        return notes
