"""What the other modules here need to know of a run and its verdicts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence

from ..calibration.rates.cells import Graded, Result, Roll, RunRecord
from ..datasets.records import Verdict
from ..datasets.spool import pages
from ..datasets.thresholds import Threshold
from ..service.registry import require_known
from ..service.workspace import Workspace
from ..store import cells, observations, verdicts


def known_rubrics(workspace: Workspace, given: Sequence[str]) -> Sequence[str]:
    """Expands presets and files into rubric names, and refuses an unknown name."""
    call, registry = workspace.store.call, workspace.registry
    known = [*call(observations.graded_rubrics), *call(observations.labelled_rubrics), *registry.names()]
    return require_known(registry.names_for(given), known)


def thresholds_of(workspace: Workspace, record: RunRecord) -> dict[str, Threshold]:
    """The suite's thresholds override those in the settings."""
    return workspace.thresholds() | (record.suite.thresholds if record.suite else {})


def is_check(workspace: Workspace, graded: Graded) -> bool:
    """Whether these verdicts came from code, with no judge."""
    return not graded.outside and workspace.registry.is_check(graded.rubric)


def results_of(roll: Roll, graders: Sequence[Graded], unstarted: Collection[str]) -> dict[str, Result]:
    """The roll's result on each rubric that it is due a verdict on."""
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
