"""Which labelled items each optimiser may see, and how many calls a search can take."""

from __future__ import annotations

from dataclasses import dataclass

from ...rubrics import catalogue
from ...rubrics.plain import PlainRubric
from .records import LabelledItem, Task
from .splitting import held_out

ROUNDS = 12  # of GEPA
BATCH = 6  # the items that the reflector reads in each round
EXAMPLE_SETS = 3
NO_GUIDANCE = "(There is no guidance yet.)"

_MOST_VALIDATED = 40


@dataclass(frozen=True)
class Partition:
    train: list[LabelledItem]
    test: list[LabelledItem]  # no optimiser sees these
    learning: list[LabelledItem]  # the part of `train` that candidates are made from
    validation: list[LabelledItem]  # the rest of `train`, on which candidates are ranked

    @classmethod
    def of(cls, task: Task) -> Partition:
        train, test = held_out(task.labelled, task.trained_on)
        learning, validation = held_out(train, share=min(0.5, _MOST_VALIDATED / max(1, len(train))), seed=1)
        return cls(train, test, learning, validation)

    @property
    def for_wording(self) -> tuple[list[LabelledItem], list[LabelledItem]]:
        """The items to learn from and to rank on. A few labels serve for both, as half would be too few."""
        few = len(self.train) <= _MOST_VALIDATED or not self.validation
        return (self.train, self.train) if few else (self.learning, self.validation)

    def reserve(self, task: Task) -> int:
        """How many verdicts are needed after the search, which the caps must leave room for."""
        return len(self.test) + len(self.train) * ("combiner" in task.parts)


def rewritable(task: Task) -> dict[str, str]:
    """The texts that may be rewritten. Raters see the question and criteria too, so those stay."""
    current = task.current
    if not task.embedded:
        return {"guidance": current.guidance or NO_GUIDANCE}
    plain = isinstance(catalogue.from_definition(current), PlainRubric)
    return current.probes or ({"question": current.question} if plain else {})


def planned_calls(task: Task) -> tuple[int, int]:
    """The most verdicts and reflections, beyond grading the labelled items once with the current version."""
    if set(task.parts) <= {"combiner"}:
        return 0, 0
    split = Partition.of(task)
    rounds = ROUNDS * ("wording" in task.parts)
    search = rounds * (2 * BATCH + len(split.for_wording[1]))
    if "examples" in task.parts:
        search += (EXAMPLE_SETS + 1) * len(split.validation)
    return search + split.reserve(task), rounds
