"""Blind review: hands out items under tickets, undoes answers, and reveals verdicts afterwards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ...calibration.records import Observation, RubricRecord
from ...calibration.trust.agreement import disagreements, ties
from ...datasets.digest import digest
from ...datasets.records import Queue
from ...datasets.spool import pages
from ...store import items, labels, observations, queues, tickets, verdicts
from ...store.coverage_filter import GraderRef
from ...store.queues import QueueEntry, QueueRequest
from ...store.tickets import Ticket, new_token
from .. import certifying, coverage
from ..active import active_versions
from ..graders import active_rubric
from ..previews import RubricCard, describe, placeholder_card
from ..registry import origin_of, require_known
from ..workspace import Workspace
from .check_queue import expose_if_decisive, next_in_check
from .records import OtherLabel, Reading, Revealed
from .scenes import scene_of

_REPEAT_EVERY = 25  # with `repeats`, one reading in this many is an item that the rater has seen before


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
    """The rater's next item, which stays the same until it is answered.

    `after` names tickets that are already open, to fetch the item after those. The audit ignores `run`,
    because it must sample everything that a certificate will cover. The run check ignores `rubrics` and
    `judge`, because it is about whole replies.
    """
    store = workspace.store
    run = None if queue == "audit" else run
    if run is not None:
        store.call(items.require_run, run)
    if queue == "run":
        ticket = next_in_check(workspace, run, rater, after)
        return _reading(workspace, ticket) if ticket else _nothing(queue)
    names = _rubrics_to_review(workspace, rubrics)
    selection = digest(queue, names, run, judge)
    ticket = next(_needed(workspace, store.call(tickets.still_open, rater, selection, list(after))), None)
    if ticket is None:
        ahead = list(store.call(tickets.find, list(after)).values())
        request = QueueRequest(rater, names, [each.content for each in ahead], run, repeats)
        pick = _pick(workspace, queue, request, judge, sum(each.open for each in ahead))
        if pick is None:
            return _nothing(queue)
        ticket = Ticket(new_token(), pick.item, pick.content, rater, queue, pick.rubrics, selection, judge)
        store.call(tickets.issue, ticket, queue == "disagreements")
    return _reading(workspace, ticket)


def still_needed(workspace: Workspace, tokens: list[str]) -> list[str]:
    """Those of the tickets that a page holds which have been neither answered elsewhere nor covered since."""
    return [each.token for each in _needed(workspace, workspace.store.call(tickets.find, tokens).values())]


def undo(workspace: Workspace, token: str) -> Reading:
    if (known := workspace.store.call(tickets.find, [token]).get(token)) and known.queue == "run":
        expose_if_decisive(workspace, known)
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
    """Describes the rubric's active version. A rubric may be known only by name."""
    if rubric not in workspace.registry.names():
        return placeholder_card(rubric)
    source = workspace.registry.get(rubric)
    return describe(active_rubric(workspace, source, None)).model_copy(update={"origin": origin_of(source)})


def active_graders(workspace: Workspace, rubrics: Sequence[str], judge: str | None) -> list[GraderRef]:
    """One active grader for each rubric: that of `judge`, else a certified one, else the latest."""
    active = [(e.rubric, e.version or "", e.judge) for e in active_versions(workspace) if e.rubric in rubrics]
    graders = coverage.grader_refs(workspace, active)
    chosen: dict[str, GraderRef] = {}
    for key in sorted(graders, key=lambda key: (key[2] != judge, not graders[key].coverage)):
        chosen.setdefault(key[0], graders[key])
    return [chosen[rubric] for rubric in rubrics if rubric in chosen]


def to_reconsider(
    workspace: Workspace, record: RubricRecord, grader: GraderRef | None, request: QueueRequest
) -> list[Observation]:
    """The raters' ties, and then the judge's errors, that this rater has not yet looked at again."""
    done = {*workspace.store.call(queues.reconsidered, record.name, request.rater), *request.skip}
    found = ties(record.observations)
    for each in record.graders:
        if grader and (each.version, each.judge) == (grader.version, grader.judge):
            found += disagreements(record.observations, each.verdicts)
    return list({each.content: each for each in found if each.content not in done}.values())


def _needed(workspace: Workspace, held: Iterable[Ticket]) -> Iterator[Ticket]:
    """Closes a ticket of the uncovered queue if its item has come to be covered."""
    call = workspace.store.call
    for ticket in (each for each in held if each.open):
        if ticket.queue != "uncovered" or call(
            queues.is_uncovered,
            ticket.item,
            ticket.rubrics,
            active_graders(workspace, ticket.rubrics, ticket.judge),
        ):
            yield ticket
        else:
            call(tickets.close, ticket)


def _rubrics_to_review(workspace: Workspace, asked: Sequence[str]) -> list[str]:
    """By default every rubric in use except the checks, which seldom need a person."""
    in_use = workspace.store.call(queues.rubrics_in_use)
    # A preset stands for those of its members that are in use.
    asked = [name for name in workspace.registry.expand(asked) if name in asked or name in in_use] or asked
    for name in set(require_known(asked, [*in_use, *workspace.registry.names()])) - set(in_use):
        _assign_to_items(workspace, name)
    return sorted(set(asked)) or [name for name in in_use if card_for(workspace, name).needs_judge] or in_use


def _assign_to_items(workspace: Workspace, name: str) -> None:
    """Assigns a rubric that is not yet in use to the items that it applies to and that name no rubric."""
    call, rubric = workspace.store.call, workspace.registry.get(name)
    seqs = [seq for run in call(items.list_runs) for seq in call(items.item_seqs, run.name)]
    loaded = (each for page in pages(seqs) for each in call(items.load_items, page))
    call(items.assign_rubrics, [(e.seq, name) for e in loaded if not e.item.rubrics and rubric.fits(e.item)])


def _pick(
    workspace: Workspace, queue: Queue, request: QueueRequest, judge: str | None, ahead: int
) -> QueueEntry | None:
    call = workspace.store.call
    if queue == "audit":
        due = request.repeats and (call(tickets.answered_by, request.rater) + ahead + 1) % _REPEAT_EVERY == 0
        entry = call(queues.next_in_audit, request)
        return (entry and due and call(queues.next_repeat, request)) or entry
    graders = active_graders(workspace, request.rubrics, judge)
    if queue == "uncovered":
        return call(queues.next_uncovered, request, graders)
    by_rubric = {grader.rubric: grader for grader in graders}
    for rubric in request.rubrics:
        record = call(observations.rubric_record, rubric, request.run)
        for each in to_reconsider(workspace, record, by_rubric.get(rubric), request)[:1]:
            (seq,) = call(items.find_items, [(each.run, each.item)])
            return QueueEntry(seq or 0, each.content, [rubric])
    return None


def _nothing(queue: Queue) -> Reading:
    return Reading(ticket=None, queue=queue, blind=False, rubrics=[], item=None)


def _reading(workspace: Workspace, ticket: Ticket) -> Reading:
    (stored,) = workspace.store.call(items.load_items, [ticket.item])
    return Reading(
        ticket=ticket.token,
        queue=ticket.queue,
        blind=workspace.store.call(tickets.blind_on, ticket) == set(ticket.rubrics),
        rubrics=[card_for(workspace, rubric) for rubric in ticket.rubrics],
        item=scene_of(stored.item),
    )
