"""The confusion table of one judge against all labels, with kappa and balanced accuracy.

These figures only describe the judge. No certificate depends on them.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Literal

from pydantic import BaseModel, Field

from ...datasets.records import Kind
from ..metrics import balanced_accuracy, kappa, krippendorff_alpha
from ..records import Observation, Rating, VerdictSummary, last_by_each_rater

Quadrant = Literal["caught", "missed", "false_flags", "cleared"]
Majority = Literal["pass", "fail", "not_applicable", "unsure", "tie"]

QUADRANTS: tuple[Quadrant, ...] = ("caught", "missed", "false_flags", "cleared")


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
    """Each rater's latest label. A model's label never replaces a person's under the same name."""
    if len(observation.ratings) == 1:
        return [observation.ratings[0]]
    people_last = sorted(observation.ratings, key=lambda rating: rating.kind == "human")
    return last_by_each_rater(people_last)


def majority(ratings: Sequence[Rating]) -> Majority:
    """The raters' majority answer. Those who are unsure abstain."""
    if len(ratings) == 1:
        return ratings[0].choice
    votes = Counter(rating.choice for rating in ratings)
    not_failed = votes["pass"] + votes["not_applicable"]
    if votes["fail"] == not_failed:
        return "tie" if not_failed else "unsure"
    if votes["fail"] > not_failed:
        return "fail"
    return "not_applicable" if votes["not_applicable"] > votes["pass"] else "pass"


def quadrant_of(
    observation: Observation, verdict: VerdictSummary
) -> Quadrant | Literal["ungraded"] | Majority:
    """The item's quadrant of the confusion table, or the reason that it is left out of the table."""
    ratings = observation.ratings
    answer = ratings[0].choice if len(ratings) == 1 else majority(latest_ratings(observation))
    if answer not in ("pass", "fail"):
        return answer
    if verdict.outcome == "ungraded":
        return "ungraded"
    if answer == "fail":
        return "caught" if verdict.outcome == "fail" else "missed"
    return "false_flags" if verdict.outcome == "fail" else "cleared"


def agreement(observations: Iterable[Observation], verdicts: Mapping[str, VerdictSummary]) -> Agreement:
    judged = [each for each in observations if each.key in verdicts]
    by_case: dict[str, list[int]] = defaultdict(lambda: [0] * len(QUADRANTS))
    quadrants = [quadrant_of(each, verdicts[each.key]) for each in judged]
    counts = Counter(quadrants)
    for each, quadrant in zip(judged, quadrants, strict=True):
        if quadrant in QUADRANTS:
            by_case[each.cluster][QUADRANTS.index(quadrant)] += 1
    table = list(by_case.values())
    ratings = [latest_ratings(each) for each in judged]
    all_ratings = list(chain.from_iterable(ratings))
    multi_rated = (each for each in ratings if len(each) > 1)
    alpha = krippendorff_alpha([r.choice for r in each if r.choice != "unsure"] for each in multi_rated)
    chance_corrected, balanced = kappa(table), balanced_accuracy(table)
    return Agreement(
        n=sum(counts[quadrant] for quadrant in QUADRANTS),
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
        kinds=Counter([rating.kind for rating in all_ratings]),
        raters=len({rating.rater for rating in all_ratings}),
        raters_alpha=alpha.value,
        raters_undefined=alpha.undefined,
    )


def ties(observations: Iterable[Observation]) -> list[Observation]:
    """The items on which the people who labelled them are evenly split."""
    return [
        each
        for each in observations
        if len(each.ratings) > 1
        and majority([rating for rating in latest_ratings(each) if rating.kind == "human"]) == "tie"
    ]


def disagreements(
    observations: Iterable[Observation], verdicts: Mapping[str, VerdictSummary]
) -> list[Observation]:
    """The items that the judge got wrong: misses before false flags, the most confident first."""
    order = {"missed": 0, "false_flags": 1}
    ranked = [
        ((order[quadrant], -verdicts[each.key].confidence), each)
        for each in observations
        if each.key in verdicts and (quadrant := quadrant_of(each, verdicts[each.key])) in order
    ]
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]
