"""Gives a version that differs only in its strictness the verdicts that its judge has already given."""

from __future__ import annotations

from datetime import UTC, datetime

from ..datasets.spool import pages
from ..rubrics.adjusting import version_of
from ..rubrics.grader import Grader
from ..service import certifying
from ..service.graders import register
from ..service.workspace import Workspace
from ..store import items, tuning_cache, verdicts


def restate(workspace: Workspace, grader: Grader) -> None:
    """It asks no judge. If it is cut short, `grade` does the rest, also from the cache."""
    combiner, call = grader.rubric.definition.combiner, workspace.store.call
    if combiner and not combiner.is_line:
        return
    model, seqs = call(tuning_cache.restatable, grader.base_key, grader.key, grader.judge.name)
    if not (model and seqs):
        return
    register(workspace, [grader])
    version = grader.version(model)
    for page in pages(seqs):
        stored = call(verdicts.load_verdicts, page)
        loaded = {each.seq: each.item for each in call(items.load_items, [each.item for each in stored])}
        changes = {"version": version, "usage": None, "at": datetime.now(UTC)}
        restated = [
            (each.item, grader.adjust(loaded[each.item], each.verdict).model_copy(update=changes))
            for each in stored
            if each.verdict.version == version_of(each.verdict.grader, model)
        ]
        call(verdicts.add_verdicts, restated, {grader.key: version})
    certifying.refresh(workspace)
