"""Rewords a rubric with DSPy's GEPA: the guidance for a chat judge, the probes for the embedded one."""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import dspy

from ...calibration.words import count
from ...judge.interface import Monitor
from ...rubrics.definition import Definition
from .acceptance import is_right
from .partition import BATCH, ROUNDS, Partition, rewritable
from .program import RubricProgram, Search, as_examples
from .records import LabelledItem, NoUsableWording, Reflect, Task, Trials
from .reflecting import Proposer, feedback

_STEP = "Rewording"


def reword(
    task: Task, start: Definition, layout: Partition, trials: Trials, reflect: Reflect, monitor: Monitor
) -> tuple[Definition, str]:
    """The wording that did best, which may be `start`, and what happened in words for the user."""
    study, check = layout.for_wording
    search, seeds = Search(trials, layout.train, layout.kept_back(task)), rewritable(task)
    if not (lessons := _instructive(start, study, trials)):
        return start, "Wording: kept, as the judge made no mistake on the items set aside to learn from."
    proposer = Proposer(task, search, reflect, seeds)

    def assemble(parts: Mapping[str, dspy.Predict]) -> Definition:
        texts = {name: part.signature.instructions for name, part in parts.items()}  # type: ignore[union-attr]
        # DSPy tidies whitespace, which alone is no change.
        new = {name: text.strip() for name, text in texts.items() if text != inspect.cleandoc(seeds[name])}
        return start.model_copy(update={"probes": start.probes | new} if task.embedded else new)

    def metric(gold: Any, pred: Any, trace: Any = None, name: Any = None, pred_trace: Any = None) -> Any:
        if name:
            proposer.verdicts[gold.content] = pred.verdict
        said = feedback(search.labelled[gold.content], pred.verdict)
        return dspy.Prediction(score=search.score(gold, pred), feedback=said)

    def over(state: Any) -> bool:
        monitor.progress(_STEP, state.i + 1, ROUNDS)
        return state.i + 1 >= ROUNDS or any(score == 1 for score, _ in search.ranked(check))

    optimiser = dspy.GEPA(
        metric,  # type: ignore[arg-type]
        max_metric_calls=len(check) + ROUNDS * (2 * BATCH + len(check)),
        reflection_minibatch_size=min(BATCH, len(lessons)),
        instruction_proposer=proposer,
        perfect_score=min(search.weight(True), search.weight(False)),
        use_merge=False,
        num_threads=task.concurrency,
        gepa_kwargs={"stop_callbacks": [over]},
    )
    monitor.progress(_STEP, 0, ROUNDS)
    program = RubricProgram(search, seeds, assemble)
    cap = search.run(
        lambda: optimiser.compile(program, trainset=as_examples(lessons), valset=as_examples(check))
    )
    monitor.progress(_STEP, ROUNDS, ROUNDS)
    best = next((definition for _, definition in search.ranked(check)), start)
    if cap and len(search.ranked(check)) < 2 and proposer.asked < 2:
        raise cap  # nothing was tried, which is not the same as nothing being found
    return best, _account(proposer, best != start, cap is None)


def _instructive(start: Definition, study: Sequence[LabelledItem], trials: Trials) -> list[LabelledItem]:
    """Every mistake, and about as many right answers of either class, so that no round is wasted."""
    right = {e.content for e, v in zip(study, trials(start, study), strict=True) if is_right(e.passed, v)}
    wrong = [each for each in study if each.content not in right]
    each_class = max(BATCH, len(wrong) + 1) // 2
    others = ([e for e in study if e.content in right and e.passed == side] for side in (False, True))
    return wrong and wrong + [each for side in others for each in side[:each_class]]


def _account(proposer: Proposer, improved: bool, finished: bool) -> str:
    usual = Counter(proposer.mistakes).most_common(1)
    if usual and len(proposer.mistakes) == proposer.asked:
        raise NoUsableWording(
            f"The reflector gave no usable wording in {count(proposer.asked, 'attempt')}: {usual[0][0]}."
            " Name a stronger model as the reflector, or tune only the other parts."
        )
    note = f"Wording: {'rewritten' if improved else 'kept'} after {count(proposer.asked, 'proposal')}."
    if usual:
        note += f" {len(proposer.mistakes)} could not be used, most often because {usual[0][0]}."
    return note if finished else f"{note} The search ended early, to stay within the cap."
