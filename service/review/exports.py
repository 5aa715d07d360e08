"""A table of verdicts is made for reading, so its verdicts count as seen until a rater says otherwise."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict, Field

from ...datasets.errors import NoRoomError
from ...store import exports, items
from ...store.exports import Export
from ..workspace import Workspace

_MARK = "exported"  # an empty file beside the database, which takes no room


class ExportsRead(BaseModel):
    model_config = ConfigDict(extra="forbid")

    read: list[int] = Field(default=[], description="The ids of those that the rater has looked at.")
    unread: list[int] = Field(default=[], description="And of those that they have not, and will not yet.")


def note_export(workspace: Workspace, run: str) -> None:
    try:
        workspace.store.call(exports.add_export, run)
    except NoRoomError:
        workspace.store.beside(_MARK).touch()


def note_exports_from_a_full_disk(workspace: Workspace) -> None:
    """The mark does not say which run was exported, so every run is taken to have been."""
    store = workspace.store
    if store.beside(_MARK).exists():
        for run in store.call(items.list_runs):
            store.call(exports.add_export, run.name)
        store.beside(_MARK).unlink(missing_ok=True)


def to_ask_about(workspace: Workspace, rater: str) -> list[Export]:
    note_exports_from_a_full_disk(workspace)
    return workspace.store.call(exports.unanswered, rater)


def answer(workspace: Workspace, rater: str, given: ExportsRead) -> None:
    workspace.store.call(exports.answer, rater, given.read, given.unread)
