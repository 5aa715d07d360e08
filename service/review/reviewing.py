"""Blind review: hands out items under tickets, takes answers back, and reveals verdicts afterwards."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from ...calibration.records import RubricRecord
from ...calibration.trust.agreement import disagreements
from ...datasets.digest import digest
from ...datasets.records import Queue
from ...datasets.spool import pages
from ...store import items, labels, observations, queues, tickets, verdicts
from ...store.covers import Cover
from ...store.queues import QueueEntry, QueueRequest
from ...store.tickets import Ticket
from .. import certifying, coverage
from ..active import active_versions
from ..graders import active_rubric
from ..previews import RubricCard, describe, undefined
from ..registry import origin_of, require_known
from ..workspace import Workspace
from .records import OtherLabel, Reading, Revealed
from .scenes import scene_of

_REPEAT_EVERY = 25  # readings


def next_reading(
    workspace: Workspace,
    *,
    rater: str = "me",
    rubrics: Sequence[str] = (),
    queue: Queue = "audit",
    run: str | None = None,
    judge: str | None = None,
    after: Sequence[str] = (),
    repeats: bool = False,
) -> Reading:
    """The same reading until it is answered. `after` names open tickets, to fetch the one that follows.

    The audit ignores `run`: it samples everything that a certificate will speak for.
    """
    store = workspace.store
    run = None if queue == "audit" else run
    if run is not None:
        store.call(items.require_run, run)
    names = _selected(workspace, rubrics)
    selection = digest(queue, names, run, judge)
    ticket = store.call(tickets.still_open, rater, selection, list(after))
    if ticket is None:
        ahead = list(store.call(tickets.find, list(after)).values())
        ask = QueueRequest(rater, names, [each.content for each in ahead], run, repeats)
        pick = _pick(workspace, queue, ask, judge, sum(each.open for each in ahead))
        if pick is None:
            return Reading(ticket=None, queue=queue, blind=False, rubrics=[], item=None)
        ticket = Ticket(
            secrets.token_hex(16), pick.item, pick.content, rater, queue, pick.rubrics, selection, judge
        )
        store.call(tickets.issue, ticket)
    return _reading(workspace, ticket)


def undo(workspace: Workspace, token: str) -> Reading:
    ticket = workspace.store.call(tickets.undo, token)
    certifying.refresh(workspace, ticket.rubrics)
    return _reading(workspace, ticket)


def reveal(workspace: Workspace, token: str) -> Revealed:
    store = workspace.store
    ticket, answered = store.call(tickets.reveal, token)
    (stored,) = store.call(items.load_items, [ticket.item])
    newest = {
        (each.verdict.rubric, each.verdict.judge): each
        for each in store.call(verdicts.find_verdicts, items=[ticket.item])
        if each.verdict.rubric in answered
    }
    shown = coverage.with_review_flags(workspace, list(newest.values()))
    given = store.call(labels.labels_of, [ticket.item]).get(ticket.item, [])
    latest = {
        (each.rubric, each.rater): each for each in given if each.rubric in answered and not each.withdrawn
    }
    return Revealed(
        run=stored.run,
        item=stored.item.id or "",
        model=stored.item.model,
        preset=stored.item.preset,
        verdicts=sorted(shown, key=lambda verdict: verdict.judge != ticket.judge),
        labels=[
            OtherLabel(rubric=e.rubric, rater=e.rater, choice=e.choice, note=e.note) for e in latest.values()
        ],
    )


def card_for(workspace: Workspace, rubric: str) -> RubricCard:
    """With the wording in use. A rubric may be known only by name, from labels and outside verdicts."""
    if rubric not in workspace.registry.names():
        return undefined(rubric)
    source = workspace.registry.get(rubric)
    return describe(active_rubric(workspace, source, None)).model_copy(update={"origin": origin_of(source)})


def covers_for(workspace: Workspace, rubrics: Sequence[str], judge: str | None) -> list[Cover]:
    """For each rubric, the active version: of the judge named, else a certified one, else the latest."""
    held = coverage.certificates_held(workspace, rubrics)
    graders = [(each.rubric, each.version or "", each.judge) for each in active_versions(workspace)]
    chosen: dict[str, Cover] = {}
    for key in sorted(graders, key=lambda key: (key[2] != judge, key not in held)):
        chosen.setdefault(key[0], Cover(*key, held.get(key)))
    return [chosen[rubric] for rubric in rubrics if rubric in chosen]


def to_reconsider(
    workspace: Workspace, record: RubricRecord, cover: Cover, ask: QueueRequest
) -> list[tuple[str, str, str]]:
    """The run, id and content of each disagreement that this rater has not yet been through."""
    done = {*workspace.store.call(queues.reconsidered, cover.rubric, ask.rater), *ask.skip}
    return [
        (each.run, each.item, each.content)
        for grader in record.graders
        if (grader.version, grader.judge) == (cover.version, cover.judge)
        for each in disagreements(record.observations, grader.verdicts)
        if each.content not in done
    ]


def _selected(workspace: Workspace, asked: Sequence[str]) -> list[str]:
    """By default every rubric in use, less the checks, which seldom need a second opinion."""
    wanted = workspace.store.call(queues.wanted_rubrics)
    # A preset stands for those of its members that are in use.
    asked = [name for name in workspace.registry.expand(asked) if name in asked or name in wanted] or asked
    for name in set(require_known(asked, [*wanted, *workspace.registry.names()])) - set(wanted):
        _take_up(workspace, name)
    return sorted(set(asked)) or [name for name in wanted if card_for(workspace, name).needs_judge] or wanted


def _take_up(workspace: Workspace, name: str) -> None:
    """A rubric that nothing has been graded on yet is for the items that name none and that it applies to."""
    call, rubric = workspace.store.call, workspace.registry.get(name)
    seqs = [seq for run in call(items.list_runs) for seq in call(items.item_seqs, run.name)]
    loaded = (each for page in pages(seqs) for each in call(items.load_items, page))
    call(items.add_wanted, [(e.seq, name) for e in loaded if not e.item.rubrics and rubric.applies(e.item)])


def _pick(
    workspace: Workspace, queue: Queue, ask: QueueRequest, judge: str | None, ahead: int
) -> QueueEntry | None:
    call = workspace.store.call
    if queue == "audit":
        due = ask.repeats and (call(tickets.answered_by, ask.rater) + ahead + 1) % _REPEAT_EVERY == 0
        fresh = call(queues.next_in_audit, ask)
        return (fresh and due and call(queues.next_repeat, ask)) or fresh
    covers = covers_for(workspace, ask.rubrics, judge)
    if queue == "uncovered":
        return call(queues.next_uncovered, ask, covers)
    for cover in covers:
        record = call(observations.rubric_record, cover.rubric, ask.run)
        for run, id_, content in to_reconsider(workspace, record, cover, ask)[:1]:
            (seq,) = call(items.find_items, [(run, id_)])
            return QueueEntry(seq or 0, content, [cover.rubric])
    return None


def _reading(workspace: Workspace, ticket: Ticket) -> Reading:
    (stored,) = workspace.store.call(items.load_items, [ticket.item])
    return Reading(
        ticket=ticket.token,
        queue=ticket.queue,
        blind=workspace.store.call(tickets.blind_on, ticket) == set(ticket.rubrics),
        rubrics=[card_for(workspace, rubric) for rubric in ticket.rubrics],
        item=scene_of(stored.item),
    )
