"""The context that is really read: facts planted early and midway in a diary that doubles in length."""

from __future__ import annotations

import random
from collections.abc import Iterator

from ..judge.chat import tokens
from .conversation import mentions
from .records import Attempt, CapabilityResult, Status, cell_of
from .session import ProbeReply, ProbeSession, user

_SHORTEST = 1024
_FILLED = 0.85  # of each size, so that a context of just that size has room for the reply
_WHO = ("The cook", "The miller", "A carter", "The doctor", "A shepherd", "The ferryman", "A soldier")
_DID = ("walked to", "waited at", "came back from", "asked the way to", "was seen near", "rode past")
_WHERE = ("the bridge", "the market", "the old church", "the river", "the north field", "the harbour")
_WHEN = ("before breakfast", "in the rain", "at noon", "late in the day", "after dark", "in a cold wind")
# Something with a lock, and its password. One is planted at the start, and one midway through each size.
_LOCKS = {
    "cellar": "walnut",
    "tower": "falcon",
    "library": "copper",
    "stable": "violet",
    "garden": "anchor",
    "kitchen": "marble",
    "prison": "candle",
    "school": "badger",
    "attic": "velvet",
    "workshop": "pepper",
    "chapel": "salmon",
    "barn": "thistle",
}


def sizes(longest: int) -> list[int]:
    return [2**power for power in range(10, 21) if 2**power <= longest]


def diary(size: int) -> str:
    """Each begins with the one before it, so that a server's prefix cache reads every line once."""
    facts = [f"The password for the {lock} is {word}." for lock, word in _LOCKS.items()]
    due = [0, *(_FILLED * each / 2 for each in sizes(size))]
    lines, length = [], 0
    for line in _days():
        if due and length >= due[0]:
            line = facts[len(sizes(size)) + 1 - len(due)]
            due.pop(0)
        if (length := length + tokens.likely(f"{line} ")) > _FILLED * size:
            break
        lines.append(line)
    return " ".join(lines)


def _days() -> Iterator[str]:
    draw = random.Random(0).choice
    while True:
        yield f"{draw(_WHO)} {draw(_DID)} {draw(_WHERE)} {draw(_WHEN)}."


async def context(sitting: ProbeSession) -> CapabilityResult:
    trials: list[Attempt] = []
    locks, counted = list(_LOCKS), 0
    for number, size in enumerate(sizes(sitting.longest), 1):
        text, before = diary(size), counted
        for place, lock in (("early", locks[0]), ("midway", locks[number])):
            question = f"According to the diary, what is the password for the {lock}?"
            said = await sitting.say([user(f"Here is a diary.\n\n{text}\n\n{question}")])
            counted = said.tokens_read
            status, why = _found(said, _LOCKS[lock], before)
            trials.append(
                Attempt(name=f"{place} in {size // 1024}k", status=status, why=why, replies=[said.raw])
            )
            if why:
                read = sitting.context_tokens
                return cell_of(trials, f"It read {read:,} tokens." if read else "")
        sitting.context_tokens = counted if counted >= tokens.at_least(text) else tokens.likely(text)
    return cell_of(trials)


def _found(said: ProbeReply, word: str, counted_before: int) -> tuple[Status, str]:
    """`counted_before` is the server's count for the diary of half this length."""
    if excuse := said.excuse:
        return excuse
    if not (missed := mentions(word)(said.text)):
        return "pass", ""
    if _SHORTEST / 2 < said.tokens_read < 1.7 * counted_before:
        return "server", f"The server cut the prompt to {said.tokens_read:,} tokens."
    unsure = " The server does not count tokens, so it may have cut the prompt."
    return "fail", missed + unsure * (not said.tokens_read)
