"""Keeps pages and the terminal from giving away what the audit is about to ask."""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence

from ..datasets.records import Verdict
from ..store import audit_order, items
from .workspace import Workspace


def showable(
    workspace: Workspace, rubric: str, contents: Sequence[str], limit: int, *, before_an_audit: bool = False
) -> list[str]:
    """The first `limit` of `contents` whose verdicts may be shown, which are noted as seen.

    A label given later on one of those can count against the judge, never for it. With
    `before_an_audit`, nothing is held back for a rubric that nobody has begun to audit.
    """
    if not (contents and limit):
        return []
    store = workspace.store
    hiding = not before_an_audit or store.call(audit_order.under_way, rubric)
    hidden = store.call(audit_order.upcoming, rubric) if hiding else set()
    chosen = [content for content in dict.fromkeys(contents) if content not in hidden][:limit]
    store.call(audit_order.expose, rubric, chosen)
    return chosen


def surest_failures(workspace: Workspace, run: str, verdicts: Sequence[Verdict], each: int) -> list[Verdict]:
    """A few for each rubric, to show when a run has been graded."""
    surest: dict[str, list[Verdict]] = {}
    for verdict in verdicts:
        kept = surest.setdefault(verdict.rubric, [])
        if verdict.outcome == "fail":
            insort(kept, verdict, key=lambda v: v.p_pass or 0)
            # Enough that some are left if the audit is about to ask for the rest.
            del kept[each + audit_order.UPCOMING :]
    chosen: list[Verdict] = []
    for rubric, candidates in surest.items():
        seqs = workspace.store.call(items.find_items, [(run, verdict.item or "") for verdict in candidates])
        contents = {
            e.item.id: e.content for e in workspace.store.call(items.load_items, list(filter(None, seqs)))
        }
        by_content = {contents[verdict.item]: verdict for verdict in candidates}
        chosen += map(
            by_content.__getitem__, showable(workspace, rubric, list(by_content), each, before_an_audit=True)
        )
    return chosen
