"""Retunes a rubric, or tries a hand edit, and activates only what is probably better."""

from __future__ import annotations

import uuid
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field

from ..calibration.words import count
from ..datasets.errors import Fault, InputError, SetupError
from ..datasets.records import JUDGE_FAILURES, Verdict
from ..judge.factory import make_judge
from ..judge.interface import Judge, Monitor, TextGenerator, model_of
from ..judge.meter import Meter
from ..rubrics import catalogue
from ..rubrics.base import Rubric
from ..rubrics.definition import MARK, Definition, case_mark
from ..rubrics.grader import Grader
from ..service.coverage import certificates_held
from ..service.graders import active_rubric, record_source, source_of
from ..service.workspace import Workspace
from ..store import grader_versions, tunings, versions
from ..store.tunings import Options, Result, Tuning
from ..store.versions import Part, StoredVersion, VersionEvidence
from .budget import TuningBudget
from .evaluator import Evaluator
from .labels import TuningLabels, tuning_labels
from .optimisers.acceptance import compare, describe_change
from .optimisers.records import LabelledItem, NoUsableWording, Task
from .optimisers.retune import planned_calls, retune
from .optimisers.splitting import shortfall
from .restating import restate

_LEVEL = 0.05
_FEWEST_TESTED = 20  # items, where a cap leaves no room to test on them all
_CALLS_MARGIN = 1.1  # some replies need a second call
_MOST_FAILED_CALLS = 0.05  # share of the labelled items; a server may fail on a few without being down


class TuningEstimate(BaseModel):
    """What a retune would cost."""

    rubric: str
    judge: str
    reflector: str | None
    parts: list[Part]
    labels: int = Field(description="Labelled items that it would use.")
    spends_labels: bool = Field(description="Whether a new version may be unable to count them.")
    failures: int
    unusable: dict[str, int]
    needed: str | None = Field(description="What is lacking, if the labels or the calls are too few.")
    ungraded: int = Field(description="Labelled items that the current version has yet to grade.")
    verdicts: int = Field(description="This many more would be asked of the judge.")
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
    defaults: list[Part] = ["wording", "strictness"] if chat or options.reflector else ["strictness"]
    parts: list[Part] = [part for part in get_args(Part) if part in (options.parts or defaults)]
    if "examples" in parts and not chat:
        raise InputError(Fault("the embedded judge cannot read worked examples", field="parts"))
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
    with Evaluator(workspace, setup.judge, setup.reflector) as evaluator:
        ungraded = len(evaluator.unknown(setup.current, labelled))
    task = _task(workspace, job, setup, setup.labels, ungraded)
    verdicts, reflections = (0, 0) if needed else planned_calls(task)
    return TuningEstimate(
        rubric=job.rubric,
        judge=setup.judge.name,
        reflector=setup.reflector.name if setup.reflector else None,
        parts=setup.parts,
        labels=len(labelled),
        spends_labels=versions.spends_labels(setup.parts),
        failures=sum(not each.passed for each in labelled),
        unusable=setup.labels.unusable,
        needed=needed or _missing_calls(job, setup, task, ungraded),
        ungraded=ungraded,
        verdicts=verdicts,
        reflections=reflections,
        certificate=task.certified,
    )


