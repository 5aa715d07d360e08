"""Tracks exported tables. Their verdicts count as seen by a rater until that rater says otherwise."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict, Field

from ...datasets.errors import NoRoomError
from ...store import exports, items
from ...store.exports import Export
from ..workspace import Workspace

_MARKER = "exported"  # an empty file beside the database, which can be made even on a full disk


class ExportsRead(BaseModel):
    model_config = ConfigDict(extra="forbid")

    read: list[int] = Field(default=[], description="The ids of those that the rater has looked at.")
    unread: list[int] = Field(default=[], description="And of those that they have not, and will not yet.")


def note_export(workspace: Workspace, run: str) -> None:
    try:
        workspace.store.call(exports.add_export, run)
    except NoRoomError:
        workspace.store.beside(_MARKER).touch()


def note_exports_from_a_full_disk(workspace: Workspace) -> None:
    """The marker does not say which run was exported, so all are taken to have been."""
    store = workspace.store
    if store.beside(_MARKER).exists():
        for run in store.call(items.list_runs):
            store.call(exports.add_export, run.name)
        store.beside(_MARKER).unlink(missing_ok=True)


def unanswered_exports(workspace: Workspace, rater: str) -> list[Export]:
    note_exports_from_a_full_disk(workspace)
    return workspace.store.call(exports.unanswered, rater)


def record_answers(workspace: Workspace, rater: str, given: ExportsRead) -> None:
    workspace.store.call(exports.record_answers, rater, given.read, given.unread)
