"""Retunes a rubric, or tries a hand edit, and activates only what is shown to be better."""

from __future__ import annotations

import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from ..calibration.words import count
from ..datasets.errors import Fault, InputError, SetupError
from ..datasets.records import JUDGE_FAILURES, Verdict
from ..judge.factory import make_judge
from ..judge.interface import Judge, Monitor, TextGenerator, model_of
from ..judge.meter import Meter
from ..rubrics.base import Rubric
from ..rubrics.definition import MARK, Definition, case_mark
from ..service.coverage import certificates_held
from ..service.graders import active_rubric, record_source, source_of
from ..service.workspace import Workspace
from ..store import grader_versions, tunings, versions
from ..store.tunings import Options, Result, Tuning
from ..store.versions import Part, VersionEvidence
from .budget import TuningBudget
from .evaluator import Evaluator
from .labels import TuningLabels, tuning_labels
from .optimisers.acceptance import compare, describe_change
from .optimisers.partition import planned_calls
from .optimisers.records import LabelledItem, NoUsableWording, Task
from .optimisers.retune import retune
from .optimisers.splitting import shortfall

_LEVEL = 0.05
_MOST_FAILED_CALLS = 0.05  # share of the labelled items; a server may fail on a few without being down


class TuningEstimate(BaseModel):
    """What a retune would cost."""

    rubric: str
    judge: str
    reflector: str | None
    parts: list[Part]
    labels: int = Field(description="Labelled items that it would use. None could certify the new version.")
    failures: int
    unusable: dict[str, int]
    needed: str | None = Field(description="What is lacking, if the labels are too few.")
    ungraded: int = Field(description="Labelled items that the current version has yet to grade.")
    verdicts: int = Field(description="At most this many more would be asked of the judge.")
    reflections: int
    certificate: bool = Field(description="Whether the current version holds one, which a new one would not.")


@dataclass(frozen=True)
class TuningSetup:
    """A job with its rubric, judges and labels looked up."""

    source: Rubric
    parent: Definition  # the active version, as it is stored
    current: Definition  # the same, without a combiner that was fitted for another model
    judge: Judge
    reflector: Judge | None
    parts: list[Part]
    labels: TuningLabels
    meter: TuningBudget
    trained_on: set[str]  # content that the wording or examples of `current` were tuned on


def new_tuning(
    workspace: Workspace,
    rubric: str,
    options: Options,
    owner: Literal["service", "command"],
    edit: Definition | None = None,
) -> Tuning:
    options = options.model_copy(update={"judge": options.judge or workspace.settings.judge})
    name = workspace.registry.get(rubric).name
    return Tuning(id=uuid.uuid4().hex, rubric=name, owner=owner, options=options, edit=edit)


def set_up(
    workspace: Workspace, job: Tuning, monitor: Monitor, shared: Judge | None = None, cap: Meter | None = None
) -> TuningSetup:
    """Raises for every mistake that can be found without calling a judge.

    `shared` is a judge that is already loaded, and `cap` is the service's spending cap.
    """
    options, source = job.options, workspace.registry.get(job.rubric)
    if not source.needs_judge:
        raise InputError(f"{source.name} is a check. It asks no judge, so there is nothing to tune.")
    meter = TuningBudget(job, cap)

    def metered_judge(name: str | None) -> Judge:
        name = name or workspace.settings.judge
        workspace.judge(name, monitor)  # raises for bad settings, so any error below is about the cap
        try:
            return make_judge(name, workspace.settings.judges, monitor=monitor, meter=meter)
        except SetupError as error:
            raise InputError(Fault(str(error), field="budget")) from None

    judge = shared or metered_judge(options.judge)
    chat = isinstance(judge, TextGenerator)
    if source.definition.chat_only and not chat:
        raise InputError(Fault(f"{source.name} needs a chat judge, such as openai:MODEL", field="judge"))
    allowed: list[Part] = ["wording", "examples", "combiner"] if chat else ["wording", "combiner"]
    parts: list[Part] = [part for part in allowed if part in options.parts or not options.parts]
    if "examples" in options.parts and not chat:
        raise InputError(Fault("the embedded judge cannot read worked examples", field="parts"))
    if not (options.parts or chat or options.reflector):
        parts = ["combiner"]
    reflector = (
        metered_judge(options.reflector or options.judge) if "wording" in parts and not job.edit else None
    )
    if reflector and not isinstance(reflector, TextGenerator):
        message = "rewriting the wording takes a chat model: name one as the reflector, such as openai:MODEL"
        raise InputError(Fault(message, field="reflector"))
    active = active_rubric(workspace, source, judge.name)
    parent, current = active.as_stored, active.definition
    if parent.combiner and parent.combiner.judge != model_of(judge):
        current = current.model_copy(update={"combiner": None})
    labels = tuning_labels(workspace, source.name)
    return TuningSetup(
        source, parent, current, judge, reflector, parts, labels, meter, _trained_on(workspace, parent)
    )


