"""The replies on which a judge and the raters disagree, with the judge's evidence located in each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from ...calibration.records import GraderRecord, Observation
from ...calibration.trust.agreement import disagreements, latest_ratings, quadrant_of
from ...datasets.records import Choice, Kind, Outcome
from ...store import items, verdicts
from ..blindness import pick_to_show
from ..workspace import Workspace


class RaterAnswer(BaseModel):
    rater: str
    kind: Kind
    choice: Choice
    note: str | None


class Dispute(BaseModel):
    run: str
    item: str
    model: str | None
    language: str
    prompt: str | None = Field(description="The last message before the reply.")
    output: str
    marks: list[tuple[int, int]] = Field(description="The evidence in `output`: in order, never overlapping.")
    outcome: Outcome
    confidence: float | None
    rationale: str
    answers: list[RaterAnswer]


class Disputes(BaseModel):
    kind: Literal["missed", "false_flags"]
    total: int
    held_back: int = Field(description="Passed over because the audit is about to ask for them.")
    shown: list[Dispute] = Field(description="The judge's surest mistakes first.")


def disputes(
    workspace: Workspace, rubric: str, labelled: Sequence[Observation], grader: GraderRecord, limit: int
) -> list[Disputes]:
    """At most `limit` of each kind, so that many misses do not crowd out the false flags."""
    ranked = disagreements(labelled, grader.verdicts)
    found: list[Disputes] = []
    for kind in ("missed", "false_flags"):
        own = [each for each in ranked if quadrant_of(each, grader.verdicts[each.key]) == kind]
        by_content: dict[str, Observation] = {}
        for each in own:
            by_content.setdefault(each.content, each)
        order = list(by_content)
        allowed = pick_to_show(workspace, rubric, order, limit) if order and limit else []
        looked_at = len(order) if len(allowed) < limit else order.index(allowed[-1]) + 1 if allowed else 0
        shown = _load(workspace, [by_content[content] for content in allowed], grader)
        found.append(Disputes(kind=kind, total=len(own), held_back=looked_at - len(allowed), shown=shown))
    return found


def merged(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Joins the spans that overlap or touch."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(joined[-1][1], end))
        else:
            joined.append((start, end))
    return joined


def _load(workspace: Workspace, chosen: Sequence[Observation], grader: GraderRecord) -> list[Dispute]:
    judged = [grader.verdicts[each.key] for each in chosen]
    stored = {s.seq: s for s in workspace.store.call(verdicts.load_verdicts, [each.seq for each in judged])}
    loaded = {
        s.seq: s.item for s in workspace.store.call(items.load_items, [s.item for s in stored.values()])
    }
    found: list[Dispute] = []
    for observation, each in zip(chosen, judged, strict=True):
        verdict, item = stored[each.seq].verdict, loaded[stored[each.seq].item]
        found.append(
            Dispute(
                run=observation.run,
                item=observation.item,
                model=observation.model,
                language=observation.language,
                prompt=item.messages[-1].content if item.messages else None,
                output=item.output,
                marks=merged((quote.start, quote.end) for quote in verdict.evidence if quote.quote),
                outcome=verdict.outcome,
                confidence=None if each.p_pass is None else each.confidence,
                rationale=verdict.rationale,
                answers=[
                    RaterAnswer(rater=rating.rater, kind=rating.kind, choice=rating.choice, note=rating.note)
                    for rating in latest_ratings(observation)
                ],
            )
        )
    return found
