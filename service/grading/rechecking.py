"""Grades labelled items again without the cache, and revokes the certificate of a judge that got worse."""

from __future__ import annotations

import asyncio
import uuid
from collections import defaultdict
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest
from typing import Literal

from pydantic import BaseModel, Field

from ...calibration.records import RubricRecord, VerdictSummary
from ...calibration.trust.agreement import latest_ratings, majority
from ...calibration.trust.audit import LabelVerdictPair
from ...calibration.trust.certifying import GraderAssessment
from ...calibration.trust.decision import ACCEPT_ALL
from ...calibration.trust.replay import FEWEST_TO_SHOW, Shift, shift
from ...calibration.words import count
from ...datasets.errors import InputError
from ...datasets.records import Usage, Verdict
from ...judge.interface import Judge, Monitor
from ...judge.meter import ON_CALL
from ...rubrics.grader import Grader
from ...store import grader_versions, items, replays, usage, verdicts
from ..certifying import assess_one, revoke
from ..coverage import certificates_held
from ..graders import active_rubric
from ..workspace import Workspace
from .grading import grade_or_ungraded


class Recheck(BaseModel):
    rubric: str
    version: str
    judge: str
    status: Literal["steady", "moved", "new_model", "inconclusive"]
    summary: str
    revoked: bool
    replayed: int
    ungraded: int = Field(description="Replays that the judge failed on. They count neither way.")
    misses: Shift
    false_flags: Shift


class Rechecks(BaseModel):
    rechecks: list[Recheck] = []
    notes: list[str] = []


def recheck_judges(
    workspace: Workspace,
    judges: Sequence[str],
    monitor: Monitor,
    *,
    rubrics: Sequence[str] = (),
    limit: int,
    concurrency: int | None = None,
) -> Rechecks:
    """By default, our own judges that have a certificate or, if none has, all that have graded."""
    own = workspace.store.call(verdicts.own_judges)
    certified = {judge for _, _, judge in certificates_held(workspace)}
    found = Rechecks()

    async def one(name: str) -> Rechecks:
        async with aclosing(workspace.judge(name, monitor, concurrency)) as judge:
            return await recheck(workspace, judge, monitor, rubrics=rubrics, limit=limit)

    for name in judges or [judge for judge in own if judge in certified] or own:
        each = asyncio.run(one(name))
        found.rechecks += each.rechecks
        found.notes += each.notes
    if not found.rechecks:
        raise InputError(
            *found.notes or ["There is nothing to recheck: grade some items and label them first."]
        )
    return found


async def recheck(
    workspace: Workspace, judge: Judge, monitor: Monitor, *, rubrics: Sequence[str] = (), limit: int
) -> Rechecks:
    """At most `limit` items for each rubric, failures and passes in equal shares where there are enough."""
    store, registry = workspace.store, workspace.registry
    graded = [each.rubric for each in store.call(grader_versions.graded_versions) if each.judge == judge.name]
    found = Rechecks()
    for rubric in registry.chosen(rubrics or sorted(set(graded) & set(registry.names()))):
        grader = Grader(active_rubric(workspace, rubric, judge.name), judge)
        rubric_assessment = assess_one(workspace, rubric.name)
        record, mine = (
            rubric_assessment.record,
            (each for each in rubric_assessment.graders if each.grader.judge == judge.name),
        )
        assessment = next((each for each in mine if each.grader.key == grader.key), None)
        if not rubric.needs_judge:
            continue
        if assessment is None:
            cause = (
                "has changed since it graded, or the rubric has"
                if rubric.name in graded
                else "has not graded it"
            )
            found.notes.append(f"{rubric.name}: {judge.name} {cause}. Run `secondreader grade` first.")
        elif labelled := _labelled(record, assessment)[:limit]:
            again = await replay(workspace, grader, [pair.verdict.seq for pair in labelled], monitor)
            replayed = [(pair, again[pair.verdict.seq]) for pair in labelled]
            found.rechecks.append(_conclude(workspace, grader, record, assessment, replayed))
        else:
            found.notes.append(f"{rubric.name}: nothing that {judge.name} graded has a person's label yet.")
    return found


