"""What a suite file holds. docs/suites.md describes every key."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ..datasets.base import Name, OneOrMore, Record
from ..datasets.errors import did_you_mean
from ..datasets.private import scrubbed
from ..datasets.records import Character, Context, Lore
from ..datasets.thresholds import Threshold

CHAT = "chat"  # the format in which the server applies the model's own template
# The keys of a roll's `settings` that describe how it was made, and are not sent to the server.
NOT_SENT = ("format", "layout", "template", "prompt", "python", "enforce_schema", "repairs", "banter")
MAX_ROLLS = 1000
MALFORMED = ("well_formed", "right_language", "valid_json")

FULL, LORE_ON, LORE_OFF, ROUND_0 = "full", "lore_on", "lore_off", "round_0"
NAMED_VARIANTS = (FULL, LORE_ON, LORE_OFF, ROUND_0)
_WINDOW = re.compile(r"([1-9]\d{0,3})k|([1-9]\d{2,6})")


def context_size_of(variant: str | None) -> int | None:
    """The context size, in tokens, that a variant such as `4k` or `6000` cuts its case to."""
    found = _WINDOW.fullmatch(variant or "")
    return found and (int(found[1]) * 1024 if found[1] else int(found[2]))


def _variant(name: str) -> str:
    name = name.lower()
    if name not in NAMED_VARIANTS and not context_size_of(name):
        hint = did_you_mean(name, NAMED_VARIANTS)
        raise ValueError(f"should be a size such as 4k, or {', '.join(NAMED_VARIANTS)}, not {name!r}{hint}")
    return name


def _turn(value: object) -> object:
    if not (isinstance(value, dict) and len(value) == 1):
        raise ValueError("a turn is one speaker and their words, such as `- Ines: Good evening.`")
    return value


def _by_name(value: object) -> object:
    """`openai:m` stands for `m: {model: "openai:m"}`."""
    value = [value] if isinstance(value, str) else value
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return {short_name(each): {"model": each} for each in value}
    if isinstance(value, dict):
        return {name: {"model": each} if isinstance(each, str) else each for name, each in value.items()}
    return value


def _checks(value: object) -> object:
    said = str(value).lower()
    return (
        list(MALFORMED) if said in ("true", "yes", "on") else [] if said in ("false", "no", "off") else value
    )


def short_name(model: str) -> str:
    return model.partition(":")[2] or model


Texts = Annotated[list[Annotated[str, Field(min_length=1)]], OneOrMore]
Turn = Annotated[dict[str, str], BeforeValidator(_turn)]
Number = Annotated[float, Field(allow_inf_nan=False)]
Share = Annotated[Number, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1)]


class InstructFormat(Record):
    """An instruct template. `{text}` stands for a turn's words."""

    system: str | None = Field(default=None, description="Without it, the first user turn takes its text.")
    user: str
    assistant: str = Field(description="The prompt ends with what comes before its `{text}`.")
    stop: Texts = []

    @model_validator(mode="after")
    def _one_place_for_the_text(self) -> Self:
        for role in ("system", "user", "assistant"):
            if (template := getattr(self, role)) is not None and template.count("{text}") != 1:
                raise ValueError(f"`{role}` should hold {{text}} once, where the words go")
        return self


class ModelEntry(Record):
    """A model under test: a server's, or a Python function that stands for a whole product."""

    model: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    concurrency: Annotated[Count, Field(le=1024)] | None = None
    timeout: Annotated[Number, Field(gt=0)] | None = None
    requests_per_minute: Count | None = None
    context_tokens: Count | None = None
    format: str | None = None
    python: str | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.model is None) == (self.python is None):
            raise ValueError("needs either `model`, such as openai:NAME, or `python`, and not both")
        for key in ("base_url", "api_key_env", "requests_per_minute", "context_tokens", "format"):
            if self.python and getattr(self, key):
                raise ValueError(f"a `python` function takes no `{key}`")
        return self


class Banter(Record):
    turns: Annotated[Count, Field(le=1000)] = 24
    window: Count = Field(default=8, description="How many of the latest lines a speaker sees.")
    topic_every_turn: bool = True
    switch_every: Annotated[int, Field(ge=0)] = Field(default=0, description="0 for never.")
    drop_broken: Annotated[Texts, BeforeValidator(_checks)] = Field(
        default=[], description="A line that fails one of these checks is kept from later speakers."
    )


class Samplers(Record):
    temperature: Annotated[Number, Field(ge=0)] | None = None
    top_p: Share | None = None
    top_k: Annotated[int, Field(ge=-1)] | None = None
    min_p: Share | None = None
    typical_p: Share | None = None
    repetition_penalty: Annotated[Number, Field(gt=0)] | None = None
    frequency_penalty: Number | None = None
    presence_penalty: Number | None = None
    max_tokens: Count | None = None
    seed: Annotated[int, Field(ge=0)] | None = None
    stop: Texts = []