def require_labels(job: Tuning, setup: TuningSetup, labels: TuningLabels) -> None:
    needed = _missing_labels(job, setup, labels)
    if needed:
        left_out = ", ".join(f"{number} {cause}" for cause, number in labels.unusable.items())
        raise InputError(f"{job.rubric}: {needed}" + (f" Left out: {left_out}." if left_out else ""))


def estimate(workspace: Workspace, job: Tuning) -> TuningEstimate:
    """Calls no judge and stores nothing."""
    setup = set_up(workspace, job, Monitor())
    labelled, needed = setup.labels.labelled, _missing_labels(job, setup, setup.labels)
    with Evaluator(workspace, setup.judge, setup.reflector, setup.meter) as evaluator:
        ungraded = len(evaluator.unknown(setup.current, labelled))
        grader = evaluator.grader(setup.current)
    verdicts, reflections = (0, 0) if needed else planned_calls(_task(workspace, job, setup, setup.labels))
    version = workspace.store.call(grader_versions.reported_version, grader.key)
    return TuningEstimate(
        rubric=job.rubric,
        judge=setup.judge.name,
        reflector=setup.reflector.name if setup.reflector else None,
        parts=setup.parts,
        labels=len(labelled),
        failures=sum(not each.passed for each in labelled),
        unusable=setup.labels.unusable,
        needed=needed,
        ungraded=ungraded,
        verdicts=verdicts,
        reflections=reflections,
        certificate=(job.rubric, version, setup.judge.name) in certificates_held(workspace),
    )


def run_retune(
    workspace: Workspace, job: Tuning, setup: TuningSetup, evaluator: Evaluator, monitor: Monitor
) -> Tuning:
    """Runs a retune or tries an edit. The new version and the job's result are stored in one transaction."""
    require_labels(job, setup, setup.labels)
    record_source(workspace, setup.source)
    ungraded = len(evaluator.unknown(setup.current, setup.labels.labelled))
    if job.edit is None and job.options.max_calls is not None and isinstance(setup.judge, TextGenerator):
        _require_calls(job.options.max_calls - job.calls, ungraded)
    before = evaluator.verdicts(setup.current, setup.labels.labelled, monitor)
    _require_a_working_judge(before)
    labels = setup.labels.graded(before)
    require_labels(job, setup, labels)
    if job.edit:
        candidate, notes = job.edit, []
        evidence = _try_edit(setup, evaluator, job.edit, labels.labelled, monitor)
    else:
        task = _task(workspace, job, setup, labels)
        try:
            found = retune(task, evaluator.grade, evaluator.reflect if setup.reflector else None, monitor)
        except NoUsableWording:
            evaluator.forget_reflections()
            raise
        candidate, notes = found.candidate, found.notes
        evidence = VersionEvidence(
            judge=task.judge,
            **{name: getattr(found, name) for name in set(VersionEvidence.model_fields) - {"judge"}},
        )
    changed = versions.wording_of(candidate) != versions.wording_of(setup.current)
    hashes = _tuned_on_hashes([*setup.current.tuned_on, *candidate.tuned_on], setup.labels.labelled)
    candidate = candidate.model_copy(update={"tuned_on": hashes})
    accepted = changed and evidence.accepted
    grader = evaluator.grader(candidate if accepted else setup.current)
    result = Result(
        **evidence.comparison.model_dump(include={"before", "after", "p"}),
        accepted=accepted,
        version=grader.version(evaluator.known.model),
        candidate=None,
        why=evidence.why,
        tested_on=evidence.comparison.items,
        fixed=len(evidence.comparison.fixed),
        broken=len(evidence.comparison.broken),
        changed=evidence.changed,
        labels=len(labels.labelled),
        unusable=labels.unusable,
        notes=notes,
    )
    spending = {"calls": setup.meter.calls, "dollars": setup.meter.dollars}
    job = job.model_copy(update={"result": result, "status": "running", "step": None, **spending})
    kept = candidate if changed else None
    return workspace.store.call(tunings.conclude, job, kept, setup.parent, source_of(setup.source), evidence)


