"""A rubric's versions: what each changed, which is active, and switching between them."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

from ..datasets.errors import Fault, InputError, NotFoundError, SetupError
from ..judge.interface import Monitor
from ..rubrics import catalogue, writing
from ..rubrics.base import Rubric
from ..rubrics.definition import Definition
from ..rubrics.grader import Grader
from ..service.blindness import pick_to_show
from ..service.graders import active_rubric, record_source, source_of
from ..service.registry import origin_of
from ..service.workspace import Workspace
from ..store import tunings, versions
from ..store.tunings import Tuning
from ..store.versions import Origin, StoredVersion
from .labels import tuning_labels
from .restating import restate

_MOVED_SHOWN = 50
_JOBS_SHOWN = 5


class Figures(BaseModel):
    judge: str
    method: Literal["held_out", "cross_fitted", "all_labels"]
    items: int
    before: float = Field(description="Its parent's balanced accuracy.")
    after: float
    p: float
    fixed: int
    broken: int
    accepted: bool
    why: str
    learnt: str
    spends_labels: bool = Field(description="Whether its labels cannot count toward its certificate.")


class Version(BaseModel):
    number: int
    origin: Origin
    parent: int | None
    created_at: datetime
    active: bool
    figures: Figures | None


class Versions(BaseModel):
    rubric: str
    judge: str
    versions: list[Version]
    can_roll_back: bool
    jobs: list[Tuning] = Field(description="The latest retunes and tried edits, newest first.")


class Moved(BaseModel):
    item: str
    passed: bool = Field(description="The raters' answer.")
    output: str
    notes: list[str]


class VersionDetail(Version):
    yaml: str = Field(description="A file that grades identically elsewhere.")
    wording: str = Field(description="The same without its strictness or combiner, to edit by hand.")
    diff: str = Field(description="A unified diff from its parent.")
    fixed: list[Moved]
    broken: list[Moved]
    held_back: int = Field(
        description="Moved items that are not listed, as the audit is about to ask for them."
    )


def list_versions(workspace: Workspace, rubric: str, judge: str) -> Versions:
    source = workspace.registry.get(rubric)
    stored, active = _all_versions(workspace, source), active_rubric(workspace, source, judge)
    return Versions(
        rubric=source.name,
        judge=judge,
        versions=[_summary(each, stored, versions.wording_of(active.as_stored)) for each in stored],
        can_roll_back=active is not source,
        jobs=workspace.store.call(tunings.of_rubric, source.name)[::-1][:_JOBS_SHOWN],
    )


def version_detail(
    workspace: Workspace, rubric: str, number: int, judge: str, *, for_a_person: bool
) -> VersionDetail:
    """For a person, items that the audit is about to ask for are held back, and the rest noted as seen."""
    listed = list_versions(workspace, rubric, judge)
    stored = _all_versions(workspace, workspace.registry.get(rubric))
    version = _numbered(stored, number)
    parent = next((each for each in stored if each.wording == version.parent), None)
    fixed, broken = (
        (version.showing.comparison.fixed, version.showing.comparison.broken) if version.showing else ([], [])
    )
    shown = [*broken[:_MOVED_SHOWN], *fixed[:_MOVED_SHOWN]]
    allowed = (
        pick_to_show(workspace, listed.rubric, shown, len(shown), before_an_audit=True)
        if for_a_person
        else shown
    )
    moved = {
        each.content: Moved(
            item=each.item.id or "", passed=each.passed, output=each.item.output, notes=list(each.notes)
        )
        for each in (tuning_labels(workspace, listed.rubric).labelled if allowed else ())
        if each.content in allowed
    }
    return VersionDetail(
        **listed.versions[number - 1].model_dump(),
        yaml=writing.to_yaml(version.definition),
        wording=writing.to_yaml(version.definition.model_copy(update={"combiner": None, "tuned_on": ()})),
        diff=writing.diff(parent.definition, version.definition) if parent else "",
        fixed=[moved[content] for content in fixed if content in moved],
        broken=[moved[content] for content in broken if content in moved],
        held_back=len(shown) - len(allowed),
    )


def activate(workspace: Workspace, rubric: str, number: int, judge: str) -> Versions:
    source = workspace.registry.get(rubric)
    definition = _numbered(_all_versions(workspace, source), number).definition
    # Raises if the version's combiner was fitted for another judge.
    grader = Grader(catalogue.from_definition(definition), workspace.judge(judge, Monitor()))
    record_source(workspace, source)
    workspace.store.call(versions.activate, definition, source_of(source), judge)
    restate(workspace, grader)
    return list_versions(workspace, rubric, judge)


def roll_back(workspace: Workspace, rubric: str, judge: str) -> Versions:
    """Goes back to the version that was active before, with its verdicts and certificate."""
    source = workspace.registry.get(rubric)
    record_source(workspace, source)
    current = workspace.store.call(versions.active, source.name, source_of(source), judge)
    if current is None:
        others = workspace.store.call(versions.active, source.name, source_of(source), None)
        raise InputError(
            f"{judge} grades with {source.name} as it was written, so there is nothing to roll back."
            + (" Another judge has its own version: name that judge." if others else "")
        )
    workspace.store.call(versions.roll_back, current, source_of(source), judge)
    if current.combiner:
        with suppress(SetupError):  # a judge that can no longer be set up must not keep a version active
            restate(
                workspace, Grader(active_rubric(workspace, source, judge), workspace.judge(judge, Monitor()))
            )
    return list_versions(workspace, rubric, judge)


def parse_edit(text: str, place: str, rubric: str) -> Definition:
    definition = catalogue.from_text(text, place).definition
    if definition.name != rubric:
        raise InputError(
            Fault(f"should stay {rubric!r}, since the labels are kept under it", place, field="name")
        )
    return definition


def _all_versions(workspace: Workspace, source: Rubric) -> list[StoredVersion]:
    """The stored versions, then `source` if it has yet to be stored, as `record_source` would store it."""
    call, wording = workspace.store.call, versions.wording_of(source.as_stored)
    stored = call(versions.list_versions, source.name)
    if any(each.wording == wording for each in stored):
        return stored
    origin = origin_of(source)
    earlier = () if origin == "built_in" else call(versions.own_definitions)
    parent = next((versions.wording_of(each) for each in earlier if each.name == source.name), None)
    unused = StoredVersion(
        len(stored) + 1, wording, origin, parent, datetime.now(UTC), 0, source.as_stored, None
    )
    return [*stored, unused]


def _numbered(stored: list[StoredVersion], number: int) -> StoredVersion:
    if not 1 <= number <= len(stored):
        raise NotFoundError(
            Fault(f"there is no version {number}; the latest is {len(stored)}", field="version")
        )
    return stored[number - 1]


def _summary(version: StoredVersion, stored: list[StoredVersion], active: str) -> Version:
    evidence, figures = version.showing, None
    if evidence:
        moved = {"fixed": len(evidence.comparison.fixed), "broken": len(evidence.comparison.broken)}
        moved["spends_labels"] = versions.spends_labels(evidence.changed)
        figures = Figures.model_validate(evidence.model_dump() | evidence.comparison.model_dump() | moved)
    return Version(
        number=version.number,
        origin=version.origin,
        parent=next((each.number for each in stored if each.wording == version.parent), None),
        created_at=version.created_at,
        active=version.wording == active,
        figures=figures,
    )