def run_retune(
    workspace: Workspace, job: Tuning, setup: TuningSetup, evaluator: Evaluator, monitor: Monitor
) -> Tuning:
    """Runs a retune or tries an edit. The new version and the job's result are stored in one transaction."""
    require_labels(job, setup, setup.labels)
    record_source(workspace, setup.source)
    ungraded = len(evaluator.unknown(setup.current, setup.labels.labelled))
    task = _task(workspace, job, setup, setup.labels, ungraded)
    if not (job.edit or job.calls) and (needed := _missing_calls(job, setup, task, ungraded)):
        raise InputError(needed)
    before = evaluator.verdicts(setup.current, setup.labels.labelled, monitor)
    _require_a_working_judge(before)
    labels = setup.labels.graded(before)
    require_labels(job, setup, labels)
    if job.edit:
        candidate, notes = job.edit, []
        evidence = _try_edit(setup, evaluator, job.edit, labels.labelled, monitor)
    else:
        task = replace(task, labelled=labels.labelled)
        try:
            found = retune(task, evaluator.grade, evaluator.reflect if setup.reflector else None, monitor)
        except NoUsableWording:
            evaluator.forget_reflections()
            raise
        candidate, notes = found.candidate, found.notes
        fields = set(VersionEvidence.model_fields) - {"judge", "method"}
        evidence = VersionEvidence(
            judge=task.judge, method="cross_fitted", **{name: getattr(found, name) for name in fields}
        )
    changed = versions.wording_of(candidate) != versions.wording_of(setup.current)
    spent = setup.labels.labelled if versions.spends_labels(evidence.changed) else []
    hashes = _tuned_on_hashes([*setup.current.tuned_on, *candidate.tuned_on], spent)
    candidate = candidate.model_copy(update={"tuned_on": hashes})
    accepted = changed and evidence.accepted
    grader = evaluator.grader(candidate if accepted else setup.current)
    result = Result(
        **evidence.comparison.model_dump(include={"before", "after", "p"}),
        accepted=accepted,
        version=grader.version(evaluator.known.model),
        candidate=None,
        why=evidence.why,
        learnt=evidence.learnt,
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
    job = workspace.store.call(tunings.conclude, job, kept, setup.parent, source_of(setup.source), evidence)
    if job.result and job.result.accepted:
        restate(workspace, grader)
    return job


def _missing_labels(job: Tuning, setup: TuningSetup, labels: TuningLabels) -> str | None:
    if not job.edit:
        return shortfall(labels.labelled, setup.trained_on)
    both = {each.passed for each in labels.labelled} == {True, False}
    return None if both else "To try an edit, label at least one failure and one pass."


def _calls_for_a_verdict(judge: Mapping[str, Any]) -> int:
    """`judge` is a fingerprint. The embedded judge takes no calls, and a chain may ask all its judges."""
    return judge.get("samples", 0) + sum(map(_calls_for_a_verdict, judge.get("chain", ())))


def _missing_calls(job: Tuning, setup: TuningSetup, task: Task, ungraded: int) -> str | None:
    verdicts, reflections = planned_calls(task)
    calls = (ungraded + verdicts) * _calls_for_a_verdict(setup.judge.fingerprint()) + reflections
    if job.options.max_calls is None or calls <= job.options.max_calls:
        return None
    return f"This retune takes {count(calls, 'call')}, and the cap allows {job.options.max_calls}."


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


def _task(workspace: Workspace, job: Tuning, setup: TuningSetup, labels: TuningLabels, ungraded: int) -> Task:
    wording = versions.wording_of(setup.parent)
    # Bonferroni: repeated retunes on mostly the same labels would sooner or later agree with noise.
    tries = sum(
        each.origin == "tuned" and each.parent == wording and _made_from_most_of(labels, each)
        for each in workspace.store.call(versions.list_versions, job.rubric)
    )
    configs, key = (
        workspace.settings.judges,
        Grader(catalogue.from_definition(setup.current), setup.judge).key,
    )
    config, reflector = (configs.get(each.name) if each else None for each in (setup.judge, setup.reflector))
    version = workspace.store.call(grader_versions.reported_version, key)
    task = Task(
        current=setup.current,
        labelled=labels.labelled,
        parts=setup.parts,
        judge=setup.judge.name,
        embedded=not isinstance(setup.judge, TextGenerator),
        concurrency=setup.judge.concurrency,
        level=_LEVEL / (1 + tries),
        certified=(job.rubric, version, setup.judge.name) in certificates_held(workspace),
        trained_on=setup.trained_on,
        context_tokens=config and config.context_tokens,
        reflector_tokens=reflector and reflector.context_tokens,
        model=model_of(setup.judge),
        models_dir=getattr(setup.judge, "models_dir", None),
    )
    each = _calls_for_a_verdict(setup.judge.fingerprint())
    if job.options.max_calls is None or not each:
        return task
    left = job.options.max_calls - ungraded * each - planned_calls(task)[1]
    return replace(
        task, most_tested=max(_FEWEST_TESTED, min(task.most_tested, int(left / each / _CALLS_MARGIN)))
    )


def _made_from_most_of(labels: TuningLabels, version: StoredVersion) -> bool:
    if version.showing and not versions.spends_labels(version.showing.changed):
        return 2 * version.showing.comparison.items > len(labels.labelled)
    return version.spent_through >= labels.median_label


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
