"""One entry of a rubric's `checks`, as its YAML file has it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from ...datasets.base import OneOrMore
from ...datasets.errors import InputError, did_you_mean
from .patterns import compiled
from .phrases import phrase_pattern
from .schemas import validator

if TYPE_CHECKING:
    from ...datasets.yaml_file import YamlFile

TESTS = ("contains", "not_contains", "regex", "not_regex", "count", "length", "json_schema", "phrases")
_OPTIONS = {
    "min": ("count", "length"),
    "max": ("count", "length", "phrases"),
    "per_words": ("phrases",),
    "ignore_case": ("contains", "not_contains", "regex", "not_regex", "count"),
    "within": ("contains", "not_contains", "regex", "not_regex", "count", "length"),
}


def _compiles(pattern: str) -> str:
    compiled(pattern)
    return pattern


def _is_schema(text: str) -> str:
    validator(text)
    return text


def _is_phrase(phrase: str) -> str:
    phrase_pattern(phrase)
    return phrase


Words = Annotated[str, Field(min_length=1, max_length=2000)]
AnyOf = Annotated[tuple[Words, ...], OneOrMore, Field(max_length=2000)]
Pattern = Annotated[str, Field(min_length=1), AfterValidator(_compiles)]
Phrase = Annotated[str, Field(max_length=200), AfterValidator(_is_phrase)]


class Declaration(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    contains: AnyOf = Field(default=(), description="At least one of these is there.")
    not_contains: AnyOf = Field(default=(), description="None of these is there.")
    regex: Pattern | None = None
    not_regex: Pattern | None = None
    count: Pattern | None = Field(default=None, description="It matches from `min` to `max` times.")
    length: Literal["characters", "words", "sentences", "paragraphs"] | None = None
    json_schema: Annotated[str, AfterValidator(_is_schema)] | None = Field(default=None, description="JSON.")
    phrases: Annotated[tuple[Phrase, ...], OneOrMore, Field(max_length=2000)] = ()

    min: int | None = Field(default=None, ge=0)
    max: int | None = Field(default=None, ge=0)
    per_words: int | None = Field(default=None, ge=1, description="A long reply may have one in so many.")
    ignore_case: bool = False
    within: Literal["output", "story", "speech", "narration"] = "output"
    # `\w{1,64}` would take pydantic a twentieth of a second to compile.
    kind: str | None = Field(
        default=None, pattern=r"^\w+$", max_length=64, description="What to call its findings."
    )

    @property
    def test(self) -> str:
        return next(name for name in TESTS if getattr(self, name))

    @model_validator(mode="after")
    def _is_valid(self) -> Self:
        if sum(bool(getattr(self, name)) for name in TESTS) != 1:
            raise ValueError(f"a check needs exactly one of {', '.join(TESTS)}")
        for option, tests in _OPTIONS.items():
            if getattr(self, option) != type(self).model_fields[option].default and self.test not in tests:
                raise ValueError(f"`{option}` goes with {' or '.join(tests)}, and not with {self.test}")
        if self.test in ("count", "length") and self.min is None and self.max is None:
            raise ValueError(f"`{self.test}` needs a `min`, a `max` or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("`min` is more than `max`")
        return self


def with_checks_read(file: YamlFile, given: dict[str, Any]) -> dict[str, Any]:
    """Names a misspelt key, and turns a schema that was written as YAML into JSON text."""
    checks = given.get("checks")
    for at, check in enumerate(checks if isinstance(checks, list) else ()):
        for key in check if isinstance(check, dict) else ():
            if key not in Declaration.model_fields:
                hint = did_you_mean(key, list(Declaration.model_fields))
                raise InputError(file.fault(("checks", at, key), f"is not a known key{hint}"))
            if key == "json_schema" and not isinstance(check[key], str):
                check[key] = json.dumps(file.as_json(("checks", at, key)), ensure_ascii=False)
    return given
