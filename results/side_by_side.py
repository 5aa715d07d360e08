"""The replies of a cell or a conversation with their verdicts, except those about to be read blind."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from ..calibration.rates.cells import Cell, Graded, Roll, RunRecord
from ..calibration.rates.giveaways import REVEALING
from ..calibration.release.pairing import Alignment
from ..datasets.errors import Fault, NotFoundError
from ..datasets.language import main_language
from ..datasets.records import Item, Verdict
from ..service.blindness import is_checked, upcoming_in_check
from ..service.reports.disputes import merged
from ..service.run_check import load_run
from ..service.workspace import Workspace
from ..store import audit_order, exposures, items
from .runs import is_check, results_of, verdicts_by_item

PAGE = 48

_WORST_FIRST = ("fail", "ungraded", "pass", "not_applicable")


class ReplyFilter(BaseModel):
    """A filter that is left out matches every item; an empty one matches the items that lack the field."""

    run: str = ""
    case: str | None = None
    variant: str | None = None
    model: str | None = None
    preset: str | None = None
    conversation: str | None = None
    rubric: str | None = Field(default=None, description="The one whose evidence is marked.")
    failed: bool = Field(default=False, description="Only the replies that failed.")
    baseline: str | None = Field(default=None, description="A run whose replies are shown too.")
    page: int = Field(default=1, ge=1)
    reveal: bool = Field(default=False, description="Hold nothing back, at the audit's cost.")

    def matches(self, roll: Roll) -> bool:
        own = roll.cell._asdict() | {"conversation": roll.conversation}
        return all(getattr(self, name) in (None, value or "") for name, value in own.items())


@dataclass(frozen=True)
class ShownReply:
    item: Item
    language: str
    verdicts: list[Verdict]  # the chosen rubric's, and then the worst first
    marks: list[tuple[int, int]]
    waiting: list[str]  # the rubrics on which it has no verdict yet


@dataclass(frozen=True)
class RollGroup:
    run: str
    cell: Cell
    conversation: str | None
    replies: list[ShownReply | None]  # None where one is held back

    @property
    def first(self) -> Item | None:
        return next((reply.item for reply in self.replies if reply), None)


@dataclass(frozen=True)
class SideBySide:
    groups: list[RollGroup]
    held_back: int
    pages: int
    pending: str | None  # why the run's grading is unfinished, if it is


def side_by_side(workspace: Workspace, wanted: ReplyFilter) -> SideBySide:
    """One page of replies. Those that are shown are noted as seen."""
    run = load_run(workspace, wanted.run)
    chosen = [(run, roll) for roll in run.rolls if wanted.matches(roll)]
    if wanted.failed:
        graders = [each for each in _graders(run) if wanted.rubric in (None, each.rubric)]
        chosen = [
            (run, roll) for _, roll in chosen if any(g.results.get(roll.seq) == "fail" for g in graders)
        ]
    if wanted.baseline:
        aligned = Alignment(run, load_run(workspace, wanted.baseline))
        keys = {aligned.key(roll.cell) for _, roll in chosen}
        earlier = [roll for roll in aligned.baseline.rolls if aligned.key(roll.cell) in keys]
        chosen = sorted(
            [*((aligned.baseline, roll) for roll in earlier), *chosen],
            key=lambda each: tuple(part or "" for part in aligned.key(each[1].cell)),
        )
    grouped: dict[tuple[str, Cell, str | None], list[tuple[RunRecord, Roll]]] = defaultdict(list)
    for record, roll in sorted(chosen, key=lambda each: each[1].turn or 0) if wanted.conversation else chosen:
        grouped[record.name, roll.cell, roll.conversation].append((record, roll))
    page = [each for group in grouped.values() for each in group][
        (wanted.page - 1) * PAGE : wanted.page * PAGE
    ]
    if not page:
        raise NotFoundError(Fault(f"run {wanted.run!r} has no such replies"))
    replies: dict[int, ShownReply] = {}
    for record in {record.name: record for record, _ in page}.values():
        replies |= _replies(workspace, record, [roll for own, roll in page if own is record], wanted)
    groups: dict[tuple[str, Cell, str | None], list[ShownReply | None]] = defaultdict(list)
    for record, roll in page:
        if roll.seq in replies or not wanted.failed:  # else its case's name would show that it failed
            groups[record.name, roll.cell, roll.conversation].append(replies.get(roll.seq))
    shown = [RollGroup(*key, own) for key, own in groups.items()]
    return SideBySide(shown, len(page) - len(replies), -(-len(chosen) // PAGE), run.pending)


def _graders(run: RunRecord) -> list[Graded]:
    return [run.graders(rubric)[0] for rubric in run.rubrics]


def _replies(
    workspace: Workspace, run: RunRecord, rolls: Sequence[Roll], wanted: ReplyFilter
) -> dict[int, ShownReply]:
    """The replies that may be shown, by seq. Each is noted as seen on every rubric that graded it."""
    call, graders = workspace.store.call, _graders(run)
    shown = wanted.reveal or is_checked(workspace, run.name)
    held = set() if shown else _held_back(workspace, run.name, rolls, graders)
    rolls = [roll for roll in rolls if roll.content not in held]
    for each in graders:
        call(
            exposures.expose,
            each.rubric,
            [roll.content for roll in rolls if each.results.get(roll.seq) in REVEALING],
        )
    by_seq = {roll.seq: roll for roll in rolls}
    seqs = list(by_seq)
    verdicts, found = verdicts_by_item(workspace, seqs, graders), {}
    for each in call(items.load_items, seqs):
        own = sorted(
            verdicts[each.seq], key=lambda v: (v.rubric != wanted.rubric, _WORST_FIRST.index(v.outcome))
        )
        marked = [v for v in own if (v.rubric == wanted.rubric if wanted.rubric else v.outcome == "fail")]
        marks = merged((quote.start, quote.end) for v in marked for quote in v.evidence if quote.quote)
        due = results_of(by_seq[each.seq], graders, run.unstarted)
        waiting = sorted(due.keys() - {verdict.rubric for verdict in own})
        found[each.seq] = ShownReply(each.item, main_language(each.item), own, marks, waiting)
    return found


def _held_back(workspace: Workspace, run: str, rolls: Sequence[Roll], graders: Sequence[Graded]) -> set[str]:
    """Few people audit a check, so its verdicts are held back only once somebody has begun to."""
    call, held, in_check = workspace.store.call, set(), upcoming_in_check(workspace, run)
    for each in graders:
        if not is_check(workspace, each) or call(audit_order.has_started, each.rubric):
            graded = {roll.content for roll in rolls if each.results.get(roll.seq) in REVEALING}
            upcoming = graded & (in_check | call(audit_order.upcoming, each.rubric))
            held |= upcoming - call(exposures.seen_by_all, each.rubric, list(upcoming))
    return held
