"""Stores labels that arrive apart from their items: by run and item, or on a review ticket."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ...datasets.base import Name
from ...datasets.errors import Fault, InputError, NotFoundError, did_you_mean
from ...datasets.formats.tables.machines import is_a_machine
from ...datasets.native import MAX_FAULTS
from ...datasets.records import Label
from ...store import items, queues, tickets
from ...store.tickets import Ticket
from .. import certifying
from ..workspace import Workspace
from .exports import note_exports_from_a_full_disk


class AddressedLabel(Label):
    # A misspelt `audit` or `kind` would change what the label may certify.
    model_config = ConfigDict(extra="forbid")

    rubric: str = Field(
        default="", max_length=500, description="May be left out on a ticket that asks only one."
    )
    run: Name | None = None
    item: Name | None = None
    ticket: Name | None = None

    @model_validator(mode="after")
    def _require_address(self) -> Self:
        if self.ticket and (self.run or self.item):
            raise ValueError("a label with a `ticket` takes no `run` or `item`")
        if not (self.ticket or (self.run and self.item and self.rubric)):
            raise ValueError("a label needs a `ticket`, or else `run`, `item` and `rubric`")
        if self.withdrawn or (not self.ticket and (self.blind or self.queue)):
            raise ValueError("only the review queue records `blind`, `queue` and `withdrawn`; see `audit`")
        return self

    @property
    def rater_looks_like_a_model(self) -> bool:
        return not (self.ticket or "kind" in self.model_fields_set) and is_a_machine(self.rater)

    def plain(self, **changes: str) -> Label:
        label = Label.model_validate(self.model_dump(exclude={"run", "item", "ticket"}) | changes)
        if self.rater_looks_like_a_model:
            label.kind = "model"
        return label


class LabelsStored(BaseModel):
    labels: int
    new_labels: int = Field(description="Those that did not just repeat the rater's latest.")
    warnings: list[str] = []


def add_labels(workspace: Workspace, given: Sequence[AddressedLabel]) -> LabelsStored:
    """All are stored or none."""
    call = workspace.store.call
    seqs = call(items.find_items, [(label.run or "", label.item or "") for label in given])
    known = call(tickets.find, [label.ticket for label in given if label.ticket])
    plain: list[tuple[int, Label]] = []
    reviewed: list[tuple[Ticket, Label]] = []
    missing: list[Fault] = []
    for index, (seq, label) in enumerate(zip(seqs, given, strict=True)):
        place = f"labels[{index}]"
        if label.ticket in known:
            reviewed.append((known[label.ticket], _on_ticket(label, known[label.ticket], place)))
        elif label.ticket:
            missing.append(Fault("there is no such ticket", place, field="ticket"))
        elif seq is None:
            missing.append(Fault(f"run {label.run!r} has no such item", place, label.item, "item"))
        else:
            plain.append((seq, label.plain()))
    if missing:
        raise NotFoundError(*missing[:MAX_FAULTS])
    warnings = _unknown_rubric_warnings(workspace, {label.rubric for _, label in plain})
    warnings += [
        f"The labels of {name!r} were taken for a machine's. If a person gave them, send `kind` as `human`."
        for name in sorted({label.rater for label in given if label.rater_looks_like_a_model})
    ]
    note_exports_from_a_full_disk(workspace)  # first, since an export decides whether a label is blind
    stored = call(tickets.add_review, plain, reviewed)
    # Even if none is new: an earlier try may have died before it could revoke a certificate.
    certifying.refresh(workspace, {label.rubric for _, label in [*plain, *reviewed]})
    if declared := {label.run for label in given if label.audit and label.run}:
        warnings += certifying.non_random_warnings(workspace, declared)
    return LabelsStored(labels=len(given), new_labels=stored, warnings=warnings)


def raters_of(workspace: Workspace, tokens: Collection[str]) -> set[str]:
    """The raters to whom these tickets were issued."""
    return {ticket.rater for ticket in workspace.store.call(tickets.find, list(tokens)).values()}


def _unknown_rubric_warnings(workspace: Workspace, names: set[str]) -> list[str]:
    if not names:
        return []
    known = [*workspace.registry.names(), *workspace.store.call(queues.rubrics_in_use)]
    return [
        f"No item is meant for a rubric {name!r}{did_you_mean(name, known) or '.'} Its labels are stored."
        for name in sorted(names - set(known))
    ]


def _on_ticket(label: AddressedLabel, ticket: Ticket, place: str) -> Label:
    rubric = label.rubric or (ticket.rubrics[0] if len(ticket.rubrics) == 1 else "")
    if rubric not in ticket.rubrics:
        raise InputError(
            Fault(f"should be one that this ticket asks: {', '.join(ticket.rubrics)}", place, field="rubric")
        )
    if "rater" in label.model_fields_set and label.rater != ticket.rater:
        raise InputError(Fault(f"this ticket was given to {ticket.rater!r}", place, field="rater"))
    return label.plain(rubric=rubric, rater=ticket.rater)
