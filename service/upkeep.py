"""Maintenance: cancelling, retrying and deleting runs, and backups."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, Field

from ..calibration.trust.certifying import GraderAssessment
from ..calibration.trust.decision import ACCEPT_ALL
from ..datasets.errors import Fault, InputError
from ..datasets.spool import pages
from ..store import items, jobs, observations, upkeep, versions
from .certifying import assess_audited, revoke
from .grading.runs import RunState, run_state
from .workspace import Workspace


class Deleted(BaseModel):
    run: str
    items: int
    revoked: list[str] = Field(description="The rubrics on which a judge must now be audited afresh.")
    remains: list[str] = Field(description="Where its text may still be.")


def cancel_run(workspace: Workspace, run: str) -> RunState:
    workspace.store.call(items.require_run, run)
    workspace.store.call(jobs.cancel, run)
    return run_state(workspace, run)


def retry_run(workspace: Workspace, run: str) -> RunState:
    if run_state(workspace, run).status != "grading" and not workspace.store.call(jobs.retry, run):
        raise InputError(f"This service has never graded {run!r}. POST its name to /v1/runs, with no items.")
    return run_state(workspace, run)


def back_up(workspace: Workspace, path: Path | None) -> Path:
    source = workspace.store.path
    path = (path or source.with_name(f"{source.stem}-{datetime.now():%Y%m%d-%H%M%S}.duckdb")).resolve()
    if not path.parent.is_dir():
        raise InputError(Fault("its folder does not exist", place=str(path)))
    workspace.store.call(upkeep.back_up, path, source)
    return path


def delete_run(workspace: Workspace, run: str) -> Deleted:
    """Revokes certificates first, so that a crash cannot leave one whose labels are gone."""
    store, count = workspace.store, cancel_run(workspace, run).items
    revoked: set[str] = set()
    contents = store.call(upkeep.contents_of, run)
    for rubric, assessment in assess_audited(workspace).items():
        for each in (each for each in assessment.graders if _depends_on(each, run, contents)):
            revoke(
                workspace, assessment.record, each.grader, f"the run {run!r}, part of its audit, was deleted"
            )
            revoked.add(rubric)
    remains = _quoting_versions(workspace, run)
    copies = store.path.parent.iterdir()
    remains += [str(each) for each in copies if each.name.startswith(f"{store.path.name}.format")]
    store.call(upkeep.delete_run, run)
    return Deleted(run=run, items=count, revoked=sorted(revoked), remains=remains)


def _depends_on(assessment: GraderAssessment, run: str, contents: set[str]) -> bool:
    """Whether the run is in the certificate's audit, or holds errors that deleting it would hide."""
    pairs = (pair for pair in assessment.audit.with_hindsight if pair.observation.content in contents)
    certificate = assessment.certificate
    return bool(certificate and run in certificate.runs) or any(
        pair.accepted_error(ACCEPT_ALL) for pair in pairs
    )


def _quoting_versions(workspace: Workspace, run: str) -> list[str]:
    """The rubric versions whose worked examples quote this run's replies."""
    call = workspace.store.call
    examples = [
        (f"the worked examples of {rubric}, version {version.number}", example.reply)
        for rubric in call(observations.labelled_rubrics)
        for version in call(versions.list_versions, rubric)
        for example in version.definition.examples
    ]
    seqs = call(items.item_seqs, run) if examples else []
    outputs = (each.item.output for page in pages(seqs) for each in call(items.load_items, page))
    return sorted({where for output in outputs for where, reply in examples if reply in output})
