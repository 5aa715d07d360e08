"""The item, the label and the verdict. docs/items.md describes every field."""

from __future__ import annotations

from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from .base import AnyCase, Moment, Name, Probability, Record
from .expectations import Command, Expectations
from .keys import Keys

Outcome = Literal["pass", "fail", "not_applicable", "ungraded"]
Reason = Literal[
    "missing_context",
    "empty_output",
    "judge_refused",
    "too_long",
    "bad_reply",
    "provider_error",
    "budget",
    "unsupported",
]
Kind = Literal["human", "model", "constructed"]
Choice = Literal["pass", "fail", "not_applicable", "unsure"]
PairOutcome = Literal["won", "lost", "tie"]
Queue = Literal["run", "audit", "uncovered", "disagreements"]

# Failures of the judge, not of the item. They are never cached, and the next `grade` retries them.
JUDGE_FAILURES: tuple[Reason, ...] = ("judge_refused", "too_long", "bad_reply", "provider_error", "budget")

MAX_QUESTION = 2000  # characters, in the question of a ranking

CALL = "function_call"  # the name of a `tool` message that holds a call, rather than its result

Stop = Literal["length", "filter", "error", "tool_call"]
_STOPS: dict[str, Stop] = {
    **dict.fromkeys(("length", "max_tokens"), "length"),
    **dict.fromkeys(("content_filter", "safety"), "filter"),
    "error": "error",
    **dict.fromkeys(("tool_calls", "tool_use", "function_call"), "tool_call"),
}


class Character(Record):
    name: str = ""
    description: str = ""
    examples: list[str] = []


class Message(Record):
    role: Annotated[Name, AnyCase]
    name: str | None = None
    content: str


class Secret(Record):
    fact: str = Field(min_length=1)
    known_by: list[str] = []
    hidden_from: list[str] = []


class Lore(Record):
    """An entry of the world's lorebook."""

    content: str
    title: str | None = None
    shown: bool = Field(default=True, description="Whether the writer saw it. If not, it is only true.")
    estimated: bool = Field(default=False, description="`shown` was worked out from keys, not recorded.")


class Label(Record):
    """One rater's answer on one rubric. `passed: true` is always the good outcome."""

    rubric: Name
    rater: Name = "me"
    kind: Annotated[Kind, AnyCase] = "human"
    passed: bool | None = None
    answer: Annotated[Literal["not_applicable", "unsure"] | None, AnyCase] = None
    note: str | None = None
    audit: bool = Field(default=False, description="Declares the label blind and randomly drawn.")
    queue: Queue | None = Field(default=None, description="The review queue that it was given in.")
    blind: bool | None = Field(default=None, description="Whether the verdict was unseen; null if unknown.")
    withdrawn: bool = Field(default=False, description="Undone at once in review; it counts nowhere.")
    at: Moment | None = None

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        if (self.passed is None) == (self.answer is None):
            raise ValueError("a label needs either `passed` (true or false) or `answer`, and not both")
        return self

    @property
    def choice(self) -> Choice:
        return self.answer or ("pass" if self.passed else "fail")


class PairPick(Record):
    """One rater's blind choice between this reply and another, in a ranking."""

    question: str = Field(min_length=1, max_length=MAX_QUESTION)
    rater: Name
    against: Name = Field(description="The other reply, as the hash of its context and output.")
    outcome: PairOutcome
    at: Moment | None = None


class Evidence(Record):
    """`quote` is `output[start:end]`, counted in code points."""

    quote: str
    start: int = Field(ge=0)
    end: int = Field(ge=0)


class Finding(Record):
    """One thing that a rubric looked at: a claim, a secret, a simile."""

    kind: str = Field(description="What was found, such as `unsupported_claim` or `echoed`.")
    text: str
    ok: bool = Field(default=True, description="False if it counts against the reply.")
    source: str | None = Field(default=None, description="What it is paired with in the context.")
    note: str | None = None
    p: Probability | None = Field(default=None, description="How sure the judge is of `kind`.")


class Usage(Record):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0  # those of the input that the provider's prompt cache held
    cache_write_tokens: int = 0  # those of the input that were written to it

    def __add__(self, other: Usage) -> Usage:
        return Usage(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cached_tokens=self.cached_tokens + other.cached_tokens,
            cache_write_tokens=self.cache_write_tokens + other.cache_write_tokens,
        )


