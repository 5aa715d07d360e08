"""What SillyTavern's server does to the messages on their way out: merging, and fitting them to an API."""

from __future__ import annotations

from itertools import groupby

from ...judge.chat.messages import Messages
from .saved import ChatPreset
from .story import Story

_PLACEHOLDER = {"role": "user", "content": "[Start a new chat]"}


def post_processed(messages: Messages, story: Story, preset: ChatPreset, api: str) -> Messages:
    if mode := preset.custom_prompt_post_processing.removesuffix("_tools"):
        messages = _merged([_with_name_in_text(each, story, every=mode == "single") for each in messages])
        if mode in ("semi", "strict", "single"):
            messages = _system_only_first(messages, 0 if mode == "single" else 1)
        if mode == "single":
            messages = [each | {"role": "user"} for each in messages]
        opening = int(bool(messages) and messages[0]["role"] == "system")
        if mode == "strict" and [each["role"] for each in messages[opening : opening + 1]] != ["user"]:
            messages.insert(opening, _PLACEHOLDER)
        messages = _merged(messages)
    if api in ("anthropic", "gemini"):  # these take one system prompt, apart from the messages
        older = preset.use_makersuite_sysprompt if api == "gemini" else None
        messages = _merged([_with_name_in_text(each, story) for each in messages])
        messages = _system_only_first(messages, int(preset.use_sysprompt if older is None else older))
        if all(each["role"] == "system" for each in messages):
            messages.append(_PLACEHOLDER)
        if api == "anthropic" and (prefill := story.fill(preset.assistant_prefill).rstrip()):
            messages.append({"role": "assistant", "content": prefill})
        messages = _merged(messages)
    return messages or [_PLACEHOLDER]


def _with_name_in_text(message: dict[str, str], story: Story, *, every: bool = False) -> dict[str, str]:
    role, text, name = message["role"], message["content"], message.get("name", "")
    side = name.removeprefix("example_") if role == "system" else role if every and not name else ""
    names = {"user": [story.user], "assistant": [story.char, *story.members]}.get(side)
    names = names or ([name] if name and role != "system" else [])
    if names and not text.startswith(tuple(f"{each}: " for each in names)):
        text = f"{names[0]}: {text}"
    return {"role": role, "content": text}


def _system_only_first(messages: Messages, allowed: int) -> Messages:
    return [
        each | {"role": "user"} if each["role"] == "system" and index >= allowed else each
        for index, each in enumerate(messages)
    ]


def _merged(messages: Messages) -> Messages:
    runs = groupby(messages, key=lambda each: each["role"])
    return [{"role": role, "content": "\n\n".join(each["content"] for each in run)} for role, run in runs]
