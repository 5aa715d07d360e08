"""Hands a rater pairs to choose between, blind, and takes their picks."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime

from pydantic import BaseModel, ConfigDict, Field

from ..calibration.ranking.matchups import Matchup
from ..datasets.digest import digest
from ..datasets.errors import ConflictError
from ..datasets.records import PairOutcome, PairPick
from ..service.review.records import Piece, ShownItem
from ..service.review.scenes import pieces_of, scene_of
from ..store import items, picks, rankings
from ..store.rankings import Side
from ..store.store import Store
from .pairing import PairedRoll, RollPair
from .question import blind
from .scores import Scores

_OUTCOMES: dict[Side, PairOutcome] = {"first": "won", "second": "lost", "tie": "tie"}


class NewPick(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ticket: str
    pick: Side


class PickToUndo(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ticket: str


class PairToPick(BaseModel):
    """It holds no id, model, preset or verdict."""

    ticket: str | None = Field(description="Null when every pair has been picked.")
    question: str
    scene: ShownItem | None = Field(description="What every contestant saw. Its own `output` is empty.")
    replies: list[list[Piece]] = Field(description="The first and the second, in a random order.")
    picks: int
    left: int
    settled: bool = Field(description="Whether the picks so far prove one contestant the best.")
    last: str | None = Field(description="The ticket of the rater's latest pick, which can be undone.")


def next_pair(store: Store, ranking: str, rater: str) -> PairToPick:
    scores = _scores(store, ranking, rater)
    matchup = scores.tournament(scores.basis_with_picks).to_pick()
    return _shown(store, scores, matchup and _next_in(scores, matchup))


def add_pick(store: Store, ranking: str, rater: str, given: NewPick) -> PairToPick:
    """Only the next pair of a matchup can be picked, so that the picks stay a random sample of it."""
    scores = _scores(store, ranking, rater)
    due = (_next_in(scores, each) for each in scores.matchups)
    if pair := _with_ticket(scores, filter(None, due), given.ticket):
        first, second = _sides(scores, pair)
        outcome, at = _OUTCOMES[given.pick], datetime.now(UTC)
        pick = PairPick(
            question=scores.job.question, rater=rater, against=second.content, outcome=outcome, at=at
        )
        store.call(picks.add_picks, [(first.content, pick)])
    elif not (pair := _with_ticket(scores, (pair for pair, _ in scores.picked), given.ticket)):
        raise ConflictError("This pair is not one that is waiting for a pick. Ask for the next pair.")
    elif _picked_side(scores, pair) != given.pick:
        raise ConflictError("This pair already has another pick of yours, perhaps from another tab.")
    return next_pair(store, ranking, rater)


def undo_pick(store: Store, ranking: str, rater: str, ticket: str) -> PairToPick:
    """Withdraws the rater's latest pick, and shows its pair again."""
    scores = _scores(store, ranking, rater)
    pair = _latest(scores)
    if not (pair and _ticket(scores, pair) == ticket and (pick := scores.pick(pair))):
        raise ConflictError("Only your latest pick can be undone.")
    store.call(picks.withdraw, pick.seq)
    return _shown(store, _scores(store, ranking, rater), pair)


def _scores(store: Store, ranking: str, rater: str) -> Scores:
    return Scores.load(store, store.call(rankings.find, ranking), rater)


def _next_in(scores: Scores, matchup: Matchup) -> RollPair | None:
    pairs = enumerate(scores.pairing.pairs[matchup.sides])
    return next((pair for at, pair in pairs if at not in matchup.picked), None)


def _latest(scores: Scores) -> RollPair | None:
    return scores.picked[-1][0] if scores.picked else None


def _ticket(scores: Scores, pair: RollPair) -> str:
    return digest(scores.job.question, scores.rater, sorted(pair.contents))


def _with_ticket(scores: Scores, pairs: Iterable[RollPair], ticket: str) -> RollPair | None:
    return next((pair for pair in pairs if _ticket(scores, pair) == ticket), None)


def _sides(scores: Scores, pair: RollPair) -> list[PairedRoll]:
    """The order on the page: a fair coin, which falls the same way after a reload."""
    return sorted((pair.one, pair.other), key=lambda roll: digest(_ticket(scores, pair), roll.content))


def _picked_side(scores: Scores, pair: RollPair) -> Side:
    pick = scores.pick(pair)
    if not (pick and pick.score):
        return "tie"
    return "first" if (pick.score > 0) == (_sides(scores, pair)[0] is pair.one) else "second"


def _shown(store: Store, scores: Scores, pair: RollPair | None) -> PairToPick:
    scene, texts, latest = None, (), _latest(scores)
    if pair:
        # A rater meets a reply again in other pairs, and would remember a prompt that only these two had.
        seqs = [roll.seq for roll in (*_sides(scores, pair), *scores.pairing.rivals_to(pair))]
        loaded = {each.seq: each.item for each in store.call(items.load_items, seqs)}
        shared, texts = blind(*(loaded[seq] for seq in seqs))
        scene = scene_of(shared.model_copy(update={"output": texts[0]}))  # the reply sets the language
        scene = scene.model_copy(update={"output": "", "pieces": []})
    return PairToPick(
        ticket=pair and _ticket(scores, pair),
        question=scores.job.question,
        scene=scene,
        replies=list(map(pieces_of, texts)),
        picks=len(scores.picked),
        left=len(scores.pairing.to_read) - len(scores.picked),
        settled=scores.tournament("picks").best is not None,
        last=latest and _ticket(scores, latest),
    )
