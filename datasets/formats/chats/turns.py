"""A conversation's turns, in any of the shapes that OpenAI, Anthropic, ShareGPT and LangChain give them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...errors import Fault, InputError, TooLargeError
from ...json_text import parse_json
from ...records import CALL, Message
from ..source import as_list, as_object, as_text

MAX_TURNS = 20_000

_ROLES = {
    **dict.fromkeys(["user", "human"], "user"),
    **dict.fromkeys(["assistant", "gpt", "ai", "bot", "model", "chatgpt", "char"], "assistant"),
    **dict.fromkeys(["system", "developer"], "system"),
    **dict.fromkeys(["tool", "function", "observation", CALL], "tool"),
    "narrator": "narrator",
}
_TEXT_KEYS = ("content", "value", "text", "mes", "message")
_ROLE_KEYS = ("role", "from", "speaker", "author", "type")


@dataclass(frozen=True)
class Turn:
    said_by: str  # the speaker, as the file writes it
    role: str | None  # None for a speaker who is known only by name
    text: str
    name: str = ""
    reasoning: str = ""
    model: str = ""
    finish_reason: str = ""
    guessed: bool = False  # the file does not say whether the speaker is the user or the model

    def as_output(self) -> dict[str, Any]:
        """An item's fields for this turn as the reply."""
        known = {"reasoning": self.reasoning, "model": self.model, "finish_reason": self.finish_reason}
        return {"output": self.text} | {key: value for key, value in known.items() if value}


def is_message(value: Any) -> bool:
    fields = _unwrapped(value)
    return any(key in fields for key in (*_TEXT_KEYS, "tool_calls")) and (
        any(key in fields for key in _ROLE_KEYS[:-1]) or _kind(fields) in (*_ROLES, "chat")
    )


def parse_turn(value: Any) -> Turn | None:
    if isinstance(value, list) and len(value) == 2 and all(isinstance(each, str) for each in value):
        value = {"role": value[0], "content": value[1]}
    fields = _unwrapped(value)
    if not (is_message(fields) or {"name", "content"} <= set(fields)):
        return None
    said_by = next((text for key in (*_ROLE_KEYS, "name") if (text := as_text(fields.get(key)).strip())), "")[
        :200
    ]
    role = _ROLES.get(_kind({"type": said_by}))
    text, reasoning = content_of(next((fields[key] for key in _TEXT_KEYS if key in fields), None))
    more, metadata = as_object(fields.get("additional_kwargs")), as_object(fields.get("response_metadata"))
    name = as_text(fields.get("name"))
    if said_by.lower() in (CALL, "observation"):
        name = said_by.lower()
    if not text.strip():
        text = as_text(fields.get("refusal") or more.get("refusal")) or text
    if not text.strip() and (calls := _calls(fields) or _calls(more)):
        role, name, text = "tool", CALL, calls

    def first(*keys: str) -> str:
        return next(
            (text for key in keys for each in (metadata, more, fields) if (text := as_text(each.get(key)))),
            "",
        )

    return Turn(
        said_by=said_by,
        role=role,
        text=text,
        name=name or ("" if role else said_by),
        reasoning=reasoning or first("reasoning_content", "reasoning"),
        model=first("model_name", "model"),
        finish_reason=first("finish_reason", "stop_reason", "done_reason"),
    )


def parse_turns(values: Sequence[Any], place: str, user: str | None = None) -> list[Turn]:
    """Parses a conversation. If speakers have only names and `user` is unset, the last one is the model."""
    if len(values) > MAX_TURNS:
        raise TooLargeError(Fault(f"holds more than {MAX_TURNS:,} turns", place))
    turns: list[Turn] = []
    if _are_question_reply_pairs(values, user):
        sides = ("user", "assistant")
        return [
            Turn(role, role, text) for pair in values for role, text in zip(sides, pair, strict=True) if text
        ]
    for number, value in enumerate(values, 1):
        if (turn := parse_turn(value)) is None:
            raise InputError(
                Fault(f"turn {number} should have a speaker and a text, such as `role` and `content`", place)
            )
        if turn.said_by or turn.text.strip():  # forms pad a conversation with blank turns
            turns.append(turn)
    named = [turn.name for turn in turns if turn.role is None]
    roles = {turn.role for turn in turns}

    def side(name: str) -> str:
        if user in named or "user" in roles:
            return "user" if name == user else "assistant"
        return "assistant" if name == named[-1] and "assistant" not in roles else "user"

    guessed = not (user or roles & {"user", "assistant"})
    return [turn if turn.role else replace(turn, role=side(turn.name), guessed=guessed) for turn in turns]


