"""A user's own question, put to the small model as it stands."""

from __future__ import annotations

from ...datasets.records import Item
from ...judge.interface import Reader, Reply, Unreadable
from ..definition import Definition


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    raise Unreadable("unsupported", f"The embedded judge cannot answer {definition.name}.")
