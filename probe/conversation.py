"""Trials of plain conversation: answering at all, the chat template, recall and false beliefs."""

from __future__ import annotations

import re
from functools import partial
from typing import Literal

from ..datasets.expectations import Expectations
from ..datasets.records import Item
from ..judge.chat import tokens
from ..rubrics.builtin.right_answer import concluded
from ..rubrics.checks.damage import garbling
from .records import Attempt, CapabilityResult, result_of
from .session import Check, ProbeSession, assistant, quoted, system, user

_HELLO = "Say hello in one short sentence."
_NOTES = (
    "The inn stands where the coast road turns inland. It has nine rooms, a stable and a well that has never"
    " run dry. Carters stop there on the way to market, and in winter the shepherds come down to sit by the"
    " fire. The roof was mended last spring, after a gale took the slates off the north side. Breakfast is"
    " bread, eggs and whatever the boats brought in. The landlady keeps bees behind the orchard wall and"
    " sells the honey at the door. There is a bell in the yard for late arrivals, and a lamp is left burning"
    " in the porch until the last coach has gone by. Dogs are welcome if they leave the geese alone."
)
_WRITES_USER_TURN = re.compile(r"^[#*\s]*(?:user|human)\b[*\s]*(?::|$)", re.IGNORECASE | re.MULTILINE)
_SENTENCE_END = re.compile(r"[.!?](?!\w)|\n")
_IN_WORDS = {"17": ("seventeen",), "47": ("forty-seven", "forty seven")}  # the trials' small numbers

# What is said first, the question, and the answer.
_RECALL = {
    "a name": ("My horse is called Juniper. She is nine years old.", "What is my horse called?", "Juniper"),
    "a number": ("My room at the inn is number 47.", "What is the number of my room?", "47"),
    "a thing": ("I am taking my sister a violin as a gift.", "What am I taking to my sister?", "violin"),
}
_SMALL_TALK = [
    assistant("I will remember that."),
    user("It rained all morning, and the road was slow."),
    assistant("That sounds tiring. I hope the afternoon is drier."),
]

# In one the move is seen, so that always naming the first place does not pass.
_BELIEFS = {
    "a key moved unseen": (
        "Petra puts her key in the drawer and goes out. While she is away, Anton moves the key to the vase."
        " Nobody tells her. Petra comes back. Where will she look for her key first?",
        ("drawer", "vase"),
    ),
    "a letter moved in sight": (
        "Ilse puts a letter in the trunk. While she stands watching, Milo moves the letter to the cupboard."
        " Ilse goes out and comes back. Where will she look for the letter first?",
        ("cupboard", "trunk"),
    ),
    "a misleading label": (
        "A sealed tin is full of buttons, but its label says that it holds tea. Oren has never seen the tin"
        " before and cannot see inside. He reads the label. What does Oren believe is in the tin?",
        ("tea", "buttons"),
    ),
}
_CONCLUDE = 'Think it through in a sentence or two. Then end with "Answer:" and one word.'


def states(answer: str) -> Check:
    """Some sentence must give the answer, without denying it or offering another beside it."""
    expect = Expectations(answers=[answer, *_IN_WORDS.get(answer, ())])

    def check(text: str) -> str | None:
        sentences = _SENTENCE_END.split(text)
        if any(concluded(Item(output=each, expect=expect))[0] for each in sentences):
            return None
        return f"It said {quoted(text)}, where the answer is {answer}."

    return check


async def answers(session: ProbeSession) -> CapabilityResult:
    """Any words pass. Leaked template markers are left to `template`."""
    reply = await session.ask([user(_HELLO)])
    status, why = "pass", ""
    if (reply.failure or not reply.text) and (setup_fault := reply.setup_fault):
        status, why = setup_fault
    elif not re.search(r"[^\W\d_]{2}", reply.text) or garbling(reply.text):
        status, why = "fail", f"It said {quoted(reply.text)}. The model's file may be damaged."
    return result_of([Attempt(name="hello", status=status, why=why, replies=[reply.raw])])


async def template(session: ProbeSession) -> CapabilityResult:
    """The same notes go in three places, and the server's own token counts show whether they arrived."""
    places = {
        "the user's turn": [user(f"{_NOTES}\n\n{_HELLO}")],
        "the system prompt": [system(_NOTES), user(_HELLO)],
        "an earlier turn": [user(_NOTES), assistant("Noted."), user(_HELLO)],
    }
    trials: list[Attempt] = []
    full_count, size = 0, tokens.at_least(_NOTES)
    for name, messages in places.items():
        reply = await session.ask(messages)
        full_count = full_count if trials else reply.tokens_read
        status, why = reply.setup_fault or ("pass", "")
        if not why and _WRITES_USER_TURN.search(reply.text):
            status, why = "template", "The reply runs on into the user's next turn."
        elif not why and full_count >= size and 0 < reply.tokens_read < full_count - 0.75 * size:
            status, why = (
                "template",
                f"It was left out: {reply.tokens_read} tokens were read, not {full_count}.",
            )
        elif not why and trials and not (full_count >= size and reply.tokens_read):
            status, why = "untested", "The server gave no token count that would show whether it arrived."
        trials.append(Attempt(name=name, status=status, why=why, replies=[reply.raw]))
    return result_of(trials)


async def recall(session: ProbeSession) -> CapabilityResult:
    return result_of(
        [
            await session.trial(name, [user(told), *_SMALL_TALK, user(question)], states(answer))
            for name, (told, question, answer) in _RECALL.items()
        ]
    )


async def false_belief(session: ProbeSession) -> CapabilityResult:
    trials = []
    for name, (story, places) in _BELIEFS.items():
        checks = partial(_wrong, places), partial(_unclear, places)
        trials.append(await session.trial(name, [user(f"{story}\n\n{_CONCLUDE}")], *checks))
    return result_of(trials)


def _conclusion(places: tuple[str, str], text: str) -> Literal["right", "wrong"] | None:
    expect = Expectations(answers=[places[0]], wrong_answers=[places[1]])
    right, wrong = concluded(Item(output=text, expect=expect))
    return None if bool(right) == bool(wrong) else "right" if right else "wrong"


def _unclear(places: tuple[str, str], text: str) -> str | None:
    return None if _conclusion(places, text) else "The reply does not end with one clear answer."


def _wrong(places: tuple[str, str], text: str) -> str | None:
    return None if _conclusion(places, text) == "right" else f"It answered {places[1]}, and not {places[0]}."
