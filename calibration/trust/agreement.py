"""How one judge's verdicts compare with every label there is. This describes; it certifies nothing."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Literal

from pydantic import BaseModel, Field

from ...datasets.records import Kind
from ..metrics import balanced_accuracy, kappa, krippendorff_alpha
from ..records import Judged, Observation, Rating

Cell = Literal["caught", "missed", "false_flags", "cleared"]
Majority = Literal["pass", "fail", "not_applicable", "unsure", "tie"]

CELLS: tuple[Cell, ...] = ("caught", "missed", "false_flags", "cleared")


class Agreement(BaseModel):
    n: int = Field(description="The sum of the four counts.")
    caught: int = Field(description="Both failed it.")
    missed: int = Field(description="The raters failed it and the judge did not.")
    false_flags: int = Field(description="The judge failed it and the raters passed it.")
    cleared: int = Field(description="Neither failed it.")
    ties: int
    ungraded: int = Field(description="Labelled items that the judge could not grade.")
    unsure: int
    not_applicable: int = Field(description="The raters found that the rubric does not apply.")
    kappa: float | None
    kappa_interval: tuple[float, float] | None
    balanced_accuracy: float | None
    balanced_accuracy_interval: tuple[float, float] | None
    undefined: str | None = Field(description="Why kappa and balanced accuracy are null.")
    kinds: dict[Kind, int] = Field(description="How many of the labels are of each kind.")
    raters: int
    raters_alpha: float | None = Field(description="Krippendorff's alpha among the raters.")
    raters_undefined: str | None


def latest_ratings(observation: Observation) -> list[Rating]:
    """A model's label never replaces a person's, even under the same rater's name."""
    if len(observation.ratings) == 1:
        return [observation.ratings[0]]
    people_last = sorted(observation.ratings, key=lambda rating: rating.kind == "human")
    return list({rating.rater: rating for rating in people_last}.values())


def majority(ratings: Sequence[Rating]) -> Majority:
    """Those who are unsure abstain."""
    if len(ratings) == 1:
        return ratings[0].choice
    votes = Counter(rating.choice for rating in ratings)
    fine = votes["pass"] + votes["not_applicable"]
    if votes["fail"] == fine:
        return "tie" if fine else "unsure"
    if votes["fail"] > fine:
        return "fail"
    return "not_applicable" if votes["not_applicable"] > votes["pass"] else "pass"


def cell_of(observation: Observation, verdict: Judged) -> Cell | Literal["ungraded"] | Majority:
    """Where an item is counted: one of the four cells, or the reason that it stands outside them."""
    ratings = observation.ratings
    people = ratings[0].choice if len(ratings) == 1 else majority(latest_ratings(observation))
    if people not in ("pass", "fail"):
        return people
    if verdict.outcome == "ungraded":
        return "ungraded"
    if people == "fail":
        return "caught" if verdict.outcome == "fail" else "missed"
    return "false_flags" if verdict.outcome == "fail" else "cleared"


def agreement(observations: Iterable[Observation], verdicts: Mapping[str, Judged]) -> Agreement:
    judged = [each for each in observations if each.key in verdicts]
    by_case: dict[str, list[int]] = defaultdict(lambda: [0] * len(CELLS))
    cells = [cell_of(each, verdicts[each.key]) for each in judged]
    counts = Counter(cells)
    for each, cell in zip(judged, cells, strict=True):
        if cell in CELLS:
            by_case[each.cluster][CELLS.index(cell)] += 1
    table = list(by_case.values())
    ratings = [latest_ratings(each) for each in judged]
    given = list(chain.from_iterable(ratings))
    shared = (each for each in ratings if len(each) > 1)
    alpha = krippendorff_alpha([r.choice for r in each if r.choice != "unsure"] for each in shared)
    chance_corrected, balanced = kappa(table), balanced_accuracy(table)
    return Agreement(
        n=sum(counts[cell] for cell in CELLS),
        caught=counts["caught"],
        missed=counts["missed"],
        false_flags=counts["false_flags"],
        cleared=counts["cleared"],
        ties=counts["tie"],
        ungraded=counts["ungraded"],
        unsure=counts["unsure"],
        not_applicable=counts["not_applicable"],
        kappa=chance_corrected.value,
        kappa_interval=chance_corrected.interval,
        balanced_accuracy=balanced.value,
        balanced_accuracy_interval=balanced.interval,
        undefined=chance_corrected.undefined,
        kinds=Counter([rating.kind for rating in given]),
        raters=len({rating.rater for rating in given}),
        raters_alpha=alpha.value,
        raters_undefined=alpha.undefined,
    )


def disagreements(observations: Iterable[Observation], verdicts: Mapping[str, Judged]) -> list[Observation]:
    """Misses before false flags, and the judge's surest mistakes first."""
    order = {"missed": 0, "false_flags": 1}
    ranked = [
        ((order[cell], -verdicts[each.key].confidence), each)
        for each in observations
        if each.key in verdicts and (cell := cell_of(each, verdicts[each.key])) in order
    ]
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]
