"""Weighs the labels on a run: what is known of its replies, and which must still be read.

Nothing here reads or writes anything. docs/run-check.md gives the rules in words.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ..records import Rating
from ..trust.audit import audit_answer, blind_ratings
from ..trust.e_values import BAR
from .bounds import ErrorCount
from .pool import Pool, PooledReply, Stratum

DEFAULT_HIDDEN_FAULTS = 0.10
DEFAULT_WRONG_FLAGS = 0.20

# What the rater is to read next.
Stage = Literal["sample", "flags", "ungraded", "finished"]
Ratings = Mapping[str, Mapping[str, Sequence[Rating]]]  # people's labels by content and rubric, oldest first


class Limits(BaseModel):
    """The `[run_check]` table of secondreader.toml. Each limit is a share of the run's replies."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    hidden_faults: float = Field(default=DEFAULT_HIDDEN_FAULTS, ge=0, le=0.5)
    wrong_flags: float = Field(default=DEFAULT_WRONG_FLAGS, ge=0, le=0.5)
    reason: str | None = None

    @model_validator(mode="after")
    def _require_reason(self) -> Self:
        changed = (self.hidden_faults, self.wrong_flags) != (DEFAULT_HIDDEN_FAULTS, DEFAULT_WRONG_FLAGS)
        if changed and not (self.reason or "").strip():
            raise ValueError('limits other than the defaults need a written `reason = "…"`')
        return self


@dataclass(frozen=True, slots=True)
class ReadReply:
    """What the raters made of a reply whose every question has a label."""

    fails: frozenset[str]  # the rubrics that it fails, by their latest labels
    erred_on: frozenset[str]  # if it is a hidden fault or a wrong flag, the rubrics that make it so
    blind: bool  # its labels can count for the judge, and not only against it


@dataclass(frozen=True)
class RunCheck:
    pool: Pool
    limits: Limits
    read: Mapping[str, ReadReply]  # by content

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
        return "ungraded" if any(each.stratum == "ungraded" for each in self.unread) else "finished"

    def to_read(self) -> Iterator[PooledReply]:
        """The replies that may be asked for now, the next one first."""
        wanted: dict[Stage, tuple[Stratum, ...]] = {
            "sample": ("passed", "flagged", "ungraded"),
            "flags": ("flagged", "ungraded"),
            "ungraded": ("ungraded",),
            "finished": (),
        }
        return (each for each in self.unread if each.stratum in wanted[self.stage])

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
        return len({each.roll.content for each in self.unread if each.stratum == "ungraded"})

    def sample(self, stratum: Stratum) -> list[tuple[PooledReply, ReadReply]]:
        """It runs to the first unread reply, so nobody can pick what it holds."""
        found: list[tuple[PooledReply, ReadReply]] = []
        for each in self.pool.strata[stratum]:
            if (read := self.read.get(each.roll.content)) is None:
                break
            if read.blind or read.erred_on:
                found.append((each, read))
        return found

    def if_agreed(self, contents: Collection[str]) -> RunCheck:
        """The check as it would stand if these replies were read, and the judge was right on them."""
        agreed = dict.fromkeys(contents, ReadReply(frozenset(), frozenset(), blind=True))
        return replace(self, read={**agreed, **self.read}) if contents else self

    def without(self, content: str) -> RunCheck:
        return replace(self, read={key: each for key, each in self.read.items() if key != content})

    def _replies_to_reach(self, count: ErrorCount, stratum: Stratum) -> int:
        """How many replies of either kind the sample takes to settle one kind, on average."""
        other = self.wrong_flags if stratum == "passed" else self.hidden_faults
        return math.ceil(count.to_sample() * (count.unread + other.unread) / max(count.unread, 1))

    def _count(self, stratum: Stratum, share: float) -> ErrorCount:
        replies, sample = self.pool.strata[stratum], self.sample(stratum)
        # From the first unread reply on.
        rest = list(dropwhile(bool, (self.read.get(each.roll.content) for each in replies)))
        others = list(filter(None, rest))
        return ErrorCount(
            replies=len(replies),
            limit=math.floor(share * len(self.pool.replies) + 1e-9),
            unread=len(rest) - len(others),
            sampled=len(sample),
            errors=sum(bool(read.erred_on) for _, read in sample),
            others=len(others),
            other_errors=sum(bool(read.erred_on) for read in others),
            bar=BAR * self.pool.judges_tried,
        )


def check_run(pool: Pool, ratings: Ratings, spent: Collection[str], limits: Limits) -> RunCheck:
    """`spent` is the content whose labels were known when one of the pool's graders was made."""
    read: dict[str, ReadReply] = {}
    unanswered: set[str] = set()
    for each in pool.replies:
        content = each.roll.content
        if not each.stratum or (own := ratings.get(content)) is None:
            continue
        if not own.keys() >= each.questions.keys():
            unanswered.add(content)
            continue
        found = _read(each, own, fresh=content not in spent)
        if twin := read.get(content):  # copies may have been graded differently
            found = ReadReply(
                twin.fails | found.fails, twin.erred_on | found.erred_on, twin.blind & found.blind
            )
        read[content] = found
    return RunCheck(pool, limits, {key: each for key, each in read.items() if key not in unanswered})


def _read(reply: PooledReply, ratings: Mapping[str, Sequence[Rating]], *, fresh: bool) -> ReadReply:
    """The judge has erred if either the blind answers or the latest say so. Hindsight cannot clear it."""
    blind: set[str] = set()
    latest: set[str] = set()
    for rubric in reply.questions:
        given = ratings[rubric]
        unseen = blind_ratings(given)
        fresh &= bool(unseen)
        if audit_answer(unseen or list({each.rater: each for each in reversed(given)}.values())):
            blind.add(rubric)
        if audit_answer(list({each.rater: each for each in given}.values())):
            latest.add(rubric)
    erred_on: Collection[str] = ()
    if reply.stratum == "passed":
        erred_on = blind | latest
    elif reply.stratum == "flagged" and not (blind and latest):
        erred_on = [rubric for rubric, result in reply.questions.items() if result == "fail"]
    return ReadReply(frozenset(latest), frozenset(erred_on), fresh)
