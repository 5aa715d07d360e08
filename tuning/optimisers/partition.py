"""Which labelled items each optimiser may see, and how many verdicts that can take. No DSPy is needed."""

from __future__ import annotations

from dataclasses import dataclass

from ...rubrics import catalogue
from ...rubrics.plain import PlainRubric
from .records import LabelledItem, Task
from .splitting import held_out

ROUNDS, BATCH = 12, 6  # of GEPA, and the items that the reflector studies in each
EXAMPLE_SETS = 3
NO_GUIDANCE = "(There is no guidance yet.)"

_MOST_CHECKED = 40


@dataclass(frozen=True)
class Partition:
    train: list[LabelledItem]
    test: list[LabelledItem]  # no optimiser sees these
    study: list[LabelledItem]  # of `train`: what is learned from
    check: list[LabelledItem]  # of `train`: what candidates are ranked on

    @classmethod
    def of(cls, task: Task) -> Partition:
        train, test = held_out(task.labelled, task.trained_on)
        study, check = held_out(train, share=min(0.5, _MOST_CHECKED / max(1, len(train))), seed=1)
        return cls(train, test, study, check)

    @property
    def for_wording(self) -> tuple[list[LabelledItem], list[LabelledItem]]:
        """With few labels, halving them again would leave too little for either purpose."""
        few = len(self.train) <= _MOST_CHECKED or not self.check
        return (self.train, self.train) if few else (self.study, self.check)

    def kept_back(self, task: Task) -> int:
        """The verdicts that follow the search, and must still be affordable."""
        return len(self.test) + len(self.train) * ("combiner" in task.parts)


def rewritable(task: Task) -> dict[str, str]:
    """The texts that may be rewritten. The question and criteria, which raters see too, stay."""
    current = task.current
    if not task.embedded:
        return {"guidance": current.guidance or NO_GUIDANCE}
    plain = isinstance(catalogue.from_definition(current), PlainRubric)
    return current.probes or ({"question": current.question} if plain else {})


def planned_calls(task: Task) -> tuple[int, int]:
    """The most verdicts and reflections, beyond grading the labelled items once with the current version."""
    if set(task.parts) <= {"combiner"}:
        return 0, 0
    layout = Partition.of(task)
    rounds = ROUNDS * ("wording" in task.parts)
    search = rounds * (2 * BATCH + len(layout.for_wording[1]))
    if "examples" in task.parts:
        search += (EXAMPLE_SETS + 1) * len(layout.check)
    return search + layout.kept_back(task), rounds
