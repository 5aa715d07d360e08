"""What SillyTavern's server does to the messages on their way out: merging, and fitting them to an API."""

from __future__ import annotations

from itertools import groupby

from ...judge.chat.messages import Messages
from .saved import ChatPreset
from .story import Story

_PLACEHOLDER = {"role": "user", "content": "[Start a new chat]"}


def post_processed(messages: Messages, story: Story, preset: ChatPreset, api: str) -> Messages:
    if mode := preset.custom_prompt_post_processing.removesuffix("_tools"):
        messages = [_with_name_in_text(each, story) for each in messages]
        if mode == "single":
            messages = [
                {"role": "user", "content": _signed(m["content"], m["role"], story)} for m in messages
            ]
        messages = _merged(messages)
        if mode in ("semi", "strict"):
            messages = _system_only_first(messages, 1)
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


def _with_name_in_text(message: dict[str, str], story: Story) -> dict[str, str]:
    role, text, name = message["role"], message["content"], message.get("name", "")
    if role == "system":
        text = _signed(text, name.removeprefix("example_"), story)
    elif name and not text.startswith(f"{name}: "):
        text = f"{name}: {text}"
    return {"role": role, "content": text}


def _signed(text: str, side: str, story: Story) -> str:
    """With the name of that side's speaker in front, unless one is there."""
    names = {"user": [story.user], "assistant": [story.char, *story.members]}.get(side, [])
    return f"{names[0]}: {text}" if names and not text.startswith(tuple(f"{n}: " for n in names)) else text


def _system_only_first(messages: Messages, allowed: int) -> Messages:
    return [
        each | {"role": "user"} if each["role"] == "system" and index >= allowed else each
        for index, each in enumerate(messages)
    ]


def _merged(messages: Messages) -> Messages:
    runs = groupby(messages, key=lambda each: each["role"])
    return [{"role": role, "content": "\n\n".join(each["content"] for each in run)} for role, run in runs]
