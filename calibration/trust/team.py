"""How far the raters agree with each other and with themselves: about the most that a judge can reach."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel, Field

from ..metrics import kappa, krippendorff_alpha
from ..records import Observation, Rating, VerdictSummary, last_by_each_rater
from ..words import count
from .agreement import QUADRANTS, majority
from .alt_test import AltTest, alt_test
from .audit import blind_ratings

_FEWEST_SHARED = 20  # items; on fewer, alpha is printed but not put into words
_FIRM, _TENTATIVE = 0.8, 0.667  # Krippendorff's own thresholds


class Rater(BaseModel):
    name: str
    labels: int
    failed: int
    compared: int = Field(description="Items that this rater and the others' majority passed or failed.")
    stricter: int = Field(description="Of those, failed by this rater and passed by the others.")
    softer: int = Field(description="Passed by this rater and failed by the others.")
    kappa: float | None
    kappa_interval: tuple[float, float] | None
    undefined: str | None
    repeated: int = Field(description="Items that this rater read blind twice.")
    consistent: int = Field(description="Of those, given the same answer both times.")


class Team(BaseModel):
    """People's labels only."""

    raters: list[Rater]
    shared: int = Field(description="Items that two or more people labelled.")
    alpha: float | None
    undefined: str | None
    ties: int
    reading: str


def team(observations: Sequence[Observation]) -> Team:
    labelled = [(each, ratings) for each in observations if (ratings := _one_label_each(each))]
    alpha = krippendorff_alpha([r.choice for r in ratings if r.choice != "unsure"] for _, ratings in labelled)
    given: dict[str, Counter[str]] = defaultdict(Counter)
    tables: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for observation, ratings in labelled:
        for rating in ratings:
            given[rating.rater][rating.choice] += 1
            others = majority([other for other in ratings if other is not rating])
            if others in ("pass", "fail") and rating.choice != "unsure":
                quadrant = QUADRANTS[2 * (others == "pass") + (rating.choice != "fail")]
                tables[rating.rater][observation.cluster][quadrant] += 1
    repeats = _repeats(observations)
    raters = [_rater(name, given[name], tables[name].values(), repeats[name]) for name in given]
    shared = sum(len(ratings) > 1 for _, ratings in labelled)
    return Team(
        raters=sorted(raters, key=lambda rater: (-rater.labels, rater.name)),
        shared=shared,
        alpha=alpha.value,
        undefined=alpha.undefined,
        ties=sum(majority(ratings) == "tie" for _, ratings in labelled),
        reading=f"{alpha.undefined}." if alpha.value is None else _describe_alpha(alpha.value, shared),
    )


def judge_as_rater(observations: Iterable[Observation], verdicts: Mapping[str, VerdictSummary]) -> AltTest:
    """The Alternative Annotator Test on whether an item fails. Unsure and ungraded answers are left out."""
    raters: dict[str, dict[str, bool]] = defaultdict(dict)
    for each in observations:
        for rating in _one_label_each(each):
            if rating.choice != "unsure":
                raters[rating.rater][each.key] = rating.choice == "fail"
    graded = {key: each.outcome == "fail" for key, each in verdicts.items() if each.outcome != "ungraded"}
    return alt_test(raters, graded)


def _one_label_each(observation: Observation) -> list[Rating]:
    """One label for each person: the blind one if there is one, since hindsight makes raters agree."""
    people = [rating for rating in observation.ratings if rating.kind == "human"]
    return last_by_each_rater([*people, *blind_ratings(people)])


def _repeats(observations: Iterable[Observation]) -> dict[str, list[bool]]:
    """For each rater, whether their first two blind readings of an item agree."""
    readings: dict[tuple[str, str], list[Rating]] = defaultdict(list)
    for each in observations:
        for rating in each.ratings:
            if rating.kind == "human" and rating.blind:
                readings[rating.rater, each.content].append(rating)
    repeats: dict[str, list[bool]] = defaultdict(list)
    for (rater, _), ratings in readings.items():
        if len(ratings) > 1:
            first, second, *_ = sorted(ratings, key=lambda rating: rating.seq)
            repeats[rater].append(first.choice == second.choice)
    return repeats


def _rater(name: str, given: Counter[str], cases: Iterable[Counter[str]], repeats: Sequence[bool]) -> Rater:
    table = [[case[quadrant] for quadrant in QUADRANTS] for case in cases]
    estimate = kappa(table)
    return Rater(
        name=name,
        labels=given.total(),
        failed=given["fail"],
        compared=sum(map(sum, table)),
        softer=sum(row[1] for row in table),
        stricter=sum(row[2] for row in table),
        kappa=estimate.value,
        kappa_interval=estimate.interval,
        undefined=estimate.undefined if table else "No other rater has settled any of these items",
        repeated=len(repeats),
        consistent=sum(repeats),
    )


def _describe_alpha(alpha: float, shared: int) -> str:
    figure = f"alpha {alpha:.2f} on {count(shared, 'shared item')}"
    if shared < _FEWEST_SHARED:
        return f"Too few items have two raters to say how well they agree ({figure})."
    if alpha >= _FIRM:
        return f"The raters agree well ({figure}), so their labels are a firm yardstick for a judge."
    if alpha >= _TENTATIVE:
        return f"The raters mostly agree ({figure}); some of a judge's errors will be matters of opinion."
    return f"The raters often disagree ({figure}): settle what the rubric means before blaming the judge."
