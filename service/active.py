"""Which version of a rubric each judge grades with now. Reports and review queues use that one."""

from __future__ import annotations

from dataclasses import dataclass

from ..datasets.errors import InputError
from ..store import grader_versions, versions
from ..store.grader_versions import GradedVersion
from .graders import source_of
from .workspace import Workspace


@dataclass(frozen=True)
class ActiveVersion:
    rubric: str
    judge: str
    version: str | None  # the grader version; None until it has graded something
    number: int | None  # as `secondreader versions` lists it; None for an outside judge


def active_versions(workspace: Workspace) -> list[ActiveVersion]:
    """One for each rubric and judge that has any verdict, the latest to grade first."""
    graded: dict[tuple[str, str], list[GradedVersion]] = {}
    for each in workspace.store.call(grader_versions.graded_versions):
        graded.setdefault((each.rubric, each.judge), []).append(each)
    return [_active(workspace, own) for own in graded.values()]


def _active(workspace: Workspace, graded: list[GradedVersion]) -> ActiveVersion:
    """`graded` are the versions that one judge has graded one rubric with, the latest first."""
    latest, call = graded[0], workspace.store.call
    rubric, judge = latest.rubric, latest.judge
    try:
        named = workspace.registry.get(rubric) if latest.wording else None
    except InputError:  # it came from a plug-in that is gone
        named = None
    if named is None:
        return ActiveVersion(rubric, judge, latest.version, latest.number)
    source, definition = source_of(named), named.as_stored
    if source == "built_in" and latest.from_file:
        # A user's file may have a built-in rubric's name. If it graded last, the name means that file.
        definition = next(
            (each for each in call(versions.own_definitions) if each.name == rubric), definition
        )
        source = versions.wording_of(definition)
    wording = versions.wording_of(call(versions.active, rubric, source, judge) or definition)
    for each in graded:
        if each.wording == wording:
            return ActiveVersion(rubric, judge, each.version, each.number)
    return ActiveVersion(rubric, judge, None, call(versions.number_of, rubric, wording))
