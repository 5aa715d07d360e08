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
    failed: bool  # it is empty, or failed a rubric that is not asked, so it is faulty whatever a rater says
    empty: bool = False


@dataclass(frozen=True)
class Pool:
    run: str
    replies: list[PooledReply]  # in the order to read them
    graders: dict[str, Graded]  # by rubric, the verdicts that are being checked
    checks: set[str]  # the deterministic rubrics
    left_out: list[str]  # the rubrics whose verdicts are too few to check
    unasked: list[str]  # those of them that some reply has and is not asked, so that nothing is known of them
    judges_tried: int

    @cached_property
    def strata(self) -> dict[Stratum, list[PooledReply]]:
        return {name: [each for each in self.replies if each.stratum == name] for name in get_args(Stratum)}

    @cached_property
    def by_content(self) -> dict[str, list[PooledReply]]:
        """The replies that have anything to ask, each with its copies."""
        found: dict[str, list[PooledReply]] = {}
        for each in (each for each in self.replies if each.stratum):
            found.setdefault(each.roll.content, []).append(each)
        return found

    @cached_property
    def size(self) -> int:
        """How many replies have anything to ask."""
        return sum(map(len, self.strata.values()))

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
    due, ungraded = Counter[str](), Counter[str]()
    for own in (own for roll, own in zip(rolls, results, strict=True) if not _is_empty(roll, own)):
        due.update(own.keys())
        ungraded.update(rubric for rubric, result in own.items() if result in UNGRADED)
    left_out = {rubric for rubric, count in ungraded.items() if rubric in checks or 2 * count > due[rubric]}
    tried = Counter(each.rubric for each in run.graded if each.graded_count and each.rubric not in checks)
    replies = [_pooled(roll, own, checks, left_out) for roll, own in zip(rolls, results, strict=True)]
    asked = Counter(rubric for each in replies for rubric in each.questions)
    return Pool(
        run=run.name,
        replies=replies,
        graders=graders,
        checks=set(checks),
        left_out=sorted(left_out),
        unasked=sorted(rubric for rubric in left_out if asked[rubric] < due[rubric]),
        judges_tried=max(tried.values(), default=1),
    )


def _results(roll: Roll, graders: Mapping[str, Graded]) -> dict[str, Result]:
    found: dict[str, Result] = dict.fromkeys(roll.rubrics, "lost")
    found.update((name, each.results[roll.seq]) for name, each in graders.items() if roll.seq in each.results)
    return found


def _pooled(
    roll: Roll, results: dict[str, Result], checks: Collection[str], left_out: Collection[str]
) -> PooledReply:
    if _is_empty(roll, results):
        return PooledReply(roll, {}, None, failed=True, empty=True)
    judged: dict[str, Result] = {name: each for name, each in results.items() if name not in checks}
    questions: dict[str, Result] = {name: each for name, each in judged.items() if name not in left_out}
    stratum: Stratum | None = "flagged" if "fail" in questions.values() else "passed"
    if not questions:
        # If no judge has read it a person must, unless it is only for checks and some have graded it.
        questions = judged or (results if set(results.values()) <= set(UNGRADED) else {})
        stratum = "ungraded" if questions else None
    elif any(result in UNGRADED for result in questions.values()):
        stratum = "ungraded"
    failed = any(result == "fail" for name, result in results.items() if name not in questions)
    return PooledReply(roll, dict(sorted(questions.items())), stratum, failed)


def _is_empty(roll: Roll, results: Mapping[str, Result]) -> bool:
    return roll.blank or "empty" in results.values()
