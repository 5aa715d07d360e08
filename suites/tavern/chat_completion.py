"""The messages of a chat completion, in the order that the preset's prompt manager gives."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from .saved import AFTER_MAIN, BEFORE_MAIN, ChatPreset, ManagedPrompt
from .story import Built, ChatTurn, Injection, NoRoom, Overrides, Story, fitting, overridden, tokens_in

_NEVER, _IN_GROUPS, _AS_FIELD, _IN_TEXT = range(-1, 3)  # `names_behavior`
_HISTORY, _EXAMPLES = "chatHistory", "dialogueExamples"
_TOKENS_PER_MESSAGE = 4


class _Message(NamedTuple):
    role: str
    content: str
    name: str = ""
    apart: bool = False  # squashing leaves it alone


def chat_completion(story: Story, preset: ChatPreset, overrides: Overrides, reply_start: str) -> Built:
    prompts = _prompts_in_order(preset)
    texts = _instructions(story, prompts, overrides)
    instructions = list(texts.values())
    markers = _markers(story, preset)
    # SillyTavern adds a field that the order never mentions at the very end.
    mentioned = {each.identifier for each in preset.prompt_order}
    prompts |= {name: ManagedPrompt(identifier=name) for name in markers if name not in mentioned}
    texts |= markers

    slots: dict[str, list[_Message]] = {}
    injections: list[Injection] = []
    for name, prompt in prompts.items():
        own = [_Message(prompt.role, texts.get(name, ""))]
        if name == "main":
            before, after = (
                _Message(story.note_placement.role, story.note_at(at)) for at in (BEFORE_MAIN, AFTER_MAIN)
            )
            own = [before, *own, after]
        if prompt.injection_position == 1 and name not in (_HISTORY, _EXAMPLES):
            place = (prompt.injection_depth, prompt.role, prompt.injection_order)
            injections += [Injection(each.content, *place) for each in own]
        else:
            slots[name] = own
    ending = [_Message("assistant", reply_start)]
    room = story.room - _size(each for messages in (*slots.values(), ending) for each in messages)
    if room < 0:
        raise NoRoom

    turns = 0
    if _HISTORY in slots:
        chat = story.with_injections([*injections, *story.notes_in_chat, *story.lore_in_chat])
        slots[_HISTORY], turns, room = _history(story, preset, chat, room)
    else:
        story.notes.append("Chat History is switched off, so no turn is sent")
    if _EXAMPLES in slots:
        blocks = [_example(story, preset, block) for block in story.examples]
        kept, _ = fitting(map(_size, blocks), room)
        slots[_EXAMPLES] = [each for block in blocks[:kept] for each in block]
        if kept < len(blocks):
            story.notes.append("the context has no room for all of the example dialogue")

    messages = [each for messages in (*slots.values(), ending) for each in messages if each.content]
    sent = [
        {"role": each.role, "content": each.content} | ({"name": each.name} if each.name else {})
        for each in (_squashed(messages) if preset.squash_system_messages else messages)
    ]
    return Built(sent, instructions, turns)


def _prompts_in_order(preset: ChatPreset) -> dict[str, ManagedPrompt]:
    """Those that are switched on for an ordinary reply."""
    known = {each.identifier: each for each in reversed(preset.prompts)}
    prompts = {}
    for switch in preset.prompt_order:
        name = switch.identifier
        prompt = known.get(name) or ManagedPrompt(identifier=name)
        if switch.enabled and "normal" in (prompt.injection_trigger or ["normal"]):
            prompts[name] = prompt
        elif name == "main":  # it keeps its place, since an author's note may go beside it
            prompts[name] = prompt.model_copy(update={"content": "", "forbid_overrides": True})
    return prompts


def _instructions(story: Story, prompts: dict[str, ManagedPrompt], overrides: Overrides) -> dict[str, str]:
    """Filled in order, since one prompt may set a variable that a later one reads."""
    from_card = {"main": overrides.card_system, "jailbreak": overrides.card_closing}
    texts = {}
    for name, prompt in prompts.items():
        replacements = [] if prompt.forbid_overrides else from_card.get(name, [])
        from_suite = overrides.suite_system if name == "main" else []
        texts[name] = overridden(story, prompt.content, [*replacements, *from_suite])
    return texts


def _markers(story: Story, preset: ChatPreset) -> dict[str, str]:
    def lore(text: str) -> str:
        return text and story.fill((preset.wi_format.strip() and preset.wi_format) or "{0}").replace(
            "{0}", text
        )

    def formatted(text: str, template: str) -> str:
        return story.fill(template) if text and template else text

    return {
        "worldInfoBefore": lore(story.lore_before),
        "worldInfoAfter": lore(story.lore_after),
        "charDescription": story.description,
        "charPersonality": formatted(story.personality, preset.personality_format),
        "scenario": formatted(story.scenario, preset.scenario_format),
        "personaDescription": story.persona,
    }


def _history(
    story: Story, preset: ChatPreset, chat: list[ChatTurn], room: float
) -> tuple[list[_Message], int, float]:
    """As much of the chat as fits, how many of its own turns that is, and the room that is left."""
    opening = preset.new_group_chat_prompt if story.is_group else preset.new_chat_prompt
    first = _Message("system", story.fill(opening), apart=True)
    last = [_Message("user", preset.send_if_empty)] if chat and chat[-1].role == "assistant" else []
    last += [_Message("system", story.fill(preset.group_nudge_prompt), apart=True)] if story.is_group else []
    messages = [_message(story, preset, turn) for turn in chat]
    count, room = fitting((_size([each]) for each in reversed(messages)), room - _size([first, *last]))
    start = len(chat) - count
    turns = sum(not each.injected for each in chat[start:])
    if story.turns and not turns:
        raise NoRoom
    return [first, *messages[start:], *last], turns, room


def _message(story: Story, preset: ChatPreset, turn: ChatTurn) -> _Message:
    if turn.injected or not turn.name:
        return _Message(turn.role, turn.text)
    names, text = preset.names_behavior, turn.text
    in_group = names == _IN_GROUPS and story.is_group and turn.name != story.user
    if in_group or (names == _IN_TEXT and turn.role != "system"):
        text = f"{turn.name}: {text}"
    if preset.wrap_in_quotes and turn.role == "user":
        text = f'"{text}"'
    return _Message(
        turn.role, text, re.sub(r"[^A-Za-z0-9_]", "_", turn.name)[:64] if names == _AS_FIELD else ""
    )


def _example(story: Story, preset: ChatPreset, block: str) -> list[_Message]:
    turns = (
        _Message(
            "system", f"{each.name}: {each.text}" if story.is_group else each.text, f"example_{each.role}"
        )
        for each in story.example_turns(block)
    )
    return [_Message("system", story.fill(preset.new_example_chat_prompt), apart=True), *turns]


def _squashed(messages: list[_Message]) -> list[_Message]:
    squashed: list[_Message] = []
    for message in messages:
        pair = (*squashed[-1:], message)
        if squashed and all(each.role == "system" and not (each.name or each.apart) for each in pair):
            squashed[-1] = message._replace(content=f"{squashed[-1].content}\n{message.content}")
        else:
            squashed.append(message)
    return squashed


def _size(messages: Iterable[_Message]) -> int:
    return sum(tokens_in(each.content) + _TOKENS_PER_MESSAGE for each in messages if each.content)
