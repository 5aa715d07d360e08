"""What the review page is sent. Until an item is labelled, nothing says who wrote it or its verdict."""

from __future__ import annotations

from pydantic import BaseModel, Field

from ...datasets.records import Choice, Queue, Verdict
from ...store.exports import Export
from ..previews import RubricCard

_UNANSWERED = (
    "The exported tables of verdicts of which this rater has yet to say whether they have read them."
)


class Piece(BaseModel):
    """A stretch of prose of one kind. A text's pieces, joined, are the text."""

    kind: str = Field(description="Narration, speech, furniture and so on.")
    text: str


class ShownTurn(BaseModel):
    role: str
    speaker: str
    pieces: list[Piece]


class SecretShown(BaseModel):
    fact: str
    known_by: list[str]
    hidden_from: list[str]


class CardShown(BaseModel):
    name: str
    description: str
    examples: list[str]


class Background(BaseModel):
    title: str
    text: str
    withheld: bool = Field(default=False, description="The writer did not see it, but a judge or check may.")


class ShownItem(BaseModel):
    output: str
    pieces: list[Piece]
    language: str
    user: str | None
    character: CardShown | None
    messages: list[ShownTurn]
    secrets: list[SecretShown]
    facts: list[str]
    background: list[Background] = Field(description="The rest of the context: cast, lore, notes and so on.")
    move: str | None
    openings: list[str]


class Reading(BaseModel):
    ticket: str | None = Field(description="Null when the queue is empty.")
    queue: Queue
    blind: bool = Field(description="Whether answers given now are recorded as blind.")
    rubrics: list[RubricCard] = Field(description="What to answer on this reading.")
    item: ShownItem | None
    exports: list[Export] = Field(default=[], description=_UNANSWERED)


class Unanswered(BaseModel):
    exports: list[Export] = Field(description=_UNANSWERED)


class StillOpen(Unanswered):
    tickets: list[str] = Field(description="Those that were asked about, and still need an answer.")


class OtherLabel(BaseModel):
    rubric: str
    rater: str
    choice: Choice
    note: str | None


class Revealed(BaseModel):
    run: str
    item: str
    model: str | None
    preset: str | None
    verdicts: list[Verdict] = Field(description="On the rubrics that the ticket has been answered for.")
    labels: list[OtherLabel] = Field(description="Each rater's latest, this rater's included.")
