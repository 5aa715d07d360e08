"""Estimates a user's own question, by asking the entailment model whether "QUESTION Yes." follows.

Nothing has been measured for it, so its verdicts are withheld until a retune shows that they beat chance.
"""

from __future__ import annotations

from ...datasets.records import Item
from ...judge.interface import ALWAYS, VERDICT, Answer, Reader, Reply, Unreadable
from .. import context
from ..definition import Definition
from ..text.passages import halves
from .weights import sigmoid

_MAX_CONFIDENCE = 0.7
_LAST_TURN_TOKENS = 150
_ROOM_FOR_REPLY = 100  # tokens
_OF_THE_WINDOW = 0.9  # the models count tokens a little differently
_INSTEAD = "Use a chat judge for this item."


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    background = _background(definition, item, reader)
    claim = f"{definition.probes.get('question', definition.question)} Yes."  # a retune may have reworded it
    room = int(_OF_THE_WINDOW * reader.window) - reader.count_tokens(f"{background} {claim}")
    if room < _ROOM_FOR_REPLY:
        message = f"The wording and context that {definition.name} needs are too long for the embedded judge."
        raise Unreadable("too_long", f"{message} {_INSTEAD}")
    texts = [
        f"{background}\n\nThe reply: {part}" if background else part
        for part in _parts(item.output, room, reader)
    ]
    logits = [
        follows - against for follows, _, against in reader.entailments([(text, claim) for text in texts])
    ]
    # The question might mean "anywhere" or "throughout", so parts that disagree settle nothing.
    if min(logits) < 0 <= max(logits):
        message = "The reply is too long for the embedded judge to read at once, and its parts disagree."
        raise Unreadable("too_long", f"{message} {_INSTEAD}")
    logit = min(logits, key=abs)
    p = 0.5 + (2 * _MAX_CONFIDENCE - 1) * (sigmoid(logit / 2) - 0.5)
    answer = Answer("pass" if p >= 0.5 else "fail", max(p, 1 - p), odds={"pass": p, "fail": 1 - p})
    return Reply({VERDICT: answer}, {"yes_logit": logit}, guess_below=ALWAYS)


def _background(definition: Definition, item: Item, reader: Reader) -> str:
    """The context that the rubric `needs`. More only distracts a small model."""
    character = item.character
    at_hand = {
        "character": character.description if character else "",
        "examples": "\n".join(character.examples) if character else "",
        "secrets": "\n".join(map(context.describe_secret, item.secrets)),
        "facts": "\n".join(item.facts),
        "messages": context.transcript(item, item.messages),
    }
    parts = [text for need, text in at_hand.items() if need in definition.needs]
    last_turn = context.transcript(item, item.messages[-1:])
    if (
        "messages" not in definition.needs
        and last_turn
        and reader.count_tokens(last_turn) <= _LAST_TURN_TOKENS
    ):
        parts.append(last_turn)
    return context.with_names(item, "\n\n".join(parts))


def _parts(reply: str, room: int, reader: Reader) -> list[str]:
    if reader.count_tokens(reply) <= room or len(reply) < 2:
        return [reply]
    return [part for half in halves(reply) for part in _parts(half, room, reader)]
