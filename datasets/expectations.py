"""An item's `expect` and `commands`: what the checks compare a reply with."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from .base import AnyCase, Name, Record
from .errors import did_you_mean

Count = Annotated[int, Field(ge=0)]


class Command(Record):
    """Something that an agent may call."""

    name: Name
    description: str = ""
    parameters: dict[str, Any] = Field(default={}, description="A JSON Schema for its arguments.")


class Expectations(Record):
    answers: list[Name] = Field(default=[], description="Any of these is the right answer.")
    wrong_answers: list[Name] = Field(default=[], description="The tempting ones, such as a puzzle's decoy.")
    commands: list[Name] = Field(default=[], description="Any of these is the right command to call.")
    arguments: dict[str, Any] = Field(default={}, description="Each one's value, or a list of right values.")
    chain: list[Name] = Field(default=[], description="The commands that the task takes, in order.")
    bonus: list[Name] = Field(default=[], description="Text that earns a mark if it is in the arguments.")
    max_attempts: int = Field(default=4, ge=1, description="Tries in all: the first, and the repairs.")
    min_sentences: Count | None = None
    max_sentences: Count | None = None
    min_words: Count | None = None
    max_words: Count | None = None
    max_characters: Count | None = None
    person: Annotated[Literal["first", "second", "third"] | None, AnyCase] = None
    spoken_field: str | None = Field(default=None, description="The field of a JSON reply that is spoken.")
    story_ended: bool = Field(default=False, description="No next moves are wanted.")

    @model_validator(mode="after")
    def _is_valid(self) -> Self:
        for key in self.model_extra or ():  # a misspelt limit would pass everything
            if hint := did_you_mean(key, list(type(self).model_fields)):
                why = {"error": ValueError(f"is not a known key{hint}")}
                raise ValidationError.from_exception_data(  # a ValueError would not name the key
                    "expect", [{"type": "value_error", "loc": (key,), "input": key, "ctx": why}]
                )
        for unit in ("sentences", "words"):
            least, most = getattr(self, f"min_{unit}"), getattr(self, f"max_{unit}")
            if least is not None and most is not None and least > most:
                raise ValueError(f"min_{unit} is more than max_{unit}")
        return self
