"""Weighs the labels on a run: what is known of its replies, and which must still be read.

Nothing here reads or writes anything. docs/run-check.md gives the rules in words.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ..records import Rating, last_by_each_rater, require_reason
from ..trust.audit import audit_answer, blind_ratings
from ..trust.e_values import BAR
from .bounds import ErrorCount
from .pool import UNGRADED, Pool, PooledReply, Stratum

DEFAULT_HIDDEN_FAULTS = 0.10
DEFAULT_WRONG_FLAGS = 0.20
_FEWEST_MISSES = 3  # to show that the judge is blind to a rubric

# What the rater is to read next.
Stage = Literal["sample", "flags", "ungraded", "begin", "finished"]
Overruling = Literal["missed", "wrongly_flagged"]
Ratings = Mapping[str, Mapping[str, Sequence[Rating]]]  # people's labels by content and rubric, oldest first


class Limits(BaseModel):
    """The `[run_check]` table of secondreader.toml. Each limit is a share of the replies."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    hidden_faults: float = Field(default=DEFAULT_HIDDEN_FAULTS, ge=0, le=0.5)
    wrong_flags: float = Field(default=DEFAULT_WRONG_FLAGS, ge=0, le=0.5)
    reason: str | None = None

    @model_validator(mode="after")
    def _require_reason(self) -> Self:
        defaults = DEFAULT_HIDDEN_FAULTS, DEFAULT_WRONG_FLAGS
        require_reason((self.hidden_faults, self.wrong_flags), defaults, self.reason)
        return self


@dataclass(frozen=True, slots=True)
class RaterAnswers:
    """What the raters made of one reply."""

    whole: bool = True  # every question has a label, so the reply counts as read
    blind: bool = True  # its labels can count for the judge, and not only against it
    error: bool = False  # it is a hidden fault or a wrong flag
    # By rubric, the latest answer: whether it fails. None, for "unsure" or a tie, counts as a failure.
    fails: Mapping[str, bool | None] = field(default_factory=dict)

    @property
    def sound(self) -> bool:
        return all(each is False for each in self.fails.values())


