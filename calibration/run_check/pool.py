"""A run's replies as its check sees them: in their random order, each with the questions to ask of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from ..rates.cells import Graded, Result, Roll, RunRecord

# What the judge made of a reply. One that is `ungraded` on any question must be read.
Stratum = Literal["passed", "flagged", "ungraded"]

UNGRADED: tuple[Result, ...] = ("unfit", "lost")


@dataclass(frozen=True, slots=True)
class PooledReply:
    roll: Roll
    questions: dict[str, Result]  # the judged rubrics to ask, with the judge's results
    stratum: Stratum | None  # None if there is nothing to ask
    broken: bool  # it is empty or fails a deterministic check, so it is faulty whatever else is found
    unchecked: bool = False  # there is nothing to ask, and no check has graded it either


@dataclass(frozen=True)
class Pool:
    run: str
    replies: list[PooledReply]  # in the order to read them
    graders: dict[str, Graded]  # by rubric, the verdicts that are being checked
    checks: set[str]  # the deterministic rubrics
    left_out: list[str]  # the rubrics that the statement says nothing of
    judges_tried: int

    @cached_property
    def strata(self) -> dict[Stratum, list[PooledReply]]:
        return {name: [each for each in self.replies if each.stratum == name] for name in get_args(Stratum)}

    @cached_property
    def checked(self) -> list[Graded]:
        """The graders that the statement is about."""
        return [g for name, g in self.graders.items() if name not in (*self.checks, *self.left_out)]


def build_pool(run: RunRecord, checks: Collection[str]) -> Pool:
    """A rubric is left out if it is mostly ungraded, since otherwise it would send most replies to be read.

    So is a deterministic check that is ever ungraded, since no rater is asked about those.
    """
    graders = {rubric: run.graders(rubric)[0] for rubric in run.rubrics}
    rolls = sorted(run.rolls, key=lambda roll: roll.audit_key)
    results = [_results(roll, graders) for roll in rolls]
    due = Counter(rubric for own in results for rubric, result in own.items() if result != "empty")
    ungraded = Counter(rubric for own in results for rubric, result in own.items() if result in UNGRADED)
    left_out = {rubric for rubric, count in ungraded.items() if rubric in checks or 2 * count > due[rubric]}
    tried = Counter(each.rubric for each in run.graded if each.graded_count and each.rubric not in checks)
    return Pool(
        run=run.name,
        replies=[_pooled(roll, own, checks, left_out) for roll, own in zip(rolls, results, strict=True)],
        graders=graders,
        checks=set(checks),
        left_out=sorted(left_out),
        judges_tried=max(tried.values(), default=1),
    )


def _results(roll: Roll, graders: Mapping[str, Graded]) -> dict[str, Result]:
    found: dict[str, Result] = dict.fromkeys(roll.rubrics, "lost")
    found.update((name, each.results[roll.seq]) for name, each in graders.items() if roll.seq in each.results)
    return found


def _pooled(
    roll: Roll, results: dict[str, Result], checks: Collection[str], left_out: Collection[str]
) -> PooledReply:
    if roll.blank or "empty" in results.values():
        return PooledReply(roll, {}, None, broken=True)
    broken = any(result == "fail" for rubric, result in results.items() if rubric in checks)
    judged: dict[str, Result] = {name: results[name] for name in sorted(results) if name not in checks}
    questions: dict[str, Result] = {name: each for name, each in judged.items() if name not in left_out}
    if not questions:  # no judge has read it, so a person must
        unchecked = not judged and all(result in UNGRADED for result in results.values())
        return PooledReply(roll, judged, "ungraded" if judged else None, broken, unchecked)
    if any(result in UNGRADED for result in questions.values()):
        return PooledReply(roll, questions, "ungraded", broken)
    return PooledReply(roll, questions, "flagged" if "fail" in questions.values() else "passed", broken)
