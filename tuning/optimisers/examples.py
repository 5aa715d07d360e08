"""Chooses worked examples from the labels through DSPy, within the judge's context."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest

import dspy

from ...calibration.words import count
from ...judge.chat.tokens import likely
from ...judge.interface import Monitor
from ...rubrics.definition import Definition, Example
from .acceptance import is_right
from .excerpts import abridged, shown
from .partition import EXAMPLE_SETS, Partition
from .program import RubricProgram, Search, as_examples
from .records import LabelledItem, Task, Trials

_STEP = "Choosing worked examples"
_MOST = 4
_ROOM = 4000  # tokens for them all, which every later verdict pays for
_FRAME = 1500  # tokens for the rest of the prompt and the judge's reply
_HEADINGS = 60  # tokens around each example


def choose_examples(
    task: Task, start: Definition, layout: Partition, trials: Trials, monitor: Monitor
) -> tuple[Definition, str]:
    """The definition with the set that did best, or `start`, and what happened in words for the user."""
    room = _room(task, start) // _MOST - _HEADINGS
    usable = {each.content: found for each in layout.study if (found := _example(start, each, room))}
    if not (usable and layout.check):
        return start, "Worked examples: none of the labelled items is short enough for the judge's context."
    search = Search(trials, layout.train, layout.kept_back(task))
    pool = [each for each in layout.study if each.content in usable]
    verdicts = trials(task.current, pool)
    wrong = {e.content for e, v in zip(pool, verdicts, strict=True) if not is_right(e.passed, v)}
    hardest = _in_turn(sorted(pool, key=lambda each: (each.content not in wrong, not each.notes)))

    def assemble(parts: Mapping[str, dspy.Predict]) -> Definition:
        demos = tuple(usable[demo.content] for demo in parts["examples"].demos)
        return start.model_copy(update={"examples": demos}) if demos else start

    def optimise() -> None:
        bare = RubricProgram(search, {"examples": "Worked examples."}, assemble)
        programs = [
            bare,
            dspy.LabeledFewShot(_MOST // 2).compile(bare, trainset=as_examples(hardest), sample=False),
            dspy.LabeledFewShot(_MOST).compile(bare, trainset=as_examples(hardest), sample=False),
            dspy.LabeledFewShot(_MOST).compile(bare, trainset=as_examples(pool)),
        ]
        evaluate = dspy.Evaluate(
            devset=as_examples(layout.check), metric=search.score, num_threads=task.concurrency
        )
        for number, program in enumerate(programs):
            monitor.progress(_STEP, number, EXAMPLE_SETS + 1)
            evaluate(program)
            if search.ranked(layout.check)[0][0] == 1:
                break

    cap = search.run(optimise)
    monitor.progress(_STEP, EXAMPLE_SETS + 1, EXAMPLE_SETS + 1)
    ranked = search.ranked(layout.check)
    if cap and len(ranked) < 2:
        if "wording" not in task.parts:
            raise cap
        return start, "Worked examples: not tried, to stay within the cap."
    if len(ranked) < 2:
        return start, "Worked examples: not tried, as no mistake was left for them to mend."
    if (best := ranked[0][1]) == start:
        return (
            start,
            f"Worked examples: none added, as the {count(len(ranked) - 1, 'set')} tried did not help.",
        )
    return best, f"Worked examples: {len(best.examples)} chosen, from {count(len(ranked) - 1, 'set')} tried."


def _room(task: Task, start: Definition) -> int:
    """What the longest labelled item leaves free."""
    if task.context_tokens is None:
        return _ROOM
    longest = max(likely("".join(shown(start, each.item) or ())) for each in task.labelled)
    wording = likely(" ".join([start.instructions(), *start.questions.values()]))
    return min(_ROOM, task.context_tokens - longest - wording - _FRAME)


def _example(definition: Definition, labelled: LabelledItem, room: int) -> Example | None:
    if (texts := shown(definition, labelled.item)) is None:
        return None
    (context, reply), note = texts, " ".join(labelled.notes)
    left = room - likely(reply + note)
    if left < 0 or not reply:
        return None
    if (needed := likely(context)) > left:
        # Where the outcome rests on the context, a cut one would mislead unless a note says why.
        if definition.needs and not note:
            return None
        context = abridged(context, len(context) * left // needed)
    return Example(context=context, reply=reply, outcome="pass" if labelled.passed else "fail", note=note)


def _in_turn(labelled: Sequence[LabelledItem]) -> list[LabelledItem]:
    """A failure, then a pass, and so on."""
    sides = ([each for each in labelled if each.passed == side] for side in (False, True))
    return [each for each in chain.from_iterable(zip_longest(*sides)) if each]
