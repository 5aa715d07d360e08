"""Review tickets. An item is handed to a rater under a random ticket, and their labels come back on it."""

from __future__ import annotations

import secrets
from dataclasses import dataclass
from itertools import groupby

from ..datasets.errors import ConflictError, Fault, NotFoundError
from ..datasets.records import Label, Queue
from . import audit_order, exports, exposures, labels
from .session import Session, now, one_of, reads, writes

_COLUMNS = "token, item, content, rater, queue, rubrics, selection, judge, open"


@dataclass(frozen=True)
class Ticket:
    token: str
    item: int
    content: str  # the item's hash
    rater: str
    queue: Queue
    rubrics: list[str]
    selection: str  # a hash of the queue and its filters, so that asking again finds the same ticket
    judge: str | None = None
    open: bool = True


def new_token() -> str:
    return secrets.token_hex(16)


@writes
def issue(db: Session, ticket: Ticket, gives_verdict_away: bool = False) -> None:
    if not find(db, [ticket.token]):
        db.insert("tickets", [{**vars(ticket), "seq": db.last_seq("tickets") + 1, "issued_at": now()}])
    if gives_verdict_away:
        expose(db, ticket)


@writes
def expose(db: Session, ticket: Ticket) -> None:
    """Records that its rater may know the verdicts on it."""
    for rubric in ticket.rubrics:
        exposures.expose(db, rubric, [ticket.content], ticket.rater)


@writes
def close(db: Session, ticket: Ticket) -> None:
    """It is no longer handed out. An answer that is already on its way is still taken."""
    db.rows("UPDATE tickets SET open = false WHERE token = $token", token=ticket.token)


@reads
def find(db: Session, tokens: list[str]) -> dict[str, Ticket]:
    sql = f"SELECT {_COLUMNS} FROM tickets WHERE {one_of('tokens', 'token')}"
    return {row[0]: Ticket(*row) for row in db.rows(sql, tokens=tokens)} if tokens else {}


@reads
def still_open(db: Session, rater: str, selection: str, excluding: list[str]) -> list[Ticket]:
    """The oldest first. Two tabs may each have opened the same item, so `excluding` leaves out both."""
    sql = f"""SELECT {_COLUMNS} FROM tickets
              WHERE open AND rater = $rater AND selection = $selection
                AND content NOT IN (SELECT content FROM tickets WHERE {one_of("but", "token")})
              ORDER BY seq"""
    return [Ticket(*row) for row in db.rows(sql, rater=rater, selection=selection, but=excluding)]


@reads
def answered_by(db: Session, rater: str) -> int:
    sql = "SELECT count(DISTINCT ticket) FROM labels WHERE rater = $rater AND NOT withdrawn"
    return db.value(sql, rater=rater)


@reads
def blind_on(db: Session, ticket: Ticket) -> set[str]:
    """The rubrics on which an answer given now is blind: the first answer, with the verdict unseen."""
    return set(ticket.rubrics) - _exposed_rubrics(db, ticket) - set(_answers(db, ticket.token))


@writes
def add_review(db: Session, plain: list[tuple[int, Label]], given: list[tuple[Ticket, Label]]) -> int:
    """Stores labels with and without tickets. The ticket, never the sender, says whether one is blind."""
    stored = labels.add_labels(db, plain)
    for _, group in groupby(given, key=lambda pair: pair[0].token):
        stored += _answer(db, list(group))
    audit_order.advance_in_runs(db, [ticket.item for ticket, _ in given if ticket.queue == "run"])
    audit_order.advance(db, {label.rubric for _, label in given})
    return stored


def _answer(db: Session, given: list[tuple[Ticket, Label]]) -> int:
    """Stores the labels that came back on one ticket, except those that repeat its last answer."""
    ticket = given[0][0]
    answers, blind = _answers(db, ticket.token), blind_on(db, ticket)
    fresh: list[tuple[int, Label]] = []
    for _, label in given:
        if answers.get(label.rubric) != (label.choice, label.note):
            provenance = {"queue": ticket.queue, "blind": label.rubric in blind, "audit": False, "at": None}
            fresh.append((ticket.item, label.model_copy(update=provenance)))
            answers[label.rubric] = label.choice, label.note
            blind.discard(label.rubric)
    sql = "UPDATE tickets SET open = false WHERE open AND rater = $rater AND content = $content"
    db.rows(sql, rater=ticket.rater, content=ticket.content)
    return labels.insert(db, fresh, ticket.token)


@writes
def undo(db: Session, token: str) -> Ticket:
    """Withdraws a ticket's answers and reopens it, but only if they are the rater's last and still blind.

    The progress that was shown since an older answer may have hinted at its verdict. So that answer stays,
    and a new one is not blind.
    """
    ticket = _require(db, token)
    if (last := undoable(db, ticket.rater)) and last.token == token:
        db.rows("UPDATE labels SET withdrawn = true WHERE ticket = $token", token=token)
        db.rows("UPDATE tickets SET open = true WHERE token = $token", token=token)
    return ticket


@reads
def undoable(db: Session, rater: str) -> Ticket | None:
    """The ticket that this rater answered last, if their answers can still be withdrawn."""
    sql = "SELECT arg_max(ticket, seq) FROM labels WHERE rater = $rater AND ticket IS NOT NULL"
    token = db.value(sql, rater=rater)
    if (ticket := find(db, [token] if token else []).get(token)) is None:
        return None
    # The loss of a certificate is announced at once, and shows that the judge disagreed.
    sql = """SELECT bool_or(NOT blind OR NOT withdrawn AND EXISTS (
                 FROM certificate_events e WHERE e.rubric = l.rubric
                   AND (e.body ->> 'event') <> 'granted' AND (e.body ->> 'last_label')::BIGINT >= l.seq
             )) FROM labels l WHERE ticket = $token"""
    known = db.value(sql, token=token) or not _exposed_rubrics(db, ticket).isdisjoint(ticket.rubrics)
    return None if known else ticket


@writes
def reveal(db: Session, token: str) -> tuple[Ticket, list[str]]:
    """Records that the rater sees the verdicts on the rubrics they have answered, and returns those.

    A disagreement was never blind, so it needs no answer first.
    """
    ticket = _require(db, token)
    answered = ticket.rubrics if ticket.queue == "disagreements" else list(_answers(db, token))
    if not answered:
        raise ConflictError(Fault("label this item first; its verdict is hidden until then", field="ticket"))
    for rubric in answered:
        exposures.expose(db, rubric, [ticket.content], ticket.rater)
    return ticket, answered


def _require(db: Session, token: str) -> Ticket:
    if not (found := find(db, [token])):
        raise NotFoundError(Fault("there is no such ticket", field="ticket"))
    return found[token]


def _exposed_rubrics(db: Session, ticket: Ticket) -> set[str]:
    """The rubrics on which its rater may have seen the verdict."""
    content, rater = ticket.content, ticket.rater
    return exposures.exposed(db, content, rater) | exports.exposed(db, content, rater)


def _answers(db: Session, token: str) -> dict[str, tuple[str, str | None]]:
    sql = "SELECT rubric, choice, note FROM labels WHERE ticket = $token AND NOT withdrawn ORDER BY seq"
    return {rubric: (choice, note) for rubric, choice, note in db.rows(sql, token=token)}
