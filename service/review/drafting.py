"""Turns a fault noticed in review into a new rubric, with that item as its first label."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict, Field

from ...datasets.errors import ConflictError, Fault, NotFoundError
from ...datasets.records import Kind, Label
from ...rubrics.definition import Definition, RubricName, Text
from ...store import items, queues, tickets
from ..previews import RubricCard, describe
from ..workspace import Workspace


class Draft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: RubricName
    question: Text = Field(description="Yes is the good answer.")
    note: Text = Field(description="The fault. It becomes what fails the rubric, and the first label's note.")
    ticket: str = Field(description="The reading in which it was noticed.")
    kind: Kind = Field(default="human", description="Of that first label.")


def draft_rubric(workspace: Workspace, draft: Draft) -> RubricCard:
    """Stores the rubric, and assigns it to every item in the run of the ticket's item."""
    call = workspace.store.call
    ticket = call(tickets.find, [draft.ticket]).get(draft.ticket)
    if ticket is None:
        raise NotFoundError(Fault("there is no such ticket", field="ticket"))
    if draft.name in (*workspace.registry.names(), *call(queues.rubrics_in_use)):
        raise ConflictError(Fault(f"there is already a rubric {draft.name!r}", field="name"))
    definition = Definition(name=draft.name, question=draft.question, fails=draft.note)
    label = Label(rubric=draft.name, rater=ticket.rater, kind=draft.kind, passed=False, note=draft.note)
    call(items.add_draft, definition, ticket.item, label)
    workspace.registry.reload()
    return describe(workspace.registry.get(draft.name))
