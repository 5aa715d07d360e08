"""From a chat model's text to answers. Where the text could mean two things, it means neither."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ...datasets.decoding import mend_surrogates
from ..interface import VERDICT, Answer, Question, Request
from .prompt import BLANK, asks_outright, item_texts
from .refusals import is_refusal, is_stock_refusal
from .scanning import CONFLICT, JsonObject, Scan, scan

LOGIC = 1  # raise it when a reply would be read differently: it is part of the grader version

UNSTATED_CONFIDENCE = 0.5

_STRAY_CHOICE = re.compile(r"""["'](?:verdict|answer)["']\s*:\s*["']([^"'\n]{1,60})["']""", re.IGNORECASE)
_DECIMAL = re.compile(r"[01]|[01]?\.[0-9]+")
_FOLD = str.maketrans({**dict.fromkeys("“”‘’'", '"'), "\\": None})


class BadReply(Exception):
    """Its message tells the judge, and in the end the user, what is wrong."""


class Refusal(Exception):
    """The judge declined in words."""


def read(text: str, request: Request) -> dict[str, Answer]:
    """An answer to each of the request's questions."""
    found, item = scan(text), _ItemText(request)
    outright = asks_outright(request.questions)
    keys = {_plain(question.key) for question in request.questions}
    shaped = [each for each in found.objects if keys.intersection(map(_plain, each.value))]
    own = [each for each in shaped if not item.holds_object(each)]
    if not own:
        if is_refusal(found.prose):
            raise Refusal(found.prose.strip())
        raise BadReply(_why_none(found, bool(shaped), request.questions))

    readings = [_answers(each.value, request.questions, outright) for each in own]
    if len({tuple(answer.choice for answer in reading.values()) for reading in readings}) > 1:
        raise BadReply("it holds several JSON objects, and they disagree")
    answers = min(readings, key=lambda reading: sum(answer.confidence for answer in reading.values()))

    # The real answer may be the one that did not parse.
    options = {_plain(option) for question in request.questions for option in question.options}
    others = options - {_plain(answers[VERDICT].choice)} if outright else options
    for stray in _STRAY_CHOICE.finditer(found.prose):
        if _plain(stray[1]) in others and not item.holds(stray[0]):
            raise BadReply("beside its JSON object it holds another answer, which is not valid JSON")

    # A schema forces even a refusal into the form of an answer.
    for answer in answers.values():
        if is_stock_refusal(answer.rationale) and not any(
            map(item.holds, (answer.rationale, *answer.quotes))
        ):
            raise Refusal(answer.rationale)
    return answers


def is_whole_object(text: str) -> bool:
    found = scan(text)
    return len(found.objects) == 1 and found.objects[0].source == text.strip()


class _ItemText:
    """Tells what the judge wrote from what it only repeats of the item."""

    def __init__(self, request: Request) -> None:
        self._texts = item_texts(request)

    @cached_property
    def _folded(self) -> str:
        return _fold("\0".join(self._texts))

    def holds(self, text: str) -> bool:
        return _fold(text) in self._folded

    def holds_object(self, found: JsonObject) -> bool:
        with_braces = [text for text in self._texts if "{" in text]
        return bool(with_braces) and (
            self.holds(found.source)
            or any(found.value == other.value for text in with_braces for other in scan(text).objects)
        )


def _fold(text: str) -> str:
    return "".join(text.translate(_FOLD).casefold().split())


@lru_cache(maxsize=256)
def _plain(word: str) -> str:
    return re.sub(r"[\s-]+", "_", word.strip().casefold())


def _why_none(found: Scan, repeats_item: bool, questions: Sequence[Question]) -> str:
    if found.syntax_error:
        return f"its JSON is not valid ({found.syntax_error})"
    if repeats_item:
        return "its only answer is copied from the text being graded; give your own, in your own words"
    if found.unfinished_thinking:
        return "it has no answer after its thinking"
    if found.objects:
        return f"its JSON object has no `{questions[0].key}`"
    return "it holds no JSON object" if found.prose.strip() else "it holds no answer"


def _answers(value: Mapping[str, Any], questions: Sequence[Question], outright: bool) -> dict[str, Answer]:
    if outright:
        return {VERDICT: _answer(value, VERDICT, questions[0], "")}
    answers: dict[str, Answer] = {}
    for question in questions:
        entry = _field(value, question.key, "")
        if not isinstance(entry, dict):
            raise BadReply(f"`{question.key}` " + ("is missing" if entry is None else "should be an object"))
        answers[question.key] = _answer(entry, "answer", question, f"{question.key}.")
    return answers


def _field(entry: Mapping[str, Any], name: str, place: str) -> Any:
    values = [value for key, value in entry.items() if _plain(key) == _plain(name)]
    if any(value is CONFLICT for value in values) or any(value != values[0] for value in values[1:]):
        raise BadReply(f"`{place}{name}` is given twice, with different values")
    return values[0] if values else None


def _answer(entry: Mapping[str, Any], field: str, question: Question, place: str) -> Answer:
    given = _field(entry, field, place)
    word = ("yes" if given else "no") if isinstance(given, bool) else given
    choices = [each for each in question.options if isinstance(word, str) and _plain(each) == _plain(word)]
    if not choices:
        raise BadReply(f"`{place}{field}` should be one of {', '.join(question.options)}, not {given!r:.60}")

    evidence = _field(entry, "evidence", place) or []
    quotes = [evidence] if isinstance(evidence, str) else evidence
    if not (isinstance(quotes, list) and all(isinstance(quote, str) for quote in quotes)):
        raise BadReply(f"`{place}evidence` should be a list of quotes, each a string")

    rationale = _field(entry, "rationale", place) or ""
    if not isinstance(rationale, str):
        raise BadReply(f"`{place}rationale` should be a string")
    if rationale.strip() == BLANK:  # a schema turns a mere echo of the form into an answer
        raise BadReply(f"`{place}rationale` only repeats the form; give your own reason")

    return Answer(
        choice=choices[0],
        confidence=_confidence(_field(entry, "confidence", place), place),
        quotes=tuple(mend_surrogates(quote) for quote in quotes if quote.strip()),
        rationale=mend_surrogates(rationale).strip(),
    )


def _confidence(given: object, place: str) -> float:
    """Never rescaled or clamped: 90 may be a percentage, but 4 could be out of 5, 10 or 100."""
    if given is None:
        return UNSTATED_CONFIDENCE
    number = float(given) if isinstance(given, str) and _DECIMAL.fullmatch(given.strip()) else given
    if isinstance(number, bool) or not isinstance(number, int | float) or not 0 <= number <= 1:
        raise BadReply(f"`{place}confidence` should be a number from 0 to 1, not {given!r:.60}")
    return float(number)
