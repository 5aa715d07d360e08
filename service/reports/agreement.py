"""The agreement report: each judge against the raters, and whether it may replace them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, get_args

from pydantic import BaseModel, Field

from ...calibration.records import (
    NAMED_TRAITS,
    Claim,
    ConfidenceHistogram,
    GraderRecord,
    Observation,
    RubricRecord,
    Trait,
)
from ...calibration.trust.agreement import Agreement, agreement, disagreements, latest_ratings, quadrant_of
from ...calibration.trust.audit import Exclusion
from ...calibration.trust.certificate import Group
from ...calibration.trust.certifying import GraderAssessment, empty_assessment
from ...calibration.trust.decision import Bound, DecisionName
from ...calibration.trust.sentences import ReportFacts, advice, headline
from ...calibration.trust.shares import labelled_pairs
from ...datasets.errors import did_you_mean
from ...store import coverage_filter, grader_versions, items, observations, verdicts
from ..active import ActiveVersion, active_versions
from ..blindness import pick_to_show
from ..certifying import assess, decision_of, grader_ref
from ..registry import require_known
from ..workspace import RubricAssessment, Workspace
from .certificates import CertificateEvent, Grant, current_grant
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
    version: str = Field(description="The grader version; empty for an active one that has graded nothing.")
    number: int | None = Field(description="The rubric's version, as `versions` lists it. Null if outside.")
    judge: str
    current: bool = Field(description="Whether this is the version that the judge grades with now.")
    summary: str
    decision: DecisionName
    labels_needed: int | None = Field(description="About how many more; only with `need_labels`.")
    review_saved: float = Field(description="The share of reading that the certificate saves.")
    cut: float | None = Field(description="Verdicts at least this confident are accepted.")
    miss: Bound
    false_flag: Bound
    advice: list[str]


class AgreementRow(Agreement, Conclusion):
    verdicts: int
    audit: AuditSummary
    certificate: Grant | None
    groups: list[Group] = Field(
        description="Each tested model, preset and language, and any case that is not supported."
    )
    history: list[CertificateEvent]
    chain: Savings | None = Field(default=None, description="What a chain of judges saved, over every run.")
    disagreements: list[Disagreement] = Field(description="Misses first, and the surest first.")


class Report(BaseModel):
    agreement: list[AgreementRow]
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
    """`run` narrows the counts. A decision always rests on every run, so that nobody can pick a good one.

    Set `hide_upcoming` when a person will read the disagreements: see `pick_to_show`.
    """
    store = workspace.store
    if run is not None:
        store.call(items.require_run, run)
    graded, labelled = store.call(observations.graded_rubrics), store.call(observations.labelled_rubrics)
    known = [*graded, *labelled, *workspace.registry.names()]
    names = require_known(workspace.registry.names_for(rubrics), known) or known
    reported = [name for name in graded if name in names]
    assessments = assess(workspace, reported)
    records = {name: each.record for name, each in assessments.items()}
    records = records if run is None else store.call(observations.rubric_records, reported, run)
    seen_judges = {grader.judge for record in records.values() for grader in record.graders}
    actives = {(each.rubric, each.judge): each for each in active_versions(workspace)}
    numbers = {(e.rubric, e.version, e.judge): e.number for e in store.call(grader_versions.graded_versions)}
    found: list[tuple[AgreementRow, Future[list[Disagreement]]]] = []
    with ThreadPoolExecutor(1) as pool:  # fetches the texts while the statistics are worked out
        for rubric, rubric_assessment in assessments.items():
            labels = records[rubric].observations
            for grader, assessment in _graders_to_report(rubric_assessment, records[rubric], actives, judges):
                active = actives[rubric, grader.judge]
                current = (active.version or "") == grader.version
                number = active.number if current else numbers.get((rubric, grader.version, grader.judge))
                differing = disagreements(labels, grader.verdicts) if shown else []
                if hide_upcoming:
                    contents = [each.content for each in differing]
                    allowed = pick_to_show(
                        workspace, rubric, contents, shown, before_an_audit=before_an_audit
                    )
                    differing = [each for each in differing if each.content in allowed]
                texts = pool.submit(_load_disagreements, workspace, differing[:shown], grader)
                row = _row(workspace, rubric_assessment, assessment, labels, grader, number, current=current)
                found.append((row, texts))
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


def _graders_to_report(
    rubric_assessment: RubricAssessment,
    record: RubricRecord,
    actives: Mapping[tuple[str, str], ActiveVersion],
    judges: Sequence[str],
) -> Iterator[tuple[GraderRecord, GraderAssessment]]:
    """Each judge's active version first, even if it has graded none of these items, then its others."""
    for judge in dict.fromkeys(each.judge for each in record.graders):
        active = actives.get((record.name, judge))
        if active is None or (judges and judge not in judges):
            continue
        own = {each.version: each for each in record.graders if each.judge == judge}
        first = rubric_assessment.find(active.version, judge) or empty_assessment(
            judge, rubric_assessment.policy
        )
        empty = GraderRecord(first.grader.version, judge, ConfidenceHistogram(0, 0, []), {})
        yield own.pop(first.grader.version, empty), first
        yield from (
            (each, found) for each in own.values() if (found := rubric_assessment.find(each.version, judge))
        )


