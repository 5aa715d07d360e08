"""The agreement report: each judge against the people, and what may be concluded."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from ..calibration.agreement import Agreement, agreement, cell_of, disagreements, latest_ratings
from ..calibration.audit import Exclusion
from ..calibration.certificate import Certificate
from ..calibration.gate import Bound, Standing, standing
from ..calibration.records import Claim, Observation
from ..calibration.sentences import Situation, advice, headline
from ..datasets.errors import Fault, NotFoundError, did_you_mean
from ..store import items, observations, verdicts
from ..store.certificates import Event
from ..store.observations import GraderRecord, RubricRecord
from .certifying import Assessment, assess
from .workspace import Workspace

DISAGREEMENTS_SHOWN = 20


class Disagreement(BaseModel):
    run: str
    item: str
    kind: Literal["missed", "false_flag"]
    p_pass: float | None
    rationale: str
    quotes: list[str]
    notes: list[str] = Field(description="The raters' notes.")
    excerpt: str = Field(description="The start of the output.")


class AuditSummary(BaseModel):
    labels: int = Field(description="Labelled items that count toward a certificate.")
    excluded: dict[Exclusion, int] = Field(description="Those that do not, by cause.")
    awaiting_verdict: int
    judges_tried: int
    claim: Claim
    reason: str | None = Field(description="Why the limits are what they are, from the settings.")


class Conclusion(BaseModel):
    rubric: str
    version: str
    judge: str
    current: bool = Field(description="False once this judge has graded with a newer version.")
    summary: str
    decision: Standing
    labels_needed: int | None = Field(description="About how many more; only with `need_labels`.")
    review_saved: float = Field(description="The share of reading that the certificate saves.")
    cut: float | None = Field(description="Verdicts at least this confident are accepted.")
    miss: Bound
    false_flag: Bound
    advice: list[str]


class Row(Agreement, Conclusion):
    verdicts: int
    audit: AuditSummary
    certificate: Certificate | None
    history: list[Event]
    disagreements: list[Disagreement] = Field(description="Misses first, and the surest first.")


class Report(BaseModel):
    agreement: list[Row]
    notes: list[str]


def agreement_report(
    workspace: Workspace,
    *,
    rubrics: Sequence[str] = (),
    judges: Sequence[str] = (),
    run: str | None = None,
    shown: int = DISAGREEMENTS_SHOWN,
) -> Report:
    """`run` narrows the counts. A decision always rests on every run, so that none can be picked for it."""
    store = workspace.store
    if run is not None:
        store.call(items.require_run, run)
    graded, labelled = store.call(observations.graded_rubrics), store.call(observations.labelled_rubrics)
    known = [*graded, *labelled, *workspace.shelf.names()]
    names = [workspace.shelf.name_of(name) for name in rubrics]
    for name in names:
        if name not in known:
            raise NotFoundError(
                Fault(f"there is no rubric {name!r}{did_you_mean(name, known)}", field="rubric")
            )
    rows: list[Row] = []
    seen_judges: set[str] = set()
    for rubric in (name for name in graded if not names or name in names):
        whole = store.call(observations.rubric_record, rubric)
        scoped = whole if run is None else store.call(observations.rubric_record, rubric, run)
        assessed = {
            (each.grader.version, each.grader.judge): each for each in assess(workspace, rubric, whole)
        }
        for grader in scoped.graders:
            seen_judges.add(grader.judge)
            if (not judges or grader.judge in judges) and (
                found := assessed.get((grader.version, grader.judge))
            ):
                rows.append(_row(workspace, rubric, found, whole, scoped.observations, grader, shown))
    notes = [
        *(
            f"{name} has labels but no verdicts yet."
            for name in labelled
            if name not in graded and (not names or name in names)
        ),
        *(
            f"The judge {name!r} has no verdicts here{did_you_mean(name, sorted(seen_judges)) or '.'}"
            for name in judges
            if name not in seen_judges
        ),
        *(
            f"The settings give limits for {name!r}, which is no rubric{did_you_mean(name, known) or '.'}"
            for name in workspace.settings.rubrics
            if name not in known
        ),
    ]
    return Report(agreement=rows, notes=notes)


def _row(
    workspace: Workspace,
    rubric: str,
    assessed: Assessment,
    whole: RubricRecord,
    labelled: Sequence[Observation],
    grader: GraderRecord,
    shown: int,
) -> Row:
    figures = agreement(labelled, grader.verdicts)
    policy, stream, certificate = (
        workspace.settings.policy(rubric),
        assessed.grader.stream,
        assessed.certificate,
    )
    decision = assessed.decision
    if certificate:
        decision = decision.model_copy(
            update={
                "decision": standing(certificate.cut, stream),
                "cut": certificate.cut,
                "review_saved": stream.saved(certificate.cut),
                "labels_needed": None,
                "miss": certificate.miss,
                "false_flag": certificate.false_flag,
            }
        )
    revoked = assessed.history[-1].cause if assessed.history else None
    situation = Situation(
        figures, decision, assessed.audit, policy, stream, certificate, assessed.judges_tried, revoked
    )
    newest = next(each for each in whole.graders if each.judge == grader.judge)
    return Row(
        **figures.model_dump(),
        **decision.model_dump(exclude={"bar"}),
        rubric=rubric,
        version=grader.version,
        judge=grader.judge,
        current=newest.version == grader.version,
        summary=headline(situation),
        advice=advice(situation),
        verdicts=grader.stream.total,
        audit=AuditSummary(
            labels=len(assessed.audit.blind),
            excluded=assessed.audit.excluded,
            awaiting_verdict=assessed.audit.awaiting_verdict,
            judges_tried=assessed.judges_tried,
            claim=policy.claim,
            reason=policy.reason,
        ),
        certificate=certificate,
        history=assessed.history,
        disagreements=_to_read(workspace, disagreements(labelled, grader.verdicts)[:shown], grader),
    )


def _to_read(workspace: Workspace, chosen: Sequence[Observation], grader: GraderRecord) -> list[Disagreement]:
    seqs = [grader.verdicts[each.key].seq for each in chosen]
    stored = {each.seq: each for each in workspace.store.call(verdicts.load_verdicts, seqs)}
    loaded = workspace.store.call(items.load_items, [each.item for each in stored.values()])
    outputs = {each.seq: each.item.output for each in loaded}
    return [
        Disagreement(
            run=each.run,
            item=each.item,
            kind="missed" if cell_of(each, grader.verdicts[each.key]) == "missed" else "false_flag",
            p_pass=stored[seq].verdict.p_pass,
            rationale=stored[seq].verdict.rationale,
            quotes=[evidence.quote for evidence in stored[seq].verdict.evidence],
            notes=[rating.note for rating in latest_ratings(each) if rating.note],
            excerpt=outputs[stored[seq].item][:300],
        )
        for each, seq in zip(chosen, seqs, strict=True)
    ]
