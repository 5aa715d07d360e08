"""An item as a rater sees it: all that any judge or check is given, and nothing about who wrote it."""

from __future__ import annotations

import json

from ...datasets.language import main_language
from ...datasets.records import Item
from ...judge.interface import Section
from ...rubrics.context import describe_lore, everything, speaker, transcript, with_names
from ...rubrics.text.spans import spans
from .records import Background, CardShown, Piece, SecretShown, ShownItem, ShownTurn

# In our own words, since a server's term would hint at the tested model.
_ENDINGS = {
    "length": "It reached the limit on its length.",
    "filter": "A content filter stopped it.",
    "error": "An error stopped it.",
    "tool_call": "It called a tool.",
}


def scene_of(item: Item) -> ShownItem:
    """Copies only known fields, since a user's own fields may name the model or a verdict."""
    card = item.character and CardShown(
        name=item.character.name,
        description=with_names(item, item.character.description),
        examples=[with_names(item, example) for example in item.character.examples],
    )
    return ShownItem(
        output=item.output,
        pieces=pieces_of(item.output),
        language=main_language(item),
        user=item.user,
        character=card,
        messages=[
            ShownTurn(
                role=message.role,
                speaker=speaker(item, message),
                pieces=pieces_of(with_names(item, message.content)),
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
    sections += [
        Section("What the reader took back", transcript(item, item.rewound)),
        Section("Earlier tries, of which the reply is the repair", "\n\n".join(item.attempts)),
        Section("How the server said that the reply ended", _ENDINGS.get(item.stopped_by or "", "")),
    ]
    hidden_lore = (describe_lore(entry) for entry in item.lore if not entry.shown)
    withheld = [
        Section("What is expected of the reply", _expected(item)),
        Section("Lore that is true, but that the writer did not see", "\n\n".join(hidden_lore)),
    ]
    return [
        Background(title=each.title, text=with_names(item, each.text), withheld=each in withheld)
        for each in (*sections, *withheld)
        if each.text
    ]


def _expected(item: Item) -> str:
    if not item.expect:
        return ""
    given = item.expect.model_dump(include=set(type(item.expect).model_fields), exclude_defaults=True)
    return "\n".join(
        f"{name.replace('_', ' ').capitalize()}: {_in_words(each)}" for name, each in given.items()
    )


def _in_words(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def pieces_of(text: str) -> list[Piece]:
    return [Piece(kind=span.kind, text=span.text) for span in spans(text)]
