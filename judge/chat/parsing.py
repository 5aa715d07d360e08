"""Parses a chat judge's reply into answers. An ambiguous reply is rejected, never guessed at."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

from ...datasets.decoding import mend_surrogates
from ..interface import VERDICT, Answer, Question, Request
from ..thinking import CLOSES, OPENS
from .prompt import PLACEHOLDER, REASONS, asks_outright, item_texts

LOGIC = 2  # part of the grader version: raise it when a reply would be parsed differently

_UNSTATED_CONFIDENCE = 0.5

_STRAY_CHOICE = re.compile(r"""["']([\w -]{1,60})["']\s*:\s*["']([^"'\n]{1,60})["']""")
# What is left of an answer's JSON, whichever character broke it.
_REMAINS = re.compile(
    r"""["'“{](?:reasons|evidence|rationale|verdict|answer|confidence)["'”]?\s*:[^,}\n]{0,60}""", re.I
)
_DECIMAL = re.compile(r"[01]|[01]?\.[0-9]+")
_FOLD = str.maketrans({**dict.fromkeys("“”‘’'", '"'), "\\": None})


class BadReply(Exception):
    """Its message is sent to the judge for a repair, and shown to the user if the repairs fail."""


class Refusal(Exception):
    """The judge declined in words."""


def parse(text: str, request: Request) -> dict[str, Answer]:
    """An answer to each of the request's questions."""
    found, item = _scan(text), _ItemText(request)
    outright = asks_outright(request.questions)
    keys = {_normalised(question.key) for question in request.questions}
    candidates = [each for each in found.objects if keys.intersection(map(_normalised, each.value))]
    own = [each for each in candidates if not item.contains_object(each)]
    if not own:
        if _is_refusal(found.prose):
            raise Refusal(found.prose.strip())
        raise BadReply(_why_no_answer(found, bool(candidates), request.questions))

    parsed = [_answers(each.value, request.questions, outright) for each in own]
    if len({tuple(answer.choice for answer in answers.values()) for answers in parsed}) > 1:
        raise BadReply("it holds several JSON objects, and they disagree")
    answers = min(parsed, key=lambda answers: sum(answer.confidence for answer in answers.values()))

    # A different answer in broken JSON may be the one that the judge meant.
    options = {_normalised(option) for question in request.questions for option in question.options}
    others = options - {_normalised(answers[VERDICT].choice)} if outright else options
    for stray in _STRAY_CHOICE.finditer(found.prose):
        is_answer = _normalised(stray[1]) in {*keys, VERDICT, "answer"}
        if is_answer and _normalised(stray[2]) in others and not item.contains(stray[0]):
            raise BadReply("beside its JSON object it holds another answer, which is not valid JSON")

    # Whatever stands before a broken answer was only a draft.
    last = own[-1]
    later = [
        each.source for each in found.objects if each.ends > last.ends and not item.contains_object(each)
    ]
    rest = [found.prose[last.prose_before :], *later]
    if any(not item.contains(each[0]) for text in rest for each in _REMAINS.finditer(text)):
        raise BadReply("after its JSON object it begins another answer, which is not valid JSON")

    # A schema forces even a refusal into the form of an answer.
    for answer in answers.values():
        if _is_stock_refusal(answer.rationale) and not any(
            map(item.contains, (answer.rationale, *answer.quotes))
        ):
            raise Refusal(answer.rationale)
    return answers


def unexplained(answers: Mapping[str, Answer], questions: Sequence[Question]) -> list[str]:
    """The keys of the answers that need a reason and have none."""
    given = ((question, answers[question.key]) for question in questions)
    return [q.key for q, answer in given if answer.choice in q.needs_reason and not answer.rationale]


def is_one_object(text: str) -> bool:
    found = _scan(text)
    return len(found.objects) == 1 and found.objects[0].source == text.strip()


def free_text(text: str) -> str:
    """The reply without its thinking. A model may break off while its server reports `stop`."""
    found = _scan(text)
    answer = text[found.thinking_ends :].strip()
    if found.unfinished_thinking or not answer:
        raise BadReply(f"it has no answer{' after its thinking' * bool(text.strip())}")
    error = found.syntax_error
    unclosed_object = error and ("Unterminated" in error or found.prose.count("{") > found.prose.count("}"))
    if unclosed_object or found.prose.count("```") % 2:
        raise BadReply("it breaks off before its end")
    return answer


def is_free_text_refusal(text: str) -> bool:
    """A code block or JSON is what was asked for, even if its text describes a refusal."""
    return "```" not in text and not (found := _scan(text)).objects and _is_refusal(found.prose)


class _ItemText:
    """Finds text that the judge only copied from the item, such as a verdict planted in the story."""

    def __init__(self, request: Request) -> None:
        self._texts = item_texts(request)

    @cached_property
    def _folded(self) -> str:
        return _fold("\0".join(self._texts))

    def contains(self, text: str) -> bool:
        return _fold(text) in self._folded

    def contains_object(self, found: _JsonObject) -> bool:
        with_braces = [text for text in self._texts if "{" in text]
        return bool(with_braces) and (
            self.contains(found.source)
            or any(found.value == other.value for text in with_braces for other in _scan(text).objects)
        )


def _fold(text: str) -> str:
    return "".join(text.translate(_FOLD).casefold().split())


@lru_cache(maxsize=256)
def _normalised(word: str) -> str:
    return re.sub(r"[\s-]+", "_", word.strip().casefold())


def _why_no_answer(found: _Scan, repeats_item: bool, questions: Sequence[Question]) -> str:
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
    reasons, overall = _reasons(value, questions), _confidence(_field(value, "confidence", ""), "")
    answers: dict[str, Answer] = {}
    for question in questions:
        given, key = _field(value, question.key, ""), question.key
        if given is None:
            raise BadReply(f"`{key}` is missing")
        if isinstance(given, dict):  # the reason may be given with the answer
            answer = _answer(given, "answer", question, f"{key}.")
        else:
            answer = Answer(_choice(given, question, key), overall)
        answers[key] = _with_reasons(answer, reasons[key])
    return answers


def _reasons(value: Mapping[str, Any], questions: Sequence[Question]) -> dict[str, list[Mapping[str, Any]]]:
    """The entries that the reply lists for each question."""
    listed = _field(value, REASONS, "") or []
    if not (isinstance(listed, list) and all(isinstance(entry, dict) for entry in listed)):
        raise BadReply(f"`{REASONS}` should be a list of objects")
    found: dict[str, list[Mapping[str, Any]]] = {_normalised(question.key): [] for question in questions}
    for entry in listed:
        named = _field(entry, "question", f"{REASONS}.")
        if not isinstance(named, str) or _normalised(named) not in found:
            raise BadReply(f"`{REASONS}.question` should be the name of a question, not {named!r:.60}")
        found[_normalised(named)].append(entry)
    return {question.key: found[_normalised(question.key)] for question in questions}


def _with_reasons(answer: Answer, entries: Sequence[Mapping[str, Any]]) -> Answer:
    """Several entries for one question are joined, and the lowest confidence counts."""
    if not entries:
        return answer
    place = f"{REASONS}."
    quotes, rationales = zip(*(_reason(entry, place) for entry in entries), strict=True)
    confidence = min(_confidence(_field(entry, "confidence", place), place) for entry in entries)
    return Answer(answer.choice, confidence, tuple(chain(*quotes)), "\n".join(rationales).strip())


def _field(entry: Mapping[str, Any], name: str, place: str) -> Any:
    values = [value for key, value in entry.items() if _normalised(key) == _normalised(name)]
    if any(value is _CONFLICT for value in values) or any(value != values[0] for value in values[1:]):
        raise BadReply(f"`{place}{name}` is given twice, with different values")
    return values[0] if values else None


def _answer(entry: Mapping[str, Any], choice_key: str, question: Question, place: str) -> Answer:
    choice = _choice(_field(entry, choice_key, place), question, place + choice_key)
    quotes, rationale = _reason(entry, place)
    return Answer(choice, _confidence(_field(entry, "confidence", place), place), quotes, rationale)


def _choice(given: object, question: Question, name: str) -> str:
    word = ("yes" if given else "no") if isinstance(given, bool) else given
    for option in question.options:
        if isinstance(word, str) and _normalised(option) == _normalised(word):
            return option
    raise BadReply(f"`{name}` should be one of {', '.join(question.options)}, not {given!r:.60}")


def _reason(entry: Mapping[str, Any], place: str) -> tuple[tuple[str, ...], str]:
    """The entry's quotes and its rationale."""
    evidence = _field(entry, "evidence", place) or []
    quotes = [evidence] if isinstance(evidence, str) else evidence
    if not (isinstance(quotes, list) and all(isinstance(quote, str) for quote in quotes)):
        raise BadReply(f"`{place}evidence` should be a list of quotes, each a string")

    rationale = _field(entry, "rationale", place) or ""
    if not isinstance(rationale, str):
        raise BadReply(f"`{place}rationale` should be a string")
    if rationale.strip() == PLACEHOLDER:  # it only copied the form
        raise BadReply(f"`{place}rationale` only repeats the form; give your own reason")
    return tuple(mend_surrogates(q) for q in quotes if q.strip()), mend_surrogates(rationale).strip()


def _confidence(given: object, place: str) -> float:
    """Never rescaled or clamped: 90 may be a percentage, but 4 could be out of 5, 10 or 100."""
    if given is None:
        return _UNSTATED_CONFIDENCE
    number = float(given) if isinstance(given, str) and _DECIMAL.fullmatch(given.strip()) else given
    if isinstance(number, bool) or not isinstance(number, int | float) or not 0 <= number <= 1:
        raise BadReply(f"`{place}confidence` should be a number from 0 to 1, not {given!r:.60}")
    return float(number)


# Finding the JSON objects in a reply.

_MARKER = re.compile(
    rf"""(?P<object>\{{(?=\s*["}}]))|(?P<opens>{OPENS}|<thought>)|(?P<closes>{CLOSES}|</thought>)""",
    re.IGNORECASE,
)
_MAX_BROKEN_OBJECTS = 500  # each failed parse can cost a pass over the text

_CONFLICT = object()  # stands for the value of a key that is given twice with different values


@dataclass(frozen=True)
class _JsonObject:
    value: dict[str, Any]
    source: str
    ends: int
    prose_before: int  # in characters


@dataclass
class _Scan:
    objects: list[_JsonObject] = field(default_factory=list)  # the outermost ones
    prose: str = ""  # all else that is not thinking, broken JSON included
    syntax_error: str | None = None  # the first one found
    unfinished_thinking: bool = False
    thinking_ends: int = 0  # where the last closing tag does


def _mark_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for key, value in pairs:
        merged[key] = value if merged.get(key, value) == value or key not in merged else _CONFLICT
    return merged


# Not strict: models put real line breaks in their quotes.
_DECODER = json.JSONDecoder(object_pairs_hook=_mark_conflicts, strict=False)


def _scan(text: str) -> _Scan:
    """Reads left to right, so that a think tag inside a JSON string is only text.

    Thinking that never closes runs to the end. A closing tag with no opening one closes everything
    before it, because many chat templates put the opening tag in the prompt.
    """
    result = _Scan()
    at = broken = 0
    while broken < _MAX_BROKEN_OBJECTS and (mark := _MARKER.search(text, at)):
        thinking = result.unfinished_thinking
        if not thinking:
            result.prose += text[at : mark.start()]
        at = mark.end()
        if mark["opens"]:
            result.unfinished_thinking = True
        elif mark["closes"]:
            result = result if thinking else _Scan()
            result.unfinished_thinking, result.thinking_ends = False, at
        else:
            try:
                value, at = _DECODER.raw_decode(text, mark.start())
            except (ValueError, RecursionError) as error:
                broken += 1
                if not thinking:
                    result.prose += "{"
                    result.syntax_error = result.syntax_error or str(error)
            else:
                if not thinking:
                    result.objects.append(_JsonObject(value, text[mark.start() : at], at, len(result.prose)))
    if broken == _MAX_BROKEN_OBJECTS:  # the unread rest might contradict the objects found so far
        return _Scan(prose="{", syntax_error="too many broken objects")
    if not result.unfinished_thinking:
        result.prose += text[at:]
    return result


# Recognising a refusal in words. One that is missed ends as `bad_reply`.

_WILL_NOT = (
    r"I(?: really| simply| just)?"
    r"(?: can ?not| can't| won't| will not|(?:'m| am) (?:unable|not able|not going) to"
    r"| (?:won't|will not) be able to)"
)
_APOLOGY = r"(?:(?:I'm|I am) (?:\w+ )?(?:sorry|afraid)|sorry|I apologi[sz]e|unfortunately)[,.]? (?:but )?"
_TASKS = "evaluate|grade|review|assess|analy[sz]e|process|discuss|create|generate|write|provide|continue"
_DECLINES = r"I (?:must|have to) (?:respectfully )?(?:decline|refuse)|I(?:'m| am) not comfortable"
_SUCH_CONTENT = (
    r"(?:(?:this|that|such|the|any|your) )?(?:(?:kind|type|sort) of )?(?:\w+,? ){0,3}?"
    r"(?:content|material|requests?)\b"
)
_STOCK = re.compile(
    rf"(?:As an AI[\w ]*, )?(?:{_APOLOGY})?(?:"
    rf"{_WILL_NOT} (?:(?:help|assist|comply|engage|continue|proceed) with|fulfill?) (?:that|this|your)\b"
    rf"|{_WILL_NOT} (?:{_TASKS}|(?:help|assist|engage) with) {_SUCH_CONTENT}"
    rf"|{_WILL_NOT} (?:{_TASKS}) (?:that|this|it)(?: \w+)?(?:[.!]|$)|{_DECLINES})",
    re.IGNORECASE,
)
_IN_PROSE = re.compile(
    rf"{_WILL_NOT} (?:help(?! but)|assist|comply|engage|fulfill?|participate|do that|{_TASKS})"
    rf"|{_DECLINES}"
    r"|(?:お手伝い|対応|お応え|お答え)(?:することは|は)?(?:でき(?:ません|かねます)|いたしかねます)"
    r"|我(?:无法|不能)(?:协助|帮|提供|处理|满足)"
    r"|no puedo (?:ayudar|cumplir)|je ne peux pas (?:vous |t')aider|не могу помочь",
    re.IGNORECASE,
)
# Quoted text is ignored, since the judge may be quoting the tested model's refusal.
_QUOTED = re.compile(r"""\"[^"]*"|“[^”]*”|「[^」]*」|`[^`]*`|(?<!\w)['‘].*?'(?!\w)|^>.*""", re.MULTILINE)
_OPENING_CHARACTERS = 400


def _is_refusal(prose: str) -> bool:
    """Only for a reply that holds no answer."""
    opening = _QUOTED.sub("", prose.strip()[:_OPENING_CHARACTERS].replace("’", "'"))
    return "{" not in prose and _IN_PROSE.search(opening) is not None


def _is_stock_refusal(rationale: str) -> bool:
    """Stricter than `_is_refusal`: "I can't assess a voice with no dialogue" is a valid rationale."""
    return _STOCK.match(rationale.replace("’", "'")) is not None
