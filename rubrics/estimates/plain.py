"""Estimates a user's own question, by asking the entailment model whether "QUESTION Yes." follows.

No weights have been fitted for it, so its confidence is kept low.
"""

from __future__ import annotations

from ...datasets.records import Item
from ...judge.interface import VERDICT, Answer, Reader, Reply, Unreadable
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
    background, read = _background(definition, item, reader)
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
    in_parts = f" in {len(logits)} parts" if len(logits) > 1 else ""
    rationale = (
        f"The small model leans {'yes' if p >= 0.5 else 'no'}, having read the reply{in_parts} and {read}. "
        "It has not been fitted to this question, so check it against your own labels."
    )
    answer = Answer("pass" if p >= 0.5 else "fail", max(p, 1 - p), (), rationale, {"pass": p, "fail": 1 - p})
    return Reply({VERDICT: answer}, {"yes_logit": logit})


def _background(definition: Definition, item: Item, reader: Reader) -> tuple[str, str]:
    """The context that the rubric `needs`, and a description of it. More only distracts a small model."""
    character = item.character
    at_hand = {
        "character": character.description if character else "",
        "examples": "\n".join(character.examples) if character else "",
        "secrets": "\n".join(map(context.describe_secret, item.secrets)),
        "facts": "\n".join(item.facts),
        "messages": context.transcript(item, item.messages),
    }
    parts = {f"the {need}": text for need, text in at_hand.items() if need in definition.needs}
    last_turn = context.transcript(item, item.messages[-1:])
    if (
        "messages" not in definition.needs
        and last_turn
        and reader.count_tokens(last_turn) <= _LAST_TURN_TOKENS
    ):
        parts["the last turn"] = last_turn
    read = f"only {', '.join(parts)}" if parts else "none of its context"
    return context.with_names(item, "\n\n".join(parts.values())), read


def _parts(reply: str, room: int, reader: Reader) -> list[str]:
    if reader.count_tokens(reply) <= room or len(reply) < 2:
        return [reply]
    return [part for half in halves(reply) for part in _parts(half, room, reader)]