def _labelled(record: RubricRecord, assessment: GraderAssessment) -> list[LabelVerdictPair]:
    """The items to replay, failures and passes alternating.

    Any label by a person will do, audited or not, since the judge is compared with its earlier self.
    """
    labelled: dict[str, LabelVerdictPair] = {}
    for each in record.observations:
        answer = majority([rating for rating in latest_ratings(each) if rating.kind == "human"])
        verdict = assessment.grader.verdicts.get(each.key)
        if verdict and verdict.outcome != "ungraded" and answer in ("pass", "fail"):
            labelled.setdefault(each.content, LabelVerdictPair(each, verdict, answer == "fail", 0))
    shuffled = [labelled[content] for content in sorted(labelled)]
    classes = ([pair for pair in shuffled if pair.failed == failed] for failed in (True, False))
    return [pair for pair in chain.from_iterable(zip_longest(*classes)) if pair]


async def replay(
    workspace: Workspace, grader: Grader, seqs: Sequence[int], monitor: Monitor
) -> dict[int, Verdict]:
    """Grades these verdicts' items again, without the cache. The answers are stored even if it fails."""
    call = workspace.store.call
    originals = {each.seq: each.item for each in call(verdicts.load_verdicts, list(seqs))}
    loaded = {each.seq: each for each in call(items.load_items, list(originals.values()))}
    done: dict[int, Verdict] = {}
    paid: dict[tuple[str, str], Usage] = defaultdict(Usage)  # by run and payee
    todo = iter(seqs)

    def pay(run: str, payee: str, used: Usage) -> None:
        paid[run, payee] += used

    async def work() -> None:
        for seq in todo:
            stored = loaded[originals[seq]]
            ON_CALL.set(partial(pay, stored.run))
            done[seq] = await grade_or_ungraded(grader, stored.item)
            monitor.progress(f"Rechecking {grader.rubric.name}", len(done), len(seqs))

    workers = [asyncio.create_task(work()) for _ in range(grader.judge.concurrency)]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()
        call(replays.add_replays, uuid.uuid4().hex, list(done.items()))
        for (run, payee), used in paid.items():
            batch = usage.UsageBatch(
                uuid.uuid4().hex, run, grader.judge.name, [(grader.rubric.name, payee, used)]
            )
            call(usage.add_graded, [], {}, batch)
    return done


def _conclude(
    workspace: Workspace,
    grader: Grader,
    record: RubricRecord,
    assessment: GraderAssessment,
    replayed: Sequence[tuple[LabelVerdictPair, Verdict]],
) -> Recheck:
    before_and_after = [
        (pair, replace(pair, verdict=VerdictSummary(verdict.outcome, verdict.p_pass)))
        for pair, verdict in replayed
        if verdict.outcome != "ungraded"
    ]
    cut = assessment.certificate.cut if assessment.certificate else ACCEPT_ALL
    misses, false_flags = (shift(before_and_after, failed=failed, cut=cut) for failed in (True, False))
    failures, passes = count(misses.items, "failure"), count(false_flags.items, "good reply", "good replies")
    figures = (
        f"it now misses {misses.errors_now} of {failures} (before: {misses.errors_before})"
        f" and wrongly flags {false_flags.errors_now} of {passes} (before: {false_flags.errors_before})"
    )
    moved = misses.moved or false_flags.moved
    from_new_model = next(
        (each for _, each in replayed if each.version not in (None, assessment.grader.version)), None
    )
    if moved:
        revoke(workspace, record, assessment.grader, f"a recheck showed that the judge has moved: {figures}")
        status, summary = "moved", f"The judge has moved: {figures}."
    elif from_new_model:
        status, summary = "new_model", f"The judge is another model: {figures}."
    elif min(misses.items, false_flags.items) < FEWEST_TO_SHOW or 2 * len(before_and_after) < len(replayed):
        status, summary = "inconclusive", f"Too few items were replayed to show a change: {figures}."
    else:
        status, summary = "steady", f"There is no sign that the judge has got worse: {figures}."
    if from_new_model:
        workspace.store.call(verdicts.add_verdicts, [], {grader.key: from_new_model.version or ""})
        summary += (
            f" Its server now answers as {from_new_model.judged_by}, a new version with no certificate."
        )
    return Recheck(
        rubric=grader.rubric.name,
        version=assessment.grader.version,
        judge=grader.judge.name,
        status=status,
        summary=summary + (" Its certificate is revoked." if moved and assessment.certificate else ""),
        revoked=moved and assessment.certificate is not None,
        replayed=len(replayed),
        ungraded=len(replayed) - len(before_and_after),
        misses=misses,
        false_flags=false_flags,
    )
