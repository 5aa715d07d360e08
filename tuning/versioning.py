"""A rubric's versions: what each changed, which is active, and moving between them."""

from __future__ import annotations

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from ..datasets.errors import Fault, InputError, NotFoundError
from ..judge.interface import Monitor
from ..rubrics import catalogue, writing
from ..rubrics.definition import Definition
from ..rubrics.grader import Grader
from ..service.blindness import showable
from ..service.graders import active_rubric, note_source, source_of
from ..service.workspace import Workspace
from ..store import tunings, versions
from ..store.tunings import Tuning
from ..store.versions import Origin, StoredVersion
from .labels import tuning_labels

_MOVED_SHOWN = 50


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
    jobs: list[Tuning] = Field(description="The latest retunes and trials, newest first.")


class Moved(BaseModel):
    item: str
    passed: bool = Field(description="The raters' answer.")
    output: str
    notes: list[str]


class VersionDetail(Version):
    yaml: str = Field(description="A file that grades identically elsewhere.")
    wording: str = Field(description="The same without the combining step, to edit by hand.")
    diff: str = Field(description="A unified diff from its parent.")
    fixed: list[Moved]
    broken: list[Moved]
    held_back: int = Field(
        description="Moved items that are not listed, as the audit is about to ask for them."
    )


def list_versions(workspace: Workspace, rubric: str, judge: str) -> Versions:
    source, call = workspace.registry.get(rubric), workspace.store.call
    stored = _stored(workspace, rubric)
    active = versions.wording_of(active_rubric(workspace, source, judge).as_stored)
    return Versions(
        rubric=source.name,
        judge=judge,
        versions=[_summary(each, stored, active) for each in stored],
        can_roll_back=call(versions.active, source.name, source_of(source), judge) is not None,
        jobs=call(tunings.of_rubric, source.name)[:-6:-1],
    )


def version_detail(
    workspace: Workspace, rubric: str, number: int, judge: str, *, for_a_person: bool
) -> VersionDetail:
    listed, stored = list_versions(workspace, rubric, judge), _stored(workspace, rubric)
    version = _numbered(stored, number)
    parent = next((each for each in stored if each.wording == version.parent), None)
    fixed, broken = (
        (version.showing.comparison.fixed, version.showing.comparison.broken) if version.showing else ([], [])
    )
    shown = [*broken[:_MOVED_SHOWN], *fixed[:_MOVED_SHOWN]]
    allowed = (
        showable(workspace, listed.rubric, shown, len(shown), before_an_audit=True) if for_a_person else shown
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
    definition = _numbered(_stored(workspace, rubric), number).definition
    Grader(
        catalogue.from_definition(definition), workspace.judge(judge, Monitor())
    )  # it may be another judge's
    workspace.store.call(versions.activate, definition, source_of(workspace.registry.get(rubric)), judge)
    return list_versions(workspace, rubric, judge)


def roll_back(workspace: Workspace, rubric: str, judge: str) -> Versions:
    """To whatever was active before, whose verdicts and certificate are as they were left."""
    source = workspace.registry.get(rubric)
    current = workspace.store.call(versions.active, source.name, source_of(source), judge)
    if current is None:
        raise InputError(
            f"{source.name} is as its file has it for {judge}, so there is nothing to roll back."
        )
    workspace.store.call(versions.roll_back, current, source_of(source), judge)
    return list_versions(workspace, rubric, judge)


def parse_edit(text: str, place: str, rubric: str) -> Definition:
    definition = catalogue.from_text(text, place).definition
    if definition.name != rubric:
        raise InputError(
            Fault(f"should stay {rubric!r}, since the labels are kept under it", place, field="name")
        )
    return definition


def _stored(workspace: Workspace, rubric: str) -> list[StoredVersion]:
    source = workspace.registry.get(rubric)
    note_source(workspace, source)
    return workspace.store.call(versions.list_versions, source.name)


def _numbered(stored: list[StoredVersion], number: int) -> StoredVersion:
    if not 1 <= number <= len(stored):
        raise NotFoundError(
            Fault(f"there is no version {number}; the latest is {len(stored)}", field="version")
        )
    return stored[number - 1]


def _summary(version: StoredVersion, stored: list[StoredVersion], active: str) -> Version:
    showing, figures = version.showing, None
    if showing:
        moved = {"fixed": len(showing.comparison.fixed), "broken": len(showing.comparison.broken)}
        figures = Figures.model_validate(showing.model_dump() | showing.comparison.model_dump() | moved)
    return Version(
        number=version.number,
        origin=version.origin,
        parent=next((each.number for each in stored if each.wording == version.parent), None),
        created_at=version.created_at,
        active=version.wording == active,
        figures=figures,
    )
