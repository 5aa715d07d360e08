"""Chooses worked examples from the labels through DSPy, within the judge's context."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, zip_longest

import dspy

from ...calibration.words import count
from ...judge.chat.tokens import estimate
from ...judge.interface import Monitor
from ...judge.meter import OverBudget
from ...rubrics.definition import Definition, Example
from .acceptance import is_right
from .excerpts import abridged, judged_texts
from .partition import EXAMPLE_SETS, Partition
from .records import GradeItems, LabelledItem, Task
from .search import Search

_STEP = "Choosing worked examples"
_MOST_EXAMPLES = 4
_MOST_TOKENS = 4000  # for all the examples, which every later verdict pays for
_PROMPT_TOKENS = 1500  # for the rest of the prompt and the judge's reply
_HEADING_TOKENS = 60  # around each example


def choose_examples(
    task: Task, start: Definition, split: Partition, grade: GradeItems, monitor: Monitor
) -> tuple[Definition, str]:
    """Returns `start` with the best set of examples, if any set helps, and a note for the user."""
    room = _room(task, start) // _MOST_EXAMPLES - _HEADING_TOKENS
    usable = {each.content: found for each in split.learning if (found := _example(start, each, room))}
    if not (usable and split.validation):
        return start, "Worked examples: none of the labelled items is short enough for the judge's context."
    pool = [each for each in split.learning if each.content in usable]
    verdicts = grade(task.current, pool)
    wrong = {e.content for e, v in zip(pool, verdicts, strict=True) if not is_right(e.passed, v)}
    hardest = _alternating(sorted(pool, key=lambda each: (each.content not in wrong, not each.notes)))

    def with_examples(items: Sequence[LabelledItem], number: int, *, sample: bool) -> Definition:
        trainset = [dspy.Example(content=each.content) for each in items]
        predictor = dspy.Predict("content -> verdict")
        chosen = dspy.LabeledFewShot(number).compile(predictor, trainset=trainset, sample=sample).demos
        return start.model_copy(update={"examples": tuple(usable[demo.content] for demo in chosen)})

    candidates = [
        start,
        with_examples(hardest, _MOST_EXAMPLES // 2, sample=False),
        with_examples(hardest, _MOST_EXAMPLES, sample=False),
        with_examples(pool, _MOST_EXAMPLES, sample=True),
    ]
    search = Search(grade, split.validation, split.reserve(task))
    untried = "as no mistake was left for them to mend"
    try:
        for number, candidate in enumerate(candidates):
            monitor.progress(_STEP, number, EXAMPLE_SETS + 1)
            search.grade(candidate, split.validation)
            if search.is_perfect():
                break
    except OverBudget:
        if len(search.ranked()) < 2 and "wording" not in task.parts:
            raise
        untried = "to stay within the cap"
    monitor.progress(_STEP, EXAMPLE_SETS + 1, EXAMPLE_SETS + 1)
    ranked = search.ranked()
    if len(ranked) < 2:
        return start, f"Worked examples: not tried, {untried}."
    best, tried = ranked[0][1], count(len(ranked) - 1, "set")
    if best == start:
        return start, f"Worked examples: none added, as the {tried} tried did not help."
    return best, f"Worked examples: {len(best.examples)} chosen, from {tried} tried."


def _room(task: Task, start: Definition) -> int:
    """The tokens that are left for examples beside the longest labelled item."""
    if task.context_tokens is None:
        return _MOST_TOKENS
    longest = max(estimate("".join(judged_texts(start, each.item) or ())) for each in task.labelled)
    wording = estimate(" ".join([start.instructions(), *start.questions.values()]))
    return min(_MOST_TOKENS, task.context_tokens - longest - wording - _PROMPT_TOKENS)


def _example(definition: Definition, labelled: LabelledItem, room: int) -> Example | None:
    if (texts := judged_texts(definition, labelled.item)) is None:
        return None
    (context, reply), note = texts, " ".join(labelled.notes)
    left = room - estimate(reply + note)
    if left < 0 or not reply:
        return None
    if (needed := estimate(context)) > left:
        # If the rubric needs the context, an abridged one would mislead unless a note explains the outcome.
        if definition.needs and not note:
            return None
        context = abridged(context, len(context) * left // needed)
    return Example(context=context, reply=reply, outcome="pass" if labelled.passed else "fail", note=note)


def _alternating(labelled: Sequence[LabelledItem]) -> list[LabelledItem]:
    """Orders them as a failure, then a pass, and so on."""
    sides = ([each for each in labelled if each.passed == side] for side in (False, True))
    return [each for each in chain.from_iterable(zip_longest(*sides)) if each]
