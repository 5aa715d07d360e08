"""Reading a long conversation in parts, for a judge that cannot take it whole."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from ..datasets.records import Item
from ..judge.interface import Answer
from .context import ItemPart
from .text.passages import halves

_SMALLEST = 400  # characters; below this, splitting the conversation will not help
_DISPUTED_CONFIDENCE = 0.7


def halved(item: Item) -> Sequence[Item]:
    """Splits the conversation in two by length. A long turn in the middle is itself cut."""
    lengths = [len(message.content) for message in item.messages]
    total = sum(lengths)
    if total < 2 * _SMALLEST:
        return ()
    at = next(n for n, reached in enumerate(accumulate(lengths)) if 2 * reached >= total)
    before, middle, after = item.messages[:at], item.messages[at], item.messages[at + 1 :]
    if 3 * lengths[at] > total:
        first, second = (middle.model_copy(update={"content": half}) for half in halves(middle.content))
        parts = [[*before, first], [second, *after]]
    else:
        parts = [[*before, middle], after]
    return [ItemPart.model_construct(**{**dict(item), "messages": part}) for part in parts]


def merged_answer(answers: Sequence[Answer], *precedence: Sequence[str]) -> Answer:
    """Merges the parts' answers: the latest in the first group of `precedence` that any part chose.

    If there is none, the last part's answer stands. Where parts disagree the confidence is lowered, since no
    part saw the others.
    """
    ranked = (answer for group in precedence for answer in reversed(answers) if answer.choice in group)
    chosen = next(ranked, answers[-1])
    if all(answer.choice == chosen.choice for answer in answers):
        return chosen
    return replace(chosen, confidence=min(chosen.confidence, _DISPUTED_CONFIDENCE), odds=None)
