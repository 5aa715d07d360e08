"""Stores labels that arrive apart from their items."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict, Field

from ..datasets.errors import Fault, NotFoundError
from ..datasets.native import MAX_FAULTS
from ..datasets.records import Label, Name
from ..store import items, labels
from . import certifying
from .workspace import Workspace


class AddressedLabel(Label):
    # A misspelt `audit` or `kind` would change what the label may certify.
    model_config = ConfigDict(extra="forbid")

    run: Name
    item: Name


class Labelled(BaseModel):
    labels: int
    new_labels: int = Field(description="Those that did not just repeat the rater's latest.")


def add_labels(workspace: Workspace, given: Sequence[AddressedLabel]) -> Labelled:
    """All are stored or none."""
    seqs = workspace.store.call(items.find_items, [(label.run, label.item) for label in given])
    placed: list[tuple[int, Label]] = []
    faults: list[Fault] = []
    for index, (seq, label) in enumerate(zip(seqs, given, strict=True)):
        if seq is None:
            faults.append(
                Fault(f"run {label.run!r} has no such item", f"labels[{index}]", label.item, "item")
            )
        else:
            placed.append((seq, Label.model_validate(label.model_dump(exclude={"run", "item"}))))
    if faults:
        raise NotFoundError(*faults[:MAX_FAULTS])
    stored = workspace.store.call(labels.add_labels, placed)
    if stored:
        certifying.refresh(workspace)
    return Labelled(labels=len(given), new_labels=stored)
