"""Measures the usable context: a needle-in-a-haystack test on a diary that doubles in length."""

from __future__ import annotations

import random
from collections.abc import Iterator

from ..judge.chat import tokens
from .conversation import states
from .records import Attempt, CapabilityResult, Status, result_of
from .session import ProbeReply, ProbeSession, user

_SHORTEST = 1024
_FILL_RATIO = 0.85  # so that a context of exactly the size being tested has room for the reply
_WHO = ("The cook", "The miller", "A carter", "The doctor", "A shepherd", "The ferryman", "A soldier")
_DID = ("walked to", "waited at", "came back from", "asked the way to", "was seen near", "rode past")
_WHERE = ("the bridge", "the market", "the old church", "the river", "the north field", "the harbour")
_WHEN = ("before breakfast", "in the rain", "at noon", "late in the day", "after dark", "in a cold wind")
# Something with a lock, and its password. One is planted at the start, and one midway through each size.
_PASSWORDS = {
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
    """Each diary starts with the next shorter one, so that the server's prefix cache can reuse it."""
    facts = [f"The password for the {lock} is {word}." for lock, word in _PASSWORDS.items()]
    due = [0, *(_FILL_RATIO * each / 2 for each in sizes(size))]
    lines, length = [], 0
    for line in _filler_lines():
        if due and length >= due[0]:
            line = facts[len(sizes(size)) + 1 - len(due)]
            due.pop(0)
        if (length := length + tokens.estimate(f"{line} ")) > _FILL_RATIO * size:
            break
        lines.append(line)
    return " ".join(lines)


def _filler_lines() -> Iterator[str]:
    draw = random.Random(0).choice
    while True:
        yield f"{draw(_WHO)} {draw(_DID)} {draw(_WHERE)} {draw(_WHEN)}."


async def context(session: ProbeSession) -> CapabilityResult:
    trials: list[Attempt] = []
    locks, counted = list(_PASSWORDS), 0
    for number, size in enumerate(sizes(session.longest), 1):
        text, before = diary(size), counted
        for place, lock in (("early", locks[0]), ("midway", locks[number])):
            question = f"According to the diary, what is the password for the {lock}?"
            reply = await session.ask([user(f"Here is a diary.\n\n{text}\n\n{question}")])
            counted = reply.tokens_read
            status, why = _recall_status(reply, _PASSWORDS[lock], before)
            trials.append(
                Attempt(name=f"{place} in {size // 1024}k", status=status, why=why, replies=[reply.raw])
            )
            if why:
                read = session.context_tokens
                return result_of(trials, f"It read {read:,} tokens." if read else "")
        session.context_tokens = counted if counted >= tokens.at_least(text) else tokens.estimate(text)
    return result_of(trials)


def _recall_status(reply: ProbeReply, word: str, counted_before: int) -> tuple[Status, str]:
    """`counted_before` is the server's count for the diary of half this length."""
    if setup_fault := reply.setup_fault:
        return setup_fault
    if not (missed := states(word)(reply.text)):
        return "pass", ""
    if _SHORTEST / 2 < reply.tokens_read < 1.7 * counted_before:
        return "server", f"The server cut the prompt to {reply.tokens_read:,} tokens."
    unsure = " The server does not count tokens, so it may have cut the prompt."
    return "fail", missed + unsure * (not reply.tokens_read)
