"""Measures how well the opening of a reply joins the end of the conversation, and how near it all stays.

There are two fitted models: `line` for a line of chat, and `scene` for a longer reply.
"""

from __future__ import annotations

from collections.abc import Iterable

from ...datasets.records import Item, Message
from ...judge.interface import VERDICT, Answer, Reader, Reply
from .. import context
from ..definition import Definition
from ..text.passages import Passage, as_transcript, passages
from ..text.spans import story
from ..text.words import stems
from .common import capped, with_prior_odds
from .heads import SURE
from .weights import probability

TURNS = 8

_DIALOGUE_TOKENS, _OPENING_TOKENS = 100, 60
_LINE_WORDS = 30
_MAX_CONFIDENCE = 0.9
_PRIOR_ODDS = {"line": 1, "scene": 5}  # prior odds against a fault; a long reply is seldom irrelevant


def spoken_turns(item: Item) -> list[Message]:
    return [message for message in item.messages if message.role != "system" and message.content.strip()]


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    model, signals = measure(definition, item, reader)
    p_fault = with_prior_odds(1 - probability("relevance", reader.name, model, signals), _PRIOR_ODDS[model])
    p = capped(1 - p_fault, _MAX_CONFIDENCE)
    if p >= 0.5:
        choice, why = "pass", "The reply stays near the last turns, and opens as a likely next line."
    else:
        choice, why = "fail", "The reply has little to do with the last turns, or is an unlikely next line."
    answer = Answer(choice, max(p, 1 - p), (), why, {"pass": p, "fail": 1 - p})
    return Reply({VERDICT: answer}, signals, guess_below=SURE if model == "scene" else 0)


def measure(definition: Definition, item: Item, reader: Reader) -> tuple[str, dict[str, float]]:
    turns = spoken_turns(item)[-TURNS:]
    texts = [story(turn.content) or turn.content for turn in turns]
    reply = story(item.output) or item.output
    said = [
        passage
        for turn, text in zip(turns, texts, strict=True)
        for passage in passages(text, context.speaker(item, turn))
    ]
    dialogue = as_transcript(reversed(_within(reversed(said), _DIALOGUE_TOKENS, reader)))
    opening = as_transcript(_within(passages(reply), _OPENING_TOKENS, reader))
    after, alone = reader.log_likelihoods(
        [(definition.probe("next_line", dialogue=given), opening) for given in (dialogue, "")]
    )
    vectors = reader.embed([reply, *texts])
    closeness = (vectors[1:] @ vectors[0]).tolist()
    words = stems(reply)
    signals = {
        "sensible": reader.yes_logits([definition.probe("sensible", dialogue=dialogue, reply=opening)])[0],
        "likelier": (sum(after) - sum(alone)) / max(1, len(after)),
        "near_last_turn": closeness[-1],
        "near_any_turn": max(closeness),
        "repeats": float(max(closeness) > 0.95),
        "shared_words": len(words & stems(" ".join(texts))) / max(1, len(words)),
    }
    return "line" if len(reply.split()) <= _LINE_WORDS else "scene", signals


def _within(source: Iterable[Passage], tokens: int, reader: Reader) -> list[Passage]:
    """The first passages that fit, and at least one."""
    kept: list[Passage] = []
    for passage in source:
        tokens -= reader.count_tokens(passage.text)
        if kept and tokens < 0:
            break
        kept.append(passage)
    return kept
