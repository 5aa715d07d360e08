"""A run's faulty replies, the worst first, a page at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from ..calibration.rates.cells import Graded, Roll
from ..calibration.run_check.check import RaterAnswers, RunCheck
from ..calibration.run_check.pool import UNGRADED
from ..service.review.check_queue import standing_shown
from ..service.run_check import check_of, load_run
from ..service.workspace import Workspace
from ..store import cells, labels
from .shown_replies import ShownReply, graders_of, show_replies, to_hold_back

EMPTY = "empty reply"
PAGE = 10

FoundBy = Literal["both", "rater", "check", "judge", "unsure"]  # the surest first
CONFIRMED: tuple[FoundBy, ...] = ("both", "rater")


class FailureFilter(BaseModel):
    """An empty `model` or `preset` matches the replies that name none."""

    run: str = ""
    judge: str | None = None
    rubric: str | None = None
    model: str | None = None
    preset: str | None = None
    page: int = Field(default=1, ge=1)
    reveal: bool = Field(default=False, description="Hold nothing back, at the cost of blind labels.")

    def matches(self, roll: Roll) -> bool:
        return self.model in (None, roll.cell.model or "") and self.preset in (None, roll.cell.preset or "")


@dataclass(frozen=True)
class FaultyReply:
    roll: Roll
    reply: ShownReply
    faults: dict[str, FoundBy]  # by rubric, the chosen one first
    notes: dict[str, list[str]]  # the raters', by rubric


@dataclass(frozen=True)
class FailurePage:
    replies: list[FaultyReply]
    total: int  # on all pages
    page: int
    pages: int
    held_back: int
    ungraded: int  # verdicts that the chosen judge did not give, on the rubrics that it has graded
    overruled: int  # replies that are not listed, since the raters passed all that the judge failed
    by_rubric: dict[str, int]  # how many replies each rubric would list, the most first


def faults_of(
    check: RunCheck, graders: Sequence[Graded], *, only_theirs: bool = False
) -> Iterator[tuple[Roll, dict[str, FoundBy]]]:
    """Each faulty reply, and who found each of its faults. A rater's answer overrules the judge's.

    `only_theirs` leaves out the raters' answers on rubrics that these graders do not have.
    """
    theirs = {each.rubric for each in graders}
    for reply in check.pool.replies:
        roll, fails = reply.roll, check.answers.get(reply.roll.content, RaterAnswers()).fails
        own: dict[str, FoundBy] = {
            each.rubric: "check" if each.rubric in check.pool.checks else "judge"
            for each in graders
            if each.results.get(roll.seq) == "fail" and fails.get(each.rubric) is not False
        }
        for rubric in sorted(fails.keys() & reply.questions.keys()):
            if fails[rubric] is not False and (rubric in theirs or not only_theirs):
                own[rubric] = "unsure" if fails[rubric] is None else "both" if rubric in own else "rater"
        if reply.empty:
            own[EMPTY] = "check"
        if own:
            yield roll, own


def notes_on(workspace: Workspace, seqs: Sequence[int]) -> dict[int, dict[str, list[str]]]:
    """The raters' notes, by item and rubric."""
    found: dict[int, dict[str, list[str]]] = {seq: {} for seq in seqs}
    for seq, own in workspace.store.call(labels.labels_of, list(seqs)).items():
        for rubric, note in dict.fromkeys((e.rubric, e.note) for e in own if not e.withdrawn):
            if note:
                found[seq].setdefault(rubric, []).append(note)
    return found


def failures(workspace: Workspace, wanted: FailureFilter) -> FailurePage:
    """The worst has the most faults, then the most that a rater confirmed, then the judge's surest."""
    run = load_run(workspace, wanted.run)
    standing_shown(workspace, run.name)  # the counts move with the last answer, so it cannot be undone blind
    graders = graders_of(run, wanted.judge)
    found = faults_of(check_of(workspace, run.name), graders, only_theirs=bool(wanted.judge))
    faulty = [(roll, own) for roll, own in found if wanted.matches(roll)]
    rolls = [roll for roll, _ in faulty]
    held = set() if wanted.reveal else to_hold_back(workspace, run.name, rolls, graders)
    chosen = [(roll, own) for roll, own in faulty if wanted.rubric in (None, *own)]
    asked = [each for each in graders if wanted.rubric in (None, each.rubric)]
    p_pass = workspace.store.call(cells.flags, run.name, [(e.rubric, e.judge, e.version) for e in asked])

    def worst_first(each: tuple[Roll, dict[str, FoundBy]]) -> tuple[int, int, float, int]:
        roll, own = each
        return -len(own), -sum(by in CONFIRMED for by in own.values()), p_pass.get(roll.seq, 1), roll.seq

    listed = sorted((each for each in chosen if each[0].content not in held), key=worst_first)
    pages = max(-(-len(listed) // PAGE), 1)
    number = min(wanted.page, pages)  # the list shrinks as its flags are overruled
    page = listed[(number - 1) * PAGE : number * PAGE]
    shown = show_replies(workspace, run, [roll for roll, _ in page], graders, wanted.rubric)
    notes = notes_on(workspace, list(shown))
    flagged = {roll.seq for roll in run.rolls if roll.seq in p_pass and wanted.matches(roll)}
    by_rubric = Counter(rubric for roll, own in faulty if roll.content not in held for rubric in own)
    return FailurePage(
        replies=[
            FaultyReply(roll, shown[roll.seq], _chosen_first(own, wanted.rubric), notes[roll.seq])
            for roll, own in page
        ],
        total=len(listed),
        page=number,
        pages=pages,
        held_back=len(chosen) - len(listed),
        ungraded=sum(
            each.of(roll) in UNGRADED for each in asked for roll in run.rolls if wanted.matches(roll)
        ),
        overruled=len(flagged - {roll.seq for roll, _ in chosen}),
        by_rubric=dict(by_rubric.most_common()),
    )


def _chosen_first(faults: dict[str, FoundBy], rubric: str | None) -> dict[str, FoundBy]:
    return dict(sorted(faults.items(), key=lambda each: (each[0] != rubric, each[1] not in CONFIRMED)))
