"""The run check's queue: exactly the replies that must be read, in the run's random order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ...calibration.run_check.pool import PooledReply
from ...calibration.run_check.standing import Standing
from ...datasets.digest import digest
from ...store import items, queues, run_checks, tickets
from ...store.tickets import Ticket, new_token
from ..defaults import OWNER
from ..run_check import check_of, standing
from ..workspace import Workspace


def run_to_check(workspace: Workspace, asked: str | None) -> str | None:
    """By default the latest, if there is any."""
    return asked or workspace.store.call(items.last_added_run)


def next_in_check(workspace: Workspace, run: str | None, rater: str, after: Sequence[str]) -> Ticket | None:
    """None if nothing is left, or if the tickets in `after` may be the last that are needed."""
    call = workspace.store.call
    if not (run := run_to_check(workspace, run)):
        return None
    ahead = {each.content for each in call(tickets.find, list(after)).values() if each.open}
    check, selection = check_of(workspace, run).if_agreed(ahead), digest("run", run)
    labelled = call(run_checks.labelled, run, rater)

    def due(replies: Iterable[PooledReply]) -> Iterator[tuple[str, int, list[str]]]:
        """The content, the item and the rubrics to ask, in order."""
        for each in replies:
            if rubrics := [name for name in each.questions if (each.roll.content, name) not in labelled]:
                yield each.roll.content, each.roll.seq, rubrics

    for ticket in call(tickets.still_open, rater, selection, list(after)):
        copies = (each for each in check.to_read() if each.roll.content == ticket.content)
        if next(due(copies), None) == (ticket.content, ticket.item, ticket.rubrics):
            return ticket
    if not (first := next(due(check.to_read()), None)):
        return None
    taken = call(queues.open_for_others, rater)
    if check.if_agreed(taken).stage != check.stage:  # only those are needed, and may have been abandoned
        taken = set[str]()
    content, item, rubrics = next((each for each in due(check.to_read()) if each[0] not in taken), first)
    ticket = Ticket(new_token(), item, content, rater, "run", rubrics, selection)
    call(tickets.issue, ticket, check.stage == "flags")  # the rater is told that only flags are left
    return ticket


def standing_for(workspace: Workspace, rater: str, run: str) -> Standing:
    """The standing as a rater may see it: it does not give away the verdict on their last reply."""
    last = workspace.store.call(tickets.undoable, rater)
    return standing(workspace, run, last.content if last else None)


def standing_shown(workspace: Workspace, run: str) -> Standing:
    """The standing with every answer in it, so the owner's last can no longer be undone blind."""
    if last := workspace.store.call(tickets.undoable, OWNER):
        workspace.store.call(tickets.expose, last)
    return standing(workspace, run)


def expose_if_decisive(workspace: Workspace, ticket: Ticket) -> None:
    """Whether the check ended shows the verdict on a reply that could have ended it."""
    (stored,) = workspace.store.call(items.load_items, [ticket.item])
    check = check_of(workspace, stored.run).without(ticket.content)
    if check.if_agreed([ticket.content]).stage == "finished" and len(check.unread) > 1:
        workspace.store.call(tickets.expose, ticket)
