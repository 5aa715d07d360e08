"""Tunes each part on the training items, and then tests the result once on items that no optimiser saw."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...datasets.errors import InputError
from ...datasets.records import Verdict
from ...judge.interface import Monitor
from ...rubrics.definition import Definition
from ...store.versions import Part
from .acceptance import compare, explain
from .fitting import describe, helpful_combiner, retune_combiner
from .partition import Partition, rewritable
from .records import GradeItems, LabelledItem, Reflect, Retuned, Task
from .splitting import shortfall, unseen

_FITTING, _TESTING = "Fitting the combining step", "Testing on items that it never saw"


def retune(task: Task, grade: GradeItems, reflect: Reflect | None, monitor: Monitor) -> Retuned:
    """It is deterministic given the judge's answers, so a restarted job replays from the caches."""
    if lacking := shortfall(task.labelled, task.parts, task.trained_on):
        raise InputError(lacking)
    split = Partition.of(task)
    # A combiner is fitted to one wording's answers, so the search goes without it.
    start = task.current.model_copy(update={"combiner": None})
    candidate, changed, notes = _search(task, start, split, grade, reflect, monitor)
    if not changed and "combiner" in task.parts:
        monitor.progress(_FITTING, 0, 1)
        found = retune_combiner(task, grade)
        monitor.progress(_FITTING, 1, 1)
        return replace(found, notes=[*notes, *found.notes])
    if not changed:
        candidate = task.current
    elif "combiner" in task.parts:
        candidate, note = _with_combiner(task, candidate, split, grade, monitor)
        if candidate.combiner:
            changed.append("combiner")
        notes.append(note)
    elif task.current.combiner:
        notes.append("The combiner was fitted to the old wording's answers, so the new version has none.")
    _grade_with_progress(_TESTING, task, candidate, split.test, grade, monitor)
    # Both versions' verdicts are fetched again, in case the server's model changed in the meantime.
    comparison = compare(split.test, grade(task.current, split.test), grade(candidate, split.test))
    return Retuned(
        candidate=candidate,
        changed=changed,
        comparison=comparison,
        method="held_out",
        accepted=bool(changed) and comparison.p <= task.level,
        why=explain(comparison, task.level)
        if changed
        else "Nothing that was tried beat the current version.",
        trained_on=sorted({*task.trained_on, *(each.content for each in split.train)}),
        notes=notes,
    )


def _search(
    task: Task,
    start: Definition,
    split: Partition,
    grade: GradeItems,
    reflect: Reflect | None,
    monitor: Monitor,
) -> tuple[Definition, list[Part], list[str]]:
    best, notes = start, []
    changed: list[Part] = []
    if "wording" in task.parts and reflect and rewritable(task):
        from .wording import reword  # DSPy and GEPA are slow to import

        best, note = reword(task, start, split, grade, reflect, monitor)
        if best != start:
            changed.append("wording")
        notes.append(note)
    elif "wording" in task.parts:
        notes.append("Wording: this rubric has none that this judge reads.")
    if "examples" in task.parts:
        from .examples import choose_examples

        best, note = choose_examples(task, best, split, grade, monitor)
        if best.examples != start.examples:
            changed.append("examples")
        notes.append(note)
    return best, changed, notes


def _with_combiner(
    task: Task, candidate: Definition, split: Partition, grade: GradeItems, monitor: Monitor
) -> tuple[Definition, str]:
    # The judge is shown the answers to the worked examples, so its verdicts on those are left out.
    replies = [example.reply for example in candidate.examples]
    shown = [each.content for each in split.train if any(reply in each.item.output for reply in replies)]
    train = unseen(split.train, shown)
    combiner = helpful_combiner(
        task, train, _grade_with_progress(_FITTING, task, candidate, train, grade, monitor)
    )
    if combiner is None:
        return candidate, "Combiner: none, as it added nothing to the new wording."
    return candidate.model_copy(update={"combiner": combiner}), describe(combiner)


def _grade_with_progress(
    step: str,
    task: Task,
    definition: Definition,
    labelled: Sequence[LabelledItem],
    grade: GradeItems,
    monitor: Monitor,
) -> list[Verdict]:
    verdicts: list[Verdict] = []
    size = 4 * task.concurrency
    for start in range(0, len(labelled), size):
        monitor.progress(step, start, len(labelled))
        verdicts += grade(definition, labelled[start : start + size])
    monitor.progress(step, len(labelled), len(labelled))
    return verdicts