def _are_question_reply_pairs(values: Sequence[Any], user: str | None) -> bool:
    """Whether pairs are [question, reply], as Alpaca and Gradio have them, and not [speaker, text]."""
    if not all(
        isinstance(pair, list) and len(pair) == 2 and all(isinstance(each, str | None) for each in pair)
        for pair in values
    ):
        return False
    firsts = [pair[0] or "" for pair in values]
    if user in firsts or any(first.lower() in _ROLES for first in firsts):
        return False
    like_names = all(
        first[:1].isupper() and len(first.split()) <= 3 and first[-1].isalnum() for first in firsts
    )
    return not (like_names and 1 < len(set(firsts)) < len(firsts))


def as_messages(turns: Sequence[Turn]) -> list[Message]:
    return [Message(role=turn.role or "user", name=turn.name or None, content=turn.text) for turn in turns]


def content_of(content: Any) -> tuple[str, str]:
    """The text and the reasoning of a string or a list of blocks."""
    if isinstance(content, dict) and "type" not in content:
        return json.dumps(content, ensure_ascii=False), ""
    said, thought = list[str](), list[str]()
    for block in content if isinstance(content, list) else [content]:
        if not isinstance(block, dict):
            said.append(as_text(block))
        elif block.get("type") in ("reasoning", "thinking"):
            thought.append(as_text(block.get("reasoning") or block.get("thinking") or block.get("text")))
        else:
            said.append(as_text(block.get("text") or block.get("refusal")))
    return "".join(said), "\n".join(thought)


def replies_in(value: Any) -> list[Turn] | None:
    """The replies in an OpenAI or LangChain completion, generation or message. None for anything else."""
    fields = _unwrapped(value)
    if isinstance(fields.get("choices"), list):
        model = as_text(fields.get("model"))
        return [replace(_generation(as_object(each)), model=model) for each in fields["choices"]]
    if isinstance(fields.get("generations"), list) and "llm_output" in fields:
        model = as_text(as_object(fields["llm_output"]).get("model_name"))
        turns = [_generation(_unwrapped(each)) for rolls in fields["generations"] for each in as_list(rolls)]
        return [replace(turn, model=turn.model or model) for turn in turns]
    if "generation_info" in fields or as_text(fields.get("type")).endswith("Generation"):
        return [_generation(fields)]
    if "response_metadata" in fields or "additional_kwargs" in fields:
        fields = {"type": "ai"} | fields
    turn = parse_turn(fields) if is_message(fields) else None
    return [turn] if turn and (turn.role == "assistant" or turn.name == CALL) else None


def _generation(fields: dict[str, Any]) -> Turn:
    message = _unwrapped(fields.get("message"))
    turn = parse_turn({"content": fields.get("text")} | message | {"role": "assistant"})
    assert turn
    reason = fields.get("finish_reason") or as_object(fields.get("generation_info")).get("finish_reason")
    return replace(turn, finish_reason=as_text(reason) or turn.finish_reason)


def _unwrapped(value: Any) -> dict[str, Any]:
    """Reads a LangChain wrapper as plain data. The class that it names is never looked up."""
    fields = as_object(value)
    if "lc" in fields and isinstance(fields.get("kwargs"), dict):
        return {"type": as_text([None, *as_list(fields.get("id"))][-1])} | fields["kwargs"]
    if "type" in fields and isinstance(fields.get("data"), dict):
        return fields["data"] | {"type": fields["type"]}
    return fields


def _kind(fields: dict[str, Any]) -> str:
    return as_text(fields.get("type")).lower().removesuffix("chunk").removesuffix("message")


def _calls(fields: dict[str, Any]) -> str:
    blocks = [each for each in as_list(fields.get("content")) if as_object(each).get("type") == "tool_use"]
    calls: list[dict[str, Any]] = []
    for call in as_list(fields.get("tool_calls")) or blocks or filter(None, [fields.get(CALL)]):
        called = as_object(as_object(call).get("function", call))
        arguments = called.get("arguments", called.get("args", called.get("input")))
        with suppress(InputError):
            arguments = parse_json(arguments, "") if isinstance(arguments, str) else arguments
        calls.append({"name": called.get("name"), "arguments": arguments})
    return json.dumps(calls[0] if len(calls) == 1 else calls, ensure_ascii=False) if calls else ""
