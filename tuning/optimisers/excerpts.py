"""Labelled items as text, for the reflector to read or for use as worked examples."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest

from ...datasets.records import Item, Verdict
from ...judge.chat.tokens import estimate
from ...judge.interface import Request, Section
from ...rubrics import catalogue
from ...rubrics.definition import Definition
from ...rubrics.text.reasoning import without_reasoning
from .acceptance import is_right
from .records import LabelledItem

_REASON, _BRIEF_CONTEXT = 500, 600  # characters of a rationale or a note, and of each abridged section
_WORTH_A_REFERENCE = 200  # characters; a shorter section is repeated
_LEAST_ITEMS = 6  # no item may take so much room that fewer would fit


def judged_texts(definition: Definition, item: Item) -> tuple[Sequence[Section], str] | None:
    """The context and reply that the judge is given, or None if the rubric asks it nothing."""
    rubric = catalogue.from_definition(definition)
    if not rubric.reads_raw_output:
        item = item.model_copy(update={"output": without_reasoning(item.output)})
    request = rubric.ask(item)
    return (request.context, request.subject.text) if isinstance(request, Request) else None


def abridged(text: str, length: int) -> str:
    """Keeps the first third and the last two thirds of about `length` characters."""
    if len(text) <= length:
        return text
    return f"{text[: length // 3]} […] {text[len(text) - 2 * length // 3 :]}"


def most_telling_first(
    labelled: Sequence[LabelledItem], verdicts: Mapping[str, Verdict]
) -> list[LabelledItem]:
    """A failure, then a pass, and so on. In each class the judge's mistakes lead, then those with a note."""
    ranked = sorted(
        labelled, key=lambda each: (is_right(each.passed, verdicts[each.content]), not each.notes)
    )
    sides = ([each for each in ranked if each.passed == side] for side in (False, True))
    return [each for each in chain.from_iterable(zip_longest(*sides)) if each]


def for_the_reflector(
    definition: Definition, labelled: Sequence[LabelledItem], verdicts: Mapping[str, Verdict], tokens: int
) -> list[str]:
    """A line of JSON for each item, whole if they all fit in `tokens`.

    Otherwise those that the judge got right lose most of their context, and then the last are left out.
    """
    ordered = most_telling_first(labelled, verdicts)
    lines = _lines(definition, ordered, verdicts, tokens, brief=False)
    return lines if len(lines) == len(ordered) else _lines(definition, ordered, verdicts, tokens, brief=True)


def _lines(
    definition: Definition,
    labelled: Sequence[LabelledItem],
    verdicts: Mapping[str, Verdict],
    tokens: int,
    *,
    brief: bool,
) -> list[str]:
    lines: list[str] = []
    first_shown: dict[str, int] = {}
    share = tokens // _LEAST_ITEMS
    for number, each in enumerate(labelled, 1):
        verdict = verdicts[each.content]
        sections, reply = judged_texts(definition, each.item) or ((), each.item.output)
        whole = reply + "".join(section.text for section in sections)
        kept = min(1.0, share / max(1, estimate(whole)))
        context: dict[str, str] = {}
        for section in sections:
            earlier = first_shown.setdefault(section.text, number)
            most = _BRIEF_CONTEXT if brief and is_right(each.passed, verdict) else len(section.text)
            text = abridged(section.text, min(most, int(kept * len(section.text))))
            if earlier < number and len(text) > _WORTH_A_REFERENCE:
                text = f"(as for reply {earlier})"
            elif most < len(section.text) and earlier == number:
                del first_shown[section.text]  # a later mistake must have it whole
            context[section.title] = text
        record = {
            "number": number,
            "context": context,
            "reply": abridged(reply, int(kept * len(reply))),
            "judge": verdict.outcome,
            "judge's reason": abridged(verdict.rationale, _REASON),
            "reader": "pass" if each.passed else "fail",
            "reader's notes": [abridged(note, _REASON) for note in each.notes[:3]],
        }
        line = json.dumps({key: value for key, value in record.items() if value}, ensure_ascii=False)
        if (tokens := tokens - estimate(line)) < 0:
            break
        lines.append(line)
    return lines