def _missing_labels(job: Tuning, setup: TuningSetup, labels: TuningLabels) -> str | None:
    if not job.edit:
        return shortfall(labels.labelled, setup.parts, setup.trained_on)
    both = {each.passed for each in labels.labelled} == {True, False}
    return None if both else "To try an edit, label at least one failure and one pass."


def _require_calls(left: int, ungraded: int) -> None:
    if ungraded > left:
        raise InputError(
            f"Grading the labelled items alone takes {count(ungraded, 'call')}, and the cap allows {left}."
        )


def _require_a_working_judge(verdicts: Sequence[Verdict]) -> None:
    failed = [verdict for verdict in verdicts if verdict.reason in JUDGE_FAILURES]
    calls = [verdict for verdict in failed if verdict.reason == "provider_error"]
    outage = len(calls) > _MOST_FAILED_CALLS * len(verdicts)
    if outage or 2 * len(failed) > len(verdicts):
        failed = calls if outage else failed
        ((reason, _),) = Counter(verdict.reason for verdict in failed).most_common(1)
        example = next(verdict.rationale for verdict in failed if verdict.reason == reason)
        raise SetupError(
            f"The judge could not grade {len(failed)} of {len(verdicts)} labelled items. {example}"
        )


def _task(workspace: Workspace, job: Tuning, setup: TuningSetup, labels: TuningLabels) -> Task:
    wording = versions.wording_of(setup.parent)
    # Bonferroni: repeated retunes on mostly the same labels would sooner or later pass by chance.
    tries = sum(
        each.origin == "tuned" and each.parent == wording and each.spent_through >= labels.median_label
        for each in workspace.store.call(versions.list_versions, job.rubric)
    )
    config = workspace.settings.judges.get(setup.judge.name)
    return Task(
        current=setup.current,
        labelled=labels.labelled,
        parts=setup.parts,
        judge=setup.judge.name,
        embedded=not isinstance(setup.judge, TextGenerator),
        concurrency=setup.judge.concurrency,
        level=_LEVEL / (1 + tries),
        trained_on=setup.trained_on,
        context_tokens=config and config.context_tokens,
        model=model_of(setup.judge),
        models_dir=getattr(setup.judge, "models_dir", None),
    )


def _trained_on(workspace: Workspace, current: Definition) -> set[str]:
    known = {each.wording: each for each in workspace.store.call(versions.list_versions, current.name)}
    found: set[str] = set()
    ancestor = known.pop(versions.wording_of(current), None)
    while ancestor:
        found.update(ancestor.showing.trained_on if ancestor.showing else ())
        ancestor = known.pop(ancestor.parent or "", None)
    return found


def _try_edit(
    setup: TuningSetup,
    evaluator: Evaluator,
    edit: Definition,
    labelled: Sequence[LabelledItem],
    monitor: Monitor,
) -> VersionEvidence:
    evaluator.verdicts(edit, labelled, monitor)
    comparison = compare(labelled, evaluator.grade(setup.current, labelled), evaluator.grade(edit, labelled))
    why = (
        f"On your {count(len(labelled), 'labelled item')}, {describe_change(comparison)}."
        " You wrote it knowing these labels, so it may do less well on new ones."
    )
    return VersionEvidence(
        judge=setup.judge.name, comparison=comparison, method="all_labels", accepted=False, why=why
    )


def _tuned_on_hashes(earlier: Sequence[str], labelled: Sequence[LabelledItem]) -> tuple[str, ...]:
    """Hashes for the rubric's file, so that these items cannot certify it in another database either."""
    hashes = {each.content[:MARK] for each in labelled}
    hashes.update(e.item.context_key()[:MARK] for e in labelled if e.group != e.content and e.item.context())
    hashes.update(case_mark(each.item.case) for each in labelled if each.group != each.content)
    return tuple(sorted(hashes.union(earlier)))
