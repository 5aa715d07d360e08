"""Works out what a grading job has to do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...datasets.keys import Keys
from ...datasets.records import Item
from ...datasets.spool import pages
from ...judge.interface import Judge
from ...rubrics.grader import Grader
from ...store import cells, items, verdicts
from ...store.jobs import Job
from ..graders import active_rubric, record_source, register
from ..workspace import Workspace

Work = tuple[Grader, Item, list[int]]  # one verdict to get, and the items that it is for


@dataclass(frozen=True)
class Plan:
    graders: dict[str, Grader]  # by rubric
    reported_versions: dict[str, str | None]  # by grader key; None if its server has never answered
    pairs: list[tuple[int, str]]  # every (item, rubric) of the job
    todo: dict[int, list[str]]  # by item, the rubrics with no verdict yet


def make_plan(workspace: Workspace, job: Job, judge: Judge) -> Plan:
    store, registry = workspace.store, workspace.registry
    seqs = job.items or store.call(items.item_seqs, job.run)
    if same := registry.for_any_item(job.rubrics):
        assigned = [(seq, rubric) for seq in seqs for rubric in same]
        if job.where_assigned:
            own = store.call(cells.assigned_rubrics, job.run)
            assigned = [(seq, rubric) for seq, rubric in assigned if rubric.name in own[seq]]
    else:
        loaded = (each for page in pages(seqs) for each in store.call(items.load_items, page))
        assigned = [
            (each.seq, rubric) for each in loaded for rubric in registry.for_item(each.item, job.rubrics)
        ]
    rubrics = {rubric.name: rubric for _, rubric in assigned}
    for rubric in rubrics.values():
        record_source(workspace, rubric)
    graders = {
        name: Grader(active_rubric(workspace, rubric, judge.name), judge) for name, rubric in rubrics.items()
    }
    reported_versions = register(workspace, graders.values())
    pairs = [(seq, rubric.name) for seq, rubric in assigned]
    store.call(items.assign_rubrics, pairs)
    done = store.call(verdicts.already_graded, seqs, judge.name, list(reported_versions))
    todo: dict[int, list[str]] = {}
    for seq, rubric in pairs:
        if (seq, rubric) not in done:
            todo.setdefault(seq, []).append(rubric)
    return Plan(graders, reported_versions, pairs, todo)


def in_cache_order(work: Sequence[Work]) -> list[Work]:
    """Checks first, since they need not wait. Then the rest, with prompts that begin alike side by side.

    A local server may keep only the prompt that it read last.
    """
    keys, contexts = Keys(), dict[str, int]()

    def place(each: Work) -> tuple[int, bool, str]:
        rubric, item = each[0].rubric, each[1]
        if not rubric.needs_judge:
            return -1, False, ""
        is_cut = rubric.turns is not None and len(item.messages) > rubric.turns
        return contexts.setdefault(keys.context(item), len(contexts)), is_cut, rubric.name

    return sorted(work, key=place)
