"""What an item may say about the reply that was wanted, for the checks that need no judge."""

from __future__ import annotations

from typing import Any

from pydantic import Field

from .base import Name, Record


class Command(Record):
    """Something that an agent may call."""

    name: Name
    description: str = ""
    parameters: dict[str, Any] = Field(default={}, description="A JSON Schema for its arguments.")


class Expectations(Record):
    answers: list[str] = Field(default=[], description="Any of these is the right answer.")
