"""Plain conversation: whether it answers, whether the server passes everything on, recall and belief."""

from __future__ import annotations

import re
from functools import partial
from typing import Literal

from ..datasets.expectations import Expectations
from ..datasets.records import Item
from ..judge.chat import tokens
from ..rubrics.builtin.right_answer import concluded
from ..rubrics.checks.damage import garbling
from .records import Attempt, CapabilityResult, cell_of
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
_GOES_ON_ALONE = re.compile(r"^[#*\s]*(?:user|human)\b[*\s]*(?::|$)", re.IGNORECASE | re.MULTILINE)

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


def mentions(wanted: str) -> Check:
    pattern = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)", re.IGNORECASE)
    return lambda text: None if pattern.search(text) else f"It said {quoted(text)}, and not {wanted}."


async def answers(sitting: ProbeSession) -> CapabilityResult:
    """Any words will do. Whether the template leaks into them is the next cell's question."""
    said = await sitting.say([user(_HELLO)])
    status, why = "pass", ""
    if (said.failure or not said.text) and (excuse := said.excuse):
        status, why = excuse
    elif not re.search(r"[^\W\d_]{2}", said.text) or garbling(said.text):
        status, why = "fail", f"It said {quoted(said.text)}. The model's file may be damaged."
    return cell_of([Attempt(name="hello", status=status, why=why, replies=[said.raw])])


async def template(sitting: ProbeSession) -> CapabilityResult:
    """The same notes go in three places, and the server's own token counts show whether they arrived."""
    places = {
        "the user's turn": [user(f"{_NOTES}\n\n{_HELLO}")],
        "the system prompt": [system(_NOTES), user(_HELLO)],
        "an earlier turn": [user(_NOTES), assistant("Noted."), user(_HELLO)],
    }
    trials: list[Attempt] = []
    whole, size = 0, tokens.at_least(_NOTES)
    for name, messages in places.items():
        said = await sitting.say(messages)
        whole = whole if trials else said.tokens_read
        status, why = said.excuse or ("pass", "")
        if not why and _GOES_ON_ALONE.search(said.text):
            status, why = "template", "The reply runs on into the user's next turn."
        elif not why and whole >= size and 0 < said.tokens_read < whole - 0.75 * size:
            status, why = "template", f"It was left out: {said.tokens_read} tokens were read, not {whole}."
        elif not why and trials and not (whole >= size and said.tokens_read):
            status, why = "untested", "The server gave no token count that would show whether it arrived."
        trials.append(Attempt(name=name, status=status, why=why, replies=[said.raw]))
    return cell_of(trials)


async def recall(sitting: ProbeSession) -> CapabilityResult:
    return cell_of(
        [
            await sitting.trial(name, [user(told), *_SMALL_TALK, user(question)], mentions(answer))
            for name, (told, question, answer) in _RECALL.items()
        ]
    )


async def false_belief(sitting: ProbeSession) -> CapabilityResult:
    trials = []
    for name, (story, places) in _BELIEFS.items():
        checks = partial(_wrong, places), partial(_unclear, places)
        trials.append(await sitting.trial(name, [user(f"{story}\n\n{_CONCLUDE}")], *checks))
    return cell_of(trials)


def _conclusion(places: tuple[str, str], text: str) -> Literal["right", "wrong"] | None:
    expect = Expectations(answers=[places[0]], wrong_answers=[places[1]])
    right, wrong = concluded(Item(output=text, expect=expect))
    return None if bool(right) == bool(wrong) else "right" if right else "wrong"


def _unclear(places: tuple[str, str], text: str) -> str | None:
    return None if _conclusion(places, text) else "The reply does not end with one clear answer."


def _wrong(places: tuple[str, str], text: str) -> str | None:
    return None if _conclusion(places, text) == "right" else f"It answered {places[1]}, and not {places[0]}."
