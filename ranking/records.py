"""A ranking's request and result, as the command, the routes and the pages give them."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from ..calibration.ranking.matchups import Basis
from ..datasets.base import Name, OneOrMore
from ..datasets.records import Reason
from ..store.jobs import Status


class NewRanking(BaseModel):
    model_config = ConfigDict(extra="forbid")

    runs: Annotated[list[Name], OneOrMore] = Field(min_length=1, max_length=100)
    question: str | None = Field(
        default=None, description="By default, which reply a reader would rather get."
    )
    judge: str | None = None
    no_judge: bool = Field(default=False, description="Rank by raters' picks alone.")


class Contestant(BaseModel):
    model: str | None
    preset: str | None
    run: str | None = Field(
        default=None,
        exclude_if=lambda run: run is None,
        description="Given only if this model and preset answered the same cases in several runs.",
    )


class Ranked(Contestant):
    name: str
    strength: float = Field(description="Bradley-Terry, in log odds, with a mean of 0.")
    win_rate: float = Field(description="The chance that its reply is preferred to another contestant's.")
    interval: tuple[float, float] = Field(description="Of the win rate, at about 95%, by case.")
    won: int = Field(description="Pairs. Once there are picks, these three count the picks.")
    tied: int
    lost: int
    behind: bool = Field(description="Whether another contestant is proved to beat it.")


class Standings(BaseModel):
    ranking: list[Ranked] = Field(description="The leader first. Empty until a pair has been read.")
    best: Contestant | None = Field(description="The leader, if it is proved to beat every other.")
    sure: float = Field(description="How sure that is. There is a `best` from 0.95.")


class HeadToHead(BaseModel):
    """The leader's pairs against one rival."""

    rival: str
    won: int
    tied: int
    lost: int
    cases: int
    sure: float


class PairShare(BaseModel):
    count: int
    of: int
    share: float
    interval: tuple[float, float] = Field(description="At 95%, by case.")


class DecidingReply(BaseModel):
    name: str
    run: str
    item: str
    text: str


class DecidingPair(BaseModel):
    case: str
    winner: DecidingReply
    loser: DecidingReply
    picked: bool = Field(description="Whether the rater chose the winner. Otherwise the judge did.")
    rationale: str | None = Field(
        description="The judge's, if it agrees. It calls the winner the first reply."
    )


class Ranking(Standings):
    id: str
    runs: list[str]
    question: str
    judge: str | None
    status: Status
    message: str | None
    basis: Basis | None = Field(description="Whose taste `ranking` and `best` go by. Null if nobody's yet.")
    headline: str
    summary: str
    notes: list[str]
    by_judge: Standings | None
    by_picks: Standings | None
    head_to_head: list[HeadToHead]
    deciding: list[DecidingPair]
    rater: str
    raters: list[str] = Field(description="Everyone who has picked.")
    cases: int
    pairs: int = Field(description="All that could be read.")
    judged: int = Field(description="The pairs that the judge has read in both orders.")
    due: int = Field(description="The pairs that it would read next, if it carried on.")
    picks: int
    ungraded: dict[Reason, int] = Field(description="The pairs that the judge failed on, by reason.")
    agreement: PairShare | None = Field(description="With the picks, where both took a side.")
    chose_first: PairShare | None = Field(description="Of the judge's answers that took a side.")
    changed_sides: PairShare | None = Field(description="Pairs on which it went by position in both orders.")
    chose_longer: PairShare | None = Field(description="Where it took a side, and the lengths differ by 10%.")
    rater_chose_longer: PairShare | None
    findings: list[str] = Field(description="Those five figures in words.")
