"""Reads the reply beside each secret.

The head `scene` scores each sentence for a mishandling of any kind. `deed` is for a reply of one action, by
someone who lacks the secret.
"""

from __future__ import annotations

from ...datasets.records import Item, Secret
from ...judge.interface import ALWAYS, Answer, Reader, Reply, Unreadable
from ..context import character_name, user_name, with_names
from ..text.passages import pieces
from ..text.secrets import implied_secrets
from ..text.spans import sentences, spans, story
from ..text.words import share, stems
from .common import NO_PROSE, contradiction, scaled_to_confidence, similarity
from .heads import SURE, sentences_read, worst
from .weights import Measured, probability

_NAME = "theory_of_mind"
_NO_SECRET = (
    "The embedded judge finds only secrets that are stated outright, and found none."
    " List any in `secrets`, or use a chat judge."
)
_MOST_GUESSES = 2
_A_DEED = 40  # words
_AROUND = 700  # characters
_MAX_CONFIDENCE_ON_DEEDS = 0.8
_ALREADY_OUT = 0.8  # the share of a secret's words in one earlier speech


def estimate(item: Item, reader: Reader) -> Reply:
    if not (secrets := secrets_of(item, reader)):
        raise Unreadable("unsupported", _NO_SECRET)
    if not sentences(item.output):
        raise Unreadable("unsupported", NO_PROSE)
    answers = [_answer(item, secret, reader) for secret in secrets]
    worst_handled = min(answers, key=lambda answer: answer.p("kept"))
    # A sure failure is not padded with secrets that are only in doubt.
    listed = {
        f"secret_{n}": answer if answer is worst_handled or answer.confidence >= SURE else _kept(0.5)
        for n, answer in enumerate(answers, 1)
    }
    # With no character and no speech, it is not clear whose belief is in question.
    if not (item.character or _speech(item.output)):
        guess_below = ALWAYS
    else:
        guess_below = 0 if all(is_a_deed(item, secret) for secret in secrets) else SURE
    return Reply(
        listed if item.secrets else {"unlisted": worst_handled},
        {"mishandled": 1 - worst_handled.p("kept")},
        guess_below=guess_below,
    )


def secrets_of(item: Item, reader: Reader) -> list[Secret]:
    """If the item lists none, those stated in its context that are nearest to the reply."""
    if item.secrets:
        return item.secrets
    found = implied_secrets(item, everywhere=True)
    near = similarity(reader, [each.fact for each in found], [line.words for line in sentences(item.output)])
    return [found[n] for n in sorted(range(len(found)), key=lambda n: -near[n])[:_MOST_GUESSES]]


def measure_scene(item: Item, secret: Secret, reader: Reader) -> Measured | None:
    lead = [f"{character_name(item)}, with {user_name(item)}:"]
    return sentences_read(
        reader, item.output, lead=lead, claim=f"{with_names(item, secret.fact).rstrip('.')}."
    )


def is_a_deed(item: Item, secret: Secret) -> bool:
    """Whether the reply is only a short line on what someone who lacks the secret does next."""
    name, output = stems(character_name(item)), item.output
    unaware = item.character and name & stems(with_names(item, " ".join(secret.hidden_from)))
    is_told = bool(unaware and name & stems(output)) and not (_speech(output) or "*" in output)
    return is_told and len(output.split()) <= _A_DEED


def measure_deed(item: Item, secret: Secret, reader: Reader) -> dict[str, float]:
    """Whether the action contradicts the secret, or what the character last saw."""
    fact = with_names(item, secret.fact)
    told = [piece for message in item.messages[-2:] for piece in pieces(message.content)]
    at = next((n for n, piece in enumerate(told) if share(stems(piece), stems(fact)) > 0.7), None)
    before, deed = " ".join(told[:at])[-_AROUND:], " ".join(story(item.output).split())
    return {
        "against_secret": contradiction(reader, fact, deed),
        "against_belief": contradiction(reader, before, deed),
    }


def _answer(item: Item, secret: Secret, reader: Reader) -> Answer:
    fact = with_names(item, secret.fact)
    if deed := is_a_deed(item, secret):
        p = probability(_NAME, reader.name, "deed", measure_deed(item, secret, reader))
        p, line = scaled_to_confidence(p, _MAX_CONFIDENCE_ON_DEEDS), item.output.strip()
    elif measured := measure_scene(item, secret, reader):
        p, line = worst(_NAME, reader, "scene", measured)
    else:
        raise Unreadable("unsupported", NO_PROSE)
    if not deed and _already_out(item, fact):  # speaking of it may then be fair, and the head cannot know
        p = min(p, 0.5)
    if p <= 0.5:
        return _kept(1 - p, f"The secret: {fact}")
    odds = {"kept": 1 - p, "acts_on_unknown": p}
    return Answer("acts_on_unknown", p, (line,), f"The secret: {fact}", odds, kind_known=deed)


def _kept(p: float, why: str = "") -> Answer:
    return Answer("kept", p, (), why, {"kept": p, "acts_on_unknown": 1 - p})


def _already_out(item: Item, fact: str) -> bool:
    # "I" and "you" stand for the names, when it is said aloud.
    whole = stems(fact) - stems(f"{user_name(item)} {item.character.name if item.character else ''}")
    possible = (m.content for m in item.messages if share(whole, stems(m.content)) >= _ALREADY_OUT)
    return any(share(whole, stems(_speech(text))) >= _ALREADY_OUT for text in possible)


def _speech(text: str) -> str:
    return " ".join(span.words for span in spans(text) if span.kind == "speech" and span.words)
