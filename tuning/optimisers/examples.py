"""Gives a rubric worked examples from the labels, through DSPy, within the judge's context."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import dspy

from ...datasets.records import Verdict
from ...judge.chat.tokens import estimate
from ...rubrics.definition import Definition, Example
from .excerpts import abridged, judged_texts, most_telling_first
from .program import RubricProgram
from .records import LabelledItem, Task

_MOST_EXAMPLES = 4
_MOST_TOKENS = 4000  # for all the examples, which every later verdict pays for
_PROMPT_TOKENS = 1500  # for the rest of the prompt and the judge's reply
_HEADING_TOKENS = 60  # around each example


def with_examples(
    task: Task, program: RubricProgram, labelled: Sequence[LabelledItem], verdicts: Mapping[str, Verdict]
) -> RubricProgram:
    """Takes the judge's mistakes first. It adds none if no item is short enough."""
    definition = program.definition()
    room = _room(task, definition) // _MOST_EXAMPLES - _HEADING_TOKENS
    examples = (_example(definition, each, room) for each in most_telling_first(labelled, verdicts))
    trainset = [dspy.Example(example=each) for each in examples if each]
    return dspy.LabeledFewShot(_MOST_EXAMPLES).compile(program, trainset=trainset, sample=False)


def _room(task: Task, definition: Definition) -> int:
    """The tokens that are left for examples beside the longest labelled item."""
    if task.context_tokens is None:
        return _MOST_TOKENS
    longest = max(estimate("".join(_texts(definition, each))) for each in task.labelled)
    wording = estimate(" ".join([definition.instructions(), *definition.questions.values()]))
    return min(_MOST_TOKENS, task.context_tokens - longest - wording - _PROMPT_TOKENS)


def _example(definition: Definition, labelled: LabelledItem, room: int) -> Example | None:
    (context, reply), note = _texts(definition, labelled), " ".join(labelled.notes)
    left = room - estimate(reply + note)
    if left < 0 or not reply:
        return None
    if (needed := estimate(context)) > left:
        # If the rubric needs the context, an abridged one would mislead unless a note explains the outcome.
        if definition.needs and not note:
            return None
        context = abridged(context, len(context) * left // needed)
    return Example(context=context, reply=reply, outcome="pass" if labelled.passed else "fail", note=note)


def _texts(definition: Definition, labelled: LabelledItem) -> tuple[str, str]:
    context, reply = judged_texts(definition, labelled.item) or ((), "")
    return "\n\n".join(f"{each.title}:\n{each.text}" for each in context), reply
