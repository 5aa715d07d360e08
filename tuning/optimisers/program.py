"""A rubric as a DSPy program. Running it grades through the production path, so DSPy builds no prompt."""

from __future__ import annotations

import logging
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from types import SimpleNamespace
from typing import Any, Self, TypeVar

import dspy
import gepa.core.engine
from dspy.utils import parallelizer
from tqdm import tqdm

from ...datasets.records import Verdict
from ...judge.meter import OverBudget
from ...rubrics.definition import Definition
from .acceptance import balanced_accuracy, is_right
from .records import LabelledItem, Trials

T = TypeVar("T")

# From each predictor, by name, to the definition that they add up to.
Assemble = Callable[[Mapping[str, dspy.Predict]], Definition]


class _NoBar(tqdm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options | {"disable": True})


# They have no setting for it, and would draw on standard output and log the graded text.
parallelizer.tqdm = SimpleNamespace(tqdm=_NoBar)
gepa.core.engine.tqdm = _NoBar  # pyright: ignore[reportPrivateImportUsage]
logging.getLogger("dspy").setLevel(logging.CRITICAL)


class _Halt(BaseException):
    """DSPy scores any `Exception` as zero and carries on. This one it lets through."""


class Search:
    """One optimiser's dealings with the judge: what it has scored, and the fault that ended it."""

    def __init__(self, trials: Trials, labelled: Sequence[LabelledItem], keeping: int) -> None:
        self.labelled = {each.content: each for each in labelled}
        self.keeping = keeping
        self._trials = trials
        self._sizes = Counter(each.passed for each in labelled)
        self._scored: dict[str, tuple[Definition, dict[str, Verdict]]] = {}
        self._fault: BaseException | None = None

    def __deepcopy__(self, _: object) -> Self:
        return self  # every copy of the program reports here

    def weight(self, passed: bool) -> float:
        """The score of a right answer, such that the two classes weigh the same."""
        return self._sizes[not passed] / self._sizes.total()

    def score(self, gold: dspy.Example, prediction: dspy.Prediction, *_: object) -> float:
        passed = self.labelled[gold.content].passed
        return self.weight(passed) * is_right(passed, prediction.verdict)

    def guarded(self, work: Callable[[], T]) -> T:
        """Whatever `work` raises ends the whole search."""
        if self._fault is None:
            try:
                return work()
            except Exception as fault:
                self._fault = self._fault or fault
        raise _Halt

    def verdict(self, definition: Definition, content: str) -> Verdict:
        (found,) = self._trials(definition, [self.labelled[content]], self.keeping)
        self._scored.setdefault(definition.model_dump_json(), (definition, {}))[1][content] = found
        return found

    def run(self, optimise: Callable[[], object]) -> OverBudget | None:
        """Returns the cap that cut it short, if one did. It runs apart, as DSPy's pools sit out a Ctrl-C."""
        ended: Future[None] = Future()

        def work() -> None:
            try:
                with dspy.context(disable_history=True):
                    optimise()
            except BaseException as fault:
                self._fault = self._fault or fault
            ended.set_result(None)

        threading.Thread(target=work, name="tuning-search", daemon=True).start()
        while not wait([ended], 0.25).done:
            pass
        if self._fault and not isinstance(self._fault, OverBudget):
            raise self._fault
        return self._fault

    def ranked(self, check: Sequence[LabelledItem]) -> list[tuple[float, Definition]]:
        """Those that were scored on all of `check`, best first. Among equals, the earliest."""
        scores = [
            (balanced_accuracy(check, [verdicts[each.content] for each in check]), definition)
            for definition, verdicts in list(self._scored.values())
            if all(each.content in verdicts for each in check)
        ]
        return sorted(scores, key=lambda pair: -pair[0])


class RubricProgram(dspy.Module):
    """Its predictors only hold what is being tuned: a text each, and demos."""

    def __init__(self, search: Search, texts: Mapping[str, str], assemble: Assemble) -> None:
        super().__init__()
        self.search, self.assemble, self.names = search, assemble, tuple(texts)
        for name, text in texts.items():
            setattr(self, f"part_{name}", dspy.Predict(dspy.make_signature("content -> verdict", text)))

    def forward(self, content: str) -> dspy.Prediction:
        parts = {name: getattr(self, f"part_{name}") for name in self.names}
        verdict = self.search.guarded(lambda: self.search.verdict(self.assemble(parts), content))
        prediction = dspy.Prediction(verdict=verdict)
        if dspy.settings.trace is not None:  # without a trace, GEPA silently proposes nothing
            dspy.settings.trace.extend((part, {"content": content}, prediction) for part in parts.values())
        return prediction


def as_examples(labelled: Sequence[LabelledItem]) -> list[dspy.Example]:
    return [dspy.Example(content=each.content).with_inputs("content") for each in labelled]
