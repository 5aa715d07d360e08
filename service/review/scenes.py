"""An item as a rater sees it: only what its writer saw, and what it wrote."""

from __future__ import annotations

from ...datasets.language import item_language
from ...datasets.records import Item
from ...judge.interface import Section
from ...rubrics.context import everything, speaker, transcript, with_names
from ...rubrics.text.spans import spans
from .records import Background, CardShown, Piece, Scene, SecretShown, Turn


def scene_of(item: Item) -> Scene:
    """Field by field, since a user's own fields may name the model or a verdict."""
    card = item.character and CardShown(
        name=item.character.name,
        description=with_names(item, item.character.description),
        examples=[with_names(item, example) for example in item.character.examples],
    )
    return Scene(
        output=item.output,
        pieces=_pieces(item.output),
        language=item_language(item),
        user=item.user,
        character=card,
        messages=[
            Turn(
                role=message.role,
                speaker=speaker(item, message),
                pieces=_pieces(with_names(item, message.content)),
            )
            for message in item.messages
        ],
        secrets=[
            SecretShown(fact=s.fact, known_by=s.known_by, hidden_from=s.hidden_from) for s in item.secrets
        ],
        facts=item.facts,
        background=_background(item),
        move=item.move,
        openings=item.openings,
    )


def _background(item: Item) -> list[Background]:
    shown_apart = {"character": None, "user": None, "secrets": [], "facts": [], "messages": [], "move": None}
    sections = everything(item.model_copy(update=shown_apart))
    if item.rewound:
        sections.append(Section("What the reader took back", transcript(item, item.rewound)))
    return [Background(title=each.title, text=with_names(item, each.text)) for each in sections]


def _pieces(text: str) -> list[Piece]:
    return [Piece(kind=span.kind, text=span.text) for span in spans(text)]
