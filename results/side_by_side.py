"""The replies of a cell or a conversation with their verdicts, except those about to be read blind."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from pydantic import BaseModel, Field

from ..calibration.rates.cells import Cell, Roll, RunRecord
from ..calibration.release.pairing import Alignment
from ..datasets.errors import Fault, NotFoundError
from ..datasets.records import Item
from ..service.run_check import load_run
from ..service.workspace import Workspace
from .shown_replies import ShownReply, graders_of, show_replies, to_hold_back

PAGE = 24


class ReplyFilter(BaseModel):
    """A filter that is left out matches every item; an empty one matches the items that lack the field."""

    run: str = ""
    case: str | None = None
    variant: str | None = None
    model: str | None = None
    preset: str | None = None
    conversation: str | None = None
    rubric: str | None = Field(default=None, description="The one whose evidence is marked.")
    judge: str | None = None
    baseline: str | None = Field(default=None, description="A run whose replies are shown too.")
    page: int = Field(default=1, ge=1)
    reveal: bool = Field(default=False, description="Hold nothing back, at the audit's cost.")

    def matches(self, roll: Roll) -> bool:
        own = roll.cell._asdict() | {"conversation": roll.conversation}
        return all(getattr(self, name) in (None, value or "") for name, value in own.items())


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


def side_by_side(workspace: Workspace, wanted: ReplyFilter) -> SideBySide:
    """One page of replies. Those that are shown are noted as seen."""
    run = load_run(workspace, wanted.run)
    chosen = [(run, roll) for roll in run.rolls if wanted.matches(roll)]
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
        rolls, graders = [roll for own, roll in page if own is record], graders_of(record, wanted.judge)
        held = set() if wanted.reveal else to_hold_back(workspace, record.name, rolls, graders)
        rolls = [roll for roll in rolls if roll.content not in held]
        replies |= show_replies(workspace, record, rolls, graders, wanted.rubric)
    groups: dict[tuple[str, Cell, str | None], list[ShownReply | None]] = defaultdict(list)
    for record, roll in page:
        groups[record.name, roll.cell, roll.conversation].append(replies.get(roll.seq))
    shown = [RollGroup(*key, own) for key, own in groups.items()]
    return SideBySide(shown, len(page) - len(replies), -(-len(chosen) // PAGE))
