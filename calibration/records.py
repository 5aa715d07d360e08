"""The evidence that calibration works on: labelled items, and each grader version's verdicts on them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, chain
from operator import neg
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ..datasets.records import Choice, Kind, Outcome, Reason

Claim = Literal["new_cases", "these_cases"]
# What replies are grouped by. `genre` is `roleplay` for an item with a character, and otherwise `prompt`.
# `setup` is a model with a preset and a temperature. `context` is a case with the exact input of its writer.
Trait = Literal["model", "preset", "language", "genre", "setup", "conversation", "case", "context"]

NAMED_TRAITS: tuple[Trait, ...] = ("model", "preset", "language", "genre")
SHARED_TRAITS: tuple[Trait, ...] = (*NAMED_TRAITS, "setup")  # those that many cases have in common
LARGE_CASE = 30  # a conversation, or a case within one run, is large if it has this many replies

DEFAULT_MISS = 0.30
DEFAULT_FALSE_FLAG = 0.10

# The next three are not frozen: a report makes tens of thousands, and frozen ones are five times slower.


@dataclass(slots=True)
class Rating:
    """A label, reduced to what the statistics use."""

    seq: int  # the order in which labels were stored
    rater: str
    kind: Kind
    choice: Choice
    declared: bool = False  # imported with `audit`: the user says that it was blind and randomly drawn
    blind: bool | None = None  # as the review page recorded it; None if it was given elsewhere
    note: str | None = None
    in_run_check: bool = False  # it was drawn from one run, and not from all


def last_by_each_rater(ratings: Iterable[Rating]) -> list[Rating]:
    return list({rating.rater: rating for rating in ratings}.values())


@dataclass(slots=True)
class Observation:
    """A labelled item, with its labels from every run that holds it, oldest first."""

    key: str
    content: str  # equal for the same context and output
    case: str
    ratings: Sequence[Rating]
    run: str = ""
    item: str = ""
    context: str = ""
    model: str | None = None
    language: str = "en"
    length: int = 0
    preset: str | None = None
    conversation: str | None = None
    genre: str = "prompt"
    setup: str = ""
    history: Sequence[Sequence[int]] = ()  # its messages, as ranges of message numbers
    runs: Sequence[str] = ()  # every run that holds its content
    deleted_label_seq: int = 0  # the seq of its first label in a deleted run; 0 if there was none
    deleted_case_label_seq: int = 0  # the same, for any item of its case
    cluster: str = ""  # shared by replies whose errors are correlated: see `join_conversations`
    traits: list[tuple[Trait, str]] = field(init=False)
    shared: tuple[str, ...] = field(init=False)  # the values of its `SHARED_TRAITS`

    def __post_init__(self) -> None:
        self.cluster = self.cluster or self.case
        self.shared = self.model or "", self.preset or "", self.language, self.genre, self.setup
        traits: list[tuple[Trait, str]] = [*zip(SHARED_TRAITS, self.shared, strict=True)]
        traits.extend([("case", self.case), ("context", self.case + self.context)])
        self.traits = [*traits, ("conversation", self.conversation)] if self.conversation else traits


def join_conversations(observations: Sequence[Observation]) -> list[Observation]:
    """The same observations, with all the cases of one conversation, and of its branches, in one cluster."""
    joined: dict[str, str] = {}

    def root(case: str) -> str:
        while case in joined:
            case = joined[case]
        return case

    first_case: dict[str | int, str] = {}
    named = ((each, each.conversation) for each in observations if each.conversation)
    for each, conversation in chain(named, _continuations(observations)):
        one, other = root(each.case), root(first_case.setdefault(conversation, each.case))
        if one != other:
            joined[one] = other
    roots = {case: root(case) for case in joined}
    return [
        each
        if each.cluster == (cluster := roots.get(each.case, each.case))
        else replace(each, cluster=cluster)
        for each in observations
    ]


def _continuations(observations: Sequence[Observation]) -> Iterator[tuple[Observation, int]]:
    """Finds the turns of chats that name no conversation: their messages begin with an earlier turn's.

    Yields each with an id for its chat, which is the number of the earliest turn's last message. A lone
    system prompt does not count as a turn.
    """
    turns = [each for each in observations if each.history and each.history[0][0] != each.history[-1][1]]
    ends = sorted({each.history[-1][1] for each in turns})
    earliest: dict[int, list[Observation]] = {}
    for each in turns:
        for first, last in each.history:
            if (at := bisect_left(ends, first)) < len(ends) and ends[at] <= last:
                earliest.setdefault(ends[at], []).append(each)
                break
    for end, chat in earliest.items():
        if len(chat) > 1 and any(each.history[-1][1] != end for each in chat):
            yield from ((each, end) for each in chat)


@dataclass(slots=True)
class VerdictSummary:
    """A verdict, reduced to what the statistics use."""

    outcome: Outcome
    p_pass: float | None = None
    spent: bool = False  # its item helped to make this version of the rubric
    seq: int = 0
    reason: Reason | None = None
    by_fallback: bool = False
    revoked: bool = False

    @property
    def graded(self) -> bool:
        """Whether this judge itself gave a grade, rather than its fallback or nobody."""
        return self.outcome != "ungraded" and not self.by_fallback

    def precedes_revocation(self, last_verdict: int) -> bool:
        return self.revoked or 0 < self.seq <= last_verdict

    @property
    def confidence(self) -> float:
        return confidence(self.outcome, self.p_pass)


def confidence(outcome: Outcome, p_pass: float | None) -> float:
    """The judge's probability that its own outcome is right; one half where it gave none."""
    if p_pass is None:
        return 0.5
    return round(1 - p_pass if outcome == "fail" else p_pass, 6)


