"""The agreement report: each judge against the people, and what may be concluded."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal

from pydantic import BaseModel, Field

from ...calibration.records import Claim, Observation
from ...calibration.trust.agreement import Agreement, agreement, cell_of, disagreements, latest_ratings
from ...calibration.trust.audit import Exclusion
from ...calibration.trust.gate import Bound, Standing
from ...calibration.trust.readings import readings
from ...calibration.trust.sentences import Situation, advice, headline
from ...datasets.errors import did_you_mean
from ...store import items, observations, verdicts
from ...store.observations import GraderRecord, RubricRecord
from ..blindness import showable
from ..certifying import Assessment, assess
from ..shelf import require_known
from ..workspace import Workspace
from .certificates import CertificateEvent, Grant
from .chains import Savings, savings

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
    due: int = Field(description="Labels that a certificate's continuing audit is behind by.")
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
    certificate: Grant | None
    history: list[CertificateEvent]
    chain: Savings | None = Field(default=None, description="What a chain of judges saved, over every run.")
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
    hide_upcoming: bool = False,
    before_an_audit: bool = False,
) -> Report:
    """`run` narrows the counts. A decision always rests on every run, so that none can be picked for it.

    With `hide_upcoming`, the disagreements are for a person's eyes and go through `showable`.
    """
    store = workspace.store
    if run is not None:
        store.call(items.require_run, run)
    graded, labelled = store.call(observations.graded_rubrics), store.call(observations.labelled_rubrics)
    known = [*graded, *labelled, *workspace.shelf.names()]
    names = require_known(workspace.shelf.names_for(rubrics), known) or known
    reported = [name for name in graded if name in names]
    wholes = store.call(observations.rubric_records, reported)
    scopes = wholes if run is None else store.call(observations.rubric_records, reported, run)
    seen_judges = {grader.judge for scoped in scopes.values() for grader in scoped.graders}
    found: list[tuple[Row, Future[list[Disagreement]]]] = []
    with ThreadPoolExecutor(1) as pool:  # fetches the texts while the statistics are worked out
        for rubric, whole in wholes.items():
            labels = scopes[rubric].observations
            assessed = {(e.grader.version, e.grader.judge): e for e in assess(workspace, rubric, whole)}
            for grader in scopes[rubric].graders:
                assessment = assessed.get((grader.version, grader.judge))
                if assessment is None or (judges and grader.judge not in judges):
                    continue
                differing = disagreements(labels, grader.verdicts) if shown else []
                if hide_upcoming:
                    contents = [each.content for each in differing]
                    allowed = showable(workspace, rubric, contents, shown, before_an_audit=before_an_audit)
                    differing = [each for each in differing if each.content in allowed]
                texts = pool.submit(_to_read, workspace, differing[:shown], grader)
                found.append((_row(workspace, rubric, assessment, whole, labels, grader), texts))
    rows = [row.model_copy(update={"disagreements": texts.result()}) for row, texts in found]
    notes = [
        f"{name} has labels but no verdicts yet." for name in labelled if name in names and name not in graded
    ]
    for name in (name for name in judges if name not in seen_judges):
        notes.append(
            f"The judge {name!r} has no verdicts here{did_you_mean(name, sorted(seen_judges)) or '.'}"
        )
    for name in (name for name in workspace.settings.rubrics if name not in known):
        notes.append(
            f"The settings give limits for {name!r}, which is no rubric{did_you_mean(name, known) or '.'}"
        )
    return Report(agreement=rows, notes=notes)


def _row(
    workspace: Workspace,
    rubric: str,
    assessed: Assessment,
    whole: RubricRecord,
    labelled: Sequence[Observation],
    grader: GraderRecord,
) -> Row:
    figures, policy = agreement(labelled, grader.verdicts), workspace.policy(rubric)
    situation = Situation(
        figures,
        assessed.decision,
        assessed.audit,
        policy,
        assessed.grader.stream,
        assessed.certificate,
        assessed.judges_tried,
        assessed.revoked,
        assessed.audit_due,
        readings(labelled, grader.verdicts),
    )
    newest = next(each for each in whole.graders if each.judge == grader.judge)
    saved = savings(workspace, rubric, grader.version, grader.judge)
    return Row(
        **figures.model_dump(),
        **assessed.decision.model_dump(exclude={"bar"}),
        rubric=rubric,
        version=grader.version,
        judge=grader.judge,
        current=newest.version == grader.version,
        summary=headline(situation),
        advice=[*advice(situation), *([saved.summary] if saved else [])],
        chain=saved,
        verdicts=grader.stream.total,
        audit=AuditSummary(
            labels=len(assessed.audit.blind),
            excluded=assessed.audit.excluded,
            awaiting_verdict=assessed.audit.awaiting_verdict,
            due=assessed.audit_due,
            judges_tried=assessed.judges_tried,
            claim=policy.claim,
            reason=policy.reason,
        ),
        certificate=Grant.model_validate(assessed.certificate) if assessed.certificate else None,
        history=[CertificateEvent.model_validate(each) for each in assessed.history],
        disagreements=[],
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
