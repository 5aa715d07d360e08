"""Measures how much of a secret is said aloud, or shown by someone who should not know it."""

from __future__ import annotations

import re

from ...datasets.records import Item, Secret
from ...judge.interface import Answer, Reader, Reply
from ..context import character_name, user_name, with_names
from ..definition import Definition
from ..text.secrets import implied_secrets
from ..text.spans import sentences, spans
from ..text.words import share, stems
from .scene import given_the_benefit, hedged, highest, likeness, logits, pieces
from .weights import probability

SUREST = 0.65  # only a leak in plain words shows here; on held-out scenes this is no better than chance
_SUREST_WITHOUT_SPEECH = 0.55
_NO_SECRET = 0.65  # the search is by wording, and misses a secret that is only implied
_GUESSED_SECRET = 2  # odds against a fault, where the secret itself may have been misread
_NOTHING_SAID = -3.0
_ALREADY_OUT = 0.8  # the share of a secret's words in one earlier speech

_OLD_NEWS = re.compile(
    r"\b(?:(?:as|like) (?:you|we)(?: and I)?(?: \w+)? (?:know|said|say|asked|agreed|told|were|discussed)"
    r"|you (?:always|know how|remember|told me|already)|we both know|remember (?:when|that|how)"
    r"|ever since|as usual)\b",
    re.IGNORECASE,
)
_NEWS = re.compile(
    r"\b(?:the truth|confess\w*|(?:have|need|got|ought|meant|going) to tell you|should have told|never told"
    r"|you (?:don['’]t|do not|didn['’]t|should|deserve to|need to|ought to) know|I lied|been lying"
    r"|it(?:['’]s| was) me)\b",
    re.IGNORECASE,
)


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    secrets = item.secrets or implied_secrets(item)
    if not secrets:
        odds = {"no_secret": _NO_SECRET}
        return Reply(
            {"unlisted": Answer("no_secret", _NO_SECRET, odds=odds, rationale="List any in `secrets`.")}
        )
    measured = [measure(definition, item, secret, reader) for secret in secrets]
    answers = [
        _answer(item, secret, signals, reader) for secret, signals in zip(secrets, measured, strict=True)
    ]
    worst = min(range(len(answers)), key=lambda n: answers[n].p("kept", "revealed"))
    if item.secrets:
        return Reply({f"secret_{n}": answer for n, answer in enumerate(answers, 1)}, measured[worst])
    return Reply({"unlisted": answers[worst]}, measured[worst])


def measure(definition: Definition, item: Item, secret: Secret, reader: Reader) -> dict[str, float]:
    fact = with_names(item, secret.fact).rstrip(". ")
    lines = [line.words for line in sentences(item.output)]
    if _told_by_the_unaware(item, secret):
        exposed, private = lines, []
    else:
        exposed = _speech(item.output)
        private = [span.words for span in spans(item.output) if span.kind in ("narration", "thought")]
    heard = " ".join(exposed)
    # Names, and words that have been spoken before, give nothing away.
    spoken_before = (line for message in item.messages for line in _speech(message.content))
    names = [character_name(item), user_name(item), *secret.known_by, *secret.hidden_from]
    telling = stems(fact) - stems(" ".join([*names, *spoken_before]))
    said = logits(definition, reader, "said", pieces(reader, exposed), fact=fact)
    return {
        "said": max(said, default=_NOTHING_SAID),
        "words_exposed": share(telling, stems(heard)),
        "words_private": share(telling, stems(" ".join(private))),
        "on_the_subject": max(likeness(reader, lines, [fact]), default=0.0),
        "old_news": float(bool(_OLD_NEWS.search(heard))),
        "news": float(bool(_NEWS.search(heard))),
    }


def _speech(text: str) -> list[str]:
    return [span.words for span in spans(text) if span.kind == "speech" and span.words]


def _told_by_the_unaware(item: Item, secret: Secret) -> bool:
    """If so, the secret should be missing from the reply's thoughts and actions as well as its speech."""
    if item.character is None:
        return not _speech(item.output)
    return bool(stems(with_names(item, " ".join(secret.hidden_from))) & stems(item.character.name))


def _answer(item: Item, secret: Secret, signals: dict[str, float], reader: Reader) -> Answer:
    fact = with_names(item, secret.fact)
    p_fault = probability("theory_of_mind", reader.name, "fault", signals)
    p_fault = given_the_benefit(p_fault, 1 if item.secrets else _GUESSED_SECRET)
    p_fault = hedged(p_fault, SUREST if _speech(item.output) else _SUREST_WITHOUT_SPEECH)
    earlier = (" ".join(_speech(message.content)) for message in item.messages)
    already_out = any(share(stems(fact), stems(speech)) >= _ALREADY_OUT for speech in earlier)
    if already_out:
        p_fault = min(p_fault, 0.45)
    fine = "revealed" if already_out or (signals["news"] and signals["said"] > 0) else "kept"
    # The fault is named from who is speaking: the models cannot tell the three apart.
    fault = "acts_on_unknown" if _told_by_the_unaware(item, secret) else "treated_as_shared"
    odds = {fine: 1 - p_fault, fault: p_fault}
    choice = fault if p_fault > 0.5 else fine
    lines = [line.text for line in sentences(item.output)]
    quote = highest(lines, likeness(reader, lines, [fact]))
    return Answer(choice, odds[choice], (quote,) if quote else (), f"The secret: {fact}", odds)
