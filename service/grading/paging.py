"""A run's verdicts, a page at a time."""

from __future__ import annotations

from pydantic import BaseModel, Field

from ...datasets.errors import Fault, InputError
from ...datasets.records import Verdict
from ...store import items, verdicts
from ..coverage import with_review_flags
from ..workspace import Workspace


class VerdictPage(BaseModel):
    verdicts: list[Verdict]
    next: str | None = Field(description="The `cursor` for the next page; null on the last.")


def verdict_page(
    workspace: Workspace, run: str, *, cursor: str | None, limit: int, rubric: str | None, judge: str | None
) -> VerdictPage:
    """In the order that they were stored, so paging misses nothing while a run is still being graded."""
    if cursor and not (cursor.isascii() and cursor.isdigit() and len(cursor) < 18):
        raise InputError(Fault("should be the `next` of an earlier page", field="cursor"))
    workspace.store.call(items.require_run, run)
    found = workspace.store.call(
        verdicts.find_verdicts, run=run, rubric=rubric, judge=judge, after=int(cursor or 0), limit=limit + 1
    )
    following = str(found[limit - 1].seq) if len(found) > limit else None
    return VerdictPage(verdicts=with_review_flags(workspace, found[:limit]), next=following)
