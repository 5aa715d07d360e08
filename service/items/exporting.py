"""Exports a run as native items, which import back without loss, or as one flat table."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from ...calibration.trust.audit import holdout_key, spent_keys
from ...datasets.export_count import EXPORT_LINES
from ...datasets.formats.items import as_native
from ...datasets.native import MESSAGES_FROM
from ...datasets.records import Item, Message, Verdict
from ...datasets.spool import pages
from ...store import audit_order, items, labels, observations, picks, verdicts
from ..coverage import with_review_flags
from ..review.exports import note_export
from ..workspace import Workspace
from .tables import as_csv, as_parquet, as_rows, as_xlsx

_MOST_REPEATED = 200  # messages; up to this many are repeated, so that each line stands alone


def export_items(workspace: Workspace, run: str) -> Iterator[Item]:
    """Each with every label, verdict and pick that it was ever given, oldest first."""
    store = workspace.store
    spent = _spent_content(workspace)
    reached = {
        name: store.call(audit_order.reached, name) for name in store.call(observations.audited_rubrics)
    }
    for page in pages(store.call(items.item_seqs, run)):
        given = store.call(labels.labels_of, page)
        stored = store.call(verdicts.find_verdicts, items=page, superseded=True)
        judged: dict[int, list[Verdict]] = defaultdict(list)
        for each, verdict in zip(stored, with_review_flags(workspace, stored), strict=True):
            verdict.run = verdict.item = None
            verdict.spent |= each.content in spent.get((verdict.rubric, verdict.version), ())
            judged[each.item].append(verdict)
        loaded = store.call(items.load_items, page)
        picked = store.call(picks.picks_of, [each.content for each in loaded])
        for each in loaded:
            for label in given.get(each.seq, []):
                label.audit |= label.blind is not None and each.content in reached.get(label.rubric, ())
            history = {"labels": given.get(each.seq, []), "verdicts": judged[each.seq]}
            yield each.item.model_copy(update=history | {"pair_picks": picked.get(each.content, [])})


def as_records(exported: Iterable[Item]) -> Iterator[dict[str, Any]]:
    """The items as JSON. A long chat refers to the previous item's messages, to avoid quadratic size."""
    before: Item | None = None
    for item in exported:
        shared = _common_prefix(before.messages, item.messages) if before else 0
        if before and shared > _MOST_REPEATED:
            record = as_json(item.model_copy(update={"messages": item.messages[shared:]}))
            yield {"messages": []} | record | {MESSAGES_FROM: {"item": before.id, "count": shared}}
        else:
            yield as_json(item)
        before = item


def export_lines(workspace: Workspace, run: str, *, escaped: bool = False) -> Iterator[bytes]:
    """JSON Lines. With `escaped` they are pure ASCII, which survives a shell that re-encodes its output."""
    count = {EXPORT_LINES: workspace.store.call(items.count_items, run)}
    for record in as_records(export_items(workspace, run)):
        yield f"{json.dumps(count | record, ensure_ascii=escaped)}\n".encode()
        count = {}


def export_table(workspace: Workspace, run: str, format_: str) -> bytes:
    writers = {"csv": as_csv, "xlsx": as_xlsx, "parquet": as_parquet}
    table = writers[format_](as_rows(run, export_items(workspace, run)))
    note_export(workspace, run)  # last, so that it covers every verdict in the table
    return table


def as_json(item: Item) -> dict[str, Any]:
    """Leaves out what is empty, but always says who gave a label and whether a verdict needs review."""
    data = item.model_dump(mode="json", exclude_defaults=True)
    for label, written in zip(item.labels, data.get("labels", []), strict=True):
        written.update(rater=label.rater, kind=label.kind)
    for verdict, written in zip(item.verdicts, data.get("verdicts", []), strict=True):
        written.update(needs_review=verdict.needs_review)
    return as_native(data) if item.model_extra else data


def _common_prefix(first: list[Message], second: list[Message]) -> int:
    """How many messages they both begin with."""
    lengths = range(1, min(len(first), len(second)) + 1)
    return bisect_left(lengths, True, key=lambda length: first[:length] != second[:length])


def _spent_content(workspace: Workspace) -> dict[tuple[str, str | None], set[str]]:
    """The content that each grader version spent. The export marks it, so that it stays spent elsewhere."""
    spent: dict[tuple[str, str | None], set[str]] = {}
    for rubric in workspace.store.call(observations.labelled_rubrics):
        record = workspace.store.call(observations.rubric_record, rubric)
        claim = workspace.policy(rubric).claim
        for grader in record.graders:
            keys = spent_keys(record.observations, grader.verdicts, claim, grader.spent_through)
            spent[rubric, grader.version] = {
                e.content for e in record.observations if holdout_key(e, claim) in keys
            }
    return spent
