"""Rewords a rubric with GEPA: the guidance for a chat judge, the probes for the embedded one.

It calls `gepa.optimize`, the engine behind `dspy.GEPA`, because that wrapper always draws progress bars on
standard output, and scores a judge's outage as a wrong answer.
"""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from gepa.api import optimize
from gepa.core.adapter import EvaluationBatch, GEPAAdapter

from ...calibration.words import count
from ...datasets.records import Verdict
from ...judge.interface import Monitor
from ...judge.meter import OverBudget
from ...rubrics.definition import Definition
from .acceptance import is_right
from .partition import BATCH, ROUNDS, Partition, rewritable
from .records import GradeItems, LabelledItem, NoUsableWording, Reflect, Task
from .reflecting import Proposer, with_feedback
from .search import Search

_STEP = "Rewording"

_Batch = EvaluationBatch[LabelledItem, Verdict]


def reword(
    task: Task, start: Definition, split: Partition, grade: GradeItems, reflect: Reflect, monitor: Monitor
) -> tuple[Definition, str]:
    """Returns the best wording, which may be `start`, and a note for the user."""
    learning, validation = split.for_wording
    if not (trainset := _mistakes_and_others(start, learning, grade)):
        return start, "Wording: kept, as the judge made no mistake on the items set aside to learn from."
    search = Search(grade, validation, split.reserve(task))
    proposer = Proposer(task, reflect, split.reserve(task))
    adapter = _GepaAdapter(task, start, split.train, search, proposer)

    def is_finished(gepa_state: Any) -> bool:
        monitor.progress(_STEP, gepa_state.i + 1, ROUNDS)
        return gepa_state.i + 1 >= ROUNDS or search.is_perfect()

    monitor.progress(_STEP, 0, ROUNDS)
    finished = True
    try:
        with _original_error():
            optimize(
                adapter.seed,
                trainset,
                validation,
                adapter,
                custom_candidate_proposer=adapter.propose,
                reflection_minibatch_size=min(BATCH, len(trainset)),
                perfect_score=min(adapter.weights.values()),
                stop_callbacks=is_finished,
                logger=_NoLog(),
            )
    except OverBudget:
        if len(search.ranked()) < 2 and proposer.attempts < 2:
            raise  # or "nothing was tried" would be reported as "nothing was found"
        finished = False
    monitor.progress(_STEP, ROUNDS, ROUNDS)
    best = next((candidate for _, candidate in search.ranked()), start)
    return best, _note(proposer, best != start, finished)


class _GepaAdapter(GEPAAdapter[LabelledItem, LabelledItem, Verdict]):
    """A GEPA candidate is the rewritable texts by name. It is graded by the code that grades runs."""

    def __init__(
        self, task: Task, start: Definition, train: Sequence[LabelledItem], search: Search, proposer: Proposer
    ) -> None:
        self._task, self._start, self._search, self._proposer = task, start, search, proposer
        self.seed = {name: inspect.cleandoc(text) for name, text in rewritable(task).items()}
        # The score of a right answer in each class, such that the two classes weigh the same.
        sizes = Counter(each.passed for each in train)
        self.weights = {passed: sizes[not passed] / len(train) for passed in (False, True)}

    def evaluate(
        self, batch: list[LabelledItem], candidate: dict[str, str], capture_traces: bool = False
    ) -> _Batch:
        verdicts = self._search.grade(self._definition(candidate), batch)
        pairs = zip(batch, verdicts, strict=True)
        scores = [self.weights[each.passed] * is_right(each.passed, verdict) for each, verdict in pairs]
        return EvaluationBatch(verdicts, scores, batch if capture_traces else None)

    def make_reflective_dataset(
        self, candidate: dict[str, str], eval_batch: _Batch, components_to_update: list[str]
    ) -> dict[str, list[dict[str, str]]]:
        with _abort_on_error():
            pairs = zip(eval_batch.trajectories or (), eval_batch.outputs, strict=True)
            examples = [with_feedback(self._task.current, each, verdict) for each, verdict in pairs]
        return dict.fromkeys(components_to_update, examples)

    def propose(
        self,
        candidate: dict[str, str],
        reflective_dataset: Mapping[str, Sequence[Mapping[str, Any]]],
        components_to_update: list[str],
    ) -> dict[str, str]:
        (name,) = components_to_update
        with _abort_on_error():
            text = self._proposer.propose(name, candidate[name], reflective_dataset[name])
        return {} if text is None else {name: text}

    def _definition(self, candidate: Mapping[str, str]) -> Definition:
        """A text that differs from its seed only in indentation is unchanged."""
        texts = {name: inspect.cleandoc(text) for name, text in candidate.items()}
        new = {name: text.strip() for name, text in texts.items() if text != self.seed[name]}
        changes = {"probes": self._start.probes | new} if self._task.embedded else new
        return self._start.model_copy(update=changes)


class _NoLog:
    """GEPA's own logger prints every proposal on standard output."""

    def log(self, message: str) -> None:
        pass


class _Abort(BaseException):
    """Carries an error out through GEPA, which ignores any `Exception` that is raised while reflecting."""

    def __init__(self, error: Exception) -> None:
        self.error = error


@contextmanager
def _abort_on_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise _Abort(error) from None


@contextmanager
def _original_error() -> Iterator[None]:
    try:
        yield
    except _Abort as abort:
        raise abort.error from None


def _mistakes_and_others(
    start: Definition, labelled: Sequence[LabelledItem], grade: GradeItems
) -> list[LabelledItem]:
    """Every mistake and about as many right answers, so that most batches hold a mistake to learn from."""
    pairs = list(zip(labelled, grade(start, labelled), strict=True))
    right = [each for each, verdict in pairs if is_right(each.passed, verdict)]
    wrong = [each for each, verdict in pairs if not is_right(each.passed, verdict)]
    per_class = max(BATCH, len(wrong) + 1) // 2
    by_class = ([each for each in right if each.passed == passed] for passed in (False, True))
    return wrong and wrong + [each for items in by_class for each in items[:per_class]]


def _note(proposer: Proposer, improved: bool, finished: bool) -> str:
    commonest = Counter(proposer.rejections).most_common(1)
    if commonest and len(proposer.rejections) == proposer.attempts:
        raise NoUsableWording(
            f"The reflector gave no usable wording in {count(proposer.attempts, 'attempt')}:"
            f" {commonest[0][0]}. Name a stronger model as the reflector, or tune only the other parts."
        )
    note = f"Wording: {'rewritten' if improved else 'kept'} after {count(proposer.attempts, 'proposal')}."
    if commonest:
        note += f" {len(proposer.rejections)} could not be used, most often because {commonest[0][0]}."
    return note if finished else f"{note} The search ended early, to stay within the cap."
