"""What a user can settle about an import. Each is an option of `import` and a field of the upload form."""

from __future__ import annotations

from dataclasses import dataclass, field

from .mapping import Mapping


@dataclass(frozen=True)
class Choices:
    format: str | None = None
    mapping: Mapping = field(default_factory=Mapping)
    user: str | None = None
    authors_note: str | None = None  # in place of a chat's own; empty for none
    lore: bool = True
    hidden: bool = False  # a chat's hidden messages were in the prompt
    every_reply: bool = False
    rubrics: tuple[str, ...] = ()  # that exist, so that a column named after one is known for labels