def _groups(workspace: Workspace, rubric: str, assessment: GraderAssessment) -> list[Group]:
    """With a certificate, also the models, presets and languages that have verdicts but no audit label."""
    groups = {(each.trait, each.name): each for each in assessment.groups}
    if assessment.coverage:
        for key in workspace.store.call(
            coverage_filter.graded_groups, grader_ref(rubric, assessment), [*NAMED_TRAITS, "setup"]
        ):
            if key[1] not in assessment.coverage.only[key[0]]:
                groups.setdefault(key, Group(trait=key[0], name=key[1]))
    # Leave out a setup whose model or preset is already listed as not covered.
    named = {e.name for e in groups.values() if e.trait in ("model", "preset") and e.support != "supported"}
    shown = (e for e in groups.values() if e.trait != "setup" or named.isdisjoint(_model_and_preset(e.name)))
    return sorted(shown, key=lambda each: (get_args(Trait).index(each.trait), each.name))


def _model_and_preset(setup: str) -> list[str]:
    """Either is empty if the setup does not name it."""
    parts = [each for each in setup.split(", ") if not each.startswith("temperature ")]
    return parts if len(parts) > 1 else [*parts, ""]


def _row(
    workspace: Workspace,
    rubric_assessment: RubricAssessment,
    assessment: GraderAssessment,
    labelled: Sequence[Observation],
    grader: GraderRecord,
    number: int | None,
    *,
    current: bool,
) -> AgreementRow:
    rubric, policy = rubric_assessment.record.name, rubric_assessment.policy
    figures, decision = agreement(labelled, grader.verdicts), decision_of(workspace, rubric, assessment)
    groups = _groups(workspace, rubric, assessment)
    pairs = labelled_pairs(labelled, grader.verdicts)
    facts = ReportFacts(
        figures, decision, assessment, policy, groups, pairs, grader.histogram.total, number, current, rubric
    )
    saved = savings(workspace, rubric, grader.version, grader.judge)
    return AgreementRow(
        **figures.model_dump(),
        **decision.model_dump(exclude={"bar"}),
        rubric=rubric,
        version=grader.version,
        judge=grader.judge,
        number=number,
        current=current,
        summary=headline(facts),
        advice=[*advice(facts), *([saved.summary] if saved else [])],
        chain=saved,
        verdicts=grader.histogram.total,
        audit=AuditSummary(
            labels=len(assessment.audit.blind),
            excluded=assessment.audit.excluded,
            awaiting_verdict=assessment.audit.awaiting_verdict,
            due=assessment.audit_due,
            judges_tried=assessment.judges_tried,
            claim=policy.claim,
            reason=policy.reason,
        ),
        certificate=current_grant(assessment),
        groups=groups,
        history=[CertificateEvent.model_validate(each) for each in assessment.history],
        disagreements=[],
    )


def _load_disagreements(
    workspace: Workspace, chosen: Sequence[Observation], grader: GraderRecord
) -> list[Disagreement]:
    seqs = [grader.verdicts[each.key].seq for each in chosen]
    stored = {each.seq: each for each in workspace.store.call(verdicts.load_verdicts, seqs)}
    loaded = workspace.store.call(items.load_items, [each.item for each in stored.values()])
    outputs = {each.seq: each.item.output for each in loaded}
    return [
        Disagreement(
            run=each.run,
            item=each.item,
            kind="missed" if quadrant_of(each, grader.verdicts[each.key]) == "missed" else "false_flag",
            p_pass=stored[seq].verdict.p_pass,
            rationale=stored[seq].verdict.rationale,
            quotes=[evidence.quote for evidence in stored[seq].verdict.evidence],
            notes=[rating.note for rating in latest_ratings(each) if rating.note],
            excerpt=outputs[stored[seq].item][:300],
        )
        for each, seq in zip(chosen, seqs, strict=True)
    ]
