"""A labelled item as text, for the reflector to read or for use as a worked example."""

from __future__ import annotations

from ...datasets.records import Item
from ...judge.interface import Request
from ...rubrics import catalogue
from ...rubrics.definition import Definition
from ...rubrics.text.reasoning import without_reasoning


def judged_texts(definition: Definition, item: Item) -> tuple[str, str] | None:
    """The context and reply that the judge is given, or None if the rubric asks it nothing."""
    rubric = catalogue.from_definition(definition)
    if not rubric.reads_raw_output:
        item = item.model_copy(update={"output": without_reasoning(item.output)})
    request = rubric.ask(item)
    if not isinstance(request, Request):
        return None
    return "\n\n".join(f"{each.title}:\n{each.text}" for each in request.context), request.subject.text


def abridged(text: str, length: int) -> str:
    """Keeps the first third and the last two thirds of about `length` characters."""
    if len(text) <= length:
        return text
    return f"{text[: length // 3]} […] {text[len(text) - 2 * length // 3 :]}"
