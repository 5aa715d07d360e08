"""A whole retune: each part on the training side, then one test on items that no optimiser saw."""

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
from .records import LabelledItem, Reflect, Retuned, Task, Trials
from .splitting import shortfall, unseen

_FITTING, _TESTING = "Fitting the combining step", "Testing on items that it never saw"


def retune(task: Task, trials: Trials, reflect: Reflect | None, monitor: Monitor) -> Retuned:
    """Blocks. Given the same answers it asks the same things, so a restarted job replays from caches."""
    if lacking := shortfall(task.labelled, task.parts, task.trained_on):
        raise InputError(lacking)
    layout = Partition.of(task)
    # A combiner is fitted to one wording's answers, so the search goes without it.
    start = task.current.model_copy(update={"combiner": None})
    candidate, changed, notes = _search(task, start, layout, trials, reflect, monitor)
    if not changed and "combiner" in task.parts:
        monitor.progress(_FITTING, 0, 1)
        found = retune_combiner(task, trials)
        monitor.progress(_FITTING, 1, 1)
        return replace(found, notes=[*notes, *found.notes])
    if not changed:
        candidate = task.current
    elif "combiner" in task.parts:
        candidate, note = _with_combiner(task, candidate, layout, trials, monitor)
        if candidate.combiner:
            changed.append("combiner")
        notes.append(note)
    elif task.current.combiner:
        notes.append("The combiner was fitted to the old wording's answers, so the new version has none.")
    _with_progress(_TESTING, task, candidate, layout.test, trials, monitor)
    # Both are read afresh, since the server's model may have changed along the way.
    comparison = compare(layout.test, trials(task.current, layout.test), trials(candidate, layout.test))
    return Retuned(
        candidate=candidate,
        changed=changed,
        comparison=comparison,
        method="held_out",
        accepted=bool(changed) and comparison.p <= task.level,
        why=explain(comparison, task.level)
        if changed
        else "Nothing that was tried beat the current version.",
        trained_on=sorted({*task.trained_on, *(each.content for each in layout.train)}),
        notes=notes,
    )


def _search(
    task: Task,
    start: Definition,
    layout: Partition,
    trials: Trials,
    reflect: Reflect | None,
    monitor: Monitor,
) -> tuple[Definition, list[Part], list[str]]:
    best, notes = start, []
    changed: list[Part] = []
    if "wording" in task.parts and reflect and rewritable(task):
        from .wording import reword

        best, note = reword(task, start, layout, trials, reflect, monitor)
        if best != start:
            changed.append("wording")
        notes.append(note)
    elif "wording" in task.parts:
        notes.append("Wording: this rubric has none that this judge reads.")
    if "examples" in task.parts:
        from .examples import choose_examples

        best, note = choose_examples(task, best, layout, trials, monitor)
        if best.examples != start.examples:
            changed.append("examples")
        notes.append(note)
    return best, changed, notes


def _with_combiner(
    task: Task, candidate: Definition, layout: Partition, trials: Trials, monitor: Monitor
) -> tuple[Definition, str]:
    # The judge is told the answer to a worked example, so those say nothing of how it errs.
    replies = [example.reply for example in candidate.examples]
    told = [each.content for each in layout.train if any(reply in each.item.output for reply in replies)]
    train = unseen(layout.train, told)
    combiner = helpful_combiner(
        task, train, _with_progress(_FITTING, task, candidate, train, trials, monitor)
    )
    if combiner is None:
        return candidate, "Combiner: none, as it added nothing to the new wording."
    return candidate.model_copy(update={"combiner": combiner}), describe(combiner)


def _with_progress(
    step: str,
    task: Task,
    definition: Definition,
    labelled: Sequence[LabelledItem],
    trials: Trials,
    monitor: Monitor,
) -> list[Verdict]:
    verdicts: list[Verdict] = []
    size = 4 * task.concurrency
    for start in range(0, len(labelled), size):
        monitor.progress(step, start, len(labelled))
        verdicts += trials(definition, labelled[start : start + size])
    monitor.progress(step, len(labelled), len(labelled))
    return verdicts
