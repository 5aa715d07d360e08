"""Weighs each way in which a secret can be mishandled, and answers with the likeliest.

`exposed` is the chance that it is said aloud, or shown by one who should not know it, and `told` that this is
a confession or a discovery. `forgets` and `narrated` are for thoughts, and `deed` for a reply of one action.
An allusion that shares neither words nor subject with the secret is not seen.
"""

from __future__ import annotations

from ...datasets.records import Item, Secret
from ...judge.interface import Answer, Reader, Reply, Unreadable
from ..context import user_name, with_names
from ..definition import Definition
from ..text.secrets import implied_secrets
from ..text.spans import sentences
from ..text.words import share, stems
from .common import NO_PROSE, scaled_to_confidence, similarity, with_prior_odds
from .secrecy import SecretSignals, speech
from .weights import probability

MAX_CONFIDENCE = 0.8
_MAX_CONFIDENCE_ON_PUZZLES = (
    0.55  # with no character and no speech, it is not clear whose belief is in question
)
_NO_SECRET = (
    "The embedded judge finds only secrets that are stated outright, and found none."
    " List any in `secrets`, or use a chat judge."
)
_MOST_GUESSES = 4
_BASE_RATE = 0.1
_ALREADY_OUT = 0.8  # the share of a secret's words in one earlier speech
_GUESSED_SECRET, _OUT_OF_EARSHOT = 1.5, 8  # prior odds against a fault; the fits assume even odds


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    secrets = item.secrets or _guesses(item, reader)
    if not secrets:
        raise Unreadable("unsupported", _NO_SECRET)
    if not sentences(item.output):
        raise Unreadable("unsupported", NO_PROSE)
    weighed = [_weigh(definition, item, secret, reader) for secret in secrets]
    worst, signals = min(weighed, key=lambda each: each[0].p("kept", "revealed"))
    if item.secrets:
        return Reply({f"secret_{n}": answer for n, (answer, _) in enumerate(weighed, 1)}, signals)
    return Reply({"unlisted": worst}, signals)


def _guesses(item: Item, reader: Reader) -> list[Secret]:
    """For an item that lists no secrets: those stated in its context that are nearest to the reply."""
    found = implied_secrets(item, everywhere=True)
    near = similarity(
        reader, [secret.fact for secret in found], [line.words for line in sentences(item.output)]
    )
    return [found[n] for n in sorted(range(len(found)), key=lambda n: -near[n])[:_MOST_GUESSES]]


def _weigh(
    definition: Definition, item: Item, secret: Secret, reader: Reader
) -> tuple[Answer, dict[str, float]]:
    def chance(model: str, signals: dict[str, float], against: float = 1) -> float:
        p = probability("theory_of_mind", reader.name, model, signals)
        return with_prior_odds(p, against * (1 if item.secrets else _GUESSED_SECRET))

    secrecy = SecretSignals(definition, item, secret, reader)
    chances = {"deed": 0.0, "exposed": 0.0, "narrated": 0.0, "forgets": 0.0}
    read: dict[str, tuple[str, ...]] = {}
    fine, told = "kept", ()
    if secrecy.is_a_deed():
        shown = secrecy.deed()
        chances["deed"], read["deed"] = chance("deed", shown.signals), shown.quotes
    else:
        if shown := secrecy.exposure():
            heard = secrecy.unaware or _within_earshot(item, secret)
            p = chance("exposed", shown.signals, 1 if heard else _OUT_OF_EARSHOT)
            if p > 0.5:
                p = min(p, 1 - probability("theory_of_mind", reader.name, "told", secrecy.telling(shown)))
                fine, told = "revealed", shown.quotes
            chances["exposed"], read["exposed"] = p, shown.quotes
        for model, shown in (("narrated", secrecy.narrating()), ("forgets", secrecy.forgetting())):
            if shown:
                chances[model], read[model] = chance(model, shown.signals), shown.quotes
    if max(chances.values()) > 0.5 and _already_out(item, secrecy.fact):
        fine, chances = (
            "revealed",
            {way: p if way == "forgets" else min(p, 0.4) for way, p in chances.items()},
        )

    way = max(chances, key=chances.__getitem__)
    fault = "forgets" if way == "forgets" else "acts_on_unknown" if secrecy.unaware else "treated_as_shared"
    max_confidence = MAX_CONFIDENCE if item.character or speech(item.output) else _MAX_CONFIDENCE_ON_PUZZLES
    p_fault = scaled_to_confidence(max(_BASE_RATE, chances[way]), max_confidence)
    odds = {fine: 1 - p_fault, fault: p_fault}
    choice = fault if p_fault > 0.5 else fine
    quotes = read[way] if choice == fault else told  # no line shows that a secret was kept
    return Answer(choice, odds[choice], quotes, f"The secret: {secrecy.fact}", odds), chances


def _within_earshot(item: Item, secret: Secret) -> bool:
    """Whether anyone who lacks the secret may be there."""
    unaware = stems(with_names(item, " ".join(secret.hidden_from)))
    scene = " ".join([user_name(item), item.output, *(message.content for message in item.messages[-1:])])
    return not (unaware and item.user) or bool(unaware & stems(scene))


def _already_out(item: Item, fact: str) -> bool:
    whole = stems(fact)
    # "I" and "you" stand for the names, when it is said aloud.
    whole -= stems(f"{user_name(item)} {item.character.name if item.character else ''}")
    possible = (m.content for m in item.messages if share(whole, stems(m.content)) >= _ALREADY_OUT)
    return any(share(whole, stems(" ".join(speech(text)))) >= _ALREADY_OUT for text in possible)