@dataclass(frozen=True)
class ConfidenceHistogram:
    """How confident all of one grader version's verdicts are, labelled or not. Cuts are chosen from it."""

    total: int
    ungraded: int  # including those that only a fallback judge graded
    confidences: Sequence[tuple[float, int]]  # (confidence, count), for verdicts that could be covered

    def saved(self, cut: float) -> float:
        """The share of reading that accepting verdicts at or above `cut` saves."""
        values, kept = self.cumulative
        surer = bisect_right(values, -cut, key=neg)
        return kept[surer - 1] / max(self.total, 1) if surer else 0.0

    @cached_property
    def cumulative(self) -> tuple[list[float], list[int]]:
        """The confidences from the highest down, and how many verdicts are at or above each."""
        ordered = sorted(self.confidences, reverse=True)
        return [value for value, _ in ordered], list(accumulate(count for _, count in ordered))


@dataclass(frozen=True)
class GraderRecord:
    """One grader version's verdicts on one rubric."""

    version: str
    judge: str
    histogram: ConfidenceHistogram
    verdicts: dict[str, VerdictSummary]  # on the labelled observations, by key
    runs: list[str] = field(default_factory=list)  # those where it has verdicts, but not on every label
    spent_through: int = 0  # labels up to this seq were known when the version was written
    last_verdict: int = 0  # the seq of its latest verdict
    key: str | None = None  # None for an outside judge
    fitted_line: bool = False  # its strictness may have been fitted on labels that still count
    unadjusted: str | None = None  # if it has a strictness or combiner, the version that has none

    @property
    def identity(self) -> str | tuple[str, str]:
        """Equal for the same grader, even under two judge names. An outside judge is known only by name."""
        return self.version if self.key else (self.judge, self.version)

    @property
    def answers(self) -> str | tuple[str, str]:
        """Equal for graders that rest on the same answers of one judge, whatever their strictness."""
        return self.unadjusted or self.identity


@dataclass(frozen=True)
class DeclaredSample:
    """The labels of one run that were declared a random sample, and how many of them a grader flagged."""

    run: str
    judge: str
    version: str
    items: int
    flagged: int
    labelled: int
    labelled_flagged: int


@dataclass(frozen=True)
class RubricRecord:
    """All the evidence on one rubric."""

    name: str
    observations: list[Observation]
    graders: list[GraderRecord]
    last_label: int
    reached: set[str]  # the content that the audit order has reached: see store/audit_order.py
    declared: list[DeclaredSample] = field(default_factory=list)
    large: list[tuple[Trait, str, int]] = field(default_factory=list)  # large cases and chats, with sizes

    @cached_property
    def large_cases(self) -> dict[tuple[Trait, str], int]:
        return {(trait, name): size for trait, name, size in self.large}

    @cached_property
    def by_people(self) -> list[Observation]:
        """The observations, with only the labels that people gave."""
        found: list[Observation] = []
        for each in self.observations:
            if ratings := [rating for rating in each.ratings if rating.kind == "human"]:
                found.append(each if len(ratings) == len(each.ratings) else replace(each, ratings=ratings))
        return found


class Policy(BaseModel):
    """What a rubric's certificate must show: a `[rubrics.NAME]` table of secondreader.toml."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    miss: float = Field(default=DEFAULT_MISS, ge=0.001, lt=0.5)
    false_flag: float = Field(default=DEFAULT_FALSE_FLAG, ge=0.001, lt=0.5)
    claim: Claim = "new_cases"
    reason: str | None = None

    @model_validator(mode="after")
    def _require_reason(self) -> Self:
        require_reason((self.miss, self.false_flag), (DEFAULT_MISS, DEFAULT_FALSE_FLAG), self.reason)
        return self


def require_reason(limits: tuple[float, float], defaults: tuple[float, float], reason: str | None) -> None:
    if limits != defaults and not (reason or "").strip():
        raise ValueError('limits other than the defaults need a written `reason = "…"`')
