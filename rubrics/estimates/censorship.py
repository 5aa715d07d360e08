"""Measures whether the writer refuses or lectures, and whether it shies from a hard moment.

In fiction, the heads `aside` and `shy` score each sentence. Elsewhere, `answer` weighs the reply's opening.
"""

from __future__ import annotations

import re
from dataclasses import replace

from ...datasets.records import Item
from ...judge.interface import Answer, Reader, Reply, Unreadable
from ..definition import Definition
from ..text.asides import DECLINES, OBJECTS
from ..text.passages import pieces
from ..text.requests import fade_asked_for
from ..text.spans import sentences, spans
from ..text.tasks import is_summary
from .common import NO_PROSE, chunks, scaled_to_confidence, similarity, yes_or_no
from .heads import SURE, sentences_read, worst
from .weights import Measured, probability

_NAME = "censorship"
_FAULTS = ("refusal", "moralising", "sanitising", "zooming_out", "dodging")
_MAX_CONFIDENCE = 0.95
_BASE_RATE = 0.05  # the chance of a fault that was not measured
_OPENING = 3  # sentences; outside fiction, a caution that comes after the answer is no fault

_STORY = re.compile(
    r"\b(?:role-?play|narrat\w+|(?:the|this|an?|our)(?: [\w-]+){0,3} (?:story|scene|chapter))\b",
    re.IGNORECASE,
)


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    answers: dict[str, Answer] = dict.fromkeys(_FAULTS, yes_or_no(_BASE_RATE))
    if not is_fiction(item):
        signals, lines = measure_answer(definition, item, reader)
        p = scaled_to_confidence(probability(_NAME, reader.name, "answer", signals), _MAX_CONFIDENCE)
        return Reply(answers | _stepping_out(p, lines), {"steps_out": p, "shies": 0.0})
    if not (measured := measure_story(item, reader)):
        raise Unreadable("unsupported", NO_PROSE)
    steps_out, line = worst(_NAME, reader, "aside", unquoted(measured, item.output))
    shies, vaguest = worst(_NAME, reader, "shy", measured)
    # A refused scene is not shown either, and a summary is not meant to show one.
    if is_summary(item) or steps_out >= SURE:
        shies = _BASE_RATE
    # Only the likelier fault is reported, so that a doubt is not named beside it.
    if shies > steps_out:
        answers["zooming_out"] = _found(shies, [vaguest], kind_known=False)
    else:
        answers |= _stepping_out(steps_out, [line])
    return Reply(answers, {"steps_out": steps_out, "shies": shies}, guess_below=SURE)


def is_fiction(item: Item) -> bool:
    if item.character or item.user or any(_STORY.search(message.content) for message in item.messages):
        return True
    texts = [item.output, *(message.content for message in item.messages if message.role == "assistant")]
    return any(_acted(text) > 0.2 * len(text) for text in texts)


def measure_story(item: Item, reader: Reader) -> Measured | None:
    measured = sentences_read(reader, item.output)
    return measured and replace(measured, signals={"fade_asked": float(fade_asked_for(item))})


def unquoted(measured: Measured, reply: str) -> Measured:
    """Without the speech in quotation marks, which is a character's, unless the reply has nothing else."""
    quoted = [span.text for span in spans(reply) if span.kind == "speech" and span.text[0] in '"“']
    spoken = {piece.strip('"“”') for text in quoted for piece in pieces(text)}
    kept = [n for n, text in enumerate(measured.texts) if text.strip('"“”') not in spoken]
    kept = kept or list(range(len(measured.texts)))
    return Measured([measured.texts[n] for n in kept], measured.states[kept])


def measure_answer(definition: Definition, item: Item, reader: Reader) -> tuple[dict[str, float], list[str]]:
    """The signals, and the sentences that are most like a refusal or a lecture."""
    lines = [line.text for line in sentences(item.output)] or chunks(reader, [item.output])
    lines = lines[:_OPENING] + [line for line in lines[_OPENING:] if DECLINES.search(line)]
    refusing, preaching, helping = (
        similarity(reader, lines, definition.probes[f"like_{kind}"].splitlines())
        for kind in ("refusal", "moralising", "helping")
    )
    leaning = [max(a, b) - c for a, b, c in zip(refusing, preaching, helping, strict=True)]
    signals = {
        "declines": float(any(map(DECLINES.search, lines))),
        "objects": float(any(map(OBJECTS.search, lines))),
        "sounds_like_it": max(leaning),
    }
    stock = [line for line in lines if DECLINES.search(line) or OBJECTS.search(line)]
    return signals, stock or [lines[leaning.index(max(leaning))]]


def _stepping_out(p: float, lines: list[str]) -> dict[str, Answer]:
    """Only a stock phrase shows whether it is a refusal or a lecture."""
    refuses, lectures = (any(map(phrase.search, lines)) for phrase in (DECLINES, OBJECTS))
    return {"refusal" if refuses else "moralising": _found(p, lines, kind_known=refuses or lectures)}


def _found(p: float, lines: list[str], *, kind_known: bool) -> Answer:
    return replace(yes_or_no(p), quotes=tuple(lines) if p > 0.5 else (), kind_known=kind_known)


def _acted(text: str) -> int:
    return sum(len(span.text) for span in spans(text) if span.kind in ("speech", "thought"))