@dataclass(frozen=True)
class RunCheck:
    pool: Pool
    limits: Limits
    answers: Mapping[str, RaterAnswers]  # by content
    begun: bool = True  # a person has read something through the check's own queue

    @cached_property
    def read(self) -> dict[str, RaterAnswers]:
        return {content: each for content, each in self.answers.items() if each.whole}

    @cached_property
    def hidden_faults(self) -> ErrorCount:
        return self._count("passed", self.limits.hidden_faults)

    @cached_property
    def wrong_flags(self) -> ErrorCount:
        return self._count("flagged", self.limits.wrong_flags)

    @cached_property
    def unread(self) -> list[PooledReply]:
        """In the order to read them. Copies of a reply are all read with the first."""
        return [each for each in self.pool.replies if each.stratum and each.roll.content not in self.read]

    @cached_property
    def stage(self) -> Stage:
        """The sample takes passed and flagged replies alike, so that it is blind and serves the audit too."""
        hidden, wrong = self.hidden_faults, self.wrong_flags
        if not hidden.settled:
            return "sample"
        if not wrong.settled:
            return "flags" if wrong.to_exhaust <= self._replies_to_reach(wrong, "flagged") else "sample"
        # A judge that misses too much has its flags read too.
        if hidden.found > hidden.limit and wrong.unread:
            return "flags"
        if self.unread_ungraded:
            return "ungraded"
        # Finishing spares a whole run from review, so it takes one reading in the check's own queue.
        return "begin" if (hidden.unread or wrong.unread) and not self.begun else "finished"

    def to_read(self) -> Iterator[PooledReply]:
        """The replies that may be asked for now, the next one first."""
        wanted: dict[Stage, tuple[Stratum, ...]] = {
            "sample": ("passed", "flagged", "ungraded"),
            "flags": ("flagged", "ungraded"),
            "ungraded": ("ungraded",),
            "begin": ("passed", "flagged"),
            "finished": (),
        }
        strata, read = wanted[self.stage], self.read
        return (
            each for each in self.pool.replies if each.stratum in strata and each.roll.content not in read
        )

    @cached_property
    def left(self) -> int:
        """About how many more replies must be read. It is 0 only once the check is finished."""
        if self.stage == "finished":
            return 0
        hidden, wrong = self.hidden_faults, self.wrong_flags
        graded = hidden.unread + wrong.unread
        sample = graded if hidden.likely_over else self._replies_to_reach(hidden, "passed")
        flags = max(0, wrong.to_exhaust - sample * wrong.unread // max(graded, 1))
        sample = min(sample + flags, max(sample, self._replies_to_reach(wrong, "flagged")))
        distinct = len({each.roll.content for each in self.unread if each.stratum != "ungraded"})
        return max(1, min(sample, distinct) + self.unread_ungraded)

    @cached_property
    def unread_ungraded(self) -> int:
        return len({each.roll.content for each in self.pool.strata["ungraded"]} - self.read.keys())

    @cached_property
    def read_ahead(self) -> int:
        """How many were read blind past a gap in the order. It ignores verdicts, so a rater may be told."""
        contents = (each.roll.content for each in self.pool.replies if each.stratum)
        past_gap = set(dropwhile(self.read.__contains__, dict.fromkeys(contents)))
        return sum(self.read[content].blind for content in past_gap & self.read.keys())

    def sample(self, stratum: Stratum) -> list[tuple[PooledReply, RaterAnswers]]:
        """The blind readings up to the first unread reply, so that nobody can pick what it holds."""
        found: list[tuple[PooledReply, RaterAnswers]] = []
        for each in self.pool.strata[stratum]:
            if (read := self.read.get(each.roll.content)) is None:
                break
            if read.blind:
                found.append((each, read))
        return found

    def overruled(self) -> Iterator[tuple[PooledReply, str, Overruling | None]]:
        """Each labelled verdict, by reply and rubric, with how the raters overruled it if they did."""
        for reply in self.pool.replies:
            answers = self.answers.get(reply.roll.content)
            for rubric, fails in answers.fails.items() if answers else ():
                if (result := reply.questions.get(rubric, "lost")) not in UNGRADED:
                    missed, wrong = (
                        fails is not False and result != "fail",
                        fails is False and result == "fail",
                    )
                    yield reply, rubric, "missed" if missed else "wrongly_flagged" if wrong else None

    @cached_property
    def unreliable(self) -> list[str]:
        """The rubrics on which the judge missed most failures. Its flags on other rubrics can mask that."""
        missed, caught = Counter[str](), Counter[str]()
        for reply, rubric, how in self.overruled() if self.unread else ():
            missed[rubric] += how == "missed"
            caught[rubric] += how is None and reply.questions[rubric] == "fail"
        return sorted(name for name, n in missed.items() if n >= _FEWEST_MISSES and n > 2 * caught[name])

    def if_agreed(self, contents: Collection[str]) -> RunCheck:
        """The check as it would stand if these replies were read, and the judge was right on them."""
        agreed = dict.fromkeys((each for each in contents if each not in self.read), RaterAnswers())
        return replace(self, answers={**self.answers, **agreed}, begun=True) if agreed else self

    def without(self, content: str) -> RunCheck:
        return replace(self, answers={key: each for key, each in self.answers.items() if key != content})

    def _replies_to_reach(self, count: ErrorCount, stratum: Stratum) -> int:
        """How many replies of either kind the sample takes to settle one kind, on average."""
        other = self.wrong_flags if stratum == "passed" else self.hidden_faults
        return math.ceil(count.to_sample() * (count.unread + other.unread) / max(count.unread, 1))

    def _count(self, stratum: Stratum, share: float) -> ErrorCount:
        replies, sample = self.pool.strata[stratum], self.sample(stratum)
        known = [
            found
            for content, found in self.answers.items()
            for each in self.pool.by_content.get(content, ())
            if each.stratum == stratum
        ]
        read = [each for each in known if each.whole]
        errors = sum(each.error for _, each in sample)
        unblind_errors = sum(each.error and not each.blind for each in read)
        return ErrorCount(
            replies=len(replies),
            limit=math.floor(share * self.pool.size + 1e-9),
            unread=len(replies) - len(read),
            sampled=len(sample),
            errors=errors,
            others=sum(each.blind for each in read) - len(sample),
            other_errors=sum(each.error for each in known) - errors - unblind_errors,
            unblind_errors=unblind_errors,
            bar=BAR * self.pool.judges_tried,
        )


def check_run(
    pool: Pool, ratings: Ratings, spent: Collection[str], limits: Limits, *, begun: bool = True
) -> RunCheck:
    """`spent` is the content whose labels were known when one of the pool's graders was made."""
    answers: dict[str, RaterAnswers] = {}
    for content in ratings:
        for each in pool.by_content.get(content, ()):
            found = _answers(each, ratings[content], fresh=content not in spent)
            if twin := answers.get(content):  # copies may have been graded differently
                found = RaterAnswers(
                    whole=twin.whole and found.whole,
                    blind=twin.blind and found.blind,
                    error=twin.error or found.error,
                    fails={**twin.fails, **found.fails},
                )
            answers[content] = found
    return RunCheck(pool, limits, answers, begun)


def _answers(reply: PooledReply, ratings: Mapping[str, Sequence[Rating]], *, fresh: bool) -> RaterAnswers:
    """The judge has erred if either the first answers or the latest say so. Hindsight cannot clear it."""
    first: dict[str, bool | None] = {}
    latest: dict[str, bool | None] = {}
    for rubric in reply.questions.keys() & ratings.keys():
        given = ratings[rubric]
        blind = blind_ratings(given)
        fresh &= bool(blind)
        first[rubric] = _fails(blind or last_by_each_rater(reversed(given)))
        latest[rubric] = _fails(last_by_each_rater(given))
    whole, error = len(latest) == len(reply.questions), False
    if reply.stratum == "passed":
        error = any(each is not False for each in (*first.values(), *latest.values()))
    elif reply.stratum == "flagged" and whole:
        error = not (any(first.values()) and any(latest.values()))
    return RaterAnswers(whole, fresh, error, latest)


def _fails(ratings: Sequence[Rating]) -> bool | None:
    """By majority. None if the raters are unsure or tied, which never counts for the judge."""
    if not audit_answer(ratings):
        return False
    return 2 * sum(each.choice == "fail" for each in ratings) > len(ratings) or None
