"""What the views of a run share."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from ..calibration.rates.cells import Graded, Result, Roll, RunRecord
from ..datasets.records import Verdict
from ..datasets.spool import pages
from ..service.active import active_versions
from ..service.workspace import Workspace
from ..store import cells, verdicts


def load_run(workspace: Workspace, run: str) -> RunRecord:
    record = workspace.store.call(cells.run_record, run)
    active = {(each.rubric, each.version, each.judge) for each in active_versions(workspace)}
    graded = [replace(e, active=(e.rubric, e.version, e.judge) in active) for e in record.graded]
    return replace(record, graded=graded)


def is_check(workspace: Workspace, graded: Graded) -> bool:
    """Whether these verdicts came from code, with no judge."""
    registry = workspace.registry
    return (
        not graded.outside
        and graded.rubric in registry.names()
        and not registry.get(graded.rubric).needs_judge
    )


def results_of(roll: Roll, graders: Sequence[Graded], unstarted: Collection[str]) -> dict[str, Result]:
    """By rubric, for each that the roll is due a verdict on."""
    found: dict[str, Result] = {name: "lost" for name in unstarted if name in roll.rubrics}
    for each in graders:
        if result := each.of(roll):
            found[each.rubric] = result
    return found


def verdicts_by_item(
    workspace: Workspace, seqs: Sequence[int], graders: Sequence[Graded]
) -> dict[int, list[Verdict]]:
    call, keys = workspace.store.call, [(each.rubric, each.judge, each.version) for each in graders]
    found: dict[int, list[Verdict]] = defaultdict(list)
    for page in pages(seqs):
        for each in call(verdicts.load_verdicts, call(cells.verdict_seqs, page, keys)):
            found[each.item].append(each.verdict)
    return found
