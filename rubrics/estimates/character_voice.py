"""Measures the character's own lines: their habits beside the examples', and how well those predict them."""

from __future__ import annotations

import re
from statistics import fmean

from ...datasets.records import Item
from ...judge.interface import Answer, Reader, Reply, Unreadable
from ..context import with_names
from ..definition import Definition
from ..text.spans import sentences, story
from ..text.style import resemblance
from ..text.voice import copied_lines, example_lines, lines_of
from ..text.words import words
from .common import NO_PROSE, chunks, highest, scaled_to_confidence, similarity, with_prior_odds, yes_or_no
from .weights import probability

MAX_CONFIDENCE = {"examples": 0.9, "card": 0.7}
_ENOUGH = 30  # words of speech; with fewer, the answer moves towards 0.5
_REFERENCE = 160  # tokens
_MOST_GAIN = 1.5  # for one token, so that a catchphrase cannot carry a whole speech
_BASE_RATE = 0.05
# Prior odds against a fault for a card with no examples, which gives little to compare with.
_MANNER_DESCRIBED, _NO_MANNER_SET = 3, 4

_NO_OWN_LINES = (
    "The embedded judge found no line in the reply that it could tell was the character's own."
    " Use a chat judge for this item."
)

_ABOUT_MANNER = re.compile(
    r"\b(?:speak\w*|speech|talk\w*|says?|voice|accent|dialect|tone|sentences?|words?|calls|slang|swears?|curses)\b",
    re.IGNORECASE,
)


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    lines = lines_of(item, item.output)
    answers = {"pasted": yes_or_no(_BASE_RATE)}
    if item.character and item.character.examples:
        answers["copied"] = yes_or_no(max(_BASE_RATE, copied_lines(item)[0]))
    if not words(" ".join(lines)):
        raise Unreadable("unsupported", _NO_OWN_LINES if words(story(item.output)) else NO_PROSE)

    model, signals = measure(definition, item, reader)
    said = min(1.0, len(words(" ".join(lines))) / _ENOUGH)
    p_fault = 1 - probability("character_voice", reader.name, model, signals)
    if model == "card":
        described = any(map(_ABOUT_MANNER.search, _manner(item)))
        p_fault = with_prior_odds(p_fault, _MANNER_DESCRIBED if described else _NO_MANNER_SET)
    p_fault = with_prior_odds(p_fault, 1 / said)
    p = scaled_to_confidence(1 - p_fault, 0.5 + (MAX_CONFIDENCE[model] - 0.5) * said)
    odds = {"recognisable": p, "different": 1 - p}
    choice = "recognisable" if p >= 0.5 else "different"
    why = "The character's lines were measured together, so no one line is quoted."
    if model == "card":
        why += " With no examples on the card, this is little more than a guess."
    answers["manner"] = Answer(choice, odds[choice], (), why, odds, kind_known=False)
    return Reply(answers, signals)


def measure(definition: Definition, item: Item, reader: Reader) -> tuple[str, dict[str, float]]:
    """The model that fits what the card offers, and its signals."""
    lines, examples = lines_of(item, item.output), example_lines(item)
    reference = [f'"{with_names(item, line)}"' for line in examples] or _manner(item)
    assistant = definition.probes["like_assistant"].splitlines()
    signals = {
        "primed_gain": _gain(definition, reader, lines, reference),
        "like_assistant": max(similarity(reader, chunks(reader, lines), assistant)),
    }
    if examples:
        return "examples", signals | resemblance(" ".join(lines), " ".join(examples))
    return "card", signals


def _manner(item: Item) -> list[str]:
    """The card's sentences on how the character speaks, or all of them if it has none."""
    description = with_names(item, item.character.description) if item.character else ""
    lines = [line.text for line in sentences(description)] or [description]
    return [line for line in lines if _ABOUT_MANNER.search(line)] or lines


def _gain(definition: Definition, reader: Reader, lines: list[str], reference: list[str]) -> float:
    """The mean gain in log-likelihood per token when the model is first shown the nearest reference."""
    references = chunks(reader, reference, _REFERENCE) or [""]
    gains: list[float] = []
    for speech in chunks(reader, lines):
        shown = highest(references, similarity(reader, references, [speech]))
        prompts = [definition.probe("primed", reference=shown), definition.probe("unprimed")]
        primed, unprimed = reader.log_likelihoods([(prompt, speech) for prompt in prompts])
        gains += [max(-_MOST_GAIN, min(_MOST_GAIN, a - b)) for a, b in zip(primed, unprimed, strict=True)]
    return fmean(gains or [0.0])