# Verdicts and items are made by the thousand, and pydantic would deep-copy a default of `[]` for each.
class Verdict(Record):
    """A judge's grade of one item on one rubric, or the reason that there is none."""

    run: str | None = None
    item: str | None = None
    rubric: Name
    version: Name | None = Field(default=None, description="The grader version: all that shaped it.")
    judge: Name
    outcome: Annotated[Outcome, AnyCase]
    p_pass: Probability | None = None
    reason: Reason | None = None
    rationale: str = ""
    evidence: list[Evidence] = Field(default_factory=list)
    findings: list[Finding] = Field(default_factory=list)
    needs_review: bool = True
    unverified_quotes: int = Field(default=0, ge=0, le=10**6, description="Quotes not found in the text.")
    judged_by: str | None = Field(default=None, description="Who answered: the model, or a fallback judge.")
    by_fallback: bool = Field(default=False, description="No certificate covers a fallback judge's verdict.")
    answered_by: str | None = Field(default=None, description="In a chain of judges, the last one asked.")
    served_by: str | None = Field(
        default=None, description="The provider behind a gateway such as OpenRouter."
    )
    grader: Name | None = Field(default=None, description="The version, less the model as served.")
    spent: bool = Field(default=False, description="This item's labels helped to make this version.")
    revoked: bool = Field(default=False, description="Given before its grader was revoked, so never trusted.")
    wording: Name | None = Field(default=None, description="A hash of the rubric's wording.")
    signals: dict[str, Annotated[float, Field(allow_inf_nan=False)]] = Field(default_factory=dict)
    raw: list[str] = Field(default_factory=list, description="The judge's replies, as they came.")
    usage: Usage | None = None
    at: Moment | None = None

    @model_validator(mode="after")
    def _reason_only_if_ungraded(self) -> Self:
        if self.reason and self.outcome != "ungraded":
            raise ValueError(f"only an ungraded verdict has a `reason`, and this one is {self.outcome!r}")
        if self.outcome == "ungraded":
            self.reason = self.reason or "provider_error"
            self.p_pass = None
        return self


class Context(Record):
    """What a writer saw, and what was asked of it. The rolls of a case share it."""

    user: str | None = None
    persona: str | None = Field(default=None, description="The description of the user's part.")
    character: Character | None = None
    cast: list[Character] = Field(default_factory=list, description="The other characters in the scene.")
    messages: list[Message] = Field(default_factory=list)
    secrets: list[Secret] = Field(default_factory=list)
    facts: list[str] = Field(default_factory=list)
    promises: list[str] = Field(
        default_factory=list, description="What the story has set up and not yet paid off."
    )
    notes: list[str] = Field(default_factory=list, description="The reader's notes. They override `facts`.")
    move: str | None = Field(default=None, description="What the reader chose to do or say.")
    earlier_openings: list[str] = Field(
        default_factory=list, description="The next moves that were offered last time."
    )
    dead: list[str] = Field(default_factory=list, description="Characters who have died.")
    rewound: list[Message] = Field(default_factory=list, description="A branch that the reader took back.")
    outline: str | None = None
    lore: list[Lore] = Field(default_factory=list)
    authors_note: str | None = None
    topic: str | None = None
    language: str | None = Field(default=None, description="That the reply should be in, such as `ja`.")
    schema_: dict[str, Any] | None = Field(default=None, alias="schema", description="For a JSON reply.")
    commands: list[Command] = Field(default_factory=list)
    expect: Expectations | None = None


CONTEXT_FIELDS = tuple(Context.model_fields)


class Item(Context):
    """One thing to grade: an output and what its writer saw."""

    id: Name | None = None
    case: Name | None = None
    model: str | None = None
    preset: str | None = None
    roll: int | None = None
    variant: str | None = Field(default=None, description="Which form of its case it is, such as `4k`.")
    conversation: str | None = Field(default=None, description="Shared by the lines of one conversation.")
    turn: int | None = Field(default=None, description="Its place in that conversation, from 1.")
    settings: dict[str, Any] = Field(
        default_factory=dict, description="The sampler settings that it was rolled with."
    )
    rubrics: list[Name] = Field(default_factory=list)
    output: str
    openings: list[str] = Field(
        default_factory=list, description="The next moves offered, if apart from `output`."
    )
    attempts: list[str] = Field(
        default_factory=list, description="Earlier tries, of which `output` is the repair."
    )
    finish_reason: str | None = None
    reasoning: str | None = Field(default=None, description="Thinking that came apart. It is never graded.")
    origin: dict[str, Any] = Field(
        default_factory=dict, description="What a chat's file noted about this reply."
    )
    labels: list[Label] = Field(default_factory=list)
    verdicts: list[Verdict] = Field(default_factory=list)
    pair_picks: list[PairPick] = Field(default_factory=list)

    @property
    def stopped_by(self) -> Stop | None:
        """The `finish_reason`, normalised across providers. None if the reply ended normally."""
        return _STOPS.get(self.finish_reason.lower()) if self.finish_reason else None

    def context(self, *, without: Collection[str] = ()) -> dict[str, Any]:
        """What the writer saw, as plain data."""
        return self.model_dump(mode="json", include=set(CONTEXT_FIELDS) - set(without), exclude_defaults=True)

    def context_key(self) -> str:
        return Keys().context(self)

    def content_key(self) -> str:
        """Equal for the same context and output, whatever the run, id or tested model."""
        return Keys().content(self)