class PresetKeys(Samplers):
    file: Texts = Field(default=[], description="Files that SillyTavern saved, which these keys override.")
    context_size: Count | None = Field(default=None, description="In tokens, for SillyTavern's prompts.")
    card_prompts: bool = Field(default=True, description="Whether a card's own prompts replace the preset's.")
    extra: dict[str, Any] = Field(default={}, description="Further fields for each request.")
    system: str | None = None
    format: str | None = None
    prompt: str | None = Field(default=None, description="A Python function that builds the messages.")
    enforce_schema: bool = False
    repairs: Annotated[int, Field(ge=0, le=10)] = Field(default=0, description="Further tries at bad JSON.")
    banter: Banter | None = None

    @model_validator(mode="after")
    def _extra_is_extra(self) -> Self:
        for key in self.extra:
            if key in Samplers.model_fields:
                raise ValueError(f"`{key}` goes beside `extra`, not in it")
            if key in ("model", "messages", "system", "stream", "n", *NOT_SENT):
                raise ValueError(f"`extra` cannot set `{key}`")
        scrubbed(self.extra, private := set())
        if secret := min(private, default=None):
            raise ValueError(
                f"`extra` is stored with each roll, so it cannot hold `{secret}`; use `api_key_env`"
            )
        return self


def _choices(value: object) -> object:
    """`[a.json, b.json]` stands for `{a: {file: a.json}, b: {file: b.json}}`."""
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        named = {PurePosixPath(each.replace("\\", "/")).stem: each for each in value}
        if len(named) < len(value):
            raise ValueError(
                "has two files of one name. Name the choices, as in {old: a/x.json, new: b/x.json}"
            )
        value = named
    if not isinstance(value, dict):
        raise ValueError(
            "should be a line of choices, as in `- [a.json, b.json]` or `- {cool: {temperature: 0.7}}`"
        )
    return {name: {"file": each} if isinstance(each, str | list) else each for name, each in value.items()}


class Preset(PresetKeys):
    vary: list[Annotated[dict[Name, PresetKeys], Field(min_length=1), BeforeValidator(_choices)]] = Field(
        default=[], description="Lines of choices. Every combination of one from each line is a preset."
    )


class CharacterEntry(Character):
    card: str | None = Field(default=None, description="A character card, which these keys override.")

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not (self.card or self.name.strip()):
            raise ValueError("a character needs a `name` or a `card`")
        return self


class LoreEntry(Lore):
    keys: Texts = Field(default=[], description="It is shown only if the latest turns hold one of these.")


def _from_text(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


class Case(Context):
    """An item's context, with shorter ways to write it and files to take it from."""

    like: str | None = Field(default=None, description="An earlier case, whose keys this one starts from.")
    about: str | None = Field(default=None, description="What it tests. No model sees this.")
    system: str | None = None
    card: str | None = None
    character: CharacterEntry | None = None  # pyright: ignore[reportIncompatibleVariableOverride]
    cast: list[CharacterEntry] = []  # pyright: ignore[reportIncompatibleVariableOverride]
    greeting: Annotated[int, Field(ge=0)] | None = Field(default=None, description="The card's; 0 for none.")
    persona_file: str | None = None
    lore: list[Annotated[LoreEntry, _from_text("content")]] = []  # pyright: ignore[reportIncompatibleVariableOverride]
    lorebook: Texts = []
    chat: Texts | None = Field(
        default=None,
        description="A file of turns, which come before `history`, and then any that go with it.",
    )
    history: list[Turn] = []
    topics: Texts = Field(default=[], description="With these, the case is banter among its `cast`.")
    max_tokens: Count | None = None
    rubrics: Texts = []
    variants: Annotated[list[Annotated[str, AfterValidator(_variant)]], OneOrMore] = []


class Chat(Record):
    """A long history, in a file of its own."""

    history: list[Turn]


class Suite(Record):
    name: Annotated[Name, Field(pattern=r"^\w[\w. -]*$", max_length=100)] | None = None
    about: str | None = None
    rolls: Annotated[Count, Field(le=MAX_ROLLS)] = 4
    models: Annotated[dict[Name, ModelEntry], BeforeValidator(_by_name)] = {}
    presets: dict[Name, Preset] = {}
    formats: dict[Name, InstructFormat] = {}
    banter: Banter = Banter()
    thresholds: dict[Name, Threshold] = {}
    every_case: Case = Case()
    cases: dict[Name, Case] = Field(min_length=1)
