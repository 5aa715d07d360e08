"""Replies with their verdicts, as a page shows them, and those that it must hold back for blind reading."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..calibration.rates.cells import Graded, Roll, RunRecord
from ..calibration.rates.giveaways import REVEALING
from ..datasets.language import main_language
from ..datasets.records import Item, Verdict
from ..service.blindness import is_checked, upcoming_in_check
from ..service.reports.disputes import merged
from ..service.workspace import Workspace
from ..store import audit_order, exposures, items
from .runs import is_check, results_of, verdicts_by_item

_WORST_FIRST = ("fail", "ungraded", "pass", "not_applicable")


@dataclass(frozen=True)
class ShownReply:
    item: Item
    language: str
    verdicts: list[Verdict]  # the chosen rubric's, and then the worst first
    marks: list[tuple[int, int]]
    waiting: list[str]  # the rubrics on which it has no verdict yet


def graders_of(run: RunRecord, judge: str | None) -> list[Graded]:
    """For each rubric, the primary grader, or that judge's."""
    return [found[0] for rubric in run.rubrics if (found := run.graders(rubric, [judge] if judge else ()))]


def marks_of(*verdicts: Verdict) -> list[tuple[int, int]]:
    return merged((each.start, each.end) for verdict in verdicts for each in verdict.evidence if each.quote)


def show_replies(
    workspace: Workspace, run: RunRecord, rolls: Sequence[Roll], graders: Sequence[Graded], rubric: str | None
) -> dict[int, ShownReply]:
    """By seq. Each is noted as seen on every rubric that graded it. Failures are marked, or else `rubric`."""
    call = workspace.store.call
    for each in graders:
        revealed = [roll.content for roll in rolls if each.results.get(roll.seq) in REVEALING]
        call(exposures.expose, each.rubric, revealed)
    by_seq = {roll.seq: roll for roll in rolls}
    seqs = list(by_seq)
    verdicts, found = verdicts_by_item(workspace, seqs, graders), {}
    for each in call(items.load_items, seqs):
        own = sorted(verdicts[each.seq], key=lambda v: (v.rubric != rubric, _WORST_FIRST.index(v.outcome)))
        marks = marks_of(*(v for v in own if (v.rubric == rubric if rubric else v.outcome == "fail")))
        due = results_of(by_seq[each.seq], graders, run.unstarted)
        waiting = sorted(due.keys() - {verdict.rubric for verdict in own})
        found[each.seq] = ShownReply(each.item, main_language(each.item), own, marks, waiting)
    return found


def to_hold_back(
    workspace: Workspace, run: str, rolls: Sequence[Roll], graders: Sequence[Graded]
) -> set[str]:
    """The content that a rater is about to be asked for. A check counts only once somebody audits it."""
    if is_checked(workspace, run):
        return set()
    call, held, in_check = workspace.store.call, set(), upcoming_in_check(workspace, run)
    for each in graders:
        if not is_check(workspace, each) or call(audit_order.has_started, each.rubric):
            graded = {roll.content for roll in rolls if each.results.get(roll.seq) in REVEALING}
            upcoming = graded & (in_check | call(audit_order.upcoming, each.rubric))
            held |= upcoming - call(exposures.seen_by_all, each.rubric, list(upcoming))
    return held
