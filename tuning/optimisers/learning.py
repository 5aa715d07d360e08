"""Learns wording and examples from the labels, and cross-validates that by case."""

from __future__ import annotations

from collections.abc import Sequence

import dspy

from ...calibration.words import count
from ...datasets.records import Verdict
from ...judge.interface import Monitor
from ...rubrics.guesses import leaning
from ...store.versions import Part
from .examples import with_examples
from .program import RubricProgram
from .records import Contender, GradeItems, LabelledItem, Reflect, Task
from .splitting import FOLDS, folds
from .wording import LearnFromAllLabels

_LEARNING, _TESTING = "Learning from your labels", "Testing on items that it never saw"


def learn(
    task: Task, tested: Sequence[LabelledItem], grade: GradeItems, reflect: Reflect | None, monitor: Monitor
) -> Contender:
    """The candidate is learnt from every label. Each item tests one that was learnt without its group."""
    graded = zip(task.labelled, grade(task.start, task.labelled), strict=True)
    verdicts = {each.content: leaning(verdict) for each, verdict in graded}
    reworder = LearnFromAllLabels(reflect, verdicts, task.reflector_tokens) if reflect else None

    def compiled(left_out: Sequence[LabelledItem]) -> RubricProgram:
        groups = {each.group for each in left_out}
        train = [each for each in task.labelled if each.group not in groups]
        program = RubricProgram(task)
        if reworder:
            program = reworder.compile(program, trainset=[dspy.Example(labelled=each) for each in train])
        return with_examples(task, program, train, verdicts) if "examples" in task.parts else program

    parts, programs = folds(tested, FOLDS), []
    for left_out in [*parts, ()]:
        monitor.progress(_LEARNING, len(programs), len(parts) + 1)
        programs.append(compiled(left_out))
    monitor.progress(_LEARNING, len(programs), len(programs))
    final = programs.pop()
    definition, step = final.definition(), 4 * task.concurrency
    held_out: dict[str, Verdict] = {}
    for program, fold in zip(programs, parts, strict=True):
        for start in range(0, len(fold), step):
            monitor.progress(_TESTING, len(held_out), len(tested))
            batch = fold[start : start + step]
            found = program(labelled=batch, grade=grade).verdicts
            held_out.update(zip((each.content for each in batch), found, strict=True))
    monitor.progress(_TESTING, len(tested), len(tested))

    changed: list[Part] = []
    learnt, notes = [], []
    if (definition.guidance, definition.probes) != (task.start.guidance, task.start.probes):
        changed.append("wording")
        learnt.append(final.lesson)
    if definition.examples != task.start.examples:
        changed.append("examples")
        learnt.append(
            f"The judge is shown {count(len(definition.examples), 'labelled reply', 'labelled replies')}."
        )
    if "examples" in task.parts and not definition.examples:
        notes.append("Worked examples: none of the labelled items is short enough for the judge's context.")
    if reworder and reworder.read < len(task.labelled):
        notes.append(
            f"The reflector had room for {reworder.read} of the items, with the judge's mistakes first."
        )
    return Contender(definition, [held_out[each.content] for each in tested], changed, learnt, notes)
