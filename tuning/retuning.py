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
from ..judge.interface import Judge, Monitor, Writer, model_of
from ..judge.meter import Meter
from ..rubrics.base import Rubric
from ..rubrics.definition import MARK, Definition, case_mark
from ..service.coverage import certificates_held
from ..service.graders import active_rubric, note_source, source_of
from ..service.workspace import Workspace
from ..store import tunings, versions
from ..store.tunings import Options, Result, Tuning
from ..store.versions import Part, TrialResult
from .budget import TuningBudget
from .evaluator import Evaluator
from .labels import TuningLabels, tuning_labels
from .optimisers.acceptance import compare, moved
from .optimisers.partition import planned_calls
from .optimisers.records import LabelledItem, NoUsableWording, Task
from .optimisers.retune import retune
from .optimisers.splitting import shortfall

_LEVEL = 0.05
_MOST_FAILED_CALLS = 0.05  # of the labelled items. A server may always choke on the odd one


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
    """A job with its names resolved. Making one finds every mistake that needs no call."""

    source: Rubric
    parent: Definition  # the active version, as it is stored
    current: Definition  # the same, less a combiner that was fitted for another model
    judge: Judge
    reflector: Judge | None
    parts: list[Part]
    lessons: TuningLabels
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
    """`shared` is a judge that is loaded already, in place of a second copy. `cap` is the service's."""
    options, source = job.options, workspace.registry.get(job.rubric)
    if not source.needs_judge:
        raise InputError(f"{source.name} is a check. It asks no judge, so there is nothing to tune.")
    meter = TuningBudget(job, cap)

    def made(name: str | None) -> Judge:
        name = name or workspace.settings.judge
        workspace.judge(name, monitor)  # so that what fails below is the cap, and not the settings
        try:
            return make_judge(name, workspace.settings.judges, monitor=monitor, meter=meter)
        except SetupError as error:
            raise InputError(Fault(str(error), field="budget")) from None

    judge = shared or made(options.judge)
    chat = isinstance(judge, Writer)
    if source.definition.chat_only and not chat:
        raise InputError(Fault(f"{source.name} needs a chat judge, such as openai:MODEL", field="judge"))
    allowed: list[Part] = ["wording", "examples", "combiner"] if chat else ["wording", "combiner"]
    parts: list[Part] = [part for part in allowed if part in options.parts or not options.parts]
    if "examples" in options.parts and not chat:
        raise InputError(Fault("the embedded judge cannot read worked examples", field="parts"))
    if not (options.parts or chat or options.reflector):
        parts = ["combiner"]
    reflector = made(options.reflector or options.judge) if "wording" in parts and not job.edit else None
    if reflector and not isinstance(reflector, Writer):
        message = "rewriting the wording takes a chat model: name one as the reflector, such as openai:MODEL"
        raise InputError(Fault(message, field="reflector"))
    active = active_rubric(workspace, source, judge.name)
    parent, current = active.as_stored, active.definition
    if parent.combiner and parent.combiner.judge != model_of(judge):
        current = current.model_copy(update={"combiner": None})
    lessons = tuning_labels(workspace, source.name)
    return TuningSetup(
        source, parent, current, judge, reflector, parts, lessons, meter, _trained_on(workspace, parent)
    )


def require_labels(job: Tuning, setting: TuningSetup, lessons: TuningLabels) -> None:
    needed = _needed(job, setting, lessons)
    if needed:
        left_out = ", ".join(f"{number} {cause}" for cause, number in lessons.unusable.items())
        raise InputError(f"{job.rubric}: {needed}" + (f" Left out: {left_out}." if left_out else ""))


def estimate(workspace: Workspace, job: Tuning) -> TuningEstimate:
    """Calls no judge."""
    setting = set_up(workspace, job, Monitor())
    labelled, needed = setting.lessons.labelled, _needed(job, setting, setting.lessons)
    with Evaluator(workspace, setting.judge, setting.reflector, setting.meter) as bench:
        ungraded = len(bench.unknown(setting.current, labelled))
        grader = bench.grader(setting.current)
    verdicts, reflections = (
        (0, 0) if needed else planned_calls(_task(workspace, job, setting, setting.lessons))
    )
    version = workspace.store.call(versions.served, grader.key)
    return TuningEstimate(
        rubric=job.rubric,
        judge=setting.judge.name,
        reflector=setting.reflector.name if setting.reflector else None,
        parts=setting.parts,
        labels=len(labelled),
        failures=sum(not each.passed for each in labelled),
        unusable=setting.lessons.unusable,
        needed=needed,
        ungraded=ungraded,
        verdicts=verdicts,
        reflections=reflections,
        certificate=(job.rubric, version, setting.judge.name) in certificates_held(workspace),
    )


