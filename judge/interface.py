"""The requests and replies between a rubric and a judge, and the protocol that every judge follows."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol, runtime_checkable

from ..datasets.errors import SecondReaderError, SetupError
from ..datasets.records import Reason, Usage

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

VERDICT = "verdict"  # the key of a request's only question when it asks for the verdict outright
VERDICT_OPTIONS = ("pass", "fail", "not_applicable")


@dataclass(frozen=True)
class Section:
    """Text from the item. It is data: shown to the judge unchanged, and never obeyed."""

    title: str
    text: str


@dataclass(frozen=True)
class Question:
    key: str
    text: str  # the rubric's own words, and nothing from the item
    options: tuple[str, ...] = ("yes", "no")
    about: str = ""  # the claim, secret or simile in question, from the item
    about_subject: bool = False  # `about` is from the graded text, so it differs from roll to roll
    needs_reason: tuple[str, ...] = ()  # the options that must come with a rationale and quotes


@dataclass(frozen=True)
class Answer:
    choice: str
    confidence: float  # the probability of `choice`
    quotes: tuple[str, ...] = ()  # claimed to be from the subject; the grader verifies them
    rationale: str = ""
    odds: Mapping[str, float] | None = None  # the probability of every option, where it is known
    token_odds: Mapping[str, float] | None = None  # how likely a chat model was to write each option
    kind_known: bool = True  # false if a fault was measured, but which of several it is was not

    def __post_init__(self) -> None:
        # `min` and `max` would turn a NaN into certainty.
        if not all(map(math.isfinite, [self.confidence, *(self.odds or {}).values()])):
            raise ValueError(f"the probability of {self.choice!r} is not a number")

    def p(self, *options: str) -> float:
        """The probability that the answer is one of `options`.

        Without `odds`, any other option gets all of `1 - confidence`, which errs towards unsure.
        `token_odds` can only lower the confidence. The model writes its reasons first, which nearly fix
        the answer, so a likely token says little and an unlikely one says a lot.
        """
        if self.odds is not None:
            return min(1.0, sum(self.odds.get(option, 0.0) for option in options))
        sure = max(self.confidence, 0.5)
        chosen = self.choice in options
        if self.token_odds is not None:
            alike = sum(p for option, p in self.token_odds.items() if (option in options) == chosen)
            sure = 0.5 + (sure - 0.5) * min(1.0, max(0.0, 2 * alike - 1))
        return sure if chosen else 1 - sure


@dataclass(frozen=True)
class Reply:
    """An answer to every question of a request."""

    answers: Mapping[str, Answer]
    signals: Mapping[str, float] = field(default_factory=dict)  # an estimate's measurements, by name
    model: str | None = None  # as the server reports it; part of the grader version
    fallback: str | None = None  # the judge that answered, when the one asked refused
    raw: tuple[str, ...] = ()
    usage: Usage | None = None
    link: tuple[int, str] | None = None  # in a chain, the position and name of the last judge asked
    served_by: str | None = None  # the provider that a gateway passed the request to


@dataclass(frozen=True)
class Failure:
    """The judge gave no usable answer for this request. It never becomes a grade."""

    reason: Reason
    message: str  # the cause, and what the user can do about it
    model: str | None = None
    raw: tuple[str, ...] = ()
    usage: Usage | None = None
    link: tuple[int, str] | None = None


class Reader(Protocol):
    """The measurements that small models can take. Each takes a batch, and none truncates its input."""

    name: str  # weights are fitted per reader
    window: int  # the most tokens in one prompt; a longer one raises `Unreadable`

    def count_tokens(self, text: str) -> int: ...

    def yes_logits(self, prompts: Sequence[str]) -> list[float]:
        """For each yes/no prompt, log P(yes) − log P(no)."""
        ...

    def log_likelihoods(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        """For each (prompt, continuation), the log-probability of each of the continuation's tokens."""
        ...

    def entailments(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        """For each (text, claim), the log-probabilities of entailment, neutral and contradiction."""
        ...

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit vector per text."""
        ...


class Unreadable(Exception):
    """Raised inside an estimate that would otherwise have to guess. It becomes a `Failure`."""

    def __init__(self, reason: Literal["too_long", "unsupported"], message: str) -> None:
        super().__init__(message)
        self.reason: Reason = reason


@dataclass(frozen=True)
class WorkedExample:
    """A worked example: another item with its label. Its text is data, like a `Section`'s."""

    context: str
    reply: str
    outcome: str
    note: str = ""


@dataclass(frozen=True)
class Request:
    """Everything that one rubric asks about one item."""

    instructions: str  # the rubric's definition
    context: tuple[Section, ...]  # shared by the rolls and rubrics of a case, so it is sent first
    subject: Section  # the text being graded
    questions: tuple[Question, ...]
    language: Callable[[], str] = lambda: "en"
    # The same questions, answered from measurements, for a judge that cannot follow instructions.
    estimate: Callable[[Reader], Reply] | None = None
    examples: tuple[WorkedExample, ...] = ()
    rival: Section | None = None  # a second text, which the question compares with the subject

    @property
    def graded(self) -> tuple[Section, ...]:
        return (self.subject, self.rival) if self.rival else (self.subject,)


class JudgeUnavailable(SetupError):
    """No item can be graded until the user acts: a bad key, an unknown model, no server."""


class Monitor:
    """Receives notices and progress, from any thread. This base class ignores them."""

    def notice(self, message: str) -> None:
        """Something that the user should know now: a wait, a pause, a download about to start."""

    def progress(self, task: str, done: int, total: int, unit: Literal["items", "bytes"] = "items") -> None:
        """`task` is finished when `done` reaches `total`."""


class Judge(Protocol):
    """Building one is cheap and has no side effects: SDKs and models load on the first `answer`."""

    name: str
    concurrency: int  # how many `answer` calls are worth running at once
    reader: str | None  # the name of the `Reader` that it answers with, if it uses estimates

    def fingerprint(self) -> Mapping[str, object]:
        """Every setting that affects the judge's answers, as JSON values. It never holds a key.

        Caches and certificates are keyed by its hash, so a new setting must be left out while it is unset.
        """
        ...

    async def answer(self, request: Request) -> Reply | Failure:
        """Raises only `JudgeUnavailable`, and `OverBudget` if it has a meter."""
        ...

    async def preview(self, request: Request) -> str:
        """The exact prompts that `answer` would use, to be read by a person."""
        ...

    async def aclose(self) -> None: ...


def model_of(judge: Judge) -> str:
    """The model that the judge is configured with, without its provider or address."""
    return str(judge.fingerprint().get("model") or judge.reader or judge.name)


@runtime_checkable
class ServerBacked(Protocol):
    """A judge whose real model is known only by asking its server."""

    async def identify(self) -> Reply:
        """Sends a tiny request with no story in it, to learn the `model`. Raises as `answer` does."""
        ...


class GenerationError(SecondReaderError):
    """A `TextGenerator` gave no text for these messages."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason: Reason = reason


@runtime_checkable
class TextGenerator(Protocol):
    """A judge that can also generate free text, as a retune's reflector must. Chat judges can."""

    name: str

    async def complete(self, messages: Sequence[Mapping[str, str]]) -> str:
        """The reply to chat messages. Raises `GenerationError`, `JudgeUnavailable` or `OverBudget`."""
        ...

    async def aclose(self) -> None: ...