def carry_out(
    workspace: Workspace, job: Tuning, setting: TuningSetup, bench: Evaluator, monitor: Monitor
) -> Tuning:
    """Nothing but the caches is written until the one transaction at the end."""
    require_labels(job, setting, setting.lessons)
    note_source(workspace, setting.source)
    ungraded = len(bench.unknown(setting.current, setting.lessons.labelled))
    if job.edit is None and job.options.max_calls is not None and isinstance(setting.judge, Writer):
        _require_calls(job.options.max_calls - job.calls, ungraded)
    before = bench.verdicts(setting.current, setting.lessons.labelled, monitor)
    _require_a_working_judge(before)
    lessons = setting.lessons.graded(before)
    require_labels(job, setting, lessons)
    if job.edit:
        candidate, notes = job.edit, []
        showing = _try_edit(setting, bench, job.edit, lessons.labelled, monitor)
    else:
        task = _task(workspace, job, setting, lessons)
        try:
            found = retune(task, bench.trials, bench.reflect if setting.reflector else None, monitor)
        except NoUsableWording:
            bench.forget_reflections()
            raise
        candidate, notes = found.candidate, found.notes
        showing = TrialResult(
            judge=task.judge,
            **{name: getattr(found, name) for name in set(TrialResult.model_fields) - {"judge"}},
        )
    changed = versions.wording_of(candidate) != versions.wording_of(setting.current)
    marks = _marks([*setting.current.tuned_on, *candidate.tuned_on], setting.lessons.labelled)
    candidate = candidate.model_copy(update={"tuned_on": marks})
    accepted = changed and showing.accepted
    grader = bench.grader(candidate if accepted else setting.current)
    result = Result(
        **showing.comparison.model_dump(include={"before", "after", "p"}),
        accepted=accepted,
        version=grader.version(bench.recall.model),
        candidate=None,
        why=showing.why,
        tested_on=showing.comparison.items,
        fixed=len(showing.comparison.fixed),
        broken=len(showing.comparison.broken),
        changed=showing.changed,
        labels=len(lessons.labelled),
        unusable=lessons.unusable,
        notes=notes,
    )
    spending = {"calls": setting.meter.calls, "dollars": setting.meter.dollars}
    job = job.model_copy(update={"result": result, "status": "running", "step": None, **spending})
    kept = candidate if changed else None
    return workspace.store.call(
        tunings.conclude, job, kept, setting.parent, source_of(setting.source), showing
    )


def _needed(job: Tuning, setting: TuningSetup, lessons: TuningLabels) -> str | None:
    if not job.edit:
        return shortfall(lessons.labelled, setting.parts, setting.trained_on)
    both = {each.passed for each in lessons.labelled} == {True, False}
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


def _task(workspace: Workspace, job: Tuning, setting: TuningSetup, lessons: TuningLabels) -> Task:
    wording = versions.wording_of(setting.parent)
    # Trying again and again on mostly the same labels would sooner or later be lucky.
    tries = sum(
        each.origin == "tuned" and each.parent == wording and each.spent_through >= lessons.middle_label
        for each in workspace.store.call(versions.list_versions, job.rubric)
    )
    config = workspace.settings.judges.get(setting.judge.name)
    return Task(
        current=setting.current,
        labelled=lessons.labelled,
        parts=setting.parts,
        judge=setting.judge.name,
        embedded=not isinstance(setting.judge, Writer),
        concurrency=setting.judge.concurrency,
        level=_LEVEL / (1 + tries),
        trained_on=setting.trained_on,
        context_tokens=config and config.context_tokens,
        model=model_of(setting.judge),
        models_dir=getattr(setting.judge, "models_dir", None),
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
    setting: TuningSetup,
    bench: Evaluator,
    edit: Definition,
    labelled: Sequence[LabelledItem],
    monitor: Monitor,
) -> TrialResult:
    bench.verdicts(edit, labelled, monitor)
    comparison = compare(labelled, bench.trials(setting.current, labelled), bench.trials(edit, labelled))
    why = (
        f"On your {count(len(labelled), 'labelled item')}, {moved(comparison)}."
        " You wrote it knowing these labels, so it may do less well on new ones."
    )
    return TrialResult(
        judge=setting.judge.name, comparison=comparison, method="all_labels", accepted=False, why=why
    )


def _marks(earlier: Sequence[str], labelled: Sequence[LabelledItem]) -> tuple[str, ...]:
    """They travel in the rubric's file, so that these items cannot certify it in another database either."""
    marks = {each.content[:MARK] for each in labelled}
    marks.update(e.item.context_key()[:MARK] for e in labelled if e.unit != e.content and e.item.context())
    marks.update(case_mark(each.item.case) for each in labelled if each.unit != each.content)
    return tuple(sorted(marks.union(earlier)))
